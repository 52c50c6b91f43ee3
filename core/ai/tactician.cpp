#include "core/ai/tactician.hpp"

#include <algorithm>

#include "core/ai/autoplay.hpp"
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
constexpr int kEffortOfAHardTurn = 5;
constexpr int kMostTrials = 24;
constexpr int kFewestTrials = 4;
constexpr int kFewestRounds = 2;
constexpr int kMostRounds = 4;
constexpr int kLastRoundWeight = 4;

// Expected dice would take a 40% ability for useless and a 50% dodge for certain, so chances fall by dice of the
// tactician's own. With these seeds, each of the first four rolls lands once in every quarter of the hundred.
constexpr std::array<uint64_t, 4> kLucks{8333, 4037, 25938, 3434};

// Far above what any effort takes, unless triggers or summons run wild.
constexpr int64_t kMostWork = 150'000;
// Its own, since where its work runs out decides its moves.
constexpr Tariff kTariffOfTrials{.tick = 1, .unit = 2, .plan = 30, .effect = 1};
constexpr int64_t kWorkOfAnExtract = 500;

constexpr int64_t kRoundsOfCaution = 3;
constexpr int64_t kRoundsOfACycle = 9;

// Waiting for the enemy to step into reach is good only if it comes. After some rounds without progress, the tactician
// closes in as `greedy` does, and if that leads nowhere either, it thinks again.
bool out_of_patience(const Battle& battle) {
  const int64_t rounds = rounds_without_progress(battle);
  return rounds % kRoundsOfACycle >= kRoundsOfCaution || rounds + 1 >= battle.rules[Rule::kPatience];
}

// Whether `greedy` weighs many cells for this unit: it can shoot on the run, or aim a blast.
bool hard_to_play(const Battle& battle, UnitIndex unit) {
  if (battle.squads()) return pace_of(battle, unit) > 1 && striking_range(battle, unit) > 0;
  return std::ranges::any_of(battle.catalog->types[battle.units[unit].type].abilities,
                             [&](AbilityIndex index) { return battle.catalog->abilities[index].aim == Aim::kCell; });
}

int effort_of_a_round(const Battle& battle) {
  int effort = 0;
  battle.for_each_living([&](UnitIndex unit) {
    effort += hard_to_play(battle, unit) || battle.influence.of_auras.any() ? kEffortOfAHardTurn : 1;
  });
  return effort;
}

// Plays plans out on the extract, and remembers the best.
class Trials {
 public:
  Trials(const Extract& extract, UnitIndex unit, int effort)
      : extract_(extract), unit_(extract.inside(unit)), team_(extract.battle().units[unit_].team) {
    const int round = effort_of_a_round(extract.battle());
    rounds_ = std::clamp(effort / (round * kMostTrials), kFewestRounds, kMostRounds);
    left_ = std::clamp(effort / (round * rounds_), kFewestTrials, kMostTrials);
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
      if (best_score_ && future_.activity.change <= extract_.battle().tick) return std::nullopt;
    }
    Score score = 0;
    for (int round = 1; round <= rounds_; ++round) {
      if (!play_round(play, round == 1)) return std::nullopt;
      score += lead_of(future_, team_) * (round == rounds_ ? kLastRoundWeight : 1);
    }
    return score;
  }

  bool play_round(Play& play, bool ours_is_played) {
    for (uint32_t turn = ours_is_played ? 1 : 0; turn < future_.ticks_in_a_round() && !future_.over(); ++turn) {
      if (!run_tick(play, work_, Humans::kReplaced)) return false;
    }
    return true;
  }

  const Extract& extract_;
  UnitIndex unit_;
  TeamIndex team_;
  int rounds_ = 0;
  int left_ = 0;
  Work work_{kMostWork, kTariffOfTrials};
  Battle future_;  // kept between trials for its memory
  Plan best_;
  std::optional<Score> best_score_;
};

// Tries each idea one way, then the better half of them another way, and so on.
void narrow_down(std::vector<Idea> ideas, Trials& trials) {
  struct Contender {
    Idea idea;
    std::optional<Score> best;
  };
  std::vector<Contender> field;
  field.reserve(ideas.size());
  for (Idea& idea : ideas) field.push_back({std::move(idea)});
  for (auto width = static_cast<size_t>(trials.left() + 1) / 2; !field.empty();
       width = std::max<size_t>(width / 2, 2)) {
    width = std::min(width, field.size());
    for (Contender& contender : std::span(field).first(width)) {
      if (trials.left() == 0) return;
      contender.best = std::max(contender.best, trials.run(contender.idea.take_next()));
    }
    std::erase_if(field, [](const Contender& contender) { return contender.idea.spent(); });
    std::ranges::stable_sort(field, std::greater{}, &Contender::best);
  }
}

}  // namespace

Plan tactician_plan(const Battle& battle, UnitIndex unit, Work& work) {
  const Plan obvious = plan_turn(battle, unit, Controller::kGreedy, work);
  if (battle.living > kLargestBattle || !battle.units[unit].alive() || out_of_patience(battle)) return obvious;
  // A few rounds of look-ahead would never see a long way round pay off.
  if (obvious.steps_left > static_cast<uint32_t>(pace_of(battle, unit)) && !obvious.action) return obvious;
  const Extract extract(battle, unit);
  work.spend(kWorkOfAnExtract);
  if (extract.battle().teams.standing() < 2) return obvious;
  const auto team_size = static_cast<int>(battle.teams.living(battle.units[unit].team));
  Trials trials(extract, unit, std::min(kEffortOfAUnit, kEffortOfATeam / team_size));
  // Where the obvious plan reaches beyond the extract, nothing can be compared with it.
  const bool comparable = trials.run(obvious).has_value();
  if (comparable) narrow_down(ideas_for(battle, unit, extract.members()), trials);
  work.spend(trials.work_done());
  return comparable ? trials.best() : obvious;
}

}  // namespace sandtable
