#include "web/panels/top_bar.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/app/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/storage.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

using ui::Look;

void choose_language(std::string_view tag) {
  browser::fetch_translation(tag, [chosen = std::string(tag)](bool fetched) {
    if (!fetched) {
      ui::toast(ui::Tone::kError, tr("That language could not be loaded. Check the connection."));
      return;
    }
    set_language(chosen);
    storage::save_setting("language", chosen);
  });
}

void draw_logo(Rect& rest) {
  const Rect mark = with_height(cut_left(rest, 26, 10), 26);
  draw::box(mark, color::kAccent);
  draw::shape(Shape::kCircle, mark.Min + ImVec2(8.5F, 8.5F), 4, color::kPanel);
  draw::shape(Shape::kCircle, mark.Min + ImVec2(18, 8), 1.5F, color::kPanel);
  draw::shape(Shape::kCircle, mark.Min + ImVec2(8, 18), 1.5F, color::kPanel);
  draw::shape(Shape::kSquare, mark.Min + ImVec2(17.75F, 17.75F), 4, color::kPanel);
}

// On a phone, what has no room in the bar goes into the menu.
struct Crowded {
  bool undo = false;
  bool redo = false;
};

void export_log(App& app) {
  // Edit shows the set-up with no timeline, so no moment of the game has been chosen.
  app.log_export.download(app, app.tab().shows_transport(app) ? app.session.moment() : Moment::last());
}

void copy_in_newest_format(App& app) {
  app.autosave.keep(app);
  const auto tell = [] {
    ui::toast(ui::Tone::kSuccess, tr("This is a copy of the set-up under the newest rules. The original is kept."));
  };
  app.opener.open(app, app.session.setup_in_newest_format(), {.then = tell});
}

void draw_menu(App& app, Rect& rest, Crowded crowded = {}) {
  std::vector<ui::Choice> choices;
  std::vector<std::function<void()>> deeds;
  const auto offer = [&](ui::Choice choice, std::function<void()> deed) {
    choices.push_back(std::move(choice));
    deeds.push_back(std::move(deed));
  };
  if (crowded.undo && can_undo(app)) offer({"undo", tr("Undo"), "undo-2"}, [&] { undo(app); });
  if (crowded.redo && can_redo(app)) offer({"redo", tr("Redo"), "redo-2"}, [&] { redo(app); });
  if (ui::is_compact())
    offer({"campaign", tr("Campaign"), "flag"}, [&] { app.games.dialog = Games::Dialog::kCampaign; });
  offer({"quick", tr("Quick battle"), "dices"}, [&] { app.games.dialog = Games::Dialog::kQuickBattle; });
  if (ui::is_compact()) offer({"examples", tr("Examples"), "book-open"}, [&] { app.gallery_open = true; });
  offer({"saved", tr("Your battles"), "library"}, [&] { app.show_saved_battles(); });
  offer({"open", tr("Open a file…"), "folder-open"}, browser::pick_file);
  offer({"save", tr("Save the scenario"), "save"}, [&] { save_scenario(app); });
  offer({"log", tr("Export the log"), "scroll-text"}, [&] { export_log(app); });
  offer({"picture", tr("Export a picture of the board"), "image"},
        [&] { app.board.save_picture(file_name(app, ".png")); });
  if (app.session.script().format != kNewestFormat)
    offer({"upgrade", tr("Copy under the newest rules"), "copy"}, [&] { copy_in_newest_format(app); });
  if (ui::is_compact()) {
    const bool russian = language() == "ru";
    offer({"language", russian ? "English" : "Русский", "languages"}, [=] { choose_language(russian ? "en" : "ru"); });
  }
  offer({"keys", tr("Keyboard"), "keyboard"}, [&] { app.keys_open = true; });
  const Rect anchor =
      with_height(cut_right(rest, ui::control_height(), ui::is_compact() ? 0 : 4), ui::control_height());
  const bool open = ui::button("top.menu", anchor, {.icon = "menu", .tip = tr("Files and more"), .look = Look::kQuiet});
  if (const auto picked = ui::menu("top.menu", anchor, open, choices)) deeds[*picked]();
}

void draw_undo(App& app, Rect& rest) {
  const ui::Button button{.icon = "undo-2", .tip = tr("Undo"), .look = Look::kQuiet, .enabled = can_undo(app)};
  if (ui::button_left("top.undo", rest, button, 0)) undo(app);
}

void draw_redo(App& app, Rect& rest) {
  const ui::Button button{.icon = "redo-2", .tip = tr("Redo"), .look = Look::kQuiet, .enabled = can_redo(app)};
  if (ui::button_left("top.redo", rest, button, 0)) redo(app);
}

ui::Button tab_button(const App& app, size_t index, bool labelled) {
  const Tab& tab = *app.tabs[index];
  return {.label = labelled ? tab.label() : "",
          .icon = tab.icon(),
          .tip = labelled ? "" : tab.label(),
          .selected = index == app.open_tab};
}

float tab_width(const ui::Button& tab) { return ui::button_width(tab) + 8; }

float tabs_width(const App& app, bool labelled) {
  float width = 0;
  for (size_t i = 0; i < app.tabs.size(); ++i) width += tab_width(tab_button(app, i, labelled));
  return width;
}

