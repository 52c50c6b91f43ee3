#pragma once

#include <cstdint>
#include <limits>

namespace sandtable {

// What the clock charges where teams take turns. These are for pacing, and free to be tuned.
struct Tariff {
  int16_t tick = 1;
  int16_t unit = 2;
  int16_t plan = 30;
  int16_t effect = 1;  // a trigger, or one unit in an area
};

// A budget for resumable work, in steps of roughly one skirmish unit's action: some tens of nanoseconds.
class Work {
 public:
  explicit Work(int64_t steps = std::numeric_limits<int64_t>::max(), Tariff tariff = {})
      : left_(steps), tariff_(tariff) {}

  void spend(int64_t steps) { left_ -= steps; }
  [[nodiscard]] int64_t left() const { return left_; }
  [[nodiscard]] bool exhausted() const { return left_ <= 0; }
  [[nodiscard]] Tariff tariff() const { return tariff_; }

 private:
  int64_t left_;
  Tariff tariff_;
};

}  // namespace sandtable
