#include "web/frame/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "web/app/app.hpp"
#include "web/panels/board_panel.hpp"
#include "web/panels/top_bar.hpp"
#include "web/panels/transport.hpp"
#include "web/platform/window.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr float kTopBarHeight = 48;
constexpr float kStripHeight = 40;
constexpr float kLeastSide = 180;
constexpr float kLeastBoard = 160;
constexpr float kNarrowestPhone = 320;

std::vector<const Pane*> panes_at(std::span<const Pane> panes, Pane::Place place) {
  std::vector<const Pane*> found;
  for (const Pane& pane : panes) {
    if (pane.place == place) found.push_back(&pane);
  }
  return found;
}

// With the timeline and its buttons under it.
void draw_board(App& app, Rect area) {
  const bool with_transport = app.tab().shows_transport(app);
  const Rect transport = cut_bottom(area, with_transport ? transport_height(area.GetWidth()) : 0);
  BoardTool* tool = app.tab().tool();
  draw_board_panel(app, area, tool != nullptr ? *tool : *app.tabs.front()->tool());
  if (with_transport) draw_transport(app, transport);
}

}  // namespace

void Layout::show_pane(const std::string& id) {
  last_shown_[id] = ++showings_;
  sheet_open_ = true;
  window::request_frame();
}

const Pane& Layout::front_of(const Panes& panes) const {
  return **std::ranges::max_element(panes, {}, [&](const Pane* pane) {
    const auto found = last_shown_.find(pane->id);
    return found == last_shown_.end() ? 0 : found->second;
  });
}

float& Layout::size_of(const Pane& pane) { return sizes_.try_emplace(pane.id, pane.size).first->second; }

void Layout::draw_strip(const Rect& area, const Panes& panes, const Pane* front) {
  const ui::Panel strip("strip." + panes.front()->id, area, {.padding = {0, 0}, .scrolls = false});
  draw::fill({area.Min.x, area.Max.y - 1, area.Max.x, area.Max.y}, color::kLine);
  Rect rest = area;
  if (ui::is_compact()) {
    const ui::Button fold{.icon = sheet_open_ ? "chevron-down" : "chevron-up", .look = ui::Look::kQuiet};
    if (ui::button("sheet.fold", cut_right(rest, kStripHeight), fold)) sheet_open_ = !sheet_open_;
  }
  const bool with_icons = std::ranges::all_of(panes, [&](const Pane* pane) {
    return ui::button_width({.label = pane->label, .icon = pane->icon}) - 8 <=
           column(rest, 0, panes.size(), 0).GetWidth();
  });
  for (size_t i = 0; i < panes.size(); ++i) {
    const Rect place = column(rest, i, panes.size(), 0);
    ui::Button label{.label = panes[i]->label, .icon = panes[i]->icon, .selected = panes[i] == front};
    if (!with_icons) label.icon = {};
    if (ui::tab("pane." + panes[i]->id, place, label)) show_pane(panes[i]->id);
  }
}

void Layout::draw_place(Rect area, const Panes& panes) {
  if (panes.empty()) return;
  const Pane& front = front_of(panes);
  if (panes.size() > 1) draw_strip(cut_top(area, kStripHeight), panes, &front);
  front.draw(area);
}

Rect Layout::draw_desktop(App& app, Console& console, Rect rest, std::span<const Pane> panes) {
  const Panes left = panes_at(panes, Pane::Place::kLeft);
  const Panes right = panes_at(panes, Pane::Place::kRight);
  const Panes centre = panes_at(panes, Pane::Place::kCentre);
  const float most_left = std::round(rest.GetWidth() * 0.24F);
  const float most_right = std::round(rest.GetWidth() * 0.4F);
  Rect left_edge;
  Rect right_edge;
  if (!left.empty()) {
    draw_place(cut_left(rest, std::min(size_of(front_of(left)), most_left)), left);
    left_edge = cut_left(rest, 1);
  }
  Rect right_area;
  if (!right.empty()) {
    right_area = cut_right(rest, std::min(size_of(front_of(right)), most_right));
    right_edge = cut_right(rest, 1);
  }

  const Rect middle = rest;
  const float share = centre.empty() ? 0 : front_of(centre).size;
  if (share > 0) draw_place(cut_top(rest, std::round(rest.GetHeight() * share), 1), centre);
  const float most_console = std::max(rest.GetHeight() - transport_height(rest.GetWidth()) - kLeastBoard, 48.0F);
  Rect console_edge;
  if (share < 1) {
    const bool with_console = app.tab().shows_console();
    const Rect console_area = cut_bottom(rest, with_console ? std::min(console_height_, most_console) : 0);
    if (with_console) console_edge = cut_bottom(rest, 1);
    draw_board(app, rest);
    if (with_console) console.draw(app, console_area);
  }
  draw_place(right_area, right);

  if (!left.empty()) ui::splitter("edge.left", left_edge, {1, 0}, size_of(front_of(left)), kLeastSide, most_left);
  if (!right.empty())
    ui::splitter("edge.right", right_edge, {-1, 0}, size_of(front_of(right)), kLeastSide + 80, most_right);
  if (console_edge.GetArea() > 0)
    ui::splitter("edge.console", console_edge, {0, -1}, console_height_, 72, most_console);
  return middle;
}

Rect Layout::draw_phone(App& app, Console& console, Rect rest, std::vector<Pane> panes) {
  if (app.tab().shows_console()) {
    panes.push_back({.id = "console", .label = tr("Console"), .icon = "terminal", .draw = [&](const Rect& area) {
                       console.draw(app, area);
                     }});
  }
  Panes all;
  for (const Pane& pane : panes) all.push_back(&pane);
  const Pane& front = front_of(all);
  // A tab with a centre pane is mostly about its panes, and a phone's keyboard leaves no room for the board either.
  const bool fills =
      !panes_at(panes, Pane::Place::kCentre).empty() || (ImGui::GetIO().WantTextInput && rest.GetHeight() < 520);
  const bool sideways =
      rest.GetWidth() > std::max(rest.GetHeight() * 1.3F, kNarrowestPhone + 240) && sheet_open_ && !fills;
  const float open_height =
      fills ? rest.GetHeight() : std::round(rest.GetHeight() * (app.tab().shows_transport(app) ? 0.37F : 0.49F));
  Rect sheet = sideways ? cut_right(rest, std::min(kNarrowestPhone, rest.GetWidth() - kNarrowestPhone - 1), 1)
                        : cut_bottom(rest, sheet_open_ ? open_height : kStripHeight, 1);
  if (rest.GetHeight() > 0) draw_board(app, rest);
  draw_strip(cut_top(sheet, kStripHeight), all, sheet_open_ ? &front : nullptr);
  if (sheet.GetHeight() > 0) front.draw(sheet);
  return rest.GetHeight() > 0 ? rest : sheet;
}

Rect Layout::draw(App& app, Console& console) {
  Rect rest = ui::screen();
  draw_top_bar(app, cut_top(rest, kTopBarHeight, 1));
  for (const std::string& id : std::exchange(app.panes_asked, {})) show_pane(id);
  const std::vector<Pane> panes = app.tab().panes(app);
  return ui::is_compact() ? draw_phone(app, console, rest, panes) : draw_desktop(app, console, rest, panes);
}

}  // namespace sandtable::web
