#include <algorithm>

#include "core/ai/approach.hpp"
#include "core/ai/errands.hpp"
#include "core/ai/greedy.hpp"
#include "core/ai/greedy_targets.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/goals.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/pursuit.hpp"
#include "core/rules/targeting.hpp"
#include "core/space/flood.hpp"

namespace sandtable {
namespace {

using greedy::Pairing;
using greedy::Pairings;
using greedy::Targets;

constexpr int kManoeuvre = 3;  // how far round itself a squad looks for a better cell
constexpr uint32_t kFewSquads = 256;

struct Assault {
  Cell goal;  // of the move that comes first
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

bool holds_an_enemy(const Battle& battle, Cell cell, UnitIndex squad) {
  return battle.rivals(cell, battle.units[squad].team).count != 0;
}

[[gnu::always_inline]] inline void weigh(const Battle& battle, const Stance& stance, bool locked, Cell goal,
                                         Pairing& pairing, Assault& best) {
  const int distance = pairing.steps_from(stance.cell);
  if (distance > pairing.farthest()) return;
  const auto [worth, killed, reaches, harmless] = pairing.from(battle, stance, locked);
  if (!reaches || (best.kills && (killed == 0 || worth < best.worth))) return;
  const int shelter = shelter_at(battle, battle.units[stance.squad], stance.cell);
  const Assault assault{goal, pairing.target(), killed != 0, harmless, worth, distance, shelter};
  if (assault.beats(best)) best = assault;
}

[[gnu::noinline]] void weigh_each(const Battle& battle, const Stance& stance, Cell goal, std::span<Pairing> pairings,
                                  Assault& best) {
  const bool locked = holds_an_enemy(battle, stance.cell, stance.squad);
  for (Pairing& pairing : pairings) weigh(battle, stance, locked, goal, pairing, best);
}

[[gnu::noinline]] Assault assault_from(const Battle& battle, const Stance& stance, int radius) {
  Assault best;
  Pairings pairings(battle, stance.squad, Targets(battle, stance.cell, battle.units[stance.squad].team, radius));
  weigh_each(battle, stance, stance.cell, pairings, best);
  return best;
}

// A squad with nothing to throw or shoot finishes the melee that it is in, if it can do any harm there.
UnitIndex prey_in_melee(const Battle& battle, UnitIndex squad) {
  const Unit& unit = battle.units[squad];
  const Rivals rivals = battle.rivals(unit.cell, unit.team);
  if (rivals.count == 0 || striking_range(battle, squad) != 0) return kNobody;
  if (rivals.count == 1) {
    const std::optional<Strike> strike = attack_from(battle, stance_of(battle, squad), rivals.weakest);
    return strike && strike->killed != 0 ? rivals.weakest : kNobody;
  }
  const Assault melee = assault_from(battle, stance_of(battle, squad), 0);
  return melee.kills ? melee.target : kNobody;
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
    Pairings targets(battle_, squad_, Targets(battle_, unit_.cell, unit_.team, pace_ + range_, &prey));
    const Assault best = best_assault(targets);
    return best.kills ? std::optional(plan_of(best)) : std::nullopt;
  }

  [[gnu::noinline, nodiscard]] Plan plan() const {
    Pairings targets(battle_, squad_, Targets(battle_, unit_.cell, unit_.team, pace_ + range_));
    if (targets.begin() == targets.end()) return {};
    const Assault best = best_assault(targets);
    if (best.kills) return plan_of(best);
    if (battle_.ground.painted() || battle_.influence.flyers) [[unlikely]]
      return close_in_over_ground(targets, best);
    for (Pairing& pairing : targets) {
      if (const std::optional<Cell> post = flanking_post(pairing)) return toward(*post, pairing.target());
    }
    if (const std::optional<Plan> plan = seek_softer_prey()) return *plan;
    if (best.target != kNobody && best.harmless) return plan_of(best);
    const UnitIndex nearest = targets.begin()->target();
    return toward(battle_.units[nearest].cell, nearest);
  }

