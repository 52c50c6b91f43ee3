#pragma once

#include "core/ai/strategist_sketch.hpp"

namespace sandtable {

// How widely the strategist looks. Each grows as the root of its effort.
struct Breadth {
  // A lone unit has no schemes to choose from, and looks the more widely at its own plans.
  Breadth(int effort, bool lone);

  size_t schemes;    // that it starts from
  int glances;       // at the plans of one unit in one scheme
  size_t finalists;  // of those, that get a close look
};

// The best first; of equals, the earlier.
void rank(std::span<Scheme> schemes);

// Looks for a good turn for the active team of a small battle. It plays each scheme by the real rules, with dice of its
// own. A glance at what is left is one sketch of the next turns. A close look adds another, and some rounds of
// `greedy`.
class Search {
 public:
  Search(const Battle& battle, Breadth breadth, float urgency);

  // Some different ways to play all the units that have yet to act, the best first.
  std::vector<Scheme> openings();

  // Tries other plans for one unit, after all the others or else before them, and keeps the best.
  void improve(Scheme& scheme, UnitIndex unit, bool goes_first);

  // In steps of Work.
  [[nodiscard]] int64_t work_done() const;

 private:
  enum class Care : uint8_t { kGlance, kClose, kEachLuck };

  void play(Play& play, Task& task);
  float play_on(Play& trial);
  int64_t score_of(Play& trial, Care care);
  int64_t judge(const Battle& from, std::span<Task> tasks, Care care);
  void shortlist(const Battle& from, std::vector<Scheme>& schemes, size_t count, Care care);
  Scheme completed(std::vector<Task> tasks);

  const Battle& battle_;
  TeamIndex team_;
  Breadth breadth_;
  bool can_wait_;
  Sketch sketch_;
  Battle base_;    // these two are kept between trials for their memory
  Battle future_;  //
  Work work_;
};

}  // namespace sandtable
