#pragma once

#include <optional>

#include "web/gallery/examples.hpp"
#include "web/gallery/saved_battles.hpp"
#include "web/gallery/versions.hpp"

namespace sandtable::web::gallery {

// The dialog of examples and saved battles.
class Dialog {
 public:
  void draw(App& app);

 private:
  void open(App& app);
  void draw_heading();
  void draw_list(App& app, const Rect& area);

  bool open_ = false;
  bool shows_saved_ = false;
  Filter filter_;
  Examples examples_;
  SavedBattles saved_;
  std::optional<Versions> versions_;  // in place of either
};

}  // namespace sandtable::web::gallery
