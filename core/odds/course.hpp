#pragma once

#include "core/ai/plan.hpp"
#include "core/odds/odds.hpp"
#include "core/rules/clock.hpp"

namespace sandtable::odds {

// How far a battle has come in its question.
struct Place {
  size_t statement = 0;  // one past the last for the ticks that follow them, and two past at the end
  Tick waited = 0;       // where the ticks are counted

  auto operator<=>(const Place&) const = default;
};

// One unit's turn, played again and again with other dice. A plan sees no roll, so it is made once.
struct Rerun : Play {
  struct Planning {
    Plan plan;
    Atlas atlas;  // as it was left
  };

  Rerun(Battle& played, Dice rolled, std::optional<Planning>& kept) : Play(played, nullptr, rolled), planning(kept) {}

  std::optional<Planning>& planning;
};

// A question's lines and last ticks, a step at a time. EXPECT lines are passed over, and a refused line is skipped.
class Course {
 public:
  // The question must outlive the course.
  explicit Course(const Question& question) : statements_(question.statements), ticks_(question.ticks) {}

  [[nodiscard]] bool ended(Place place) const { return place.statement > statements_.size(); }
  // Whether a step from here is part of a tick that the controllers play.
  [[nodiscard]] bool runs_clock(Place place) const;
  // The lowest that any part of the course is played under.
  [[nodiscard]] int32_t tick_limit(const Battle& battle, Place from) const;

  // Calls visit(statement, holds) for each EXPECT ODDS that a step from here passes.
  template <typename Visit>
  void for_each_claim(const Battle& battle, Place place, Visit visit) const {
    for (size_t at = place.statement; at < statements_.size() && is_expectation(statements_[at]); ++at) {
      const auto* claim = std::get_if<command::ExpectOdds>(&statements_[at].command);
      if (claim != nullptr) visit(at, holds(battle, *claim));
    }
  }

  // Both tell why the line was refused. The first plays a whole line, and the second at most one unit's turn of it.
  Refusal play_line(Play& play, Place& place, Work& work) const;
  Refusal play_step(Rerun& play, Place& place, Work& work) const;

 private:
  using Clock = bool (*)(Play& play, Work& work, Humans humans);

  static bool holds(const Battle& battle, const command::ExpectOdds& claim);

  Refusal step(Play& play, Place& place, Work& work, Clock clock) const;
  void pass_time(Play& play, Place& place, Work& work, Clock clock) const;

  std::span<const Statement> statements_;
  Tick ticks_;
};

}  // namespace sandtable::odds
