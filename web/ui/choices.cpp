#include <algorithm>

#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::ui {
namespace {

constexpr float kMenuPadding = 6;

std::string id_of_choice(std::string_view id, const Choice& choice) { return std::string(id) + "." + choice.id; }
float height_of(const Choice& choice) { return choice.detail.empty() ? touchable(34) : 48; }

Rect place_menu(const Rect& anchor, std::span<const Choice> choices) {
  ImVec2 size(anchor.GetWidth(), 2 * kMenuPadding);
  for (const Choice& choice : choices) {
    const float words = std::max(draw::text_width(choice.label), draw::text_width(choice.detail, font::kSmall));
    size = {std::max(size.x, words + (choice.icon.empty() ? 60.0F : 88.0F)), size.y + height_of(choice)};
  }
  const Rect room = inset(screen(), kGap);
  const float below = room.Max.y - anchor.Max.y - 4;
  const float above = anchor.Min.y - room.Min.y - 4;
  const bool drops = size.y <= below || below >= above;
  // A phone has so little room on either side that a long list covers its anchor.
  size = ImMin(size, {room.GetWidth(), is_compact() ? room.GetHeight() : std::max(below, above)});
  const ImVec2 wanted(anchor.Min.x, drops ? anchor.Max.y + 4 : anchor.Min.y - 4 - size.y);
  const ImVec2 corner = ImClamp(wanted, room.Min, room.Max - size);
  return {corner, corner + size};
}

bool menu_item(std::string_view id, const Choice& choice, bool current) {
  const Rect rect = row(height_of(choice), 0);
  const Press state = list_row(id_of_choice(id, choice), rect, false);
  if (current) ImGui::SetItemDefaultFocus();
  Rect rest = inset(rect, 10, 6);
  if (!choice.icon.empty()) draw::icon(choice.icon, cut_left(rest, 18, 10).GetCenter(), 18, color::kMuted);
  if (current) draw::icon("check", cut_right(rest, 16, 4).GetCenter(), 16, color::kAccent);
  if (!choice.detail.empty())
    draw::text(cut_bottom(rest, 17), choice.detail, {.font = font::kSmall, .color = color::kMuted});
  draw::text(rest, choice.label, {.color = current ? color::kAccent : color::kText});
  return state.clicked;
}

}  // namespace

std::optional<size_t> segmented(std::string_view id, const Rect& rect, std::span<const Choice> choices,
                                size_t current) {
  draw::box(rect, color::kBackground);
  std::optional<size_t> picked;
  for (size_t i = 0; i < choices.size(); ++i) {
    const Button segment{.label = choices[i].label,
                         .icon = choices[i].icon,
                         .tip = choices[i].detail,
                         .look = i == current ? Look::kRaised : Look::kQuiet};
    // A finger needs the whole height.
    const Rect place = column(inset(rect, is_compact() ? 0 : 2), i, choices.size(), 2);
    if (button(id_of_choice(id, choices[i]), place, segment)) picked = i;
  }
  return picked;
}

std::optional<size_t> menu(std::string_view id, const Rect& anchor, bool open, std::span<const Choice> choices,
                           size_t current) {
  const ImGuiID popup = id_of(std::string(id) + ".menu");
  if (open) ImGui::OpenPopupEx(popup);
  if (!ImGui::IsPopupOpen(popup, ImGuiPopupFlags_None)) return {};
  const Rect area = place_menu(anchor, choices);
  ImGui::SetNextWindowPos(area.Min);
  ImGui::SetNextWindowSize(area.GetSize());
  if (!ImGui::BeginPopupEx(popup, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) return {};
  std::optional<size_t> picked;
  {
    const Panel list("menu", area, {.background = color::kNone, .padding = {kMenuPadding, kMenuPadding}});
    for (size_t i = 0; i < choices.size(); ++i) {
      if (menu_item(id, choices[i], i == current)) picked = i;
    }
  }
  if (picked || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return picked;
}

std::optional<size_t> dropdown(std::string_view id, const Rect& rect, std::span<const Choice> choices, size_t current,
                               Look look) {
  const bool quiet = look == Look::kQuiet;
  const Press state = list_row(id, rect, false, quiet ? color::kNone : color::kRaised);
  Rect rest = inset(rect, quiet ? 4 : 10, 0);
  draw::icon("chevron-down", cut_right(rest, 14, 4).GetCenter(), 14, color::kMuted);
  if (current < choices.size()) {
    const Choice& choice = choices[current];
    if (!choice.icon.empty()) draw::icon(choice.icon, cut_left(rest, 18, kGap).GetCenter(), 18, color::kMuted);
    draw::text(rest, choice.label, quiet ? Ink{.color = color::kMuted, .align = Align::kRight} : Ink{});
  }
  return menu(id, rect, state.clicked, choices, current);
}

}  // namespace sandtable::web::ui
