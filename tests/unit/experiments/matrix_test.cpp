#include <algorithm>
#include <set>

#include "core/experiments/sheet.hpp"
#include "core/rules/turns.hpp"
#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {
namespace {

Study matrix(std::string_view scenario, Duels duels = {}) {
  return planned(scenario, {.kind = Kind::kMatrix, .seeds = 4, .duels = std::move(duels)});
}

// Each type beats some other in both move orders, and is beaten so by some other.
void check_nobody_dominates(const Study& study) {
  const Tallies tallies = played(study);
  const Findings findings(study, tallies);
  const auto& entrants = study.tournament().entrants();
  for (size_t row = 0; row < entrants.size(); ++row) {
    std::vector<double> scores;
    scores.reserve(entrants.size());
    for (size_t column = 0; column < entrants.size(); ++column)
      scores.push_back(findings.matchup(row, column)->score());
    CAPTURE(entrants[row].name);
    CHECK(std::ranges::max(scores) == 1);
    CHECK(std::ranges::min(scores) == 0);
  }
}

}  // namespace

TEST_SUITE("experiments matrix") {
  TEST_CASE("a scenario's own type meets all the others, and cells read alike from both sides") {
    const std::string scenario =
        "RULESET army\nDEFINE unit titan from soldier hp=9000 strength=900\nCREATE_MAP 3 3\nWAIT 2\n";
    const Study study = matrix(scenario, {.types = {"rogue", "titan", "wizard"}});
    const Tallies tallies = played(study);
    const Findings findings(study, tallies);
    CHECK(study.cases() == 6);
    CHECK(findings.matchup(1, 0)->score() == 1);
    CHECK(findings.matchup(0, 1)->score() == 0);
    CHECK(findings.matchup(1, 2)->own->share_left() > 0.9);
    CHECK(Text::joined(findings.notes(), " ").english().contains("Titan wins every duel"));

    const Study one = matrix(scenario, {.one = "Titan"});
    CHECK(one.tournament().rows() == 1);
    CHECK(one.cases() ==
          parse("RULESET army\n").catalog->types.items.size() - matrix("RULESET squads\n").tournament().rows() + 1);
  }

  TEST_CASE("equal cost buys as many as it can, and the sides start at the stated distance") {
    const Study study = matrix(
        "RULESET skirmish\nDEFINE unit ant from warrior cost=10\nDEFINE unit ox from warrior cost=70\n"
        "DEFINE unit god from warrior cost=999\n",
        {.types = {"ant", "ox", "god"}, .cost = 200, .board = 9, .distance = 4, .near_budgets = false});
    CHECK(Text::joined(study.tournament().terms({}), " ").english().contains("too high a one: god"));
    const Script script = parse(study.draft(study.tournament().pairing(0, 1).index).text());
    Playback playback(script);
    REQUIRE(playback.run(script, nullptr, 0));
    const Battle& battle = playback.battle();
    CHECK(battle.teams.living(0) == 20);
    CHECK(battle.teams.living(1) == 2);
    CHECK(battle.units.back().cell.x - battle.units.front().cell.x == 4);
    CHECK(battle.units.back().advancing);
  }

  TEST_CASE("the order of the types changes no cell, nor its link") {
    const auto records = [](std::string_view scenario, Duels duels) {
      const Study study = matrix(scenario, std::move(duels));
      const Tallies tallies = played(study);
      std::set<std::string> lines;
      for_each_line(to_csv(Findings(study, tallies), ""), [&](std::string_view line, uint32_t) {
        lines.emplace(line);
        return true;
      });
      return lines;
    };
    for (const char* scenario : {"RULESET army\n", "RULESET skirmish\nRULE damage_spread 20\n"}) {
      for (const uint32_t cost : {0, 2000}) {
        CHECK(records(scenario, {.types = {"archer", "warrior"}, .cost = cost}) ==
              records(scenario, {.types = {"warrior", "archer"}, .cost = cost}));
      }
    }
  }

  TEST_CASE("each type stands on both sides, and moves both first and last from each") {
    const Study study = matrix("RULESET army\n", {.types = {"archer", "warrior"}});
    std::set<std::pair<bool, bool>> seen;
    for (const Run run : study.stagings()) {
      const Script script = parse(study.draft(study.tournament().pairing(0, 1).index, run).text());
      Playback playback(script);
      REQUIRE(playback.run(script, nullptr, 0));
      const Battle& battle = playback.battle();
      const TeamIndex blue = battle.teams.find("blue");
      const bool moves_first = active_team(battle) == blue;
      CHECK(moves_first != run.reversed);
      seen.emplace(battle.units[0].team == blue, moves_first);
    }
    CHECK(seen.size() == 4);
  }

  TEST_CASE("one coin more or less moves no cell far, and turns nearly none") {
    const Study rich = matrix("RULESET army\n", {.cost = 600});
    const Study poor = matrix("RULESET army\n", {.cost = 599});
    const Tallies rich_tallies = played(rich);
    const Tallies poor_tallies = played(poor);
    const Findings with(rich, rich_tallies);
    const Findings without(poor, poor_tallies);
    int turned = 0;
    for (size_t row = 0; row < rich.tournament().rows(); ++row) {
      for (size_t column = 0; column < row; ++column) {
        const double lead = with.matchup(row, column)->score() - 0.5;
        const double other_lead = without.matchup(row, column)->score() - 0.5;
        CHECK(std::abs(lead - other_lead) <= 0.15);
        turned += lead * other_lead < 0 ? 1 : 0;
      }
    }
    CHECK(turned <= 2);
  }

  TEST_CASE("near budgets spend the cost on average, even on a dear type") {
    const Study study = matrix("RULESET army\nDEFINE unit giant cost=1000\n", {.types = {"giant"}, .cost = 2500});
    uint64_t bought = 0;
    for (uint64_t seed = 0; seed < study.seeds_in_round(); ++seed) bought += study.tournament().counts(0, seed)[0];
    CHECK(static_cast<double>(bought) / static_cast<double>(study.seeds_in_round()) ==
          doctest::Approx(2.5).epsilon(0.01));
  }

  TEST_CASE("budgets that buy the same units are played once, and count as if each had been") {
    const Study study = matrix("RULESET army\n", {.types = {"archer", "warrior"}, .cost = 400});
    const Tally tally = played(study).at(1);
    uint64_t ticks = 0;
    for (Run run : study.stagings()) {
      for (; run.seed < study.seeds(); ++run.seed) ticks += replayed(study, 1, run).tick;
    }
    CHECK(tally.runs == 100);
    CHECK(tally.ticks == ticks);
    CHECK(tally.exact);
    CHECK_FALSE(tally.beyond_doubt());
  }

  TEST_CASE("a ship meets those on foot, afloat and aloft, whatever the scenario makes of water") {
    for (const std::string water : {"", "DEFINE terrain water sail=none\n"}) {
      const Study study = matrix(
          "RULESET army\nDEFINE unit raft from warrior travel=sail\nDEFINE unit kite from warrior travel=fly\n" + water,
          {.types = {"raft", "warrior", "kite"}});
      for (const auto& [index, tally] : played(study)) CHECK(tally.ended(Outcome::kVictory).runs == tally.runs);
    }
  }

  TEST_CASE("a design may have the name of a unit") {
    const std::string scenario = "RULESET army\nDEFINE design rogue from clubman\n";
    CHECK(refusal_of(scenario, {.kind = Kind::kMatrix, .duels = {.types = {"rogue", "soldier"}}}) == "");
    CHECK(matrix(scenario, {.types = {"rogue"}}).tournament().entrants().front().count == 1);
  }

  TEST_CASE("bad terms are refused") {
    const auto refusal = [](Duels duels) {
      return refusal_of("RULESET army\n", {.kind = Kind::kMatrix, .duels = std::move(duels)});
    };
    CHECK(refusal({.one = "vampyre"}).contains("did you mean vampire"));
    CHECK(refusal({.types = {"tank"}}).contains("does not fight under RULESET army"));
    CHECK(refusal({.cost = 1}).contains("buys no"));
    CHECK(refusal({.cost = 1'000'000}).contains("too many"));
    CHECK(refusal({.distance = 16}).contains("distance is from 1 to 15"));
  }
}

