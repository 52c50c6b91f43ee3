#include <algorithm>

#include "core/ai/approach.hpp"
#include "core/ai/errands.hpp"
#include "core/ai/greedy.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/goals.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/pursuit.hpp"
#include "core/rules/targeting.hpp"
#include "core/space/flood.hpp"

namespace sandtable {
namespace {

constexpr int kManoeuvre = 3;  // how far round itself a squad looks for a better cell
constexpr int kShortStack = 8;
constexpr uint32_t kFewSquads = 256;
constexpr int64_t kHighestPrice = 1'000'000;

// The few enemies that a squad thinks about: the nearest, then the weakest.
class Targets {
 public:
  Targets(const Battle& battle, Cell from, TeamIndex team, int radius, const Crowd* prey = nullptr)
      : battle_(battle), from_(from), team_(team), prey_(prey) {
    battle.board.for_each_taken_near(from, std::min(radius, kGreedySight), [&](Cell cell) { add_cell(cell); });
    if (count_ != 0) return;
    if (const UnitIndex nearest = nearest_enemy(battle, from, team); nearest != kNobody) add(nearest);
  }

  [[nodiscard]] const UnitIndex* begin() const { return units_.data(); }
  [[nodiscard]] const UnitIndex* end() const { return units_.data() + count_; }

 private:
  // Of a tall stack, only the weakest enemy.
  void add_cell(Cell cell) {
    const UnitIndex top = battle_.board.occupant(cell);
    UnitIndex past = top;
    for (int i = 0; i < kShortStack && past != kNobody; ++i) past = battle_.stacks.below(past);
    if (past == kNobody) {
      battle_.for_each_in(cell, [&](UnitIndex unit) {
        if (battle_.units[unit].team != team_) add(unit);
      });
    } else if (const Rivals rivals = battle_.rivals(cell, team_); rivals.count != 0) {
      add(rivals.weakest);
    }
  }

  void add(UnitIndex unit) {
    if (prey_ != nullptr && !is_of(battle_, *prey_, unit)) return;
    const auto rank = [&](UnitIndex any) {
      const Unit& enemy = battle_.units[any];
      const int place = battle_.format == Format::kOne ? 0 : battle_.bearing(team_).order(enemy.cell);
      return std::tuple(squared_length(enemy.cell - from_), enemy.hp(), place,
                        battle_.stacks.strength(enemy, any).second);
    };
    size_t at = count_;
    for (; at > 0 && rank(unit) < rank(units_[at - 1]); --at) {
      if (at < units_.size()) units_[at] = units_[at - 1];
    }
    if (at < units_.size()) units_[at] = unit;
    count_ = std::min(count_ + 1, units_.size());
  }

  const Battle& battle_;
  Cell from_;
  TeamIndex team_;
  const Crowd* prey_;
  std::array<UnitIndex, 5> units_{};
  size_t count_ = 0;
};

struct Assault {
  Stance stance;
  Cell goal;  // of the move that leads to the stance
  UnitIndex target = kNobody;
  bool kills = false;
  bool harmless = false;  // it costs neither lives nor ammo
  int64_t worth = 0;
  int distance = 0;
  int shelter = 0;

