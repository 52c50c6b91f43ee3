#include "core/words/advice.hpp"

#include "core/rules/squad_combat.hpp"
#include "core/rules/targeting.hpp"
#include "core/space/gait.hpp"
#include "core/words/names.hpp"

namespace sandtable {
namespace {

// Whether one unit could harm another in its next turn, if nothing stood in its way.
bool threatens(const Battle& battle, UnitIndex enemy, UnitIndex unit) {
  const Cell offset = battle.units[unit].cell - battle.units[enemy].cell;
  return battle.units[enemy].team != battle.units[unit].team &&
         gait_of(battle).steps_to_range(offset, striking_range(battle, enemy)) <= pace_of(battle, enemy);
}

class Reasoning {
 public:
  Reasoning(const Battle& battle, std::span<const Task> tasks)
      : before_(battle), after_(battle), unit_(tasks[0].unit), plan_(tasks[0].plan) {
    Play first(after_, nullptr, Dice::expected());
    carry_out(first, unit_, plan_);
    at_last_ = after_;
    Play rest(at_last_, nullptr, Dice::expected());
    for (const Task& task : tasks.subspan(1)) carry_out(rest, task.unit, task.plan);
  }

  [[nodiscard]] Text sentence() const {
    if (after_.over() && after_.winner == before_.units[unit_].team) return say("That should win the battle.");
    if (!plan_.action) return for_move();
    const UnitIndex target = plan_.action->target;
    const bool at_enemy = target < before_.units.size() && before_.units[target].team != before_.units[unit_].team;
    return at_enemy ? for_blow(target) : say("That does more for the team than any blow would now.");
  }

 private:
  [[nodiscard]] int threats_in(const Battle& battle) const {
    int count = 0;
    battle.for_each_living([&](UnitIndex enemy) { count += threatens(battle, enemy, unit_) ? 1 : 0; });
    return count;
  }

  [[nodiscard]] Text for_blow(UnitIndex target) const {
    const Text name = unit_name(before_, target);
    if (!after_.units[target].alive()) return say("That should finish {0}.", name);
    if (!at_last_.units[target].alive()) return say("The others can then finish {0} in this turn.", name);
    if (before_.squads()) {
      const Stance stance = plan_.move ? after_move(before_, unit_, *plan_.move) : stance_of(before_, unit_);
      const Side side = attack_from(before_, stance, target).value_or(Strike{}).side;
      if (side == Side::kFlank) return say("That strikes {0} in the flank.", name);
      if (side == Side::kRear) return say("That strikes {0} in the rear.", name);
    }
    if (threats_in(at_last_) == 0) return say("It strikes from where no enemy can reach it next turn.");
    return say("Of all that it can strike, {0} gains the team most, even after the enemy's reply.", name);
  }

  [[nodiscard]] Text for_move() const {
    if (!plan_.move) return say("That keeps its front to the enemy.");
    const int threats = threats_in(at_last_);
    if (threats < threats_in(before_)) {
      return threats == 0 ? say("That takes it out of the enemy's reach.") : say("Fewer enemies can reach it there.");
    }
    bool strikes_next = false;
    at_last_.for_each_living([&](UnitIndex enemy) { strikes_next |= threatens(at_last_, unit_, enemy); });
    if (strikes_next) return say("From there it can strike next turn.");
    return threats == 0 ? say("It takes up its place while no enemy can reach it.")
                        : say("From there the team stands best after the enemy's reply.");
  }

  const Battle& before_;
  Battle after_;    // the first task
  Battle at_last_;  // all of them
  UnitIndex unit_;
  const Plan& plan_;
};

}  // namespace

Text reason_for(const Battle& battle, std::span<const Task> tasks) { return Reasoning(battle, tasks).sentence(); }

}  // namespace sandtable
