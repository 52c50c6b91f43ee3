#include <algorithm>

#include "core/catalog/compile.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

template <typename Item>
const Item& named(const Table<Item>& table, std::string_view name) {
  return table[table.find(name).value()];
}

// What a unit can do, then after a slash what it has.
std::string lists_of(const std::string& definitions) {
  const Script script = parse("RULESET army\n" + definitions);
  REQUIRE(script.valid());
  const UnitType& type = named(script.catalog->types, "x");
  std::string names;
  for (const AbilityIndex ability : type.abilities) names += script.catalog->abilities[ability].name + " ";
  names += "/";
  for (const TraitIndex trait : type.traits) names += " " + script.catalog->traits[trait].name;
  return names;
}

std::string flaw(const std::string& definitions) { return errors_of("RULESET army\n" + definitions); }

TEST_CASE("definitions: a plain unit, and one derived from it") {
  const Run played = army(R"(
    DEFINE unit young from old strength=3
    DEFINE unit old hp=40 mana=7 agility=5 range=6 reach=2 speed=1 icon=crown cost=55 form=calm
    SPAWN dummy 1 0 0
    SPAWN young 2 1 0
    EXPECT 1 hp=100 max_hp=100 mana=0 strength=10 agility=0 range=0 reach=1 speed=3
    EXPECT 2 hp=40 max_hp=40 mana=7 max_mana=7 strength=3 agility=5 range=6 reach=2 speed=1 form=calm)");
  const Table<UnitType>& types = played.battle.catalog->types;
  CHECK(named(types, "dummy").cost == 100);
  CHECK(named(types, "dummy").icon == "person");
  CHECK(named(types, "young").cost == 55);
  CHECK(named(types, "young").icon == "crown");
}

TEST_CASE("definitions: a list is replaced, added to or emptied") {
  const std::string base = "DEFINE unit base can=shoot,melee has=undead\n";
  CHECK(lists_of(base + "DEFINE unit x from base") == "shoot melee / undead");
  CHECK(lists_of(base + "DEFINE unit x from base can=heal has=cursed") == "heal / cursed");
  CHECK(lists_of(base + "DEFINE unit x from base can=also heal,shoot has=also cursed") ==
        "shoot melee heal / undead cursed");
  CHECK(lists_of(base + "DEFINE unit x from base can=none has=none") == "/");
}

TEST_CASE("definitions: clauses and effects are inherited unless new ones are given") {
  duel(R"(
    DEFINE unit base: strength +5; speed +1
    DEFINE unit hero from base can=far
    DEFINE unit foe from base: speed +2
    DEFINE ability near: damage target by 7
    DEFINE ability far from near range=5
    EXPECT 1 strength=15 speed=4
    EXPECT 2 strength=10 speed=5
    SET 2 x=6
    USE 1 far 2
    EXPECT 2 hp=93)");
}

TEST_CASE("definitions: overriding a built-in reaches all that uses it, in this scenario alone") {
  const std::string cast = "SPAWN wizard 1 0 0 mana=100\nSPAWN demon 2 1 0 hp=100\nCAST 1 fireball 2\n";
  army(cast + R"(
    EXPECT 1 mana=99
    EXPECT 2 hp=70 reach=4
    DEFINE spell fireball from fireball mana=2
    DEFINE spell fireball from fireball mana=1
    DEFINE unit soldier from soldier reach=4)");
  army(cast + "EXPECT 1 mana=80\nEXPECT 2 reach=1");
}

TEST_CASE("definitions: a parameter has its value at that line, unless it is overridden") {
  const std::string text = duel_of(R"(
    LET n 20
    DEFINE unit hero hp=$n: strength $n%
    LET n 30
    DEFINE unit foe hp=$N
  )");
  passes(text + "EXPECT 1 hp=20 strength=2\nEXPECT 2 hp=30");
  passes(text + "EXPECT 1 hp=50 strength=5\nEXPECT 2 hp=50", 0, {.parameters = {{"n", "50"}}});
}

TEST_CASE("definitions: names are in any script and any case") {
  CHECK(army("DEFINE UNIT Витязь HP=7\nspawn ВИТЯЗЬ 1 0 0 Team=Синие\nEXPECT 1 type=витязь hp=7 team=синие")
            .count("unitType=Витязь") == 1);
}

