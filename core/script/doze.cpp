#include "core/script/doze.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/ai/autoplay.hpp"
#include "core/rules/deeds.hpp"
#include "core/rules/short_cuts.hpp"
#include "core/rules/turns.hpp"

namespace sandtable {
namespace {

// By then the units have tried all that they try in a lull.
constexpr uint64_t kStillRounds = kRoundsOfAJam + 2;
// The tactician's patience comes round again in 9 rounds, and the strategist's in 12.
constexpr uint64_t kRoundsOfAllMoods = 12;

class Eavesdropper final : public EventSink {
 public:
  explicit Eavesdropper(Play& play) : EventSink(play.explains()), play_(play), next_(std::exchange(play.sink, this)) {}
  Eavesdropper(const Eavesdropper&) = delete;
  Eavesdropper& operator=(const Eavesdropper&) = delete;
  ~Eavesdropper() override { play_.sink = next_; }

  void on_event(const Battle& battle, const Event& event) override {
    heard = true;
    if (next_ != nullptr) next_->on_event(battle, event);
  }

  bool heard = false;

 private:
  Play& play_;
  EventSink* next_;
};

bool somebody_looks_ahead(const Battle& battle) {
  for (TeamIndex team = 0; battle.turn_based() && team < battle.teams.size(); ++team) {
    if (battle.teams.living(team) != 0 && looks_ahead(battle.teams.controller(team))) return true;
  }
  return false;
}

bool reads_round(const Catalog& catalog, const Formula& formula) {
  bool reads = formula.op == Op::kRound;
  for (size_t which = 0; which < formula.part_count; ++which)
    reads |= reads_round(catalog, catalog.part(formula, which));
  return reads;
}

// Whether `round` is only ever compared with something that stands still, so that no round of meeting it is overlooked.
bool is_plainly_timed(const Catalog& catalog, const Formula& formula) {
  if (formula.op >= Op::kLess && formula.op <= Op::kUnequal && catalog.part(formula, 0).op == Op::kRound)
    return !reads_round(catalog, catalog.part(formula, 1));
  bool plain = formula.op != Op::kRound;
  for (size_t which = 0; which < formula.part_count; ++which)
    plain &= is_plainly_timed(catalog, catalog.part(formula, which));
  return plain;
}

// Those who look ahead go through a cycle of moods, which a goal that counts rounds makes different each time. Once
// the rules' patience is out they play as greedy does, unless a goal is worth waiting for.
bool have_tried_everything(const Battle& battle) {
  const bool given_up = rounds_without_progress(battle) > battle.rules[Rule::kPatience] + int64_t{kStillRounds};
  return std::ranges::all_of(goals_of(battle), [&](const Goal& goal) {
    if (!goal.timed || last_round_for(battle, goal).value_or(battle.round) < battle.round) return true;
    return given_up && is_plainly_timed(*battle.catalog, goal.condition) && !round_of_meeting(battle, goal);
  });
}

}  // namespace

Doze::Signs Doze::signs_of(const Battle& battle) {
  uint64_t drawn = 0;
  for (const Atlas::Page& page : battle.atlas.pages) drawn += page.drawn;
  uint64_t deadlines_passed = 0;
  for (const Goal& goal : goals_of(battle))
    deadlines_passed += last_round_for(battle, goal).value_or(battle.round) < battle.round ? 1 : 0;
  const Activity& activity = battle.activity;
  return {battle.random.state(), activity.progress, activity.attack, battle.lull.jam, battle.atlas.pages.size(), drawn,
          deadlines_passed};
}

bool Doze::run_tick(Play& play, Work& work) {
  const Battle& battle = play.battle;
  if (!mid_tick(battle)) {
    const TeamIndex team = active_team(battle);
    humans_turn_ = team != kNoTeam && battle.teams.controller(team) == Controller::kHuman;
  }
  const uint64_t round = std::max(battle.ticks_in_a_round(), 1U);
  const uint64_t enough = kStillRounds * round + 1;
  if (still_ticks_ < enough) may_doze_ = false;
  if (!may_doze_ && still_ticks_ >= enough && (still_ticks_ - enough) % (kRoundsOfAllMoods * round) == 0 &&
      !mid_tick(battle) && play.dice.is_real() && allows(battle, short_cut::kDoze))
    may_doze_ = !somebody_looks_ahead(battle) || (still_ticks_ > enough && have_tried_everything(battle));

  std::optional<Eavesdropper> eavesdropper;
  if (still_ticks_ != 0) eavesdropper.emplace(play);
  play.dozing = may_doze_;
  const bool finished = sandtable::run_tick(play, work, Humans::kPass);
  play.dozing = false;
  // A marcher that is held up is still written into the record of the turn.
  if ((eavesdropper && eavesdropper->heard) || (play.deeds != nullptr && !play.deeds->done.empty())) wake();
  if (!finished) return false;

  // A human's turn always counts as a change. Its upkeep is part of the tick before, and has been seen there.
  const bool changed = battle.activity.change >= (humans_turn_ ? battle.now() : battle.tick);
  const Signs signs = signs_of(battle);
  still_ticks_ = std::exchange(signs_, signs) == signs && !changed ? still_ticks_ + 1 : 0;
  return true;
}

}  // namespace sandtable
