#include "core/script/dead_act.hpp"

#include <algorithm>

#include "core/script/playback.hpp"

namespace sandtable {
namespace {

// A few milliseconds: it is a part of parsing.
constexpr int64_t kWorkOfATrial = 100'000;

// As much of a battle's log as that work allows.
class Trial final : public EventSink {
 public:
  struct Line {
    Tick tick;
    EventKind kind;
    UnitIndex actor;
    UnitIndex target;
    Point to;

    bool operator==(const Line&) const = default;
  };

  Trial(const Script& script, bool dead_act) {
    Playback playback(script);
    playback.battle().rules.set(Rule::kDeadAct, dead_act ? 1 : 0);
    Work work(kWorkOfATrial);
    Playback::Status status = playback.advance(script, this, work);
    if (status == Playback::Status::kDone) status = playback.finish(this, work);
    cut_short = status == Playback::Status::kWorking;
  }

  void on_event(const Battle& /*battle*/, const Event& event) override {
    log.push_back({event.tick, event.kind, event.actor, event.target, event.to});
  }

  std::vector<Line> log;
  bool cut_short = false;
};

// The first tick in which they differ, as far as they have been played.
std::optional<Tick> parting(const Trial& one, const Trial& other) {
  const auto [mine, theirs] = std::ranges::mismatch(one.log, other.log);
  if (mine != one.log.end() && theirs != other.log.end()) return std::min(mine->tick, theirs->tick);
  if (mine != one.log.end() && !other.cut_short) return mine->tick;
  if (theirs != other.log.end() && !one.cut_short) return theirs->tick;
  return std::nullopt;
}

}  // namespace

std::optional<Text> doubt_about_the_dead(const Script& script) {
  std::optional<Tick> tick;
  if (std::cmp_less(script.units_placed, kWorkOfATrial)) {
    const Trial still(script, false);
    const Trial acting(script, true);
    tick = parting(still, acting);
    if (!tick && !still.cut_short && !acting.cut_short) return std::nullopt;
  }
  return say(
      "RULE dead_act off is assumed; where the task says that a unit acts in the tick of its death, use RULE "
      "dead_act on, which {0}",
      tick ? say("changes this battle from tick {0}", *tick) : say("may change this battle"));
}

}  // namespace sandtable
