#include "web/app/app.hpp"

#include "web/app/sharing.hpp"
#include "web/edit/edit_tab.hpp"
#include "web/experiments/experiments_tab.hpp"
#include "web/laboratory/laboratory_tab.hpp"
#include "web/panels/keys.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/storage.hpp"
#include "web/platform/window.hpp"
#include "web/play/play_tab.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {

App::App() {
  const std::string chosen = storage::setting("language");
  set_language(chosen.empty() ? browser::language() : chosen);
  tabs.push_back(make_play_tab());
  tabs.push_back(make_edit_tab());
  tabs.push_back(make_laboratory_tab());
  tabs.push_back(make_experiments_tab());
}

void App::show_tab(std::string_view id) {
  for (size_t i = 0; i < tabs.size(); ++i) {
    if (tabs[i]->id() == id) open_tab = i;
  }
  window::request_frame();
}

void App::forget_battle() {
  pacer.pause();
  selection.clear();
  board.reset();
  blow.close();
  console.clear();
}

void App::frame() {
  const ui::Page page;
  board.animation().set_time(browser::milliseconds() / 1000, browser::prefers_reduced_motion());
  handle_hotkeys(*this);
  opener.work(*this);
  pacer.update(*this);
  const uint64_t revision = session.battle_revision();

  layout.draw(*this);
  for (const auto& each : tabs) each->update(*this);
  opener.draw(*this);
  gallery.draw(*this);
  help.draw(*this);
  draw_keys_dialog(*this);
  draw_link_dialog(*this);

  autosave.update(*this);
  log_export.work();
  if (session.has_work() || session.battle_revision() != revision || board.animation().moving())
    window::request_frame();
}

}  // namespace sandtable::web
