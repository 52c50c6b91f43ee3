#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/basics.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web {

struct App;

// Who won and why, and what each unit did. It lies over the board from the battle's end until it is closed.
class EndScreen {
 public:
  void draw(App& app, const Rect& board);

 private:
  void rank(const App& app);
  void draw_table(App& app, Rect rest);

  std::optional<uint64_t> ranked_for_;
  std::vector<UnitIndex> ranking_;  // by damage dealt
  bool closed_ = false;
};

}  // namespace sandtable::web