TEST_CASE("definitions: an unknown name gets a suggestion") {
  CHECK(flaw("DEFINE unit x from solider") == "unknown base \"solider\"; did you mean soldier?");
  CHECK(flaw("DEFINE unit x can=firebal") == "unknown ability \"firebal\"; did you mean fireball?");
  CHECK(flaw("DEFINE unit x has=undaed").ends_with("did you mean undead?"));
  CHECK(flaw("DEFINE unit x strenght=3").ends_with("did you mean strength?"));
  CHECK(flaw("DEFINE unit x icon=crwn").ends_with("did you mean crown?"));
  CHECK(flaw("DEFINE spel x: kill target").ends_with("did you mean spell?"));
  CHECK(flaw("DEFINE spell x: damge target by 1").ends_with("did you mean damage?"));
  CHECK(flaw("DEFINE trait x: on deth, kill target").ends_with("did you mean death?"));
  CHECK(flaw("DEFINE trait x: on hit, summon demom").ends_with("did you mean demon?"));
}

TEST_CASE("definitions: a cycle is refused") {
  CHECK(flaw("DEFINE unit a from a").ends_with("in a circle: a → a"));
  CHECK(flaw("DEFINE unit a from b\nDEFINE unit b from c\nDEFINE unit c from a").contains("a → b → c → a"));
  CHECK(flaw("DEFINE unit soldier from demon").contains("soldier → demon → soldier"));
}

TEST_CASE("definitions: what cannot work is refused with the reason") {
  CHECK(flaw("DEFINE ability x").starts_with("x does nothing"));
  CHECK(flaw("DEFINE ability x attack=melee target=ally: kill target") == "an attack takes target=enemy");
  CHECK(flaw("DEFINE trait x: on turn, kill target").starts_with("\"on turn\" has no target"));
  CHECK(flaw("DEFINE trait x: speed 2").starts_with("a change is written like +2, -2 or 150%"));
  CHECK(flaw("DEFINE trait x: dodge 101%").contains("which is 100"));
  CHECK(flaw("DEFINE trait x: aura wolf for allies within 1").starts_with("an aura cannot give wolf"));
  CHECK(flaw("DEFINE trait x: aura chilled for allies within 33").contains("which is 32"));
  CHECK(flaw("DEFINE unit x hp=9 max_hp=5") == "hp=9 is more than max_hp=5");
  CHECK(flaw("DEFINE unit x count=3") == "only a squad has count");
  CHECK(flaw("DEFINE unit x hp=$n").starts_with("\"$n\" has no value"));
}

TEST_CASE("built-ins: every icon is shipped") {
  const Script script = parse("RULESET army");
  REQUIRE(script.diagnostics.empty());
  const std::vector<std::string_view> icons = shipped_icons();
  const auto check_icons = [&](const auto& table) {
    CHECK(!table.items.empty());
    for (const Definition& item : table.items) CHECK_MESSAGE(std::ranges::count(icons, item.icon) == 1, item.name);
  };
  check_icons(script.catalog->types);
  check_icons(script.catalog->abilities);
  check_icons(script.catalog->traits);
  check_icons(script.catalog->parts);
}

TEST_CASE("built-ins: each caster has fireball, heal and an attack, and is weaker than any fighter") {
  const std::shared_ptr<const Catalog> catalog = parse("RULESET army").catalog;
  for (const char* name : {"wizard", "healer", "priest", "warlock", "necromancer"}) {
    const UnitType& caster = named(catalog->types, name);
    INFO(caster.name);
    for (const char* ability : {"fireball", "heal", "melee"}) {
      CHECK(std::ranges::count(caster.abilities, catalog->abilities.find(ability)) == 1);
    }
    for (const char* fighter : {"soldier", "archer", "rogue", "berserker", "vampire", "werewolf", "demon"}) {
      CHECK(caster.stats[Stat::kHp] < named(catalog->types, fighter).stats[Stat::kHp]);
      CHECK(caster.stats[Stat::kStrength] < named(catalog->types, fighter).stats[Stat::kStrength]);
    }
  }
}

}  // namespace
}  // namespace sandtable::engine_tests
