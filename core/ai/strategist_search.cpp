#include "core/ai/strategist_search.hpp"

#include <algorithm>

#include "core/ai/autoplay.hpp"
#include "core/ai/tactician_ideas.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/turns.hpp"

namespace sandtable {
namespace {

constexpr float kWorthOfAGoalMet = 1.5F;  // as a share of the stakes
constexpr float kSchemes = 4.0F;
constexpr float kGlances = 16.0F;
constexpr float kFinalists = 3.0F;
constexpr float kLoneGlances = 48.0F;
constexpr float kLoneFinalists = 24.0F;
constexpr int kOpeningsOfAScheme = 3;
constexpr int kRoundsPlayedOn = 3;
constexpr float kWeightOfLastTurn = 3.0F;
constexpr float kShareOfPlayingOn = 0.55F;

constexpr int64_t kWon = int64_t{1} << 58;
constexpr int64_t kUnseen = std::numeric_limits<int64_t>::min();

// Far above what a thought takes, unless triggers or summons run wild.
constexpr int64_t kAmpleWork = 300'000;
// Its own, since where its work runs out decides its moves.
constexpr Tariff kTariffOfThought{.tick = 1, .unit = 2, .plan = 30, .effect = 1};
constexpr int64_t kWorkOfASketchedTurn = 8;
constexpr int64_t kWorkOfATask = 12;

bool can_start(const Battle& battle, const Task& task) {
  return !task.plan.move || !check_move(battle, task.unit, as_point(*task.plan.move));
}

// A recorded turn names only the ability and what it needs, so the rest must be what the rules would fill in.
void aim_as_a_player_would(const Battle& battle, UnitIndex unit, Plan& plan) {
  Action& action = *plan.action;
  const Aim aim = battle.catalog->abilities[action.ability].aim;
  if (aim == Aim::kSelf) action.target = unit;
  if (aim != Aim::kCell || action.target != kNobody) return;
  action = aimed_at(battle, action.ability, action.cell);
  if (plan.move && (action.target == unit || action.cell == *plan.move))
    action.target = action.cell == *plan.move ? unit : kNobody;
}

int scaled(float usual, int effort, int most) {
  return std::clamp(static_cast<int>(std::lround(usual * std::sqrt(static_cast<float>(effort) / 100))), 1, most);
}

}  // namespace

// The limits keep one thought short.
Breadth::Breadth(int effort, bool lone)
    : schemes(lone ? 1 : scaled(kSchemes, effort, 16)),
      glances(scaled(lone ? kLoneGlances : kGlances, effort, 128)),
      finalists(lone ? scaled(kLoneFinalists, effort, 48) : scaled(kFinalists, effort, 12)) {}

Search::Search(const Battle& battle, Breadth breadth, float urgency)
    : battle_(battle),
      team_(active_team(battle)),
      breadth_(breadth),
      can_wait_(time_is_with(battle, team_) == true),
      sketch_(battle, team_, urgency),
      work_(kAmpleWork, kTariffOfThought) {}

int64_t Search::work_done() const { return kAmpleWork - work_.left() + kWorkOfASketchedTurn * sketch_.effort(); }

// A task that can no longer be done becomes what `greedy` would do instead.
void Search::play(Play& play, Task& task) {
  const Battle& battle = play.battle;
  if (check_ready(battle, task.unit)) return;
  Plan& plan = task.plan;
  const UnitIndex target = plan.action ? plan.action->target : kNobody;
  const bool target_gone = target != kNobody && (target >= battle.units.size() || !battle.units[target].alive());
  if (target_gone || !can_start(battle, task)) plan = plan_turn(battle, task.unit, Controller::kGreedy, work_);
  if (plan.action && !battle.squads()) aim_as_a_player_would(battle, task.unit, plan);
  carry_out(play, task.unit, plan);
  if (!battle.over() && !battle.units[task.unit].acted) plan.action.reset();
  work_.spend(kWorkOfATask + std::exchange(play.extra_work, 0));
}

// The mean lead while `greedy` plays everybody on by the real rules.
float Search::play_on(Play& trial) {
  for (const UnitIndex unit : future_.rosters[team_]) future_.units[unit].moved = true;
  run_tick(trial, work_, Humans::kReplaced);
  const int turns = kRoundsPlayedOn * static_cast<int>(future_.ticks_in_a_round());
  float sum = 0;
  for (int turn = 1; turn <= turns; ++turn) {
    if (!future_.over()) run_tick(trial, work_, Humans::kReplaced);
    float lead = sketch_.standing(future_);
    if (future_.muster.met) lead += kWorthOfAGoalMet * (future_.winner == team_ ? sketch_.stakes() : -sketch_.stakes());
    sum += lead * (turn == turns ? +kWeightOfLastTurn : 1);
  }
  return sum / (static_cast<float>(turns - 1) + kWeightOfLastTurn);
}

int64_t Search::score_of(Play& trial, Care care) {
  constexpr float kPartsOfALead = 65536;
  constexpr float kLargestScore = 1e17F;
  if (future_.over()) return future_.winner == team_ ? kWon : -kWon;
  // A turn that changes nothing would let the enemy end the battle by doing the same.
  const int64_t idleness = future_.activity.change <= battle_.tick && !can_wait_ ? kWon / 2 : 0;
  float lead = sketch_.judge(future_, Bent::kCharge);
  if (care != Care::kGlance) {
    lead = (lead + sketch_.judge(future_, Bent::kLurk)) / 2;
    trial.dice = Dice::expected();
    lead += kShareOfPlayingOn * (play_on(trial) - lead);
  }
  return static_cast<int64_t>(std::clamp(lead * kPartsOfALead, -kLargestScore, kLargestScore)) - idleness;
}

// What a roll has spoiled is mended only in the trial, and what was spoiled before any roll, in the tasks too.
int64_t Search::judge(const Battle& from, std::span<Task> tasks, Care care) {
  int64_t total = 0;
  for (const uint64_t luck : kLucks) {
    future_ = from;
    Random imagined(luck);
    Play trial(future_, nullptr, care == Care::kEachLuck ? Dice::real(imagined) : Dice::expected());
    for (Task& task : tasks) {
      Task after_a_roll = task;
      play(trial, imagined.state() == luck ? task : after_a_roll);
    }
    const int64_t score = score_of(trial, care);
    if (work_.exhausted()) return kUnseen;
    if (imagined.state() == luck) return score;
    total += score / std::ssize(kLucks);
  }
  return total;
}

// Keeps the few that look best at a glance, and ranks them by a closer look. Two that score alike count as one.
void Search::shortlist(const Battle& from, std::vector<Scheme>& schemes, size_t count, Care care) {
  rank(schemes);
  schemes.erase(std::ranges::unique(schemes, {}, &Scheme::score).begin(), schemes.end());
  schemes.resize(std::min(schemes.size(), count));
  for (Scheme& scheme : schemes) scheme.score = work_.exhausted() ? kUnseen : judge(from, scheme.tasks, care);
  rank(schemes);
}

// Whoever has no task stands still.
Scheme Search::completed(std::vector<Task> tasks) {
  for (const UnitIndex unit : battle_.rosters[team_]) {
    if (!battle_.units[unit].acted && std::ranges::count(tasks, unit, &Task::unit) == 0) tasks.push_back({unit, {}});
  }
  const int64_t score = work_.exhausted() ? kUnseen : judge(battle_, tasks, Care::kGlance);
  return {std::move(tasks), score};
}

// They are `greedy`'s turn, standing still, and the sketch's turns with each enemy in turn as their focus.
std::vector<Scheme> Search::openings() {
  std::vector<Task> obvious;
  base_ = battle_;
  Play rehearsal(base_, nullptr, Dice::expected());
  for (const UnitIndex unit : battle_.rosters[team_]) {
    if (check_ready(base_, unit)) continue;
    obvious.push_back({unit, plan_turn(base_, unit, Controller::kGreedy, work_)});
    if (!work_.exhausted()) play(rehearsal, obvious.back());
  }
  std::vector<Scheme> schemes{completed(std::move(obvious)), completed({})};
  const size_t enemies = battle_.living - battle_.teams.living(team_);
  for (size_t focus = 0; focus <= enemies && !work_.exhausted(); ++focus) {
    for (const Bent bent : {Bent::kCharge, Bent::kLurk}) {
      std::vector<Task> tasks = sketch_.suggest(battle_, bent, focus);
      if (std::ranges::count(schemes, tasks, &Scheme::tasks) == 0) schemes.push_back(completed(std::move(tasks)));
    }
  }
  shortlist(battle_, schemes, kOpeningsOfAScheme * breadth_.schemes, Care::kClose);
  schemes.resize(std::min(schemes.size(), breadth_.schemes));
  return schemes;
}

void Search::improve(Scheme& scheme, UnitIndex unit, bool goes_first) {
  const auto own = std::ranges::find(scheme.tasks, unit, &Task::unit);
  if (own == scheme.tasks.end()) return;
  std::vector<Task> before;
  std::vector<Task> after{*own};
  base_ = battle_;
  Play rehearsal(base_, nullptr, Dice::expected());
  for (Task task : scheme.tasks) {
    if (task.unit == unit) continue;
    // Those that need the unit's cell have to wait for it.
    const bool waits = goes_first || !can_start(base_, task);
    if (!waits) play(rehearsal, task);
    (waits ? after : before).push_back(task);
  }
  if (check_ready(base_, unit)) return;
  if (goes_first) {
    scheme.tasks = after;
    scheme.score = judge(base_, scheme.tasks, Care::kEachLuck);
  }
  std::vector<UnitIndex> known;
  base_.for_each_living([&](UnitIndex other) {
    if (other < battle_.units.size()) known.push_back(other);
  });
  std::vector<Scheme> endings;
  int glances = breadth_.glances;
  const auto glance_at = [&](const Plan& plan) {
    --glances;
    Scheme ending{after};
    ending.tasks[0].plan = plan;
    const Score score = ending.score = judge(base_, ending.tasks, Care::kGlance);
    if (plan != after[0].plan) endings.push_back(std::move(ending));
    return std::optional(score);
  };
  glance_at(plan_turn(base_, unit, Controller::kGreedy, work_));
  narrow_down(ideas_for(base_, unit, known), [&] { return work_.exhausted() ? 0 : glances; }, glance_at);
  shortlist(base_, endings, breadth_.finalists, Care::kEachLuck);
  if (endings.empty() || endings[0].score <= scheme.score) return;
  scheme = {std::move(before), endings[0].score};
  scheme.tasks.insert(scheme.tasks.end(), endings[0].tasks.begin(), endings[0].tasks.end());
}

// By insertion, which is stable, and small in a page.
void rank(std::span<Scheme> schemes) {
  for (auto next = schemes.begin(); next != schemes.end(); ++next)
    std::rotate(std::ranges::upper_bound(schemes.begin(), next, next->score, std::greater{}, &Scheme::score), next,
                next + 1);
}

}  // namespace sandtable
