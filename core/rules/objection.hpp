#pragma once

#include <optional>

#include "core/model/battle.hpp"

namespace sandtable {

// Why the rules refuse something. core/words/objections.hpp says it in the player's terms.
struct Objection {
  // Each comment names the fields that the code fills, besides `unit`.
  enum class Code : uint8_t {
    kOffMap,           // at
    kTaken,            // at; `unit` stands there
    kDead,             //
    kNoSuchUnit,       // amount (an id)
    kOver,             //
    kTooManyAlive,     //
    kTooManyEver,      //
    kOutOfIds,         //
    kActsByItself,     //
    kOthersTurn,       // amount (a TeamIndex)
    kDone,             //
    kMoved,            //
    kAlreadyThere,     // at
    kCannotMove,       // amount (a TraitIndex)
    kTooFarToMove,     // at, limit, amount (steps)
    kNoPath,           // at, limit
    kBarred,           // at, limit (a Travel), amount (a TerrainIndex); `unit` may be nobody
    kTooCostly,        // at, limit
    kCutOff,           // at
    kOutOfSight,       // at (the cell in the way), amount (its TerrainIndex), target if there is one
    kOverhead,         // target
    kNoFacing,         //
    kNoAttack,         //
    kNoAbilities,      //
    kLacksAbility,     // ability
    kCannotAct,        // amount (a TraitIndex)
    kLacksMana,        // ability, limit (its price), amount
    kCoolsDown,        // ability, amount (turns until it is ready)
    kEngaged,          // ability
    kOnlyOnItself,     // ability
    kNotOnItself,      // ability
    kForAllies,        // ability, target
    kForEnemies,       // ability, target
    kProofAgainst,     // ability, target, amount (a TraitIndex)
    kOutOfRange,       // ability, target or at, limit, amount
    kTooClose,         // the same
    kEnoughSummoned,   // limit, amount (a TypeIndex)
    kAttacksAnAlly,    // target
    kNoMeleeWeapon,    //
    kLockedInMelee,    //
    kOutOfAmmo,        //
    kNotInItsCell,     // target, amount
    kBeyondItsWeapons  // target, limit, amount
  };

  Code code = Code::kOver;
  UnitIndex unit = kNobody;
  UnitIndex target = kNobody;
  AbilityIndex ability = 0;
  Point at;
  int64_t limit = 0;
  int64_t amount = 0;
};

// Empty when the rules allow it.
using Ruling = std::optional<Objection>;

// Checks that moves and edits share.

inline Ruling check_on_map(const Battle& battle, Point at) {
  if (battle.board.contains(at)) return std::nullopt;
  return Objection{.code = Objection::Code::kOffMap, .at = at};
}

// Squads share cells, so for them any cell of the map will do.
inline Ruling check_vacant(const Battle& battle, Point at) {
  if (!battle.board.contains(at)) return check_on_map(battle, at);
  if (battle.shares_cells() || !battle.board.taken(as_cell(at))) return std::nullopt;
  return Objection{.code = Objection::Code::kTaken, .unit = battle.board.occupant(as_cell(at)), .at = at};
}

inline Ruling check_alive(const Battle& battle, UnitIndex unit) {
  if (battle.units[unit].alive()) return std::nullopt;
  return Objection{Objection::Code::kDead, unit};
}

inline Ruling check_exists(const Battle& battle, UnitId id) {
  if (battle.find(id) != kNobody) return std::nullopt;
  return Objection{.code = Objection::Code::kNoSuchUnit, .amount = id};
}

inline Ruling check_living(const Battle& battle, UnitId id) {
  const UnitIndex unit = battle.find(id);
  return unit == kNobody ? check_exists(battle, id) : check_alive(battle, unit);
}

inline Ruling check_not_over(const Battle& battle) {
  if (!battle.over()) return std::nullopt;
  return Objection{Objection::Code::kOver};
}

}  // namespace sandtable
