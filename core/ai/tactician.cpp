#include "core/ai/tactician.hpp"

#include <algorithm>

#include "core/ai/autoplay.hpp"
#include "core/ai/goal_meter.hpp"
#include "core/ai/tactician_extract.hpp"
#include "core/ai/tactician_ideas.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kLargestBattle = 1000;

// Effort is counted in turns of one unit, played in the look-ahead.
constexpr int kEffortOfAUnit = 1600;
constexpr int kEffortOfATeam = 64'000;
constexpr int kMostTrials = 24;
constexpr int kFewestTrials = 4;
constexpr int kFewestRounds = 2;
constexpr int kMostRounds = 4;
constexpr int kLastRoundWeight = 4;

// A fight that is as good as won or lost gets few trials. A duel or a small one in doubt gets all.
constexpr Persistence kWhenClear{.ideas = 5, .misses = 1};
constexpr Persistence kWhenInDoubt{.ideas = 12, .misses = 3};
constexpr int kRoundOfAFew = 8;
constexpr uint32_t kUnitsOfADuel = 4;     // with what the two have summoned
constexpr int kPercentClearlyAhead = 20;  // of everybody's value
constexpr int kPercentClearlyBehind = 40;

// Far above what any effort takes, unless triggers or summons run wild.
constexpr int64_t kMostWork = 150'000;
// Its own, since where its work runs out decides its moves.
constexpr Tariff kTariffOfTrials{.tick = 1, .unit = 2, .plan = 30, .effect = 1};
constexpr int64_t kWorkOfAnExtract = 500;

constexpr int64_t kRoundsOfCaution = 3;
constexpr int64_t kRoundsOfACycle = 9;

// Waiting for the enemy to step into reach is good only if it comes. After some rounds without progress, the tactician
// closes in as `greedy` does, and if that leads nowhere either, it thinks again.
bool out_of_patience(const Battle& battle, TeamIndex team) {
  if (time_is_with(battle, team) == true) return false;
  const int64_t rounds = rounds_without_progress(battle);
  return rounds % kRoundsOfACycle >= kRoundsOfCaution || rounds + 1 >= battle.rules[Rule::kPatience];
}

// Plays plans out on the extract, and remembers the best.
class Trials {
 public:
  Trials(const Extract& extract, UnitIndex unit, int effort)
      : extract_(extract),
        unit_(extract.inside(unit)),
        team_(extract.battle().units[unit_].team),
        meter_(team_),
        stakes_(-lead_of(extract.battle(), kNoTeam)),
        can_wait_(time_is_with(extract.battle(), team_) == true),
        round_(extract.effort_of_a_round()),
        thrifty_(extract.battle().format != Format::kOne && round_ > kRoundOfAFew),
        rounds_(std::clamp(effort / (round_ * kMostTrials), kFewestRounds, thrifty_ ? kMostRounds - 1 : kMostRounds)),
        left_(std::clamp(effort / (round_ * rounds_), kFewestTrials, kMostTrials)) {}

  // By the score of the obvious plan. Nothing where it is to use all of its trials.
  [[nodiscard]] std::optional<Persistence> persistence(Score score) const {
    if (extract_.battle().format == Format::kOne || extract_.battle().living <= kUnitsOfADuel) return std::nullopt;
    const Score percent = 100 * score / (stakes_ * std::ssize(kLucks) * (rounds_ - 1 + kLastRoundWeight));
    if (percent >= kPercentClearlyAhead) return kWhenClear;
    if (!thrifty_) return std::nullopt;
    return percent <= -kPercentClearlyBehind ? kWhenClear : kWhenInDoubt;
  }

  [[nodiscard]] int left() const { return work_.exhausted() ? 0 : std::max(left_, 0); }
  [[nodiscard]] int64_t work_done() const { return kMostWork - work_.left(); }
  [[nodiscard]] const Plan& best() const { return best_; }

  // Of plans that turn out equally well, the first stays.
  std::optional<Score> run(const Plan& plan) {
    --left_;
    const std::optional<Plan> inside = extract_.inside(plan);
    const std::optional<Score> score = inside ? weigh(*inside) : std::nullopt;
    if (score > best_score_) {
      best_score_ = score;
      best_ = plan;
    }
    return score;
  }

