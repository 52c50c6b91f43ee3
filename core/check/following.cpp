#include "core/check/following.hpp"

#include <algorithm>

#include "core/rules/skirmish.hpp"
#include "core/script/playback.hpp"

namespace sandtable::checking {
namespace {

// A roll that leaves no line, such as whom to poison, is known to be wrong only later. Several can combine in many
// ways.
constexpr int kMostTriesAtOneLine = 5000;
constexpr uint64_t kFewestStepsBetweenSnapshots = 64;
constexpr int kCellsCopiedInAStep = 1024;

class Witness final : public EventSink {
 public:
  void on_event(const Battle& battle, const Event& event) override {
    std::optional<Entry> entry = entry_of(battle, event);
    if (!entry) return;
    entry->line = static_cast<uint32_t>(events.size());
    entries.push_back(*entry);
    events.push_back(event);
  }

  void forget() {
    entries.clear();
    events.clear();
  }

  std::vector<Entry> entries;  // each with its place in `events` for a line
  std::vector<Event> events;
};

struct Position {
  Playback playback;
  uint64_t steps = 0;
  size_t rolls = 0;
  size_t matched = 0;
  Shifts shifts;
  bool letter_case = false;
  std::optional<uint64_t> idle_step;  // in which the unit of their next entry did nothing
  bool finished = false;
  bool refused = false;
};

// The attempt that has come furthest, and what it takes to play it again.
struct Attempt {
  Position start;
  std::vector<Fall::Roll> rolls;  // since then
  uint64_t step = 0;
  size_t matched = 0;
  Shifts shifts;
  std::optional<Entry> ours;
  Event event;
  bool between_ticks = false;
};

// In a skirmish, if ticks are passing.
UnitIndex next_to_act(const Battle& battle) {
  const size_t length = battle.turn.length != 0 ? battle.turn.length : battle.present.size();
  if (battle.turn.cursor >= length) return kNobody;
  return battle.present[battle.rules.on(Rule::kTurnOrder) ? length - 1 - battle.turn.cursor : battle.turn.cursor];
}

bool may_shift(const std::optional<int64_t>& known, int64_t shift, bool command) {
  return known ? shift == *known : shift <= 0 && shift >= (command ? -1 : -2);
}

class Follower {
 public:
  Follower(const Script& script, const ForeignLog& log, const std::set<Deed>& ignored)
      : script_(script), theirs_(log.entries()), ignored_(ignored), now_{.playback = Playback(script)} {
    pass_ignored();
    older_ = newer_ = now_;
  }

  Comparison run() {
    while (!now_.refused) {
      if (!step()) {
        if (!roll_again()) return parted();
      } else if (now_.finished) {
        break;
      } else {
        keep_snapshots();
      }
    }
    return so_far();
  }

 private:
  [[nodiscard]] const Entry* their_next() const {
    return now_.matched < theirs_.size() ? &theirs_[now_.matched] : nullptr;
  }

  void pass_ignored() {
    while (their_next() != nullptr && ignored_.contains(their_next()->deed)) ++now_.matched;
  }

  // Null while ticks pass.
  [[nodiscard]] const Statement* next_command() const {
    const size_t next = now_.playback.next();
    return next < script_.statements.size() && !takes_time(script_.statements[next].command) ? &script_.statements[next]
                                                                                             : nullptr;
  }

  [[nodiscard]] bool is_turn_of_their_next(UnitIndex unit) const {
    const Battle& battle = now_.playback.battle();
    const Entry* next = their_next();
    return unit != kNobody && next != nullptr && !next->is_command() && next->deed != Deed::kDied &&
           next->unit() == battle.units[unit].id && may_shift(now_.shifts.of_actions, next->tick - battle.now(), false);
  }

  // Going back costs as much as a few ticks, so a random target is aimed at theirs beforehand.
  bool aim(UnitIndex unit) {
    const Battle& battle = now_.playback.battle();
    if (their_next()->deed != Deed::kAttacked || battle.units[unit].hooks.any() || !battle.units[unit].on_board)
      return false;
    Fall trial;
    do {
      trial.used = 0;
      Dice dice = Dice::loaded(trial);
      const UnitIndex target = intent_of(battle, unit, dice).action.target;
      if (target != kNobody && battle.units[target].id == their_next()->target()) {
        fall_.rolls.insert(fall_.rolls.end(), trial.rolls.begin(), trial.rolls.end());
        return !trial.rolls.empty();
      }
    } while (trial.turn_over());
    return false;
  }

  // One command, or one unit's turn. Tells which unit's it was.
  UnitIndex play_step() {
    Playback& playback = now_.playback;
    const Battle& battle = playback.battle();
    const bool ticking = next_command() == nullptr;
    const UnitIndex unit = ticking ? next_to_act(battle) : kNobody;
    const std::pair before(battle.tick, battle.turn.cursor);
    playback.load_dice(ticking ? &fall_ : nullptr);
    fall_.used = now_.rolls;
    witness_.forget();
    Work work(1);
    if (playback.next() < script_.statements.size()) {
      now_.refused = playback.advance(script_, &witness_, work, Playback::kNever, playback.next() + 1) ==
                     Playback::Status::kRefused;
    } else {
      now_.finished = playback.finish(&witness_, work) == Playback::Status::kDone;
    }
    now_.rolls = fall_.used;
    ++now_.steps;
    return before == std::pair(battle.tick, battle.turn.cursor) ? kNobody : unit;
  }

