#include "core/words/names.hpp"

#include <algorithm>
#include <set>

#include "core/assets.hpp"
#include "core/syntax/reader.hpp"
#include "core/text/name.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

using NameSet = std::set<std::string, std::less<>>;

// What the catalog, the examples and the missions define, and the teams and forms that they name.
NameSet find_shipped_names() {
  NameSet names{"red", "blue", "green", "yellow"};
  const Parameters none;
  for (const Asset& asset : assets()) {
    if (asset.path.starts_with("editions/")) continue;
    for_each_line(asset.text, [&](std::string_view line, uint32_t number) {
      line = line.substr(0, line.find('$'));
      Reader reader(line, number, none);
      if (reader.accept("define") && !reader.raw_word().empty()) names.insert(folded(reader.raw_word()));
      while (!reader.done()) {
        const std::string_view key = reader.raw_word();
        if ((key == "team" || key == "form") && reader.accept("=")) names.insert(folded(reader.raw_word()));
      }
      return true;
    });
  }
  return names;
}

}  // namespace

Text display_name(std::string_view name) {
  static const NameSet shipped = find_shipped_names();
  std::string words = capitalised(name);
  std::ranges::replace(words, '_', ' ');
  return shipped.contains(name) ? Text(words, {}) : Text::verbatim(words);
}

Text display_name(const Definition& definition) { return display_name(definition.name); }

Text stat_name(Stat stat) {
  switch (stat) {
    case Stat::kHp:
      return say("HP");
    case Stat::kMaxHp:
      return say("max HP");
    case Stat::kMana:
      return say("mana");
    case Stat::kMaxMana:
      return say("max mana");
    case Stat::kStrength:
      return say("strength");
    case Stat::kAgility:
      return say("agility");
    case Stat::kRange:
      return say("range");
    case Stat::kReach:
      return say("reach");
    case Stat::kSpeed:
      return say("speed");
    case Stat::kCount:
      return say("count");
    case Stat::kMeleeLethality:
      return say("melee lethality");
    case Stat::kMeleeFrequency:
      return say("melee frequency");
    case Stat::kThrowLethality:
      return say("throw lethality");
    case Stat::kThrowFrequency:
      return say("throw frequency");
    case Stat::kThrowRange:
      return say("throw range");
    case Stat::kAmmo:
      return say("ammo");
    case Stat::kShootLethality:
      return say("shot lethality");
    case Stat::kShootFrequency:
      return say("shot frequency");
    case Stat::kShootRange:
      return say("shot range");
    case Stat::kNearFront:
      return say("near defence, front");
    case Stat::kNearFlank:
      return say("near defence, flank");
    case Stat::kNearRear:
      return say("near defence, rear");
    case Stat::kFarFront:
      return say("far defence, front");
    case Stat::kFarFlank:
      return say("far defence, flank");
    case Stat::kFarRear:
      return say("far defence, rear");
  }
  std::unreachable();
}

Text stat_name(const Catalog& catalog, Stat stat) { return is_own(stat) ? named(catalog[stat].name) : stat_name(stat); }

Text display_name(Stat stat) { return stat_name(stat).capitalised(); }
Text display_name(const Catalog& catalog, Stat stat) {
  return is_own(stat) ? display_name(catalog[stat]) : display_name(stat);
}

Text display_name(Rule rule) {
  switch (rule) {
    case Rule::kDistance:
      return say("Distance");
    case Rule::kDamageSpread:
      return say("Damage spread");
    case Rule::kPatience:
      return say("Patience");
    case Rule::kTickLimit:
      return say("Tick limit");
    case Rule::kTargetLock:
      return say("Target lock");
    case Rule::kDeadAct:
      return say("The dead act");
    case Rule::kCounterattack:
      return say("Counterattack");
    case Rule::kSteps:
      return say("Step directions");
    case Rule::kManaRegen:
      return say("Mana regeneration");
    case Rule::kInfectionConverts:
      return say("Infection converts");
    case Rule::kPierceLimit:
      return say("Pierce limit");
    case Rule::kTurnOrder:
      return say("Turn order");
    case Rule::kArcherOrder:
      return say("Archer's numbers");
    case Rule::kEdges:
      return say("Map edges");
    case Rule::kMarchOutside:
      return say("March off the map");
    case Rule::kEffort:
      return say("Strategist's effort");
  }
  std::unreachable();
}

Text display_name(Ruleset ruleset) {
  switch (ruleset) {
    case Ruleset::kSkirmish:
      return say("Skirmish");
    case Ruleset::kArmy:
      return say("Army");
    case Ruleset::kSquads:
      return say("Squads");
  }
  std::unreachable();
}