 private:
  template <typename Visit>
  void for_each_nearby_move(Visit visit) const {
    const int radius = std::min(pace_, kManoeuvre);
    const Cell along = gait_.bearing.on_map({1, 0});
    for (int dy = -radius; dy <= radius; ++dy) {
      Cell goal = unit_.cell + gait_.bearing.on_map(cell_at(-radius, dy));
      for (int dx = -radius; dx <= radius; ++dx, goal = goal + along) {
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
  [[gnu::noinline, nodiscard]] Plan close_in_over_ground(std::span<Pairing> targets, const Assault& best) const {
    const Footing footing(battle_, unit_);
    std::optional<Cell> flank;
    for (Pairing& pairing : targets) {
      const UnitIndex target = pairing.target();
      if (battle_.ground.painted() && king_steps(battle_.units[target].cell - unit_.cell) > kGreedySight + 1) break;
      flank = flanking_post(pairing);
      if (!flank) continue;
      if (*flank != unit_.cell && footing.plain_between(unit_.cell, *flank)) return toward(*flank, target);
      break;
    }
    const UnitIndex nearest = targets[0].target();
    std::optional<Detour> way;
    if (pace_ != 0) way = Pursuit(battle_, squad_, {.quarry = nearest}).move();
    if (way && way->to == unit_.cell && flank) way = Pursuit(battle_, squad_, {.cell = flank}).move();
    if (way && way->to != unit_.cell) {
      const bool in_range = king_steps(battle_.units[nearest].cell - way->to) <= range_;
      return {.move = way->to,
              .action = in_range ? greedy_squad_action_from(battle_, squad_, way->to) : std::nullopt,
              .steps_left = way->steps_left};
    }
    if (best.target != kNobody && best.harmless) return plan_of(best);
    return toward(unit_.cell, nearest);
  }

  [[nodiscard]] Assault best_assault(std::span<Pairing> targets) const {
    Assault best;
    weigh_each(battle_, stance_of(battle_, squad_), unit_.cell, targets, best);
    const auto weigh_move = [&](Cell goal, std::span<Pairing> against) {
      weigh_each(battle_, after_move(battle_, squad_, goal), goal, against, best);
    };
    // A move over ground may stop short anywhere along a crooked way.
    const int stride = battle_.ground.painted() ? pace_ : std::min(pace_, kManoeuvre);
    size_t within_reach = 0;  // those after so many are out of it
    for (size_t i = 0; i < targets.size(); ++i) {
      const Cell cell = battle_.units[targets[i].target()].cell;
      if (king_steps(cell - unit_.cell) <= stride + targets[i].farthest()) within_reach = i + 1;
      if (can_move_to(cell)) weigh_move(cell, targets.subspan(i, 1));
      if (range_ == 0 || pace_ <= kManoeuvre) continue;
      if (const Cell edge = approach(battle_, squad_, cell, range_); can_move_to(edge))
        weigh_move(edge, targets.subspan(i, 1));
    }
    if (range_ == 0 || within_reach == 0) return best;
    targets = targets.first(within_reach);
    if (battle_.ground.painted() || enemy_within(stride)) {
      for_each_nearby_move([&](Cell goal) { weigh_move(goal, targets); });
    } else {
      weigh_volleys(targets, best);
    }
    return best;
  }

  // Where each move ends on its goal with no enemy there, so that the facing does not matter.
  [[gnu::noinline]] void weigh_volleys(std::span<Pairing> targets, Assault& best) const {
    for_each_nearby_move([&] [[gnu::always_inline]] (Cell goal) {
      for (Pairing& pairing : targets) weigh(battle_, {squad_, goal}, false, goal, pairing, best);
    });
  }

  [[nodiscard]] bool enemy_within(int radius) const {
    bool found = false;
    battle_.board.for_each_taken_near(unit_.cell, radius,
                                      [&](Cell cell) { found = found || holds_an_enemy(battle_, cell, squad_); });
    return found;
  }

  // The cell beside the target from which a charge or a volley kills most for the time that it takes to get there.
  [[nodiscard]] std::optional<Cell> flanking_post(Pairing& pairing) const {
    const Cell cell = battle_.units[pairing.target()].cell;
    const bool may_charge = battle_.ground.bears(cell, unit_.travel);
    std::optional<Cell> best;
    std::pair<int64_t, int> best_score;
    for (size_t i = 0; i < kCompass.size() && pace_ != 0; i += gait_.diagonal ? 1 : 2) {
      const Cell post = cell + gait_.bearing.on_map(kCompass[i]);
      if (!battle_.board.contains(post) || !battle_.ground.bears(post, unit_.travel)) continue;
      const Direction inward = direction_of_step(cell - post);
      const uint32_t charge = may_charge ? pairing.from(battle_, {squad_, cell, inward, true}, true).killed : 0;
      const uint32_t volley =
          range_ == 0 ? 0 : pairing.from(battle_, {squad_, post, inward}, holds_an_enemy(battle_, post, squad_)).killed;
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
      Pairing pairing;
      pairing.set(battle_, squad_, index);
      const std::optional<Cell> post = flanking_post(pairing);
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
  const UnitIndex prey = prey_in_melee(battle, squad);
  Plan plan = prey != kNobody ? Plan{.action = aimed_at(battle, 0, prey)} : SquadPlanner(battle, squad).plan();
  if (battle.muster.goals != 0) plan = with_goals_in_mind(battle, squad, plan);
  return plan;
}

std::optional<Plan> greedy_squad_strike(const Battle& battle, UnitIndex squad, const Crowd& prey) {
  return SquadPlanner(battle, squad).strike(prey);
}

std::optional<Action> greedy_squad_action_from(const Battle& battle, UnitIndex squad, Cell cell) {
  const Stance stance = cell == battle.units[squad].cell ? stance_of(battle, squad) : after_move(battle, squad, cell);
  const Assault best = assault_from(battle, stance, striking_range(battle, squad));
  return best.kills && best.worth >= 0 ? std::optional(aimed_at(battle, 0, best.target)) : std::nullopt;
}

std::optional<Action> best_squad_attack(const Battle& battle, const Stance& stance) {
  const Assault best = assault_from(battle, stance, striking_range(battle, stance.squad));
  return best.target == kNobody ? std::nullopt : std::optional(aimed_at(battle, 0, best.target));
}

}  // namespace sandtable
