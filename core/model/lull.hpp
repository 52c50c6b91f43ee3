#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/model/basics.hpp"
#include "core/model/seldom.hpp"

namespace sandtable {

class Reach;

// What tells a slow win from a stalemate. Both lists stay empty in a battle that keeps making plain progress.
struct Lull {
  static constexpr int64_t kRegained = -1;

  Tick jam = 0;               // when progress first stopped for some rounds, since the last upheaval
  Tick ways_since = 0;        //
  SeldomList<uint32_t> ways;  // for each unit, the fewest steps that a detour has had left since then
  SeldomList<int64_t> peaks;  // for each team, its greatest strength early in the lull, or kRegained
};

// The charts that detours have needed, for the other units of a team to use. Only the clock's own questions are kept,
// since what a page asks about a battle must not change how it goes on.
struct Atlas {
  using Key = std::array<int64_t, 6>;

  struct Page {
    Key key;
    Tick drawn = 0;
    Tick kept_until = 0;
    std::shared_ptr<const Reach> chart;
  };

  SeldomList<Page> pages;
  std::shared_ptr<const Reach> leg;  // the one in use, of those that the ground keeps
  Tick walls_counted = 0;
  bool has_walls = false;
  bool keeping = false;
};

}  // namespace sandtable
