#include "core/words/objections.hpp"

#include "core/catalog/catalog.hpp"
#include "core/text/name.hpp"

namespace sandtable {
namespace {

Text off_the_map(const Battle& battle, Point at) {
  const Board& board = battle.board;
  const int extra = battle.rules.on(Rule::kEdges) ? 1 : 0;
  return say("({0}, {1}) is off the map, which is {2}×{3} and ends at ({4}, {5})", at.x, at.y, board.width() - extra,
             board.height() - extra, board.width() - 1, board.height() - 1);
}

Text barred(const Battle& battle, const Objection& objection) {
  const Text terrain = terrain_in_words(*battle.catalog, static_cast<TerrainIndex>(objection.amount));
  const auto [x, y] = objection.at;
  switch (static_cast<Travel>(objection.limit)) {
    case Travel::kWalk:
      return say("({0}, {1}) is {2}, which cannot be reached on foot", x, y, terrain);
    case Travel::kSail:
      return say("({0}, {1}) is {2}, which cannot be reached under sail", x, y, terrain);
    case Travel::kFly:
      break;
  }
  return say("({0}, {1}) is {2}, which cannot be reached by air", x, y, terrain);
}

}  // namespace

Text terrain_in_words(const Catalog& catalog, TerrainIndex terrain) {
  return terrain == kBare ? say("bare ground") : named(catalog.terrains[terrain].name);
}

Text describe(const Battle& battle, const Objection& objection) {
  const Catalog& catalog = *battle.catalog;
  const Point at = objection.at;
  const int64_t limit = objection.limit;
  const int64_t amount = objection.amount;
  const auto index = static_cast<uint16_t>(amount);
  const UnitId unit = objection.unit == kNobody ? 0 : battle.units[objection.unit].id;
  const UnitId target = objection.target == kNobody ? 0 : battle.units[objection.target].id;
  const Text ability = named(catalog.abilities[objection.ability].name);
  const Text aim = objection.target == kNobody ? say("({0}, {1})", at.x, at.y) : say("unit {0}", target);
  switch (objection.code) {
    using enum Objection::Code;
    case kOffMap:
      return off_the_map(battle, at);
    case kTaken:
      return say("({0}, {1}) is taken by unit {2}", at.x, at.y, unit);
    case kDead:
      return say("unit {0} is dead", unit);
    case kNoSuchUnit:
      return say("there is no unit {0}", amount);
    case kOver:
      return say("the battle is over");
    case kTooManyAlive:
      return say("a battle holds at most {0} living units", limits::kLivingUnits);
    case kTooManyEver:
      return say("a battle makes at most {0} units in all", limits::kUnitsEver);
    case kOutOfIds:
      return say("ids go up to {0}", limits::kUnitId);
    case kActsByItself:
      return say("in a skirmish units act by themselves; order a MARCH, or WAIT");
    case kOthersTurn:
      return say("it is the turn of {0}; unit {1} plays for {2}",
                 named(battle.teams.name(static_cast<TeamIndex>(amount))), unit,
                 named(battle.teams.name(battle.units[objection.unit].team)));
    case kDone:
      return say("unit {0} is done for this turn", unit);
    case kMoved:
      return say("unit {0} has already moved this turn", unit);
    case kAlreadyThere:
      return say("unit {0} is already at ({1}, {2})", unit, at.x, at.y);
    case kCannotMove:
      return say("unit {0} cannot move: {1}", unit, named(catalog.traits[index].name));
    case kTooFarToMove:
      return say("unit {0} moves {1} {1|cell|cells}; ({2}, {3}) is {4} {4|step|steps} away", unit, limit, at.x, at.y,
                 amount);
    case kNoPath:
      return say("unit {0} has no free path of {1} {1|step|steps} to ({2}, {3})", unit, limit, at.x, at.y);
    case kBarred:
      return barred(battle, objection);
    case kTooCostly:
      return say("unit {0} has no route to ({1}, {2}) that costs {3} or less", unit, at.x, at.y, limit);
    case kCutOff:
      return say("unit {0} cannot reach ({1}, {2}): no way leads there", unit, at.x, at.y);
    case kOutOfSight:
      return say("unit {0} has no line of sight: {1} at ({2}, {3}) is in the way", unit,
                 terrain_in_words(catalog, static_cast<TerrainIndex>(amount)), at.x, at.y);
    case kOverhead:
      return say("unit {0} flies, and no melee from below reaches it", target);
    case kNoFacing:
      return say("only squads have a facing");
    case kNoAttack:
      return say("unit {0} has no attack", unit);
    case kNoAbilities:
      return say("squads have no abilities; use ATTACK");
    case kLacksAbility:
      return say("unit {0} ({1}) does not have {2}", unit, named(catalog.types[battle.units[objection.unit].type].name),
                 ability);
    case kCannotAct:
      return say("unit {0} cannot act: {1}", unit, named(catalog.traits[index].name));
    case kLacksMana:
      return say("{0} costs {1} mana; unit {2} has {3}", ability, limit, unit, amount);
    case kCoolsDown:
      return say("{0} is cooling down; unit {1} can use it again in {2} {2|turn|turns}", ability, unit, amount);
    case kEngaged:
      return say("{0} cannot be used with an enemy adjacent", ability);
    case kOnlyOnItself:
      return say("{0} works only on the unit that uses it", ability);
    case kNotOnItself:
      return say("unit {0} cannot use {1} on itself", unit, ability);
    case kForAllies:
      return say("{0} is for allies; unit {1} is an enemy", ability, target);
    case kForEnemies:
      return say("{0} is for enemies; unit {1} is an ally", ability, target);
    case kProofAgainst:
      return say("{0} does not work on unit {1}, which is {2}", ability, target, named(catalog.traits[index].name));
    case kOutOfRange:
      return say("{0} reaches {1} {1|cell|cells}; {2} is {3} away", ability, limit, aim, amount);
    case kTooClose:
      return say("{0} needs at least {1} {1|cell|cells}; {2} is {3} away", ability, limit, aim, amount);
    case kEnoughSummoned:
      return say("unit {0} already has {1} of {2} alive, which is the most", unit, limit,
                 named(catalog.types[index].name));
    case kAttacksAnAlly:
      return say("only enemies can be attacked; unit {0} is an ally", target);
    case kNoMeleeWeapon:
      return say("unit {0} has no melee weapon", unit);
    case kLockedInMelee:
      return say("unit {0} shares its cell with an enemy, so it can only melee", unit);
    case kOutOfAmmo:
      return say("unit {0} has nothing left to throw", unit);
    case kNotInItsCell:
      return say("melee reaches only a squad's own cell; unit {0} is {1} away", target, amount);
    case kBeyondItsWeapons:
      return say("unit {0} reaches {1} {1|cell|cells}; unit {2} is {3} away", unit, limit, target, amount);
  }
  std::unreachable();
}

}  // namespace sandtable
