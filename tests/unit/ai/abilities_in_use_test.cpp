#include <fmt/format.h>

#include <map>

#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

// Summed over a few seeds, since a 25% dodge need not show in every battle.
struct Tally {
  int64_t margin = 0;  // blue's HP less red's at the end
  int signs = 0;
};

Tally tally(const std::string& text, std::string_view sign) {
  Tally total;
  for (uint64_t seed = 0; seed < 4; ++seed) {
    const Run played = passes(text, Playback::kNever, {.seed = seed});
    total.signs += played.count(sign);
    for (const Unit& unit : played.battle.units) total.margin += unit.team == 0 ? unit.hp() : -int64_t{unit.hp()};
  }
  return total;
}

struct Mechanic {
  const char* example;
  const char* sign;     // in the log while it is there
  const char* removal;  // a line that takes it away
  bool helps_blue = true;
};

constexpr std::array<Mechanic, 11> kMechanics{{
    {"tower", "UNIT_ATTACKED attackerUnitId=1 ", "DEFINE unit tower from tower can=none"},
    {"medic", "cause=bandage", "DEFINE unit medic from medic can=melee"},
    {"poison-and-stun", "cause=poisoned", "DEFINE unit spider from spider can=melee"},
    {"poison-and-stun", "name=stunned", "DEFINE unit brute from brute can=melee"},
    {"splash", "cause=meteor", "DEFINE unit pyromancer from pyromancer can=melee"},
    {"champions", "cause=thorns", "DEFINE trait thorns"},
    {"champions", "damage=3 ", "DEFINE trait armour"},
    {"champions", "ATTACK_DODGED", "DEFINE trait nimble"},
    {"champions", "damage=30 ", "DEFINE trait leader"},
    {"slimes-and-mines", "cause=mine", "DEFINE unit mine hp=1 speed=0 can=none"},
    {"slimes-and-mines", "unitType=Blob", "DEFINE unit slime from slime: speed +0", false},
}};

TEST_CASE("each example's mechanic is used, and its team does better for it, as written and under greedy") {
  for (const Mechanic& mechanic : kMechanics) {
    std::vector<std::string> texts{example(mechanic.example)};
    const std::string_view heading = "RULESET skirmish";
    if (texts[0].starts_with(heading)) texts.push_back("RULESET army" + texts[0].substr(heading.size()));
    for (const std::string& text : texts) {
      INFO(text.substr(0, text.find('\n')), ", ", std::string(mechanic.removal));
      const Tally with = tally(text, mechanic.sign);
      const Tally without = tally(text + mechanic.removal, mechanic.sign);
      CHECK(with.signs > 0);
      CHECK(without.signs == 0);
      CHECK((mechanic.helps_blue ? with.margin - without.margin : without.margin - with.margin) > 0);
    }
  }
}

TEST_CASE("greedy uses every built-in ability where it pays") {
  // The hero has the ability and a feeble blow; unit 3 is a friend beside it.
  const std::map<std::string, std::string> occasions{
      {"melee", ""},
      {"slash", ""},
      {"shoot", "SET 1 agility=20 range=4"},
      {"snipe", "SET 1 agility=20 range=4"},
      {"train", "SET 1 speed=0\nSET 2 x=4"},
      {"transform", "SET 1 strength=10\nSET 2 x=11"},
      {"infect", "RULE infection_converts on"},
      {"summon", ""},
      {"fireball", ""},
      {"lightning", ""},
      {"frost", ""},
      {"heal", "SET 3 hp=10"},
      {"renewal", "SET 1 hp=10\nSET 3 hp=10"},
      {"ward", "SET 3 hp=10"},
  };
  const std::shared_ptr<const Catalog> built_in = parse("RULESET army").catalog;
  for (const Ability& ability : built_in->abilities.items) {
    if (ability.kind == DefinitionKind::kDesign) continue;  // a squad's weapon
    INFO(ability.name);
    const Script script = parse(duel_of(fmt::format(R"(
      CONTROL blue greedy
      DEFINE unit hero strength=1 mana=100 can={0},melee
      DEFINE unit friend speed=0 can=none
      SPAWN friend 3 1 2 team=blue
      {1}
      END_TURN)",
                                                    ability.name, occasions.at(ability.name))));
    std::vector<uint64_t> uses(built_in->abilities.items.size());
    Playback playback(script);
    playback.count_abilities(uses.data());
    REQUIRE(playback.run(script, nullptr, 0));
    CHECK(uses[*built_in->abilities.find(ability.name)] == 1);
  }
}

}  // namespace
}  // namespace sandtable::engine_tests
