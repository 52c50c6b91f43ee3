#pragma once

#include <cstdint>
#include <optional>

#include "core/public/battle.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web {

// The goals in force and the rounds that are left, in a strip over the board.
class GoalBar {
 public:
  // It cuts what it needs off the top of `rest`. `revision` is the session's.
  void draw(const Battle& battle, uint64_t revision, Rect& rest);

 private:
  std::optional<uint64_t> counted_for_;
  std::optional<uint32_t> rounds_left_;
};

}  // namespace sandtable::web
