#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "web/app/tab.hpp"
#include "web/panels/console.hpp"

namespace sandtable::web {

// Shares the screen among the top bar, the board, the timeline, the console and the open tab's panes.
class Layout {
 public:
  // Returns the area over which toasts appear.
  Rect draw(App& app, Console& console);

 private:
  using Panes = std::vector<const Pane*>;

  void show_pane(const std::string& id);
  Rect draw_desktop(App& app, Console& console, Rect rest, std::span<const Pane> panes);
  Rect draw_phone(App& app, Console& console, Rect rest, std::vector<Pane> panes);
  void draw_place(Rect area, const Panes& panes);
  void draw_strip(const Rect& area, const Panes& panes, const Pane* front);
  [[nodiscard]] const Pane& front_of(const Panes& panes) const;
  float& size_of(const Pane& pane);

  std::map<std::string, int> last_shown_;  // by pane, as a count of show_pane() calls
  std::map<std::string, float> sizes_;
  int showings_ = 0;
  float console_height_ = 134;
  bool sheet_open_ = true;
};

}  // namespace sandtable::web
