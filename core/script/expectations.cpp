#include "core/script/expectations.hpp"

#include "core/rules/traits.hpp"

namespace sandtable {
namespace {

class Differences {
 public:
  void compare(std::string_view key, std::string_view actual, std::string_view expected) {
    if (actual != expected) all_.push_back(say("{0}={1} where {2} was expected", key, actual, expected));
  }

  void compare(std::string_view key, int64_t actual, int64_t expected) {
    compare(key, std::to_string(actual), std::to_string(expected));
  }

  Refusal of(const Text& subject) && {
    if (all_.empty()) return std::nullopt;
    return say("{0} has {1}", subject, Text::joined(std::move(all_), ", "));
  }

 private:
  std::vector<Text> all_;
};

}  // namespace

Refusal check(const Battle& battle, const command::ExpectUnit& expected) {
  if (Refusal refusal = worded(battle, check_exists(battle, expected.id))) return refusal;
  const UnitIndex index = battle.find(expected.id);
  const Unit& unit = battle.units[index];
  if (!expected.settings) return unit.alive() ? Refusal(say("unit {0} is alive", unit.id)) : std::nullopt;
  if (Refusal refusal = worded(battle, check_alive(battle, index))) return refusal;

  const Catalog& catalog = *battle.catalog;
  const Settings& wanted = *expected.settings;
  const auto state_name = [&](TraitIndex trait) { return trait == kNoTrait ? "none" : catalog.traits[trait].name; };
  const auto order_name = [](bool advance) { return advance ? "advance" : "none"; };
  Differences differences;
  if (wanted.type) differences.compare("type", catalog.types[unit.type].name, catalog.types[*wanted.type].name);
  if (wanted.team) differences.compare("team", battle.teams.name(unit.team), *wanted.team);
  if (wanted.x) differences.compare("x", unit.cell.x, *wanted.x);
  if (wanted.y) differences.compare("y", unit.cell.y, *wanted.y);
  if (wanted.facing) differences.compare("facing", name_of(unit.facing), name_of(*wanted.facing));
  if (wanted.travel) differences.compare("travel", name_of(unit.travel), name_of(*wanted.travel));
  if (wanted.advance) differences.compare("order", order_name(unit.advancing), order_name(*wanted.advance));
  for (const auto& [kind, state] :
       {std::pair(DefinitionKind::kMount, wanted.mount), {DefinitionKind::kForm, wanted.form}}) {
    if (state) differences.compare(name_of(kind), state_name(state_of_kind(battle, index, kind)), state_name(*state));
  }
  for (const auto [stat, value] : wanted.stats)
    differences.compare(catalog.key_of(stat), stat_of(battle, index, stat), value);
  return std::move(differences).of(say("unit {0}", unit.id));
}

Refusal check(const Battle& battle, const command::ExpectOutcome& expected) {
  Differences differences;
  differences.compare("outcome", name_of(battle.outcome), name_of(expected.outcome));
  if (expected.winner) {
    differences.compare("winner", battle.winner == kNoTeam ? "none" : battle.teams.name(battle.winner),
                        *expected.winner);
  }
  return std::move(differences).of(say("the battle"));
}

}  // namespace sandtable
