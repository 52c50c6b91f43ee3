#pragma once

#include <optional>
#include <vector>

#include "core/model/geometry.hpp"
#include "core/model/seldom.hpp"

namespace sandtable {

// An ability and what it is aimed at: a unit, or just a cell. A squad's attack has only a target.
struct Action {
  AbilityIndex ability = 0;
  UnitIndex target = kNobody;
  Cell cell;

  bool operator==(const Action&) const = default;
};

// One unit's turn, as a controller would play it.
struct Plan {
  std::optional<Cell> move;
  std::optional<Direction> face;
  std::optional<Action> action;
  std::optional<uint32_t> steps_left;  // after a move that is part of a long way round

  bool operator==(const Plan&) const = default;
};

struct Task {
  UnitIndex unit = kNobody;
  Plan plan;

  bool operator==(const Task&) const = default;
};

// One way to play some units of a team, in this order.
struct Scheme {
  std::vector<Task> tasks;
  int64_t score = 0;
};

// What a controller that plans for several units at once has thought so far. The clock can stop between two thoughts.
struct Agenda {
  SeldomList<Scheme> schemes;    // the best first; none unless it is in the middle of something
  SeldomList<UnitIndex> served;  // they have had their turn, even if they stood still
  uint32_t thoughts = 0;
  uint32_t thoughts_left = 0;  // before it carries out the next task

  [[nodiscard]] bool under_way() const { return !schemes.empty(); }
};

}  // namespace sandtable
