#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/public/text.hpp"
#include "web/play/play_tool.hpp"

namespace sandtable::web {

// The selected unit: what it is, what it can do and will do, and what has happened to it. With none, the battle.
class Inspector {
 public:
  void draw(App& app, PlayTool& tool, const Rect& area);

 private:
  struct Memory {
    uint64_t entry = 0;
    Tick tick = 0;
    Text words;
    std::optional<int64_t> change;
    uint32_t after = 0;
  };

  void refresh(const App& app, UnitIndex unit);
  void draw_intent(const Battle& battle, UnitIndex unit) const;
  void draw_history(App& app) const;

  std::optional<std::pair<uint64_t, UnitIndex>> refreshed_for_;
  bool was_playing_ = false;  // a pause brings the intent back
  Text intent_;
  std::vector<Memory> history_;  // the latest first
};

}  // namespace sandtable::web
