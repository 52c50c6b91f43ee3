#include "core/orders/countdown.hpp"

#include "core/rules/goals.hpp"

namespace sandtable {

std::optional<uint32_t> rounds_left(const Battle& battle) {
  std::optional<uint32_t> least;
  const auto ends_before = [&](uint32_t round) {
    if (round > battle.round && (!least || round - battle.round < *least)) least = round - battle.round;
  };
  for (const Goal& goal : goals_of(battle)) {
    if (const std::optional<uint32_t> round = round_of_meeting(battle, goal)) {
      ends_before(*round);
    } else if (const std::optional<uint32_t> last = last_round_for(battle, goal)) {
      ends_before(*last + 1);
    }
  }
  return least;
}

}  // namespace sandtable
