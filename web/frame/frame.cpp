#include "web/frame/frame.hpp"

#include "web/app/sharing.hpp"
#include "web/edit/edit_tab.hpp"
#include "web/experiments/experiments_tab.hpp"
#include "web/frame/back_button.hpp"
#include "web/laboratory/laboratory_tab.hpp"
#include "web/panels/keys.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/play/play_tab.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {

Frame::Frame() {
  set_language(browser::language());
  app.tabs.push_back(make_play_tab());
  app.tabs.push_back(make_edit_tab());
  app.tabs.push_back(make_laboratory_tab());
  app.tabs.push_back(make_experiments_tab());
}

void Frame::draw() {
  const ui::Page page;
  app.board.animation().set_time(browser::milliseconds() / 1000, browser::prefers_reduced_motion());
  handle_hotkeys(app);
  app.opener.work(app);
  app.pacer.update(app);
  app.games.update(app);
  const uint64_t revision = app.session.battle_revision();

  const Rect middle = layout_.draw(app, console);
  for (const auto& each : app.tabs) each->update(app);
  ui::draw_toasts(middle);
  app.opener.draw(app);
  gallery_.draw(app);
  campaign_.draw(app);
  quick_battle_.draw(app);
  check_.draw(app);
  console.draw_help(app);
  draw_keys_dialog(app);
  draw_link_dialog(app);

  answer_back_button(app);
  app.autosave.update(app);
  app.log_export.work();
  if (app.session.has_work() || app.session.battle_revision() != revision || app.board.animation().moving())
    window::request_frame();
}

}  // namespace sandtable::web
