#include <fmt/format.h>

#include <cmath>
#include <map>

#include "core/rules/distributions.hpp"
#include "core/script/state.hpp"
#include "tests/fuzz/grammar.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

std::string striking_for(std::string_view formula) {
  return duel_of(
      fmt::format("DEFINE stat armour default=3\nDEFINE trait tag\nDEFINE unit foe has=tag\n"
                  "DEFINE ability melee attack=melee: damage target by {}\n",
                  formula));
}

uint32_t comes_to(std::string_view formula) {
  const Run played = passes(striking_for(formula) + "SET 2 hp=1000\nATTACK 1 2");
  return static_cast<uint32_t>(std::stoul(played.log.substr(played.log.find("damage=") + 7)));
}

std::shared_ptr<const Distribution<Fraction>> ways_of(const Battle& battle) {
  const Catalog& catalog = *battle.catalog;
  return distribution_of({battle, 0, 1},
                         catalog.abilities[catalog.abilities.find("melee").value_or(0)].effects[0].amount);
}

// The word that the one error of a line points at, and its message.
std::string complaint(const std::string& line) {
  const Run played = run(line + "\nCREATE_MAP 3 3");
  REQUIRE_MESSAGE(played.diagnostics.size() == 1, line);
  const Diagnostic& error = played.diagnostics[0];
  return line.substr(error.column - 1, error.length) + " | " + error.message.english();
}

