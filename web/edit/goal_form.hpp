#pragma once

#include <cstdint>
#include <string>

#include "core/public/battle.hpp"

namespace sandtable::web {
struct App;
}

namespace sandtable::web::edit {

// Lists the battle's goals, and writes the common ones. It holds names, which outlast a change of the catalog.
class GoalForm {
 public:
  // In the next rows of the current panel.
  void draw(App& app);

 private:
  enum class Kind : std::uint8_t { kCapture, kHoldOut, kEscort, kAssassinate };

  // Returns what is lacking for the goal, if anything.
  std::string draw_fields(const Battle& battle);
  [[nodiscard]] std::string line() const;

  Kind kind_ = Kind::kCapture;
  std::string team_;
  std::string enemy_;
  std::string terrain_;
  std::string type_;
  int64_t rounds_ = 8;
  bool has_deadline_ = false;
};

}  // namespace sandtable::web::edit
