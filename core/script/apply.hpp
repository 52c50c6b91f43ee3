#pragma once

#include <expected>
#include <limits>

#include "core/script/doze.hpp"
#include "core/script/edits.hpp"

namespace sandtable {

// Why the rules refuse the command now, or why an EXPECT fails.
Refusal check(const Battle& battle, const Command& command);
// At the worst.
int64_t work_of_checking(const Battle& battle, const Command& command);

// The one way in: a command is either refused and changes nothing, or changes the battle. This carries one out a little
// at a time, and is then ready for the next. Nothing else may change the battle meanwhile.
class Application {
 public:
  static constexpr Tick kNever = std::numeric_limits<Tick>::max();

  enum class Status : uint8_t {
    kWorking,  // the work ran out: call again
    kPaused,   // it would play in a tick after `pause_at`
    kDone,
  };
  using Result = std::expected<Status, Text>;

  Result advance(Play& play, const Command& command, Work& work, Tick pause_at = kNever);

  // For a WAIT, of which so many ticks are done.
  void resume_after(uint32_t ticks) { waited_ = ticks; }
  [[nodiscard]] bool mid_scatter() const { return scattering_.has_value(); }

 private:
  Result wait(Play& play, const Command& command, Work& work, Tick pause_at);
  Result scatter(Play& play, const Command& command, Work& work);
  Result turn(Play& play, const command::Turn& recorded, Work& work);

  uint32_t waited_ = 0;
  Doze doze_;
  std::optional<Scattering> scattering_;
  std::optional<Battle> rehearsal_;  // of a TURN, any of whose orders may be refused
};

// The same, all at once.
Refusal apply(Play& play, const Command& command);

inline Refusal apply(Battle& battle, const Command& command, EventSink* sink = nullptr) {
  Play play(battle, sink);
  return apply(play, command);
}

}  // namespace sandtable
