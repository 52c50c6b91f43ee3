#include "core/experiments/sheet.hpp"
#include "core/experiments/survey.hpp"
#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {

TEST_SUITE("experiments sweep") {
  TEST_CASE("a catalog is taken over only from a text with the same definitions") {
    Precedent precedent;
    const auto catalog = [&](const std::string& head) {
      return parse(head + "\nDEFINE unit imp hp=$hp\nCREATE_MAP 2 2\n", precedent).catalog;
    };
    const auto first = catalog("RULESET army\nLET hp 5");
    CHECK(catalog("RULESET army // again\nLET hp 5") == first);
    const auto other = catalog("RULESET army\nLET hp 6");
    CHECK(other->types[*other->types.find("imp")].stats[Stat::kHp] == 6);
    CHECK(catalog("RULESET squads\nLET hp 6")->squads);
    for (int time = 0; time < 2; ++time) CHECK_FALSE(parse("DEFINE unit imp hp=x\n", precedent).valid());
  }

  TEST_CASE("a scenario with no randomness is played once, and moving first decides ten against ten") {
    const Tally once = played(kClubmen, {.seeds = 1'000'000'000}).at(0);
    CHECK(once.exact);
    CHECK(once.runs == 1);
    CHECK(once.team("red").wins.runs == 1);
    CHECK(once.team("red").survivors == 2);
    CHECK(once.team("red").share_left() == 0.2);

    const Tally both = played(kClubmen, {.both_orders = true}).at(0);
    CHECK(both.team("red").wins.runs == 1);
    CHECK(both.team("blue").reversed_wins == 1);
    CHECK(both.first_move_advantage().value == 1);
  }

  TEST_CASE("the reversed order lets the last unit of a skirmish strike first") {
    const Tally tally = played(kWager, {.vary = {"p=100"}, .both_orders = true}).at(0);
    CHECK(tally.team("red").wins.runs == 1);
    CHECK(tally.team("blue").reversed_wins == 1);
  }

  TEST_CASE("every run is the battle that its link replays") {
    const std::string reinforced = std::string(kMelee) + "WAIT 2\nSCATTER wizard 1 0 0 5 5 team=green\nFINISH\n";
    const std::string staged =
        "RULESET army\nRULE damage_spread 50\nCREATE_MAP 4 4\nCONTROL red human\n"
        "SPAWN soldier 1 0 0 team=red speed=$n\nSPAWN soldier 2 3 3 team=blue\n";
    for (const std::string& scenario : {std::string(kMelee), reinforced, staged}) {
      const Study study =
          planned(scenario, {.vary = {"n=2..3", "counterattack=0,50"}, .seeds = 6, .both_orders = true});
      for (const auto& [index, tally] : played(study)) {
        uint64_t ticks = 0;
        std::map<std::string, Count> wins;
        for (uint64_t number = 0; number < 12; ++number) {
          const Run run{.seed = number / 2, .reversed = number % 2 == 1};
          const Battle battle = replayed(study, index, run);
          ticks += battle.tick;
          if (battle.winner != kNoTeam) wins[battle.teams.name(battle.winner)].merge({1, run});
        }
        CHECK(tally.ticks == ticks);
        for (const TeamTally& team : tally.teams) CHECK(team.wins == wins[team.name]);
      }
    }
  }

  TEST_CASE("rows share seeds, counted from the scenario's own") {
    const Study study = planned(kMelee, {.vary = {"patience=100,200"}, .seeds = 10});
    const Tallies tallies = played(study);
    CHECK(tallies.at(0) == tallies.at(1));
    CHECK(parse(study.replay(1, {.seed = 3}).scenario).seed == 43);
    CHECK(planned(kMelee, {.overrides = {.seed = 7}}).seed_of({}) == 7);
  }

  TEST_CASE("moves are played unless they are left out, and expectations never count") {
    const std::string scenario = std::string(kClubmen) + "EXPECT 1 count=99\nATTACK 1 2\nREMOVE 1\nFINISH\n";
    CHECK(played(scenario, {}).at(0).team("blue").survivors == 5);
    CHECK(played(scenario, {.moves = false}).at(0).team("red").survivors == 2);
  }

  TEST_CASE("what shapes the whole scenario stays when the moves are left out") {
    const Study study =
        planned("CREATE_MAP 2 2\nSPAWN soldier 1 2 2\nWAIT 1\nRULE edges inclusive\nRULESET army\n", {.moves = false});
    const Script script = parse(study.draft(0).text());
    CHECK(script.ruleset == Ruleset::kArmy);
    CHECK(script.preamble.empty());
    CHECK(script.rules.on(Rule::kEdges));
  }

  TEST_CASE("a unit's stat, a type's stat and a crowd's size vary with no LET") {
    const auto setup = [](std::string_view scenario, const std::string& vary) {
      const Script script = parse(planned(scenario, {.vary = {vary}}).draft(0).text());
      Playback playback(script);
      playback.run(script, nullptr, 0);
      return playback.battle();
    };
    CHECK(setup(kClubmen, "2.count=33").units[1].hp() == 33);
    CHECK(setup(kClubmen, "clubman.near_front=9").base_stat(0, Stat::kNearFront) == 9);
    CHECK(setup(kMelee, "1.hp=500").base_stat(0, Stat::kMaxHp) == 500);
    CHECK(setup(kMelee, "Rogue.strength=77").base_stat(4, Stat::kStrength) == 77);
    CHECK(setup(kMelee, "scatter.2=5").living == 7);
  }

  TEST_CASE("every number on offer can be varied") {
    for (const std::string_view scenario : {kClubmen, kWager, kMelee}) {
      const std::vector<OfferGroup> groups = survey(scenario).groups;
      CHECK(groups.size() >= 4);
      for (const OfferGroup& group : groups) {
        for (const Offer& offer : group.offers) {
          CHECK(refusal_of(scenario, {.vary = {offer.name + '=' + std::to_string(offer.value)}, .seeds = 1}) == "");
        }
      }
    }
  }

  TEST_CASE("abilities are counted, and those never used are named") {
    const Tally tally = played(kWager, {.vary = {"p=100"}}).at(0);
    CHECK(tally.uses == std::map<std::string, uint64_t>{{"gamble", 1}, {"melee", 0}});
    CHECK(never_used(tally.uses) == std::vector<std::string>{"melee"});
    CHECK(played(std::string(kWager) + "WAIT 1\n", {.vary = {"p=100"}}).at(0).uses == tally.uses);
  }

  TEST_CASE("a row that follows others is as it is when played alone") {
    constexpr std::string_view kKin =
        "RULESET army\nDEFINE stat rage\nDEFINE unit kin: deal +rage\nDEFINE unit heir from kin\n"
        "DEFINE unit stray from kin hp=60 strength=7\nCREATE_MAP 3 2\nSPAWN kin 1 0 0 team=a\nSPAWN heir 2 0 1 team=a\n"
        "SPAWN stray 3 1 0 team=b\nSPAWN kin 4 1 1 team=b strength=12\n";
    for (const char* vary : {"kin.hp=5,30,90,1,400", "kin.strength=3,9,0,25,40,2", "kin.rage=1,4,20,0,50"}) {
      const Study study = planned(kKin, {.vary = {"stray.speed=1,2", vary}});
      const Tallies tallies = played(study);
      CHECK(tallies.at(2) != tallies.at(4));
      for (const auto& [index, tally] : tallies) CHECK(Worker(study).work({{index, 0, 1}}).tallies.at(index) == tally);
    }
  }

  TEST_CASE("a classic file can be swept") {
    const Study study =
        planned("CREATE_MAP 3 3\nSPAWN_WARRIOR 1 0 0 10 5\nSPAWN_WARRIOR 2 1 0 10 2\n", {.vary = {"2.strength=2,10"}});
    const Tallies tallies = played(study);
    CHECK(tallies.at(0).team("1").wins.runs == 1);
    CHECK(tallies.at(1).team("2").wins.runs == 1);
  }

  TEST_CASE("bad questions are refused with their cause") {
    const auto refusal = [](std::vector<std::string> vary, uint64_t seeds = 1) {
      return doctest::String(refusal_of(kMelee, {.vary = std::move(vary), .seeds = seeds}).c_str());
    };
    using doctest::Contains;
    CHECK(refusal({"n=1..1000000"}, 1'000'000) == Contains("1000000000000 battles"));
    CHECK(refusal({"n=1..1000000000000"}) == Contains("1000000000000 battles"));
    CHECK(refusal({"n=1..200000"}) == Contains("200000 rows"));
    CHECK(refusal({"n=5..1"}) == Contains("ends before it starts"));
    CHECK(refusal({"n=1..5:0"}) == Contains("neither a value nor a range"));
    CHECK(refusal({"n="}) == Contains("neither a value nor a range"));
    CHECK(refusal({"n"}) == Contains("does not say what to vary"));
    CHECK(refusal({"n=1", "N=2"}) == Contains("varied twice"));
    CHECK(refusal({"n=1", "patience=2", "steps=4"}) == Contains("at most two"));
    CHECK(refusal({"patiense=1"}) == Contains("did you mean patience"));
    CHECK(refusal({"rouge.hp=1"}) == Contains("did you mean rogue"));
    CHECK(refusal({"scatter.3=1"}) == Contains("no SCATTER number 3"));
    CHECK(refusal({"damage_spread=90..101"}) == Contains("with damage_spread=101"));
    CHECK(refusal({"n=1,13,2"}) == Contains("with n=13"));
    CHECK(refusal_of("RULESET army\nLET x 1\n", {.vary = {"x=1"}}) ==
          "nothing that is played uses $x. Give it to a stat or a count");
    CHECK(refusal_of("RULESET army\nCREATE_MAP 4 4\n", {}).contains("no units"));
    CHECK(refusal_of("RULESET skirmish\nCREATE_MAP 20 20\nSCATTER warrior 101 0 0 19 19\n", {}).contains("100 teams"));
  }

  TEST_CASE("an error points at the scenario's own line") {
    const Study study = planned(kMelee, {.vary = {"n=1,13,2", "patience=9"}, .both_orders = true});
    CHECK(play_all(study).error().line == 6);
  }

  TEST_CASE("CSV keeps formulas as text, numbers as numbers, and an exact row free of intervals") {
    const Study study = planned("RULESET squads\nLET any $runs\nCREATE_MAP 2 2\nSPAWN clubman 1 0 0 team=-a1\n",
                                {.vary = {"runs=-5,-a1,@sum(a1),+a\"b"}});
    const Tallies tallies = played(study);
    const std::string csv = to_csv(Findings(study, tallies), "");
    CHECK(csv.starts_with("$runs,runs,exact,wins_-a1,draw,stalemate,idle,tick_limit,rate_-a1,low_-a1,high_-a1,"));
    CHECK(csv.contains("\n-5,1,true,1,0,0,0,0,1.0000,,,"));
    CHECK(csv.contains("\n'-a1,1,"));
    CHECK(csv.contains("\n'@sum(a1),1,"));
    CHECK(csv.contains("\n\"'+a\"\"b\",1,"));
  }
}

}  // namespace sandtable::experiments::testing
