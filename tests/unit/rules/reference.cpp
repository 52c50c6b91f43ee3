#include "tests/unit/rules/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

namespace reference {
namespace {

constexpr std::array<Spot, 8> kClockwise{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

Spot plus(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
int sign_of(int value) { return std::clamp(value, -1, 1); }
int straight_squared(Spot a, Spot b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

// The eight neighbours are at distance 1 under both rules.
int distance_squared(const Field& field, Spot a, Spot b) {
  const int longer = std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
  return field.euclidean && longer > 1 ? straight_squared(a, b) : longer * longer;
}

bool is_free(const Field& field, Spot spot) {
  if (spot.x < 0 || spot.y < 0 || spot.x >= field.width || spot.y >= field.height) return false;
  return std::ranges::none_of(
      field.fighters, [&](const Fighter& any) { return any.at.x == spot.x && any.at.y == spot.y && !any.gone; });
}

class Skirmish {
 public:
  explicit Skirmish(Field field) : field_(std::move(field)) {}

  std::string play(int ticks) {
    for (tick_ = 2; tick_ < 2 + ticks; ++tick_) {
      for (Fighter& fighter : field_.fighters) {
        if (!fighter.gone) act(fighter);
      }
      for (Fighter& fighter : field_.fighters) fighter.gone = fighter.hp == 0;
    }
    return log_;
  }

 private:
  void act(Fighter& self) {
    if (self.archer && attack(self, true)) return;
    if (attack(self, false)) return;
    if (self.march) {
      march(self);
    } else if (self.advances && self.speed > 0) {
      advance(self);
    }
  }

  bool attack(Fighter& self, bool shot) {
    std::vector<Fighter*> legal;
    for (Fighter& other : field_.fighters) {
      if (other.team == self.team || other.hp == 0) continue;
      const int away = distance_squared(field_, self.at, other.at);
      const bool in_reach = away <= self.reach * self.reach;
      if (shot ? !in_reach && away <= self.range * self.range : in_reach) legal.push_back(&other);
    }
    if (legal.empty()) return false;
    Fighter& target = *std::ranges::min(legal, {}, [&](const Fighter* other) {
      const bool locked = field_.target_lock && self.last_target == other->id;
      return std::tuple(!locked, shot ? distance_squared(field_, self.at, other->at) : 0, other->hp, other->id);
    });
    const int damage = shot ? self.agility : self.strength;
    self.last_target = target.id;
    target.hp = std::max(0, target.hp - damage);
    log_ += fmt::format("[{}] UNIT_ATTACKED attackerUnitId={} targetUnitId={} damage={} targetHp={}\n", tick_, self.id,
                        target.id, damage, target.hp);
    if (target.hp == 0) log_ += fmt::format("[{}] UNIT_DIED unitId={}\n", tick_, target.id);
    target.gone = target.hp == 0 && !field_.dead_act;
    return true;
  }

  [[nodiscard]] Spot heading(Spot from, Spot to) const {
    const Spot step{sign_of(to.x - from.x), sign_of(to.y - from.y)};
    if (field_.diagonal_steps) return step;
    return std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Spot{step.x, 0} : Spot{0, step.y};
  }

  bool try_step(Fighter& self, Spot step) {
    if (!is_free(field_, plus(self.at, step))) return false;
    self.at = plus(self.at, step);
    log_ += fmt::format("[{}] UNIT_MOVED unitId={} x={} y={}\n", tick_, self.id, self.at.x, self.at.y);
    return true;
  }

  void march(Fighter& self) {
    if (self.at != *self.march && self.speed > 0) try_step(self, heading(self.at, *self.march));
    if (self.at != *self.march) return;
    self.march.reset();
    log_ += fmt::format("[{}] MARCH_ENDED unitId={} x={} y={}\n", tick_, self.id, self.at.x, self.at.y);
  }

  void advance(Fighter& self) {
    std::optional<std::array<int, 4>> nearest;
    for (const Fighter& other : field_.fighters) {
      if (other.team == self.team || other.hp == 0) continue;
      const std::array rank{distance_squared(field_, self.at, other.at), straight_squared(self.at, other.at),
                            other.at.y, other.at.x};
      if (!nearest || rank < *nearest) nearest = rank;
    }
    if (!nearest) return;
    const Spot quarry{(*nearest)[3], (*nearest)[2]};
    const Spot ahead = heading(self.at, quarry);
    if (plus(self.at, ahead) == quarry || try_step(self, ahead)) return;
    const auto compass = static_cast<size_t>(std::ranges::find(kClockwise, ahead) - kClockwise.begin());
    for (const size_t eighths : {1, 2}) {
      if (eighths == 1 && !field_.diagonal_steps) continue;
      Spot first = kClockwise[(compass + eighths) % 8];
      Spot second = kClockwise[(compass + 8 - eighths) % 8];
      if (straight_squared(plus(self.at, second), quarry) < straight_squared(plus(self.at, first), quarry)) {
        std::swap(first, second);
      }
      if (try_step(self, first) || try_step(self, second)) return;
    }
  }

  Field field_;
  int tick_ = 0;
  std::string log_;
};

}  // namespace

std::string play_skirmish(Field field, int ticks) { return Skirmish(std::move(field)).play(ticks); }

std::set<Spot> reachable(const Field& field, const Fighter& mover) {
  std::set<Spot> reached;
  std::vector<Spot> frontier{mover.at};
  for (int steps = 0; steps < mover.speed && !frontier.empty(); ++steps) {
    std::vector<Spot> next;
    for (const Spot from : frontier) {
      for (const Spot step : kClockwise) {
        const Spot to = plus(from, step);
        const bool allowed = field.diagonal_steps || step.x == 0 || step.y == 0;
        if (allowed && is_free(field, to) && reached.insert(to).second) next.push_back(to);
      }
    }
    frontier = next;
  }
  return reached;
}

}  // namespace reference
