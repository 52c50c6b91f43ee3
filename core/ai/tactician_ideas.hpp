#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/ai/plan.hpp"
#include "core/ai/tactician_value.hpp"

namespace sandtable {

// Expected dice would take a 40% ability for useless and a 50% dodge for certain, so chances fall by dice of the
// controller's own. With these seeds, each of the first four rolls lands once in every quarter of the hundred.
inline constexpr std::array<uint64_t, 4> kLucks{8333, 4037, 25938, 3434};

// A cell on which a unit can end its move, and how it looks at first sight.
struct Post {
  Cell cell;
  int exposure = 0;    // the enemies that could strike it in their next turn
  int remoteness = 0;  // of the nearest one
  int shelter = 0;
  bool wanted = false;  // by a goal
};

// One thing to do, such as "shoot unit 7" or "only move", with the ways of doing it.
class Idea {
 public:
  void add(const Plan& plan, Post post, Score gain = 0);
  [[nodiscard]] bool spent() const { return ways_.empty(); }
  // The same for all ideas that use one ability on others, on the unit itself, or none. It is not spent.
  [[nodiscard]] int sort_for(UnitIndex unit) const;
  [[nodiscard]] Score promise() const { return promise_; }

  // Takes out the way that gains most, then the safest, preferring a cell well away from those already taken.
  Plan take_next();

 private:
  static constexpr int kWellAway = 4;

  struct Way {
    Score gain = 0;
    Plan plan;
    Post post;
    int novelty = kWellAway;
  };

  std::vector<Way> ways_;
  Score promise_ = 0;
};

// What a unit could do with the rest of its turn to those that it knows of: only moving first, then by promise.
std::vector<Idea> ideas_for(const Battle& battle, UnitIndex unit, std::span<const UnitIndex> known);

using TrialsLeft = std::function<int()>;
using Attempt = std::function<std::optional<Score>(const Plan&)>;

// Tries each idea one way, then the better half of them another way, and so on, while there are trials left.
void narrow_down(std::vector<Idea> ideas, const TrialsLeft& trials_left, const Attempt& attempt);

struct Persistence {
  size_t ideas = 0;
  int misses = 0;
};

// Tries so many ideas one way each, one of every sort before a second of any. Then it tries the best in other ways,
// until so many in a row have missed.
void follow_up(std::vector<Idea> ideas, UnitIndex unit, Persistence persistence, const TrialsLeft& trials_left,
               const Attempt& attempt);

}  // namespace sandtable