Text display_name(Controller who) {
  switch (who) {
    case Controller::kHuman:
      return say("Human");
    case Controller::kPassive:
      return say("Passive");
    case Controller::kHold:
      return say("Hold");
    case Controller::kGreedy:
      return say("Greedy");
    case Controller::kTactician:
      return say("Tactician");
    case Controller::kStrategist:
      return say("Strategist");
  }
  std::unreachable();
}

Text level_name(Controller who) {
  if (who == Controller::kGreedy) return say("Easy");
  if (who == Controller::kTactician) return say("Normal");
  return who == Controller::kStrategist ? say("Hard") : display_name(who);
}

Text display_name(DefinitionKind kind) {
  switch (kind) {
    case DefinitionKind::kUnit:
      return say("Unit");
    case DefinitionKind::kDesign:
      return say("Design");
    case DefinitionKind::kAbility:
      return say("Ability");
    case DefinitionKind::kSpell:
      return say("Spell");
    case DefinitionKind::kTrait:
      return say("Trait");
    case DefinitionKind::kStatus:
      return say("Status");
    case DefinitionKind::kForm:
      return say("Form");
    case DefinitionKind::kMount:
      return say("Mount");
    case DefinitionKind::kPart:
      return say("Part");
    case DefinitionKind::kStat:
      return say("Stat");
    case DefinitionKind::kKind:
      return say("Kind of damage");
    case DefinitionKind::kTerrain:
      return say("Terrain");
  }
  std::unreachable();
}

Text terrain_name(const Catalog& catalog, TerrainIndex terrain) {
  return terrain == kBare ? say("Bare ground") : display_name(catalog.terrains[terrain]);
}

Text display_name(Slot slot) {
  switch (slot) {
    case Slot::kBody:
      return say("Body");
    case Slot::kWeapon:
      return say("Weapon");
    case Slot::kShield:
      return say("Shield");
    case Slot::kArmour:
      return say("Armour");
    case Slot::kMount:
      return say("Mount");
    case Slot::kCrewed:
      return say("Crewed weapon");
  }
  std::unreachable();
}

Text display_name(DesignClass design_class) {
  switch (design_class) {
    case DesignClass::kWarrior:
      return say("Warrior");
    case DesignClass::kCombination:
      return say("Combination");
    case DesignClass::kWarMachine:
      return say("War machine");
    case DesignClass::kShip:
      return say("Ship");
    case DesignClass::kFlyingMachine:
      return say("Flying machine");
  }
  std::unreachable();
}

Text display_name(Weapon weapon) {
  switch (weapon) {
    case Weapon::kMelee:
      return say("Melee");
    case Weapon::kThrow:
      return say("Throw");
    case Weapon::kShoot:
      return say("Shot");
  }
  std::unreachable();
}

Text side_name(Side side) {
  switch (side) {
    case Side::kFront:
      return say("front");
    case Side::kFlank:
      return say("flank");
    case Side::kRear:
      return say("rear");
  }
  std::unreachable();
}

Text display_name(Side side) { return side_name(side).capitalised(); }

Text direction_name(Direction direction) {
  switch (direction) {
    case Direction::kN:
      return say("north");
    case Direction::kNe:
      return say("north-east");
    case Direction::kE:
      return say("east");
    case Direction::kSe:
      return say("south-east");
    case Direction::kS:
      return say("south");
    case Direction::kSw:
      return say("south-west");
    case Direction::kW:
      return say("west");
    case Direction::kNw:
      return say("north-west");
  }
  std::unreachable();
}

Text cell_name(Point cell) {
  return Text::verbatim("(" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ")");
}

Text team_name(std::string_view team) {
  const bool number = team.find_first_not_of("0123456789") == std::string_view::npos;
  return number ? say("Team {0}", team) : display_name(team);
}

Text team_name(const Battle& battle, TeamIndex team) {
  return team_name(battle.teams.name(team)).marked({Mark::Kind::kTeam, team});
}

Text unit_name(const Catalog& catalog, const Party& party) {
  return Text::joined({display_name(catalog.types[party.type]), as_text(party.id)}, " ")
      .marked({Mark::Kind::kTeam, party.team});
}

Text unit_name(const Battle& battle, UnitIndex unit) {
  const Unit& named = battle.units[unit];
  return unit_name(*battle.catalog, {named.id, named.team, named.type, named.cell});
}

Text source_name(const Catalog& catalog, const Event& event) {
  if (event.origin == Origin::kCounterattack) return say("Counterattack");
  return event.origin == Origin::kTrigger ? display_name(catalog.traits[event.source])
                                          : display_name(catalog.abilities[event.source]);
}

}  // namespace sandtable