TEST_CASE("formulas: arithmetic is exact, and rounded down once") {
  for (const auto& [formula, value] : std::map<std::string, uint32_t>{
           {"7 / 2 * 2", 7},
           {"1 + 2 * 3", 7},
           {"(1+2)*3", 9},
           {"10 - 4 - 3", 3},
           {"3 - 10 + 9", 2},
           {"3 - 10", 0},
           {"5 / 0 + 1", 1},
           {"1 / 3 + 1 / 3 + 1 / 3", 1},
           {"7 / 2 rounded up", 4},
           {"10 + (0 - 7 / 2 rounded down)", 6},
           {"1 + 1 at least 5 at most 3", 3},
           {"50% of 7 * 2", 7},
           {"50% of strength + 1", 6},
           {"target hp / 100 - target armour", 7},
           {"distance + round", 2},
           {"count of enemies with tag", 1},
           {"count of allies within 5", 1},
           {"count of red", 1},
           {"count of nobody", 0},
           {"3d1", 3},
           {"(armour) d1", 3},
           {"2nd highest of d6", 0},
           {"1000000000 * 1000000000 / 1000000000 / 1000000", 1000},
           {"1000000000 * 1000000000 * 1000000000 * 1000000000 * 1000000000", 4'000'000'000}}) {
    CHECK_MESSAGE(comes_to(formula) == value, formula);
  }
}

TEST_CASE("formulas: not binds tighter than and, and that tighter than or") {
  for (const auto& [condition, holds] : std::map<std::string, bool>{{"1 < 2", true},
                                                                    {"2 <= 2", true},
                                                                    {"2>=3", false},
                                                                    {"4 / 2 is 2", true},
                                                                    {"1 is not 1", false},
                                                                    {"1 is 1 or 1 is 2 and 1 is 2", true},
                                                                    {"(1 is 1 or 1 is 2) and 1 is 2", false},
                                                                    {"not 1 is 1 or 1 is 1", true},
                                                                    {"target has tag", true},
                                                                    {"self has tag", false},
                                                                    {"target is foe", true},
                                                                    {"any enemies within 1", true},
                                                                    {"any enemies without tag", false},
                                                                    {"any allies within 3", false}}) {
    CHECK_MESSAGE(comes_to(fmt::format("(2 if {} else 1)", condition)) == (holds ? 2 : 1), condition);
  }
}

TEST_CASE("formulas: only the branch that is taken is rolled, and a let is rolled once") {
  CHECK(state_hash(passes(striking_for("(d6 if hp < 0 else 4)") + "ATTACK 1 2").battle) ==
        state_hash(passes(striking_for("4") + "ATTACK 1 2").battle));
  duel(
      "DEFINE ability melee attack=melee: let r be 2d1000, damage target by 5 + r - highest of r - lowest of r\n"
      "ATTACK 1 2\nEXPECT 2 hp=95");
  duel("DEFINE ability melee attack=melee: let half be 7 / 2, damage target by half * 2\nATTACK 1 2\nEXPECT 2 hp=93");
}

TEST_CASE("formulas: a distribution has the known odds") {
  const auto odds_of = [](std::string_view formula, int64_t value) {
    const auto ways = ways_of(passes(striking_for(formula)).battle);
    REQUIRE(ways->exact);
    return ways->odds.at(static_cast<size_t>(std::ranges::find(ways->values, Fraction(value)) - ways->values.begin()));
  };
  CHECK(odds_of("2d6", 7) == doctest::Approx(6.0 / 36));
  CHECK(odds_of("highest of 2d20", 20) == doctest::Approx(39.0 / 400));
  CHECK(odds_of("2nd highest of 3d6", 6) == doctest::Approx(16.0 / 216));
  CHECK(odds_of("lowest of 100d2", 1) == doctest::Approx(1));
  CHECK(odds_of("(d2) d2", 2) == doctest::Approx(3.0 / 8));
}

TEST_CASE("formulas: random ones roll as their distributions say") {
  constexpr int kRolls = 1500;
  for (uint64_t seed = 0; seed < 60; ++seed) {
    const std::string formula = Grammar(seed).amount(2, true);
    INFO(formula);
    const Battle battle =
        passes("DEFINE stat rage default=2\nDEFINE stat edge: 1\nDEFINE status hexed\nDEFINE unit imp\n" +
               striking_for(formula))
            .battle;
    const Catalog& catalog = *battle.catalog;
    Random random(seed);
    Dice dice = Dice::real(random);
    std::map<Fraction, int> seen;
    for (int i = 0; i < kRolls; ++i)
      ++seen[roll({battle, 0, 1}, catalog.abilities[catalog.abilities.find("melee").value_or(0)].effects[0].amount,
                  dice)];
    const auto ways = ways_of(battle);
    int foreseen = 0;
    for (size_t i = 0; i < ways->values.size(); ++i) {
      const double mean = ways->odds[i] * kRolls;
      REQUIRE(std::abs(seen[ways->values[i]] - mean) <= 3 + 5 * std::sqrt(mean));
      foreseen += seen[ways->values[i]];
    }
    CHECK(foreseen == kRolls);
  }
}

TEST_CASE("formulas: an error points at the word and says what was meant") {
  const auto of_amount = [](const std::string& amount) {
    return complaint("DEFINE ability a: damage target by " + amount);
  };
  CHECK(of_amount("hp-2") == "hp-2 | a minus needs a space on each side, since a name may hold one: \"hp - 2\"");
  CHECK(of_amount("2*strenght+1") == "strenght | unknown stat \"strenght\"; did you mean strength?");
  CHECK(of_amount("(1 + 2))") == ") | this \")\" closes no bracket");
  CHECK(of_amount("1 if hp = 2").starts_with("= | compare with \"is\""));
  CHECK(of_amount("1 if hp > 2 else 3").starts_with("else | a choice of amounts needs brackets"));
  CHECK(of_amount("1 if hp").starts_with("hp | a number is not a condition"));
  CHECK(of_amount("1001d6").starts_with("1001d6 | \"1001\" is over the limit for dice, which is 1000"));
  CHECK(of_amount("d1000001").contains("which is 1000000"));
  CHECK(of_amount("highest of hp").starts_with("hp | only a roll"));
  CHECK(of_amount("5 fier").starts_with("fier | unknown kind of damage"));
  CHECK(complaint("DEFINE trait t: deal 200% if d6 > 3") == "d6 | dice are rolled only in effects");
  CHECK(complaint("DEFINE stat a: a + 1").ends_with("in a circle: a → a"));
  CHECK(complaint("DEFINE stat speed") == "speed | speed is a built-in stat already");
}

TEST_CASE("formulas: a team that the scenario never names gets a warning") {
  const auto warnings = [](std::string_view units) {
    return passes(striking_for(fmt::format("count of {}", units))).messages(Diagnostic::Severity::kWarning);
  };
  CHECK(warnings("enemis") == "unknown team \"enemis\"; did you mean enemies?");
  CHECK(warnings("red").empty());
}

TEST_CASE("formulas: length and depth have their limits") {
  const auto nested = [](size_t depth) { return std::string(depth, '(') + "1" + std::string(depth, ')'); };
  CHECK(comes_to(nested(limits::kFormulaDepth)) == 1);
  CHECK(errors_of(striking_for(nested(100'000))) == "a formula goes at most 32 brackets deep");
  std::string sum = "1";
  std::string doubling = "DEFINE stat s0: 1\n";
  for (int i = 1; i < 250; ++i) sum += " + 1";
  for (int i = 1; i < 60; ++i) doubling += fmt::format("DEFINE stat s{0}: s{1} + s{1}\n", i, i - 1);
  CHECK(comes_to(sum) == 250);
  CHECK(errors_of(striking_for(sum + " + 1")).starts_with("a formula has at most 500 terms"));
  CHECK(errors_of(doubling).starts_with("a formula has at most 500 terms"));
}

TEST_CASE("formulas: a number of the set-up may be a formula of parameters") {
  CHECK(army("LET a 2\nLET b 1\nSCATTER dummy (6 - $a - $b) 0 0 ($a * 2) 5 hp=($a*10)\nEXPECT 3 hp=20").battle.living ==
        3);
  CHECK(army("SCATTER dummy (1 - 5) 0 0 5 5").battle.living == 0);
  CHECK(errors_of(opening("army") + "SPAWN dummy 1 (hp) 0").starts_with("a formula here has only numbers"));
}

TEST_CASE("own stats: they are keys, clauses and a part of the state") {
  const Run played = duel(
      "DEFINE stat armour default=2\nDEFINE stat twice: 2 * armour\nDEFINE stat gap: armour - target armour\n"
      "DEFINE unit hero armour=5: armour +1\nEXPECT 1 armour=6\nEXPECT 2 twice=4\nSET 2 armour=9\nEXPECT 2 twice=18");
  CHECK(state_json(played.battle).contains(R"("armour":6,"twice":12,"form")"));
  CHECK(state_hash(duel("DEFINE stat a\nSET 1 a=1").battle) != state_hash(duel("DEFINE stat a\nSET 1 a=2").battle));
  CHECK(errors_of(duel_of("DEFINE stat a: 1\nSET 1 a=2")) == "a is worked out from its formula, and cannot be set");
  CHECK(run(duel_of("DEFINE stat a\nEXPECT 1 a=2")).diagnostics.at(0).message.english().contains("a=0 where 2"));
}

TEST_CASE("own stats: one may take the name of a stat that its ruleset lacks, or of a word of formulas") {
  duel(
      "DEFINE stat ammo default=2\nDEFINE stat round default=7\nDEFINE ability melee attack=melee: damage target by "
      "ammo * round\n"
      "ATTACK 1 2\nEXPECT 2 hp=86");
}

TEST_CASE("built-ins: a definition that takes one's name troubles only a scenario that uses what it broke") {
  squads("DEFINE part hull slot=armour\nDEFINE design tortoise parts=human,club,hull\nSPAWN tortoise 1 0 0");
  CHECK(errors_of(opening("squads") + "DEFINE part hull slot=armour\nSPAWN tank 1 0 0")
            .starts_with("the built-in tank does not work"));
  const Script plain = parse("CREATE_MAP 1 1");
  std::vector<std::string> lines;
  for (const Part& part : plain.catalog->parts.items)
    lines.push_back(fmt::format("DEFINE part {} slot=body weight=999", part.name));
  for (const Trait& trait : plain.catalog->traits.items)
    lines.push_back(fmt::format("DEFINE mount {}: max_hp +1", trait.name));
  for (const std::string& line : lines) CHECK_MESSAGE(errors_of(line + "\nCREATE_MAP 1 1") == "", line);
}

}  // namespace
}  // namespace sandtable::engine_tests
