#include "core/assets.hpp"
#include "core/experiments/survey.hpp"
#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {
namespace {

// Empty if the question is taken.
doctest::String objection(const std::string& lines, std::string vary) {
  const std::string scenario = "RULESET army\nCREATE_MAP 8 8\nSPAWN soldier 9 7 7 team=red\n" + lines;
  const auto study = Study::plan(scenario, {.vary = {std::move(vary)}});
  return study ? "" : study.error().message.english().c_str();
}

Battle set_up(const Study& study, uint64_t index, Run run = {}) {
  const Script script = parse(study.replay(index, run).scenario);
  Playback playback(script);
  Work unlimited;
  REQUIRE(playback.advance(script, nullptr, unlimited, 1) == Playback::Status::kPaused);
  return playback.battle();
}

}  // namespace

TEST_SUITE("experiments varying") {
  using doctest::Contains;

  TEST_CASE("a terrain that is painted can be varied, and so can what only it brings in") {
    const std::string map =
        "RULESET army\nLET n 1\nDEFINE status stuck: speed -$n\nDEFINE terrain tar: on enter, give self stuck\n"
        "CREATE_MAP 20 1\nSPAWN rogue 1 0 0\nSPAWN rogue 2 19 0\nPAINT tar 2 0 17 0\n";
    for (const char* vary : {"tar.walk=1,4", "n=0,3"}) {
      const Tallies tallies = played(map, {.vary = {vary}});
      CHECK(tallies.at(0).ticks < tallies.at(1).ticks);
    }
    CHECK(refusal_of(map, {.vary = {"forest.walk=1,4"}}).contains("no cell of this map is forest"));
  }

  TEST_CASE("what would change no unit is refused, with the reason and what to vary instead") {
    CHECK(objection("SPAWN vampire 1 0 0 hp=80\n", "vampire.hp=1..1000") ==
          "varying vampire.hp would change no unit: the SPAWN line of unit 1 sets its hp. Vary 1.hp");
    CHECK(objection("SPAWN vampire 1 0 0 hp=80\n", "vampire.max_hp=7") == Contains("Vary 1.max_hp"));
    CHECK(objection("SPAWN rogue 1 0 0\nSET 1 speed=2\n", "rogue.speed=1..5") == Contains("a SET line"));
    CHECK(objection("SPAWN_WARRIOR 1 0 0 5 2\n", "warrior.strength=1,2") == Contains("Vary 1.strength"));
    CHECK(objection("SCATTER rogue 2 0 0 3 3 hp=9\n", "rogue.hp=1..5") == Contains("SCATTER on line 4"));
    CHECK(objection("DEFINE unit x from rogue hp=5\nSPAWN x 1 0 0\n", "rogue.hp=1..5") ==
          Contains("types: soldier, x"));
    CHECK(objection("", "wizard.hp=1..5") == Contains("Vary one of its types: soldier"));
    CHECK(objection("", "soldier.cost=1..5") == Contains("a cost has no part"));
    CHECK(objection("", "pierce_limit=1..5") == Contains("RULESET squads alone"));
    CHECK(objection("TITLE Round $n\n", "n=1..5") == Contains("only in a title"));
    CHECK(objection("SEED $n\n", "n=1..5") == Contains("only sets the seed"));
    CHECK(objection("DEFINE unit x cost=$n\nSPAWN x 1 0 0\n", "n=1..5") == Contains("a cost has no part"));
    CHECK(objection("DEFINE unit x hp=$n\nSPAWN x 1 0 0 hp=5\n", "n=1..5") == Contains("Vary 1.hp"));
    CHECK(objection("DEFINE ability zap: damage target by $n\n", "n=1..5") == Contains("is or has zap"));
    CHECK(objection("LET n 1\nEXPECT 9 hp=$n\n", "n=1..5") == Contains("nothing that is played uses $n"));
  }

  TEST_CASE("what reaches a unit by any road is taken") {
    CHECK(objection("SPAWN vampire 1 0 0 hp=80\nSPAWN vampire 2 1 0\n", "vampire.hp=1..9") == "");
    CHECK(objection("SPAWN warlock 1 0 0\n", "demon.hp=1..9") == "");
    CHECK(objection("SPAWN warlock 1 0 0\nSPAWN demon 2 1 0 hp=5\n", "demon.hp=1..9") == "");
    CHECK(objection("", "archer.range=2..9") == "");
    CHECK(objection("DEFINE unit x from rogue\nSPAWN x 1 0 0\n", "rogue.hp=1..5") == "");
    CHECK(objection("WAIT 2\nSPAWN rogue 1 0 0\n", "rogue.hp=1..5") == "");
    CHECK(objection("DEFINE ability melee from melee chance=$n\nDEFINE unit x\nSPAWN x 1 0 0\n", "n=1..5") == "");
    CHECK(objection("DEFINE mount pony: speed +$n\nSET 9 mount=pony\n", "n=1..5") == "");
    CHECK(objection("DEFINE unit x hp=9: on struck, damage target by $n\nSPAWN x 1 0 0\n", "n=1..5") == "");
    CHECK(objection("LET a zap\nDEFINE spell zap: damage target by $n\nDEFINE unit x can=$a\nSPAWN x 1 0 0\n",
                    "n=1,2") == "");
    CHECK(objection("TITLE $n\nSET 9 hp=$n\n", "n=1..5") == "");
    CHECK(objection("", "soldier.hp=100") == "");
  }

  TEST_CASE("a scenario's own stats are varied as any others") {
    const std::string own = "DEFINE stat ac default=3\nDEFINE stat might: strength * 2\nDEFINE unit orc ac=13\n";
    const std::string scenario = "RULESET army\nCREATE_MAP 8 8\n" + own + "SPAWN orc 1 0 0\nSPAWN rogue 2 5 5\n";
    const Battle battle = set_up(planned(scenario, {.vary = {"orc.ac=0..9", "2.ac=4,8"}}), 13);
    CHECK(battle.base_stat(0, own_stat(0)) == 6);
    CHECK(battle.base_stat(1, own_stat(0)) == 8);
    CHECK(objection(own, "soldier.ac=1..5") == "");
    CHECK(objection("DEFINE stat frost default=$n\n", "n=1..5") == "");
    CHECK(objection(own + "SPAWN orc 1 0 0 ac=2\n", "orc.ac=1..5") == Contains("sets its ac. Vary 1.ac"));
    CHECK(objection(own, "ac=1..5") == Contains("ac is a stat, so say whose"));
    CHECK(objection(own, "soldier.acc=1..5") == Contains("did you mean ac"));
    CHECK(objection(own, "9.might=1..5") == Contains("worked out"));
  }

  TEST_CASE("it says when every value gave the same battles") {
    CHECK(
        said_of(planned(kMelee, {.vary = {"soldier.agility=1..3"}, .seeds = 2})).contains("Every value gave the same"));
    CHECK_FALSE(said_of(planned(kMelee, {.vary = {"n=1..3"}, .seeds = 2})).contains("Every value gave the same"));
  }

  TEST_CASE("a crowd of another size leaves later lines their units") {
    const std::string scenario = R"(RULESET army
CREATE_MAP 9 9
SCATTER soldier 2 0 0 1 8 team=red
SPAWN wizard 3 5 5 team=blue
SCATTER rogue 2 7 0 8 8 team=blue
SET 5 hp=7
SET 2 hp=8
)";
    const Study study = planned(scenario, {.vary = {"scatter.1=1..9", "3.strength=77"}, .seeds = 1});
    for (uint64_t index = 0; index < study.cases(); ++index) {
      const Battle battle = set_up(study, index);
      REQUIRE(battle.living == index + 4);
      CHECK(battle.base_stat(static_cast<UnitIndex>(index + 1), Stat::kStrength) == 77);
      CHECK(battle.units.back().hp() == 7);
      CHECK(std::ranges::count(battle.units, 8U, &Unit::hp) == (index == 0 ? 0 : 1));
    }
    CHECK(said_of(study).contains("units that a smaller crowd lacks (line 7)"));
    CHECK(refusal_of(std::string(kMelee) + "SPAWN wizard 6 3 3\n", {.vary = {"n=2..6"}, .seeds = 1}) == "");
    CHECK(refusal_of(scenario + "SPAWN wizard 3 4 4\n", {.vary = {"scatter.1=1"}}).contains("already in use"));
  }

  TEST_CASE("a unit that stands among a scattered crowd has its cell with every seed") {
    const Study study =
        planned(std::string(kMelee) + "SPAWN wizard 50 1 1 team=red\n", {.vary = {"n=10"}, .seeds = 20});
    const Tally tally = played(study).at(0);
    CHECK(tally.runs == 20);
    CHECK(tally.redrawn);
    for (const auto& [length, count] : tally.lengths) CHECK(replayed(study, 0, count.example).tick == length);
  }

  TEST_CASE("messages call a varied thing by its label") {
    CHECK(refusal_of(kMelee, {.vary = {"scatter.1=13"}, .labels = {"Soldiers"}}).starts_with("with Soldiers = 13: "));
  }

  TEST_CASE("the page's first question can be set up with every value, on every example") {
    for (const auto& [path, text] : assets()) {
      if (!path.starts_with("examples/")) continue;
      const Subject subject = survey(text);
      const Range range = subject.range_around(subject.groups.at(0).offers.at(0));
      INFO(path, ": ", range.text());
      const Study study = planned_as_asked(text, {.vary = {range.text()}, .moves = false});
      for (uint64_t index = 0; index < study.cases(); ++index) {
        const auto trial = Trial::prepare(study, index);
        REQUIRE_MESSAGE(trial.has_value(), trial.error().message.english());
      }
    }
  }
}

}  // namespace sandtable::experiments::testing
