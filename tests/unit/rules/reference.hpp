#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

// Targeting and movement as the manual words them, with no thought of speed and no code of the engine's.
namespace reference {

struct Spot {
  int x = 0;
  int y = 0;

  auto operator<=>(const Spot&) const = default;
};

struct Fighter {
  uint32_t id = 0;
  int team = 0;
  Spot at;
  int hp = 1;
  int strength = 0;
  int reach = 1;
  int speed = 1;
  bool archer = false;
  int agility = 0;
  int range = 0;
  bool advances = false;
  std::optional<Spot> march;
  std::optional<uint32_t> last_target;
  bool gone = false;
};

struct Field {
  int width = 0;
  int height = 0;
  bool euclidean = false;
  bool diagonal_steps = true;
  bool target_lock = true;
  bool dead_act = true;
  std::vector<Fighter> fighters;  // in creation order
};

// The log of a skirmish from tick 2 on.
std::string play_skirmish(Field field, int ticks);

// Where a unit of an army may move.
std::set<Spot> reachable(const Field& field, const Fighter& mover);

}  // namespace reference
