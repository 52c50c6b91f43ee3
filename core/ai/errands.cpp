#include "core/ai/errands.hpp"

#include "core/ai/greedy.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/goals.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/pursuit.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kFewRunners = 64;

// What the goals ask of one unit. Each is the first such group that they name.
class Wishes {
 public:
  Wishes(const Battle& battle, UnitIndex unit) : battle_(battle), unit_(unit) {
    for (const Goal& goal : goals_of(battle)) {
      const TeamIndex team = battle.teams.find(goal.team);
      if (team == kNoTeam || battle.teams.living(team) == 0) continue;
      if (last_round_for(battle, goal).value_or(battle.round) < battle.round) continue;
      const bool ours = team == battle.units[unit].team;
      has_time |= ours && goal.timed && !last_round_for(battle, goal);
      follow(goal.condition, ours);
    }
  }

  const Crowd* to_join = nullptr;  // friends on a terrain
  const Crowd* to_thin = nullptr;  // enemies on a terrain
  const Crowd* to_kill = nullptr;  // enemies of a kind
  bool needs_many = false;         // to join
  bool precious = false;           // a goal of the enemy's turns on its life
  bool has_time = false;           // its own team may win by waiting

 private:
  // `more` tells whether the unit's team would have the formula greater, or true.
  void follow(const Formula& formula, bool more) {
    const auto part = [&](size_t which) -> const Formula& { return battle_.catalog->part(formula, which); };
    const Op op = formula.op;
    if (op == Op::kAny || op == Op::kCount) {
      note(formula, more);
      return;
    }
    if (op == Op::kEqual || op == Op::kUnequal) {
      const bool nought = part(0).is(0) || part(1).is(0);
      for (const size_t which : {0, 1}) follow(part(which), more == (nought != (op == Op::kEqual)));
      return;
    }
    const bool first_falls = op == Op::kNot || op == Op::kNegative || op == Op::kLess || op == Op::kLessOrEqual;
    const bool second_falls = op == Op::kGreater || op == Op::kGreaterOrEqual || op == Op::kMinus || op == Op::kOver;
    if (formula.part_count > 0) follow(part(0), more != first_falls);
    if (formula.part_count > 1) follow(part(1), more != second_falls);
  }

  void note(const Formula& term, bool more) {
    const Crowd& crowd = battle_.catalog->crowds[static_cast<size_t>(term.value)];
    const Unit& self = battle_.units[unit_];
    if (!crowd.narrowed() || on_side_of(battle_, crowd, self.team) != more) return;
    const bool placed = crowd.where == Crowd::Where::kOnTerrain;
    if (!more) {
      if (placed && to_thin == nullptr) to_thin = &crowd;
      if ((crowd.trait != kNoTrait || crowd.type) && to_kill == nullptr) to_kill = &crowd;
    } else if (has_marks_of(battle_, crowd, unit_)) {
      precious |= !placed && term.op == Op::kAny;
      if (!placed || (to_join != nullptr && battle_.ground.at(self.cell) != crowd.terrain && !is_manned(*to_join)))
        return;
      if (to_join != nullptr && battle_.ground.at(self.cell) == to_join->terrain) return;
      to_join = &crowd;
      needs_many = term.op == Op::kCount;
    }
  }

  // So that of two places that a goal asks for, the second gets a runner too.
  [[nodiscard]] bool is_manned(const Crowd& crowd) const {
    if (needs_many || battle_.living > kFewRunners) return false;
    return std::ranges::any_of(battle_.present, [&](UnitIndex index) {
      const Unit& other = battle_.units[index];
      return other.alive() && battle_.ground.at(other.cell) == crowd.terrain && is_of(battle_, crowd, index);
    });
  }

  const Battle& battle_;
  UnitIndex unit_;
};

class Errand {
 public:
  Errand(const Battle& battle, UnitIndex unit, const Plan& fight)
      : battle_(battle),
        self_(battle.units[unit]),
        unit_(unit),
        quarry_(nearest_enemy(battle, self_.cell, self_.team)),
        fight_(fight),
        wishes_(battle, unit) {}