 private:
  // Where chance has a say, the plan is played with each kind of luck, and counts as two trials.
  std::optional<Score> weigh(const Plan& plan) {
    Score total = 0;
    for (const uint64_t luck : kLucks) {
      future_ = extract_.battle();
      Random imagined(luck);
      Play play(future_, nullptr, Dice::real(imagined));
      const std::optional<Score> score = play_out(play, plan);
      if (!score) return std::nullopt;
      if (imagined.state() == luck) return *score * std::ssize(kLucks);
      total += *score;
    }
    --left_;
    return total;
  }

  // The team's lead after each round, the last counting most. Nothing if the plan is refused or the work runs out.
  std::optional<Score> play_out(Play& play, const Plan& plan) {
    carry_out(play, unit_, plan);
    if (!future_.over()) {
      Unit& unit = future_.units[unit_];
      if (plan.action && !unit.acted) return std::nullopt;
      unit.moved = true;
      if (!run_tick(play, work_, Humans::kReplaced)) return std::nullopt;
      // A turn that changes nothing would let the enemy end the battle by doing the same.
      if (best_score_ && future_.activity.change <= extract_.battle().tick && !can_wait_) return std::nullopt;
    }
    Score score = 0;
    for (int round = 1; round <= rounds_; ++round) {
      // That far ahead, the enemy's last answer tells too little for what it costs.
      const bool ours_alone = thrifty_ && round == rounds_ && round > kFewestRounds;
      if (!play_round(play, round == 1, ours_alone)) return std::nullopt;
      score += (lead_of(future_, team_) + lead_in_goals()) * (round == rounds_ ? kLastRoundWeight : 1);
    }
    return score;
  }

  // In the same measure as the units' values. To win by a goal is worth twice all of them.
  Score lead_in_goals() {
    constexpr int kParts = 1024;
    if (future_.muster.goals == 0) return 0;
    if (future_.over()) return future_.winner == team_ ? 2 * stakes_ : -2 * stakes_;
    return stakes_ * static_cast<int>(meter_.lead(future_) * kParts) / (2 * kParts);
  }

  bool play_round(Play& play, bool ours_is_played, bool ours_alone) {
    for (uint32_t turn = ours_is_played ? 1 : 0; turn < future_.ticks_in_a_round() && !future_.over(); ++turn) {
      if (!run_tick(play, work_, Humans::kReplaced)) return false;
      if (ours_alone) break;
    }
    return true;
  }

  const Extract& extract_;
  UnitIndex unit_;
  TeamIndex team_;
  GoalMeter meter_;
  Score stakes_;  // the value of everybody
  bool can_wait_;
  int round_;  // the effort of one
  bool thrifty_;
  int rounds_;
  int left_;
  Work work_{kMostWork, kTariffOfTrials};
  Battle future_;  // kept between trials for its memory
  Plan best_;
  std::optional<Score> best_score_;
};

}  // namespace

Plan tactician_plan(const Battle& battle, UnitIndex unit, Work& work) {
  const Plan obvious = plan_turn(battle, unit, Controller::kGreedy, work);
  if (battle.living > kLargestBattle || !battle.units[unit].alive() || out_of_patience(battle, battle.units[unit].team))
    return obvious;
  if (is_a_long_way(battle, unit, obvious)) return obvious;
  Extract extract(battle, unit);
  // A controller goes through its team once, so those that it has passed are done even if they stood still.
  for (const UnitIndex member : extract.members()) {
    if (mid_tick(battle) && member < unit) extract.pass_over(member);
  }
  work.spend(kWorkOfAnExtract);
  if (extract.battle().teams.standing() < 2) return obvious;
  const auto team_size = static_cast<int>(battle.teams.living(battle.units[unit].team));
  Trials trials(extract, unit, std::min(kEffortOfAUnit, kEffortOfATeam / team_size));
  // Where the obvious plan reaches beyond the extract, nothing can be compared with it.
  const std::optional<Score> mark = trials.run(obvious);
  const auto trials_left = [&] { return trials.left(); };
  if (const std::optional<Persistence> persistence = mark ? trials.persistence(*mark) : std::nullopt) {
    follow_up(ideas_for(battle, unit, extract.members()), unit, *persistence, trials_left,
              [&](const Plan& plan) { return plan == obvious ? mark : trials.run(plan); });
  } else if (mark) {
    narrow_down(ideas_for(battle, unit, extract.members()), trials_left,
                [&](const Plan& plan) { return trials.run(plan); });
  }
  work.spend(trials.work_done());
  return mark ? trials.best() : obvious;
}

}  // namespace sandtable
