#pragma once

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

// One way that a series of rolls can fall. Dice read the faces given here, and add any further roll with face 0.
struct Fall {
  struct Roll {
    uint32_t face = 0;
    uint32_t faces = 0;
    uint32_t percent = 0;  // of a chance, whose face 1 is success; 0 where all faces are equally likely
  };

  std::vector<Roll> rolls;
  size_t used = 0;
};

// Every roll goes through here, so a preview or a look-ahead cannot see the next real one.
class Dice {
 public:
  static Dice real(Random& random) { return {&random, nullptr}; }
  static Dice expected() { return {nullptr, nullptr}; }
  static Dice loaded(Fall& fall) { return {nullptr, &fall}; }

  uint32_t pick(uint32_t faces) {
    if (faces <= 1) return 0;
    if (random_ != nullptr) return random_->below(faces);
    return fall_ != nullptr ? next_face({0, faces, 0}) : faces / 2;
  }

  bool chance(uint32_t percent) {
    if (percent == 0 || percent >= 100) return percent != 0;
    if (random_ != nullptr) return random_->below(100) < percent;
    return fall_ != nullptr ? next_face({0, 2, percent}) == 1 : percent >= 50;
  }

  // A percentage within `spread` of 100.
  uint32_t around_100(uint32_t spread) { return 100 - spread + pick(2 * spread + 1); }

 private:
  Dice(Random* random, Fall* fall) : random_(random), fall_(fall) {}

  uint32_t next_face(Fall::Roll roll) {
    if (fall_->used == fall_->rolls.size()) fall_->rolls.push_back(roll);
    return fall_->rolls[fall_->used++].face;
  }

  Random* random_;
  Fall* fall_;
};

}  // namespace sandtable