  [[nodiscard]] Plan plan() const {
    if (self_.moved || quarry_ == kNobody) return fight_;
    // Once a battle has jammed, only a team that wins by waiting can afford to.
    const bool patient = wishes_.has_time || !jammed(battle_);
    std::optional<Plan> plan;
    if (wishes_.to_join != nullptr) plan = run_for(*wishes_.to_join);
    if (!plan && wishes_.to_kill != nullptr) plan = greedy_strike(battle_, unit_, *wishes_.to_kill);
    if (!plan && wishes_.precious && patient && battle_.teams.living(self_.team) > 1) plan = from(self_.cell);
    if (!plan && wishes_.to_thin != nullptr && patient) plan = guard(*wishes_.to_thin);
    if (!plan && wishes_.to_kill != nullptr && !fights()) plan = along(pursuit({.prey = wishes_.to_kill}).move());
    return plan.value_or(fight_);
  }

 private:
  [[nodiscard]] bool fights() const { return fight_.action && fight_.action->target != unit_; }

  [[nodiscard]] Pursuit pursuit(Destination destination) const {
    destination.quarry = quarry_;
    return {battle_, unit_, destination};
  }

  [[nodiscard]] Plan from(Cell cell) const {
    Plan plan{.action = greedy_action_from(battle_, unit_, cell)};
    if (cell != self_.cell) plan.move = cell;
    return plan;
  }

  [[nodiscard]] std::optional<Plan> along(const std::optional<Detour>& way) const {
    if (!way || way->to == self_.cell) return std::nullopt;
    Plan plan = from(way->to);
    plan.steps_left = way->steps_left;
    return plan;
  }

  // The nearest runs past any fight. The others follow when they have none.
  [[nodiscard]] std::optional<Plan> run_for(const Crowd& crowd) const {
    if (battle_.ground.at(self_.cell) == crowd.terrain) {
      const bool stays = wishes_.has_time || wishes_.needs_many || !jammed(battle_);
      return stays ? std::optional(from(self_.cell)) : std::nullopt;
    }
    const Pursuit way = pursuit({.terrain = crowd.terrain});
    const std::optional<Detour> move = way.move();
    if (!move) return std::nullopt;
    const bool arrives = move->steps_left == 0 && (wishes_.needs_many || battle_.living > kFewRunners);
    const bool idle = !fights() && (wishes_.needs_many || (wishes_.to_thin == nullptr && wishes_.to_kill == nullptr));
    return arrives || idle || leads(way, crowd) ? along(move) : std::nullopt;
  }

  [[nodiscard]] bool leads(const Pursuit& way, const Crowd& crowd) const {
    bool first = false;
    if (battle_.living > kFewRunners) return first;
    way.try_charts([&](const Reach& chart) {
      const auto turns = [&](UnitIndex unit) {
        const int64_t pace = std::max(pace_of(battle_, unit), 1);
        return (way.way_left(chart, battle_.units[unit].cell) + pace - 1) / pace;
      };
      first = std::ranges::none_of(battle_.present, [&](UnitIndex index) {
        const Unit& other = battle_.units[index];
        return other.alive() && other.team == self_.team && has_marks_of(battle_, crowd, index) &&
               pace_of(battle_, index) != 0 && turns(index) < turns(unit_);
      });
      return true;
    });
    return first;
  }

  // It stands on the place or as near as it can, and fights whoever comes.
  [[nodiscard]] std::optional<Plan> guard(const Crowd& crowd) const {
    if (battle_.ground.at(self_.cell) == crowd.terrain) {
      const bool keeps_to_it = !fight_.move || battle_.ground.at(*fight_.move) == crowd.terrain;
      return fights() && keeps_to_it ? fight_ : from(self_.cell);
    }
    const std::optional<Detour> way = pursuit({.terrain = crowd.terrain}).move();
    if (!way || (fights() && way->steps_left != 0)) return std::nullopt;
    return along(way).value_or(fights() ? fight_ : from(self_.cell));
  }

  const Battle& battle_;
  const Unit& self_;
  UnitIndex unit_;
  UnitIndex quarry_;
  const Plan& fight_;
  Wishes wishes_;
};

}  // namespace

Plan with_goals_in_mind(const Battle& battle, UnitIndex unit, const Plan& fight) {
  return Errand(battle, unit, fight).plan();
}

}  // namespace sandtable
