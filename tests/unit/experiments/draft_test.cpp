#include "core/experiments/stages.hpp"
#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {
namespace {

// Only a pick harms the golem, and only a net the bat.
constexpr std::string_view kRiddle = R"(RULESET skirmish
DEFINE trait stone
DEFINE trait winged
DEFINE unit golem hp=40 strength=9 has=stone
DEFINE unit bat hp=40 strength=9 has=winged
DEFINE ability dig range=9 unless=winged: damage target by 10
DEFINE ability cast range=9 unless=stone: damage target by 10
DEFINE unit pick hp=20 can=dig
DEFINE unit net hp=20 can=cast
DEFINE unit idler hp=20 can=none
DEFINE unit idol hp=1 cost=0 can=none
CREATE_MAP 8 4
SPAWN idler 1 0 0 team=blue
SCATTER idler 2 0 1 0 2 team=blue
SCATTER golem 1 7 0 7 1 team=red order=advance
SPAWN bat 5 7 3 team=red order=advance
SET 1 hp=5
SET 4 hp=41
)";

Experiment draft(uint32_t budget, std::vector<std::string> types, std::string team = "blue") {
  return {.kind = Kind::kDraft,
          .seeds = 20,
          .team = std::move(team),
          .budget = budget,
          .duels = {.types = std::move(types)}};
}

Battle fielded(const Study& study, const Armies& army) {
  const Script script = parse(study.draft(0, {}, army).text());
  REQUIRE(script.valid());
  Playback playback(script);
  REQUIRE(playback.run(script, nullptr, 0));
  return playback.battle();
}

}  // namespace

TEST_SUITE("experiments draft") {
  TEST_CASE("it finds the mix that the enemy calls for, and judges it on seeds of its own") {
    const Study study = planned(kRiddle, draft(400, {"pick", "net", "idler"}));
    const Tallies tallies = played(study);
    const Answer answer = answer_of(study, tallies);
    REQUIRE(answer.complete);
    CHECK(answer.rows.front().label.english() == "2 × Pick, 2 × Net");
    CHECK(answer.rows.front().figure == "100%");
    CHECK(answer.in_every == std::vector<std::string>{"pick", "net"});
    CHECK(answer.in_none == std::vector<std::string>{"idler"});

    Tallies early = tallies;
    std::erase_if(early, [](const auto& each) { return stage_of(each.first) == kLastStage; });
    CHECK_FALSE(answer_of(study, early).complete);
    const uint64_t fresh = next_stage(study, early).pieces.front().first;
    for (const auto& [index, tally] : early) {
      CHECK(cost_of(tally.armies, study.camp().recruits()) == 400);
      CHECK(tally.typical().seed < fresh);
    }
    const Answer::Example& example = answer.rows.front().examples.front();
    CHECK(example.run.seed >= fresh);
    const Battle battle = replayed(study, example.index, example.run, example.armies);
    CHECK(battle.teams.name(battle.winner) == "blue");
    CHECK(with_army(study, answer.rows.front()).contains("SCATTER pick 2"));
  }

  TEST_CASE("the army takes the team's place and turn, and the other lines keep their units") {
    const Study study = planned(std::string(kRiddle) + "SPAWN idol 9 1 3 team=blue\n", draft(600, {"pick", "net"}));
    const Battle battle = fielded(study, {{0, 5}, {1, 1}});
    CHECK(battle.teams.find("blue") == 0);
    CHECK(battle.teams.living(0) == 7);
    for (const Unit& unit : battle.units) {
      const std::string& type = battle.catalog->types[unit.type].name;
      CHECK(unit.hp() == (type == "golem" ? 41 : (type == "bat" ? 40 : (type == "idol" ? 1 : 20))));
      if (unit.team == 0) CHECK(unit.cell.x <= 2);
    }
  }

  TEST_CASE("a new team stands across the map, and squads share the members evenly") {
    const Study study = planned("RULESET squads\nCREATE_MAP 12 8\nSPAWN tank 1 1 1 team=red count=1\n",
                                draft(1000, {"clubman", "bowman"}));
    const Battle battle = fielded(study, {{0, 61}, {1, 1}});
    std::multiset<uint32_t> counts;
    for (const Unit& unit : std::span(battle.units).subspan(1)) {
      counts.insert(unit.hp());
      CHECK(unit.cell.x >= 10);
    }
    CHECK(counts == std::multiset<uint32_t>{1, 30, 31});
  }

  TEST_CASE("each stands on ground that it can enter, and whoever a goal asks about stays") {
    const std::string shore = R"(RULESET army
DEFINE unit king
DEFINE unit raft travel=sail
CREATE_MAP 10 4
SPAWN king 1 0 0 team=blue
SPAWN rogue 2 1 0 team=blue
SPAWN rogue 3 9 0 team=red
GOAL red: not any blue with king
PAINT wall 0 1 1 1
)";
    const Study inland = planned(shore, draft(200, {"king", "raft", "archer"}));
    CHECK(inland.camp().recruits().size() == 1);
    CHECK(Text::joined(inland.camp().terms(), " ")
              .english()
              .contains("for nothing: King. Left out, with too little ground to stand on: Raft"));

    const Study study = planned(shore + "PAINT water 0 3 9 3\n", draft(400, {"raft", "warrior"}));
    const Battle battle = fielded(study, {{0, 2}, {1, 2}});
    CHECK(battle.teams.living(battle.teams.find("blue")) == 5);
    for (const Unit& unit : battle.units) CHECK((unit.cell.y == 3) == (unit.travel == Travel::kSail));
  }

  TEST_CASE("bad terms are refused") {
    CHECK(refusal_of(kRiddle, draft(400, {"pick"}, "bleu")).contains("did you mean blue"));
    CHECK(refusal_of(kRiddle, draft(99, {"pick"})).contains("buys none"));
    CHECK(refusal_of(kRiddle, draft(5000, {"pick"})).contains("no room"));
    CHECK(refusal_of("RULESET army\nCREATE_MAP 4 4\nSPAWN rogue 1 0 0 team=blue\n", draft(400, {}))
              .contains("needs an enemy"));
  }
}

}  // namespace sandtable::experiments::testing