  // Whatever kills beats whatever does not. Between equals, the one from better shelter, then from farther off, and
  // then the one found first.
  [[nodiscard]] bool beats(const Assault& other) const {
    return other.target == kNobody || std::tie(kills, worth, shelter, distance) >
                                          std::tie(other.kills, other.worth, other.shelter, other.distance);
  }
};

int64_t price_of(const Battle& battle, UnitIndex squad) {
  const UnitType& design = battle.catalog->types[battle.units[squad].type];
  return std::clamp<int64_t>(design.states_cost && battle.format == Format::kOne ? design.cost : design.stake, 1,
                             kHighestPrice);
}

void weigh(const Battle& battle, const Stance& stance, Cell goal, UnitIndex target, Assault& best) {
  const std::optional<Strike> strike = attack_from(battle, stance, target);
  if (!strike) return;
  const std::optional<Strike> answer = answer_to(battle, stance, target, battle.units[target].hp() - strike->killed);
  const int64_t losses = answer ? answer->killed : 0;
  const Assault assault{stance,
                        goal,
                        target,
                        strike->killed != 0,
                        losses == 0 && strike->weapon != Weapon::kThrow,
                        strike->killed * price_of(battle, target) - losses * price_of(battle, stance.squad),
                        king_steps(battle.units[target].cell - stance.cell),
                        shelter_at(battle, battle.units[stance.squad], stance.cell)};
  if (assault.beats(best)) best = assault;
}

Assault assault_from(const Battle& battle, const Stance& stance) {
  Assault best;
  for (const UnitIndex target :
       Targets(battle, stance.cell, battle.units[stance.squad].team, striking_range(battle, stance.squad))) {
    weigh(battle, stance, stance.cell, target, best);
  }
  return best;
}

class SquadPlanner {
 public:
  SquadPlanner(const Battle& battle, UnitIndex squad)
      : battle_(battle),
        unit_(battle.units[squad]),
        squad_(squad),
        pace_(unit_.moved ? 0 : as_range(pace_of(battle, squad))),
        range_(striking_range(battle, squad)),
        gait_(gait_of(battle, unit_.team)) {}

  [[nodiscard]] std::optional<Plan> strike(const Crowd& prey) const {
    const Assault best = best_assault(Targets(battle_, unit_.cell, unit_.team, pace_ + range_, &prey), true);
    return best.kills ? std::optional(plan_of(best)) : std::nullopt;
  }

  [[nodiscard]] Plan plan() const {
    // A squad with nothing to throw or shoot finishes the melee that it is in, if it can do any harm there.
    const Rivals rivals = range_ == 0 ? battle_.rivals(unit_.cell, unit_.team) : Rivals{};
    if (rivals.count == 1) {
      const std::optional<Strike> strike = attack_from(battle_, stance_of(battle_, squad_), rivals.weakest);
      if (strike && strike->killed != 0) return {.action = aimed_at(battle_, 0, rivals.weakest)};
    } else if (rivals.count != 0) {
      const Assault melee = best_assault(Targets(battle_, unit_.cell, unit_.team, 0), false);
      if (melee.kills) return plan_of(melee);
    }
    const Targets targets(battle_, unit_.cell, unit_.team, pace_ + range_);
    if (targets.begin() == targets.end()) return {};
    const Assault best = best_assault(targets, true);
    if (best.kills) return plan_of(best);
    if (battle_.ground.painted() || battle_.influence.flyers) [[unlikely]]
      return close_in_over_ground(targets, best);
    for (const UnitIndex target : targets) {
      if (const std::optional<Cell> post = flanking_post(target)) return toward(*post, target);
    }
    if (const std::optional<Plan> plan = seek_softer_prey()) return *plan;
    if (best.target != kNobody && best.harmless) return plan_of(best);
    return toward(battle_.units[*targets.begin()].cell, *targets.begin());
  }

 private:
  template <typename Visit>
  void for_each_nearby_move(Visit visit) const {
    const int radius = std::min(pace_, kManoeuvre);
    for (int dy = -radius; dy <= radius; ++dy) {
      for (int dx = -radius; dx <= radius; ++dx) {
        const Cell goal = unit_.cell + gait_.bearing.on_map(cell_at(dx, dy));
        if (can_move_to(goal)) visit(goal);
      }
    }
  }

  [[nodiscard]] bool can_move_to(Cell goal) const {
    return goal != unit_.cell && battle_.board.contains(goal) && gait_.steps(goal - unit_.cell) <= pace_ &&
           (!battle_.ground.painted() || affords(goal));
  }

