#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/public/session.hpp"

namespace sandtable::web {

struct App;

// Asks the strategist about one ready unit after another, a slice a frame, until it has a move for one.
class Adviser {
 public:
  explicit Adviser(const App& app);

  // Whether the user has gone on to something else.
  [[nodiscard]] bool is_outdated(const App& app) const;
  // Tells whether it has finished.
  bool think(const Battle& battle);

  [[nodiscard]] UnitIndex unit() const { return unit_; }
  // Nothing if it would end the turn.
  [[nodiscard]] const std::optional<Order>& advice() const { return advice_; }

 private:
  uint64_t revision_;
  UnitIndex selected_;
  UnitIndex unit_;
  int asked_ = 0;
  std::optional<Orders> orders_;
  Agenda thoughts_;
  std::vector<Task> others_;
  std::optional<Order> advice_;
};

}  // namespace sandtable::web
