#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/battle.hpp"
#include "core/space/region.hpp"

namespace sandtable {

// The key=value pairs of SPAWN, SCATTER, SET and EXPECT.
struct Settings {
  std::vector<StatValue> stats;
  std::optional<std::string> team;
  std::optional<TypeIndex> type;
  std::optional<TraitIndex> mount;  // kNoTrait for none
  std::optional<TraitIndex> form;   // kNoTrait for the natural one
  std::optional<Direction> facing;
  std::optional<Travel> travel;
  std::optional<bool> advance;
  std::optional<int32_t> x;
  std::optional<int32_t> y;
};

// A file can hold millions of commands, so whatever is large sits behind a pointer.
template <typename T>
using Boxed = std::shared_ptr<const T>;

namespace command {

struct SetRule {
  Rule rule = Rule::kDistance;
  int32_t value = 0;
};

struct Control {
  Boxed<std::string> team;
  Controller who = Controller::kGreedy;
};

struct CreateMap {
  Point size;
};

struct Paint {
  Region region;
  TerrainIndex terrain = kBare;
};

struct Row {
  Boxed<std::vector<TerrainIndex>> cells;
  int16_t y = 0;
};

struct Patches {
  Boxed<Region> region;  // null for the whole map
  int16_t size = 0;      // 0 for one that suits the region
  TerrainIndex terrain = kBare;
  uint8_t percent = 0;
  bool mirrored = false;
};

// Puts the catalog's goal of this line in force.
struct SetGoal {
  uint32_t index = 0;
};

struct Spawn {
  Boxed<Settings> settings;
  UnitId id = 0;
  Point at;
  TypeIndex type = 0;
  bool classic = false;  // it is a SPAWN_SWORDSMAN or a SPAWN_HUNTER that ends in a chance
};

// SPAWN_WARRIOR and its kin.
struct ClassicSpawn {
  UnitId id = 0;
  Point at;
  uint32_t hp = 0;
  uint32_t strength = 0;
  uint32_t agility = 0;
  uint32_t range = 0;
  TypeIndex type = 0;
  bool shoots = false;
};

struct Scatter {
  Boxed<Settings> settings;
  uint32_t count = 0;
  Cell first;
  Cell last;
  TypeIndex type = 0;
};

struct Set {
  Boxed<Settings> settings;
  UnitId id = 0;
};

struct Remove {
  UnitId id = 0;
};

struct March {
  UnitId id = 0;
  Point to;
};

struct Move {
  UnitId id = 0;
  Point to;
  bool detour = false;  // in a TURN: it counts as progress
};

struct Face {
  UnitId id = 0;
  Direction direction = Direction::kE;
};

struct Attack {
  UnitId id = 0;
  UnitId target = 0;
};

struct Use {
  UnitId id = 0;
  AbilityIndex ability = 0;
  std::optional<UnitId> target;
  std::optional<Point> cell;
};

// In a TURN: a unit that is named with nothing to do.
struct Stay {
  UnitId id = 0;
};

using Order = std::variant<Stay, Move, Face, Attack, Use>;

// One tick as `who` played it.
struct Turn {
  Boxed<std::vector<Order>> orders;
  Controller who = Controller::kGreedy;
};

struct Wait {
  uint32_t ticks = 1;
};

struct Finish {};

struct ExpectUnit {
  Boxed<Settings> settings;  // null for "dead"
  UnitId id = 0;
};

struct ExpectOutcome {
  Boxed<std::string> winner;  // null when not given
  Outcome outcome = Outcome::kUnfinished;
};

// That a chance lies within bounds. Only core/odds can judge it, so a playback passes it over.
struct OddsClaim {
  std::variant<ExpectUnit, ExpectOutcome> subject;
  std::string typed;
  double least = 0;
  double most = 1;
  bool range = false;  // as typed
};

struct ExpectOdds {
  Boxed<OddsClaim> claim;
};

}  // namespace command

using Command = std::variant<command::SetRule, command::Control, command::CreateMap, command::Paint, command::Row,
                             command::Patches, command::SetGoal, command::Spawn, command::ClassicSpawn,
                             command::Scatter, command::Set, command::Remove, command::March, command::Move,
                             command::Face, command::Attack, command::Use, command::Turn, command::Wait,
                             command::Finish, command::ExpectUnit, command::ExpectOutcome, command::ExpectOdds>;

struct Statement {
  Command command;
  uint32_t line = 0;
  uint16_t column = 1;
  bool expect_refusal = false;  // the line began with EXPECT REFUSED
};

// In code that is compiled for size, holds_alternative() searches the list of types at run time, and this does not.
template <typename... Kinds>
[[gnu::always_inline]] inline bool is(const Command& any) {
  return ((std::get_if<Kinds>(&any) != nullptr) || ...);
}

inline bool takes_time(const Command& any) { return is<command::Wait, command::Turn, command::Finish>(any); }

// Of a WAIT or a TURN.
inline std::optional<uint32_t> ticks_of(const Command& any) {
  if (const auto* wait = std::get_if<command::Wait>(&any)) return wait->ticks;
  return is<command::Turn>(any) ? std::optional(1U) : std::nullopt;
}

// WAIT, TURN, FINISH and what units are told to do in their turn, as opposed to the set-up.
inline bool is_move(const Command& any) {
  return takes_time(any) || is<command::Move, command::Face, command::Attack, command::Use>(any);
}

// An EXPECT line of any kind.
inline bool is_expectation(const Statement& statement) {
  return statement.expect_refusal ||
         is<command::ExpectUnit, command::ExpectOutcome, command::ExpectOdds>(statement.command);
}

}  // namespace sandtable