  [[gnu::noinline, nodiscard]] bool affords(Cell goal) const {
    if (king_steps(goal - unit_.cell) > kGreedySight) return Footing(battle_, unit_).has_route(unit_.cell, goal, pace_);
    if (!reach_) reach_.emplace(battle_, unit_, unit_.cell, pace_, std::min(pace_, kGreedySight));
    return reach_->contains(goal);
  }

  // Straight to a flank where the ground is plain. Otherwise to within range by the chart, and from there to a flank.
  [[gnu::noinline, nodiscard]] Plan close_in_over_ground(const Targets& targets, const Assault& best) const {
    const Footing footing(battle_, unit_);
    std::optional<Cell> flank;
    for (const UnitIndex target : targets) {
      if (battle_.ground.painted() && king_steps(battle_.units[target].cell - unit_.cell) > kGreedySight + 1) break;
      flank = flanking_post(target);
      if (!flank) continue;
      if (*flank != unit_.cell && footing.plain_between(unit_.cell, *flank)) return toward(*flank, target);
      break;
    }
    std::optional<Detour> way;
    if (pace_ != 0) way = Pursuit(battle_, squad_, {.quarry = *targets.begin()}).move();
    if (way && way->to == unit_.cell && flank) way = Pursuit(battle_, squad_, {.cell = flank}).move();
    if (way && way->to != unit_.cell) {
      const bool in_range = king_steps(battle_.units[*targets.begin()].cell - way->to) <= range_;
      return {.move = way->to,
              .action = in_range ? greedy_squad_action_from(battle_, squad_, way->to) : std::nullopt,
              .steps_left = way->steps_left};
    }
    if (best.target != kNobody && best.harmless) return plan_of(best);
    return toward(unit_.cell, *targets.begin());
  }

  [[nodiscard]] Assault best_assault(const Targets& targets, bool may_move) const {
    Assault best;
    const auto weigh_move = [&](Cell goal, std::span<const UnitIndex> against) {
      const Stance stance = after_move(battle_, squad_, goal);
      for (const UnitIndex target : against) weigh(battle_, stance, goal, target, best);
    };
    for (const UnitIndex target : targets) weigh(battle_, stance_of(battle_, squad_), unit_.cell, target, best);
    if (!may_move) return best;
    for (const UnitIndex target : targets) {
      const Cell cell = battle_.units[target].cell;
      if (can_move_to(cell)) weigh_move(cell, {&target, 1});
      if (range_ == 0 || pace_ <= kManoeuvre) continue;
      if (const Cell edge = approach(battle_, squad_, cell, range_); can_move_to(edge)) weigh_move(edge, {&target, 1});
    }
    if (range_ != 0) for_each_nearby_move([&](Cell goal) { weigh_move(goal, {targets.begin(), targets.end()}); });
    return best;
  }

  // The cell beside the target from which a charge or a volley kills most for the time that it takes to get there.
  [[nodiscard]] std::optional<Cell> flanking_post(UnitIndex target) const {
    const Cell cell = battle_.units[target].cell;
    std::optional<Cell> best;
    std::pair<int64_t, int> best_score;
    for (size_t i = 0; i < kCompass.size() && pace_ != 0; i += gait_.diagonal ? 1 : 2) {
      const Cell post = cell + gait_.bearing.on_map(kCompass[i]);
      if (!battle_.board.contains(post) || !battle_.ground.bears(post, unit_.travel)) continue;
      const Direction inward = direction_of(cell - post);
      const uint32_t charge = battle_.ground.bears(cell, unit_.travel)
                                  ? attack_from(battle_, {squad_, cell, inward, true}, target).value_or(Strike{}).killed
                                  : 0;
      const uint32_t volley =
          range_ == 0 ? 0 : attack_from(battle_, {squad_, post, inward}, target).value_or(Strike{}).killed;
      const int turns = (gait_.steps(post - unit_.cell) + pace_ - 1) / pace_;
      const std::pair score(int64_t{std::max(charge, volley)} * 10'000 / (turns + 2),
                            -squared_length(post - unit_.cell));
      if (score.first == 0 || (best && score <= best_score)) continue;
      best = post;
      best_score = score;
    }
    return best;
  }

