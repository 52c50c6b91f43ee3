#pragma once

#include <functional>
#include <string_view>

#include "core/public/battle.hpp"

namespace sandtable::web {

struct App;

namespace edit {

// Asks for a ruleset and a size, and opens an empty board.
class NewBattleDialog {
 public:
  void open(const Battle& current);
  void draw(App& app, const std::function<void()>& on_made);

 private:
  void draw_rulesets();
  void draw_sizes();

  bool open_ = false;
  Ruleset ruleset_ = Ruleset::kArmy;
  Point size_{8, 8};
};

// A row with the fields "ID.width" and "ID.height". Tells whether they changed `size`.
bool size_fields(std::string_view id, Point& size);

}  // namespace edit
}  // namespace sandtable::web
