#pragma once

#include "core/history/cursor.hpp"
#include "core/odds/odds.hpp"

namespace sandtable {

// The odds from any moment of one scenario, with the controllers playing on from there in place of its later moves.
class Outlook {
 public:
  struct View {
    odds::Odds odds;
    uint32_t line = 0;  // the last that was played on the way
  };

  explicit Outlook(Script script) : script_(std::move(script)), cursor_(script_) {}

  // Moments in rising order cost one replay between them.
  View from(Moment moment, const odds::Budget& budget);

  [[nodiscard]] const Script& script() const { return script_; }

 private:
  Script script_;
  history::Cursor cursor_;
  uint32_t line_ = 0;
};

}  // namespace sandtable
