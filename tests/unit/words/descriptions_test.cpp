#include "core/words/descriptions.hpp"

#include "core/assist/help.hpp"
#include "core/words/names.hpp"
#include "tests/unit/words/stage.hpp"

namespace sandtable::words_test {
namespace {

// Of the last definition of that name.
std::string described(std::string_view name, const Lines& definitions = {}) {
  const Stage scene = stage(kArmy, definitions);
  std::string words;
  for (const HelpRow& row : catalog_listing(*scene.battle.catalog)) {
    if (row.code == name) words = row.words.english();
  }
  return words;
}

TEST_CASE("shipped names are translated, and a user's stay as typed") {
  CHECK(display_name("horse_archer").english() == "Horse archer");
  CHECK(display_name("horse_archer").in(russian()) == "Конный лучник");
  CHECK(display_name("tick_limit").in(russian()) == "Tick limit");
  CHECK(display_name("леший").english() == "Леший");
  CHECK(team_name("red").in(russian()) == "Красные");
  CHECK(team_name("7").english() == "Team 7");
}

TEST_CASE("traits are described from their clauses") {
  CHECK(described("drain") == "Heals 50% of the HP its blows remove.");
  CHECK(described("wolf") == "Max HP ×2, strength ×2. Takes double magical damage.");
  CHECK(described("x", {"DEFINE status x turns=3: on turn, damage self by 5 pure"}) ==
        "As its turn starts, deals 5 pure damage to itself. Lasts 3 turns.");
  CHECK(described("x", {"DEFINE trait x: take physical -4; dodge 25%; cannot move"}) ==
        "Takes 4 less physical damage. Dodges 25% of attacks. Cannot move.");
  CHECK(described("x", {"DEFINE status bold: strength +3", "DEFINE trait x: aura bold for allies within 1"}) ==
        "Keeps allies within 1 cell Bold. Bold: Strength +3.");
  CHECK(described("x", {"DEFINE trait x: on enemy within 2, damage everyone within 2 by 40, kill self"}) ==
        "When an enemy comes within 2 cells, deals 40 damage to everyone within 2 cells and dies.");
}

TEST_CASE("a description follows an overridden definition") {
  CHECK(described("drain", {"DEFINE trait drain: on hit, heal self by 30% of dealt"}) ==
        "Heals 30% of the HP its blows remove.");
}

TEST_CASE("a tag says what refers to it") {
  CHECK(described("undead") == "Suffers double damage from a Priest.");
  CHECK(described("cursed") == "Infect does not work on it.");
  CHECK(described("x", {"DEFINE trait x"}) == "A tag that nothing refers to yet.");
}

TEST_CASE("abilities are described from their aim and effects") {
  CHECK(described("fireball") == "Deals 30 magical damage to an enemy within 3 cells. Costs 20 mana.");
  CHECK(described("shoot") == "Deals its agility as damage to an enemy beyond its reach and within its range.");
  CHECK(described("train") == "Turns itself into an Archer.");
  CHECK(
      described("x", {"DEFINE spell x school=battle target=cell range=5 chance=80: damage everyone within 1 by 25"}) ==
      "Aims at any spot within 5 cells. Deals 25 magical damage to everyone within 1 cell of the target. "
      "Works 80% of the time.");
  CHECK(described("x", {"DEFINE ability x: damage target by 5, give target chilled with chance 25%"}) ==
        "Deals 5 damage to an adjacent enemy and makes the target Chilled (25% chance). Chilled: Speed −2. Lasts 2 "
        "turns.");
}

TEST_CASE("a unit's own abilities show its numbers") {
  const Stage scene = stage(kArmy, {"SPAWN archer 1 0 0 strength=7 agility=9 range=5 speed=3", "SPAWN wizard 2 5 5"});
  const Battle& battle = scene.battle;
  const auto words = [&](UnitIndex unit, std::string_view name) {
    return describe(battle, unit, battle.catalog->abilities[*battle.catalog->abilities.find(name)]);
  };
  CHECK(words(0, "melee").english() == "Deals 7 damage to an adjacent enemy.");
  CHECK(words(0, "melee").in(russian()) == "Наносит соседнему врагу 7 урона.");
  CHECK(words(0, "shoot").english() == "Deals 9 damage to an enemy 2 to 5 cells away.");
  CHECK(words(1, "heal").english().ends_with("Power ×50% (Battle mage)."));
  CHECK(describe_movement(battle, 0).english() == "Up to 3 cells, no diagonals.");
  CHECK(describe_counterattack(battle, 0).english() == "Answers melee at 50% of its strength.");
  CHECK(describe_counterattack(stage(kSkirmish, {"SPAWN archer 1 0 0"}).battle, 0).empty());
}

TEST_CASE("types and parts are described from their stats") {
  CHECK(described("clubman") == "Warrior: Human, Club, Hide. 2 blows of lethality 1. Defence 4/3/2. Speed 1.");
  CHECK(described("x", {"DEFINE unit x hp=9 strength=2 speed=1 can=melee has=drain: cannot move"}) ==
        "HP 9, strength 2, speed 1. Can: Melee. Has: Drain. Cannot move.");
  CHECK(described("x", {"DEFINE part x slot=shield hands=1 weight=2 far_front=3"}) ==
        "Far defence 3/0/0. Takes 1 hand, weighs 2.");
}

TEST_CASE("the whole catalog reads in Russian") {
  for (const HelpRow& row : catalog_listing(*stage(kArmy).battle.catalog)) {
    const std::string words = row.words.in(russian());
    CAPTURE(words);
    CHECK(!words.empty());
    CHECK(words.find_first_of("{}abcdefghijklmnopqrstuvwxyz") == std::string::npos);
  }
}

TEST_CASE("every printed definition can be pasted back, and means the same") {
  const Stage plain = stage(kArmy);
  const Catalog& catalog = *plain.battle.catalog;
  for (const std::string_view name : catalog_names(catalog)) {
    const std::string printed = plain_text(*catalog_entry(catalog, name));
    CAPTURE(printed);
    CHECK(printed.contains("DEFINE "));
    CHECK(plain_text(catalog_listing(*stage(kArmy, {printed}).battle.catalog)) == plain_text(catalog_listing(catalog)));
  }
  CHECK(catalog_entry(catalog, "vampyre").error().english().ends_with("did you mean vampire?"));
}

}  // namespace
}  // namespace sandtable::words_test