  bool match(const Entry& ours) {
    const Entry* theirs = their_next();
    if (theirs == nullptr || !ours.says_the_same(*theirs)) return false;
    std::optional<int64_t>& shift = ours.is_command() ? now_.shifts.of_commands : now_.shifts.of_actions;
    if (!may_shift(shift, theirs->tick - ours.tick, ours.is_command())) return false;
    // Some programs make the map a tick before the rest of the set-up.
    if (ours.deed != Deed::kMapCreated) shift = theirs->tick - ours.tick;
    now_.shifts.from_zero |= theirs->tick == 0;
    now_.letter_case |= ours.type != theirs->type;
    now_.idle_step.reset();
    ++now_.matched;
    pass_ignored();
    return true;
  }

  [[nodiscard]] bool their_next_is_overdue() const {
    const Entry* next = their_next();
    const Battle& battle = now_.playback.battle();
    if (next == nullptr || battle.turn.length != 0) return false;
    const std::optional<int64_t> shift = next->is_command() ? std::nullopt : now_.shifts.of_actions;
    return now_.finished || now_.idle_step || (shift && next->tick <= battle.tick + *shift);
  }

  // Tells whether the logs still agree.
  bool step() {
    const size_t first_roll = now_.rolls;
    const UnitIndex coming = next_command() == nullptr ? next_to_act(now_.playback.battle()) : kNobody;
    const bool their_turn = is_turn_of_their_next(coming);
    const bool aimed = their_turn && first_roll == fall_.rolls.size() && aim(coming);
    const bool played = play_step() != kNobody;
    if (now_.refused) return true;
    std::vector<Entry>& ours = witness_.entries;
    std::erase_if(ours, [&](const Entry& entry) { return ignored_.contains(entry.deed); });
    if (ours.size() > 2) put_deaths_at_blows(ours);
    if (ours.empty() && played && their_turn && !now_.idle_step) now_.idle_step = now_.steps - 1;
    for (const Entry& entry : ours) {
      if (!match(entry)) return fail(&entry);
    }
    // Where only the target was left to chance, the line has shown all of it, and no other need be tried.
    if (aimed && now_.rolls == first_roll + 1 && !ours.empty())
      fall_.rolls[first_roll].faces = fall_.rolls[first_roll].face + 1;
    return !their_next_is_overdue() || fail(nullptr);
  }

  bool fail(const Entry* ours) {
    fall_.rolls.resize(now_.rolls);
    if (best_ && now_.matched <= best_->matched) return false;
    tries_ = 0;
    best_ = {older_,
             {fall_.rolls.begin() + static_cast<ptrdiff_t>(older_.rolls), fall_.rolls.end()},
             now_.idle_step.value_or(ours == nullptr ? now_.steps : now_.steps - 1),
             now_.matched,
             now_.shifts};
    best_->between_ticks = ours == nullptr && !now_.idle_step;
    if (ours != nullptr && !now_.idle_step) {
      best_->ours = *ours;
      best_->event = witness_.events[ours->line];
    }
    return false;
  }

  bool roll_again() {
    if (++tries_ > kMostTriesAtOneLine || !fall_.turn_over(older_.rolls)) return false;
    if (newer_.rolls >= fall_.rolls.size()) newer_ = older_;
    now_ = newer_;
    return true;
  }

  // The older one is always two ticks or more behind.
  void keep_snapshots() {
    const Battle& battle = now_.playback.battle();
    const uint64_t between = kFewestStepsBetweenSnapshots + (2 * battle.present.size()) +
                             static_cast<uint64_t>(battle.board.width() * battle.board.height() / kCellsCopiedInAStep);
    if (now_.steps - newer_.steps >= between) older_ = std::exchange(newer_, now_);
  }

  [[nodiscard]] Comparison so_far() const {
    return {now_.matched, now_.shifts, now_.letter_case, now_.rolls, {}, now_.playback.diagnostics(), now_.refused};
  }

  Comparison parted() {
    now_ = best_->start;
    fall_.rolls.resize(now_.rolls);
    fall_.rolls.insert(fall_.rolls.end(), best_->rolls.begin(), best_->rolls.end());
    while (now_.steps < best_->step) play_step();
    Comparison comparison = so_far();
    comparison.matched = best_->matched;
    comparison.shifts = best_->shifts;
    comparison.gave_up = tries_ > kMostTriesAtOneLine;
    const Battle& battle = now_.playback.battle();
    const Statement* command = next_command();
    comparison.parting = {battle, command != nullptr || best_->between_ticks ? kNobody : next_to_act(battle),
                          command != nullptr ? command->line : 0, best_->ours, best_->event};
    return comparison;
  }

  const Script& script_;
  const std::vector<Entry>& theirs_;
  const std::set<Deed>& ignored_;
  Position now_;
  Position newer_;
  Position older_;
  Fall fall_;
  Witness witness_;
  std::optional<Attempt> best_;
  int tries_ = 0;
};

}  // namespace

Comparison follow(const Script& script, const ForeignLog& log, const std::set<Deed>& ignored) {
  return Follower(script, log, ignored).run();
}

}  // namespace sandtable::checking
