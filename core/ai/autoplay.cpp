#include "core/ai/autoplay.hpp"

#include "core/ai/plan.hpp"
#include "core/ai/strategist.hpp"
#include "core/rules/ending.hpp"

namespace sandtable {
namespace {

void plan_and_play(Play& play, UnitIndex unit, Controller who, Work& work) {
  if (who == Controller::kStrategist) {
    strategist_step(play, unit, work);
  } else {
    carry_out(play, unit, plan_turn(play.battle, unit, who, work));
  }
}

}  // namespace

bool run_tick(Play& play, Work& work, Humans humans) { return run_tick(play, work, humans, plan_and_play); }

void play_to_end(Play& play) {
  Work work;
  while (!judge(play.battle)) {
    play.battle.timed = true;
    run_tick(play, work, Humans::kReplaced);
  }
}

}  // namespace sandtable