  // The nearest of all the enemies that it can hurt. In a large battle, one squad speaks for its whole design.
  [[nodiscard]] std::optional<Plan> seek_softer_prey() const {
    const bool large = battle_.living > kFewSquads;
    if (battle_.format == Format::kOne || pace_ == 0 || (large && !jammed(battle_))) return std::nullopt;
    std::vector<bool> proof(battle_.catalog->types.items.size());
    UnitIndex prey = kNobody;
    Cell goal;
    battle_.for_each_living([&](UnitIndex index) {
      const Unit& other = battle_.units[index];
      if (other.team == unit_.team || proof[other.type]) return;
      if (prey != kNobody && !nearer(gait_.bearing, unit_.cell, other.cell, battle_.units[prey].cell)) return;
      const std::optional<Cell> post = flanking_post(index);
      proof[other.type] = large && !post;
      if (!post) return;
      prey = index;
      goal = *post;
    });
    if (prey == kNobody) return std::nullopt;
    Plan plan = toward(goal, prey);
    if (plan.move) plan.steps_left = gait_.steps(goal - *plan.move);
    return plan;
  }

  // Keeps out of enemies' cells on the way, unless the goal is one.
  [[nodiscard]] Plan toward(Cell goal, UnitIndex target) const {
    Plan plan;
    int least = squared_length(goal - unit_.cell);
    const auto offer = [&](Cell move) {
      if (squared_length(goal - move) >= least) return;
      if (const Cell end = after_move(battle_, squad_, move).cell; end != goal && blockers_in(battle_, end, unit_) != 0)
        return;
      least = squared_length(goal - move);
      plan.move = move;
    };
    const Cell straight = pace_ == 0 ? unit_.cell : approach(battle_, squad_, goal, 0);
    offer(straight);
    if (!plan.move) for_each_nearby_move(offer);
    if (!plan.move && straight != unit_.cell) plan.move = straight;
    const Cell offset = battle_.units[target].cell - unit_.cell;
    if (!plan.move && !unit_.moved && offset != Cell{} && direction_of(offset) != unit_.facing)
      plan.face = direction_of(offset);
    return plan;
  }

  [[nodiscard]] Plan plan_of(const Assault& assault) const {
    Plan plan{.action = aimed_at(battle_, 0, assault.target)};
    if (assault.goal != unit_.cell) plan.move = assault.goal;
    return plan;
  }

  const Battle& battle_;
  const Unit& unit_;
  UnitIndex squad_;
  int pace_;
  int range_;
  Gait gait_;
  mutable std::optional<Flood> reach_;  // on painted ground
};

}  // namespace

Plan greedy_squad_plan(const Battle& battle, UnitIndex squad) {
  const Plan fight = SquadPlanner(battle, squad).plan();
  return battle.muster.goals == 0 ? fight : with_goals_in_mind(battle, squad, fight);
}

std::optional<Plan> greedy_squad_strike(const Battle& battle, UnitIndex squad, const Crowd& prey) {
  return SquadPlanner(battle, squad).strike(prey);
}

std::optional<Action> greedy_squad_action_from(const Battle& battle, UnitIndex squad, Cell cell) {
  const Assault best = assault_from(
      battle, cell == battle.units[squad].cell ? stance_of(battle, squad) : after_move(battle, squad, cell));
  return best.kills && best.worth >= 0 ? std::optional(aimed_at(battle, 0, best.target)) : std::nullopt;
}

std::optional<Action> best_squad_attack(const Battle& battle, const Stance& stance) {
  const Assault best = assault_from(battle, stance);
  return best.target == kNobody ? std::nullopt : std::optional(aimed_at(battle, 0, best.target));
}

}  // namespace sandtable