void draw_tabs(App& app, Rect rest, bool labelled) {
  const float most = labelled ? FLT_MAX : std::floor(rest.GetWidth() / static_cast<float>(app.tabs.size()));
  for (size_t i = 0; i < app.tabs.size(); ++i) {
    const ui::Button tab = tab_button(app, i, labelled);
    if (ui::tab("tab." + std::string(app.tabs[i]->id()), cut_left(rest, std::min(tab_width(tab), most)), tab))
      app.show_tab(app.tabs[i]->id());
  }
}

void draw_title(App& app, Rect rest) {
  const std::string ruleset = translated(display_name(app.battle().ruleset));
  Rect title = rest;
  title.Max.x = std::max(rest.Max.x - 80, rest.Min.x);
  const float used = draw::text(title, battle_title(app.session.script().title), {.font = font::kHeading});
  cut_left(rest, used, 12);
  if (used + draw::text_width(ruleset, font::kSmall) + 26 <= title.GetWidth()) ui::chip(rest, ruleset, color::kMuted);
  draw_undo(app, rest);
  draw_redo(app, rest);
}

void draw_desktop(App& app, Rect rest) {
  const float middle = rest.GetCenter().x;
  const bool wide = rest.GetWidth() > 1300;
  draw_logo(rest);
  if (wide) draw::text(cut_left(rest, 182), "Sandtable", {.font = {.face = Face::kSemibold, .size = 17}});

  const std::array<ui::Choice, 2> languages{{{"en", "EN"}, {"ru", "RU"}}};
  const Rect switcher = with_height(cut_right(rest, 76, kGap), 30);
  if (const auto picked = ui::segmented("top.language", switcher, languages, language() == "ru" ? 1 : 0)) {
    choose_language(languages.at(*picked).id);
  }
  draw_menu(app, rest);
  ui::Button campaign{.label = tr("Campaign"), .icon = "flag", .look = Look::kQuiet};
  ui::Button examples{.label = tr("Examples"), .icon = "book-open", .look = Look::kQuiet};
  ui::Button saved{.label = tr("Your battles"), .icon = "library", .look = Look::kQuiet};
  for (ui::Button* const shrinking : {&saved, &examples, &campaign}) {
    const float buttons = ui::button_width(campaign) + ui::button_width(examples) + ui::button_width(saved);
    if (rest.GetWidth() - tabs_width(app, true) - buttons < 300) std::swap(shrinking->label, shrinking->tip);
  }
  if (ui::button_right("top.saved", rest, saved, 0)) app.show_saved_battles();
  if (ui::button_right("top.examples", rest, examples, 0)) app.gallery_open = true;
  if (ui::button_right("top.campaign", rest, campaign)) app.games.dialog = Games::Dialog::kCampaign;

  const bool labelled = rest.GetWidth() - tabs_width(app, true) > 240;
  const float width = tabs_width(app, labelled);
  const float left = std::round(std::min(std::max(middle - (width / 2), rest.Min.x + 380), rest.Max.x - width));
  draw_title(app, cut_left(rest, left - rest.Min.x));
  draw_tabs(app, rest, labelled);
}

void draw_phone(App& app, Rect rest) {
  const int spare = static_cast<int>(rest.GetWidth() / kFingertip) - static_cast<int>(app.tabs.size()) - 1;
  const Crowded crowded{.undo = spare < 1, .redo = spare < 2};
  draw_menu(app, rest, crowded);
  Rect history = cut_right(rest, kFingertip * static_cast<float>(std::clamp(spare, 0, 2)));
  if (!crowded.undo) draw_undo(app, history);
  if (!crowded.redo) draw_redo(app, history);
  draw_tabs(app, rest, tabs_width(app, true) <= rest.GetWidth());
}

// A picture that the last frame did not take was asked for where the panes hide the board.
void uncover_board_for_picture(App& app) {
  std::string name = app.board.take_picture_name();
  if (name.empty()) return;
  app.show_tab("play");
  app.board.save_picture(std::move(name));
}

void name_the_window(const std::string& title) {
  static std::string shown = "\n";
  if (std::exchange(shown, title) != title) browser::set_title(title.empty() ? "Sandtable" : title + " · Sandtable");
}

}  // namespace

void draw_top_bar(App& app, const Rect& area) {
  name_the_window(shortened(app.session.script().title));
  uncover_board_for_picture(app);
  const ui::Panel panel("top", area, {.padding = {0, 0}, .scrolls = false});
  Rect rest = inset(area, ui::is_compact() ? 6 : kPadding, 0);
  const bool roomy = area.GetWidth() > 420;
  if (ui::button_right(
          "top.share", rest,
          {.label = roomy ? tr("Share") : "", .icon = "link", .tip = roomy ? "" : tr("Share"), .look = Look::kPrimary}))
    share(app);
  if (app.autosave.failing() &&
      ui::button_right(
          "top.unsaved", rest,
          {.icon = "triangle-alert", .tip = tr("Not autosaved. Click to save a file."), .selected = true})) {
    save_scenario(app);
  }
  ui::is_compact() ? draw_phone(app, rest) : draw_desktop(app, rest);
}

}  // namespace sandtable::web
