#include "web/app/app.hpp"

#include <utility>

#include "web/platform/window.hpp"

namespace sandtable::web {

void App::show_tab(std::string_view id) {
  for (size_t i = 0; i < tabs.size(); ++i) {
    if (tabs[i]->id() == id) open_tab = i;
  }
  if (tab().changes_setup()) opener.come_back(*this);
  window::request_frame();
}

void App::show_pane(std::string id) {
  panes_asked.push_back(std::move(id));
  window::request_frame();
}

void App::focus_console() {
  show_pane("console");
  console_asked = true;
}

void App::show_saved_battles() {
  gallery_open = saved_battles_asked = true;
  window::request_frame();
}

void App::forget_battle() {
  forecast.forget();
  games.forget();
  pacer.pause();
  selection.clear();
  board.reset();
  blow.close();
  remarks.clear();
}

}  // namespace sandtable::web
