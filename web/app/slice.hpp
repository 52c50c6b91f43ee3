#pragma once

#include "core/public/battle.hpp"
#include "web/platform/browser.hpp"

namespace sandtable::web {

// The part of a frame that long work may take. Times are in milliseconds.
class Slice {
 public:
  // A battle that is being watched leaves most of the frame free; work that is being waited for takes more.
  static constexpr double kWatching = 3;
  static constexpr double kWaiting = 10;
  // Work that goes on for longer is shown, with Cancel.
  static constexpr double kPatience = 400;

  explicit Slice(double length) : end_(browser::milliseconds() + length) {}

  [[nodiscard]] bool lasts() const { return browser::milliseconds() < end_; }
  // As much as is done between two looks at the clock.
  static Work piece() { return Work(1000); }

 private:
  double end_;
};

}  // namespace sandtable::web