TEST_SUITE("built-in balance") {
  TEST_CASE("no army type wins or loses every duel") { check_nobody_dominates(matrix("RULESET army\n")); }
  // The costs are the strategist's, and greedy makes less of a shooter.
  TEST_CASE("no army type wins or loses every battle at equal cost") {
    const Study study = matrix("RULESET army\n", {.cost = 2000, .near_budgets = false});
    const Tallies tallies = played(study);
    const Findings findings(study, tallies);
    for (size_t row = 0; row < study.tournament().rows(); ++row) {
      CHECK(findings.overall(row) > 0.05);
      CHECK(findings.overall(row) < 0.95);
    }
  }
  TEST_CASE("no design wins or loses every battle at equal cost") {
    check_nobody_dominates(matrix("RULESET squads\n", {.cost = 24'000, .near_budgets = false}));
  }

  TEST_CASE("every caster has less strength and HP than any fighter") {
    const auto catalog = parse("RULESET army\n").catalog;
    std::vector<const UnitType*> casters;
    std::vector<const UnitType*> fighters;
    for (const UnitType& type : catalog->types.items) {
      const auto is_spell = [&](AbilityIndex ability) { return catalog->abilities[ability].spell.has_value(); };
      if (!type.squad()) (std::ranges::any_of(type.abilities, is_spell) ? casters : fighters).push_back(&type);
    }
    CHECK(casters.size() == 5);
    for (const UnitType* caster : casters) {
      for (const UnitType* fighter : fighters) {
        INFO(caster->name, " against ", fighter->name);
        CHECK(caster->stats[Stat::kStrength] < fighter->stats[Stat::kStrength]);
        CHECK(caster->stats[Stat::kHp] < fighter->stats[Stat::kHp]);
      }
    }
  }
}

}  // namespace sandtable::experiments::testing
