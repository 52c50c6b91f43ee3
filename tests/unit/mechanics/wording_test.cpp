#include "core/words/breakdown.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/sentences.hpp"
#include "tests/fuzz/grammar.hpp"
#include "tests/unit/words/stage.hpp"

namespace sandtable::words_test {
namespace {

Stage with_attack(const std::string& definition) {
  return stage(kArmy, {"RULE counterattack 0", "DEFINE stat armour default=2", "DEFINE kind fire",
                       "DEFINE ability hit attack=melee " + definition, "DEFINE unit hero can=hit",
                       "SPAWN hero 1 1 1 team=blue", "SPAWN hero 2 2 1 team=red", "SPAWN hero 3 4 1 team=red"});
}

Text description_of(const std::string& definition) {
  const Stage staged = with_attack(definition);
  const Catalog& catalog = *staged.battle.catalog;
  return describe(catalog, catalog.abilities[catalog.abilities.find("hit").value_or(0)]);
}

std::string steps_of(const std::string& definition) {
  Stage staged = with_attack(definition);
  const std::vector<Record> records = staged.play("ATTACK 1 2");
  std::string text;
  for (const ExplainedStep& step : breakdown(staged.battle, records))
    text += (text.empty() ? "" : " | ") + step.detail.english();
  return text;
}

TEST_CASE("wording: a description spells out formulas, conditions and keys") {
  const Text dice =
      description_of("strikes=2 cooldown=1: damage target by (2d6 + strength) * 2 - target armour fire if hp < 10");
  CHECK(dice.english() ==
        "Deals (2d6 + strength) × 2 − target's armour as fire-type damage to an adjacent enemy if HP < 10. Strikes 2 "
        "times. Cools down for 1 turn.");
  CHECK(dice.in(russian()) ==
        "Наносит соседнему врагу урон вида «fire» в размере (2d6 + сила) × 2 − Доспех цели, если ОЗ < 10. Бьёт 2 раза. "
        "Перезаряжается 1 ход.");
  CHECK(description_of(": let r be d20, push target 2 if r is 20 or target has undead").english() ==
        "Rolls r = d20; pushes an adjacent enemy 2 cells away if r = 20 or the target has Undead.");
}

TEST_CASE("wording: a tag knows of the conditions that ask for it") {
  const Stage staged = stage(kArmy, {"DEFINE trait flag", "DEFINE unit hero: deal 200% if any allies with flag"});
  const Catalog& catalog = *staged.battle.catalog;
  CHECK(describe(catalog, catalog.traits[catalog.traits.find("flag").value_or(0)]).english() ==
        "A tag that conditions ask for.");
}

TEST_CASE("wording: a breakdown has each roll and each term with its value") {
  CHECK(steps_of(": damage target by 2d1 + strength - target armour") ==
        "2d1 (1, 1) + strength 10 − target's armour 2 = 10");
  CHECK(steps_of(": let r be d1, damage target by (9 if r is 20 else strength / 4) if r < armour") ==
        "r = d1 (1); needs r 1 < armour 2; strength 10 ÷ 4 = 2.5");
  CHECK(steps_of(": damage target by 5 if d1 > armour") == "failed, needs d1 (1) > armour 2");
  CHECK(steps_of(": set target armour to armour + 1, push target 2") ==
        "armour from 2 to 3, armour 2 + 1 = 3 | to (3, 1), base 2 | into Hero 3");
}

TEST_CASE("wording: whatever random definitions do has words in both languages") {
  const auto check_words = [](const Text& text) {
    for (const std::string& words : {text.english(), text.in(russian())}) REQUIRE_MESSAGE(!words.contains('{'), words);
  };
  for (uint64_t seed = 0; seed < 40; ++seed) {
    Stage staged(Grammar(seed).scenario(seed % 4 == 0 ? "squads" : "army"));
    const Catalog& catalog = *staged.battle.catalog;
    for (const UnitType& type : catalog.types.items) check_words(describe(catalog, type));
    for (const Ability& ability : catalog.abilities.items) check_words(describe(catalog, ability));
    const std::vector<Record> records = staged.play("WAIT 6");
    for (const Record& record : records) check_words(sentence(staged.battle, record));
    for (const ExplainedStep& step : breakdown(staged.battle, records)) check_words(step.detail);
  }
}

}  // namespace
}  // namespace sandtable::words_test
