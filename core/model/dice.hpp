#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "core/model/basics.hpp"

namespace sandtable {

// The battle's random numbers (SplitMix64). The standard generators' distributions differ between libraries.
class Random {
 public:
  explicit Random(uint64_t seed = 0) : state_(seed) {}

  uint64_t next() {
    uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
  }

  // From 0 to bound - 1. With 64 bits to draw on, the bias is below one part in four billion.
  uint32_t below(uint32_t bound) { return static_cast<uint32_t>(next() % bound); }

  [[nodiscard]] uint64_t state() const { return state_; }

 private:
  uint64_t state_;
};

// Told of each point inside an action at which the ways that led there can be merged.
class Milestones {
 public:
  virtual ~Milestones() = default;
  virtual void reach(std::span<const uint32_t> progress) = 0;
};

// One way that a series of rolls can fall. Dice read the faces given here, and add any further roll with face 0.
struct Fall {
  struct Roll {
    uint32_t face = 0;
    uint32_t faces = 0;
    uint32_t typical = 0;  // the median face, or for a chance its success
    double odds = 1;       // of the face, as it was last read
  };

  // Of the rolls from `first` on.
  [[nodiscard]] double odds(size_t first = 0) const {
    double product = 1;
    for (size_t at = first; at < rolls.size(); ++at) product *= rolls[at].odds;
    return product;
  }

  // On to the next way that the rolls from `first` on can fall, like an odometer; false after the last.
  bool turn_over(size_t first = 0) {
    while (rolls.size() > first && rolls.back().face + 1 == rolls.back().faces) rolls.pop_back();
    if (rolls.size() == first) return false;
    ++rolls.back().face;
    return true;
  }

  std::vector<Roll> rolls;
  size_t used = 0;
};

// Every roll goes through here, so a preview or a look-ahead cannot see the next real one.
class Dice {
 public:
  static Dice real(Random& random) { return {&random, nullptr}; }
  static Dice expected() { return {nullptr, nullptr}; }
  static Dice loaded(Fall& fall) { return {nullptr, &fall}; }

  [[nodiscard]] Dice telling(Milestones& listener) const {
    Dice dice = *this;
    dice.milestones_ = &listener;
    return dice;
  }

  [[nodiscard]] bool is_real() const { return random_ != nullptr; }
  [[nodiscard]] bool enumerates() const { return fall_ != nullptr; }
  [[nodiscard]] bool expects() const { return !is_real() && !enumerates(); }

  uint32_t pick(uint32_t faces) {
    if (faces <= 1) return 0;
    if (is_real()) return random_->below(faces);
    return enumerates() ? read({.faces = faces, .typical = faces / 2, .odds = 1.0 / faces}).face : faces / 2;
  }

  // As pick(), but real dice move on even where there is one face.
  uint32_t deal(uint32_t faces) { return is_real() ? random_->below(faces) : pick(faces); }

  bool chance(uint32_t percent) {
    if (percent == 0 || percent >= 100) return percent != 0;
    if (is_real()) return random_->below(100) < percent;
    if (expects()) return percent >= 50;
    Fall::Roll& roll = read({.faces = 2, .typical = 1});
    roll.odds = (roll.face == 1 ? percent : 100 - percent) / 100.0;
    return roll.face == 1;
  }

  // One of some outcomes, whose odds are above 0 and add up to 1. Only for dice that enumerate.
  uint32_t draw(std::span<const double> odds) {
    if (odds.size() <= 1) return 0;
    Fall::Roll fresh{.faces = static_cast<uint32_t>(odds.size())};
    if (fall_->used == fall_->rolls.size()) {
      double below = odds[0];
      while (below <= 0.5) below += odds[++fresh.typical];
    }
    Fall::Roll& roll = read(fresh);
    roll.odds = odds[roll.face];
    return roll.face;
  }

  // A percentage within `spread` of 100.
  uint32_t around_100(uint32_t spread) { return 100 - spread + pick(2 * spread + 1); }

  // Says that the rest of the action depends on nothing but the battle and `progress`.
  void milestone(std::initializer_list<uint32_t> progress) const {
    if (milestones_ != nullptr) milestones_->reach({progress.begin(), progress.size()});
  }

 private:
  Dice(Random* random, Fall* fall) : random_(random), fall_(fall) {}

  Fall::Roll& read(Fall::Roll fresh) {
    if (fall_->used == fall_->rolls.size()) fall_->rolls.push_back(fresh);
    return fall_->rolls[fall_->used++];
  }

  Random* random_;
  Fall* fall_;
  Milestones* milestones_ = nullptr;
};

}  // namespace sandtable
