#include <algorithm>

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
        {.types = {"ant", "ox", "god"}, .cost = 200, .board = 9, .distance = 4});
    CHECK(Text::joined(study.tournament().terms(), " ").english().contains("too high a one: god"));
    const Script script = parse(study.draft(study.tournament().pairing(0, 1).index, false).text());
    Playback playback(script);
    REQUIRE(playback.run(script, nullptr, 0));
    const Battle& battle = playback.battle();
    CHECK(battle.teams.living(0) == 20);
    CHECK(battle.teams.living(1) == 2);
    CHECK(battle.units.back().cell.x - battle.units.front().cell.x == 4);
    CHECK(battle.units.back().advancing);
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
  TEST_CASE("no army type wins or loses every battle at equal cost") {
    check_nobody_dominates(matrix("RULESET army\n", {.cost = 2000}));
  }
  TEST_CASE("no design wins or loses every battle at equal cost") {
    check_nobody_dominates(matrix("RULESET squads\n", {.cost = 3000}));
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
