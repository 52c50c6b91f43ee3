#pragma once

#include <cmath>

#include "core/rules/amounts.hpp"

// Rules of thumb for what stats, traits and types are worth, in HP.
namespace sandtable {

inline constexpr int64_t kUsualBlow = 20;
inline constexpr int64_t kUsualSpell = 30;
inline constexpr int64_t kTurnsForeseen = 3;

// Away from 0, so that a long shot is still worth something.
inline int64_t whole(double worth) { return static_cast<int64_t>(worth < 0 ? std::floor(worth) : std::ceil(worth)); }

// Of so much more of a stat, in each turn.
int64_t stat_worth(Stat stat, int64_t value, int64_t gain);

// What having a status, form or mount is worth to its bearer.
int64_t trait_worth(const Battle& battle, UnitIndex bearer, const Trait& trait);

// Of the damage or the healing of an effect, with its misses.
double exact_mean_of(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex unit);

// The chance that one strike comes off and is not dodged.
double accuracy_of(const Battle& battle, const Cause& cause, const Ability& ability);

// Roughly the damage that a unit does in a turn.
int64_t threat_of(const Battle& battle, UnitIndex unit);

// Its best melee blow and its best other harm, and a little for each working trait: as it is, and as another type.
int64_t firepower_of(const Battle& battle, UnitIndex unit);
int64_t firepower_as(const Battle& battle, UnitIndex unit, const UnitType& type);

}  // namespace sandtable
