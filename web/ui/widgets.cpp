#include "web/ui/widgets.hpp"

#include <algorithm>

#include "web/platform/browser.hpp"
#include "web/platform/input.hpp"
#include "web/platform/window.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web::ui {
namespace {

constexpr float kIconSize = 16;
constexpr float kButtonPadding = 12;

bool keyboard_is_on_last_widget() { return ImGui::IsItemFocused() && !ImGui::GetCurrentContext()->NavDisableHighlight; }

bool hotkeys_are_live() {
  const ImGuiContext& gui = *ImGui::GetCurrentContext();
  return !gui.IO.WantTextInput && gui.WantTextInputNextFrame != 1 && gui.OpenPopupStack.empty();
}

Font font_of(const Button& button) {
  return button.look == Look::kPrimary || button.look == Look::kOutlined ? font::kStrong : font::kBody;
}

float key_cap_width(std::string_view key) { return std::max(draw::text_width(key, font::kCaption) + 10, 20.0F); }
bool shows_key(std::string_view key) { return !key.empty() && !is_compact(); }

float content_width(const Button& button) {
  float width = draw::text_width(button.label, font_of(button));
  if (!button.icon.empty()) width += kIconSize + (button.label.empty() ? 0 : kGap);
  if (shows_key(button.key)) width += kGap + key_cap_width(button.key);
  return width;
}

void paint_content(const Rect& rect, const Button& button, Color icon_color, Color text_color) {
  Rect rest = around(rect.GetCenter(), std::min(content_width(button), rect.GetWidth() - 8), rect.GetHeight());
  if (!button.icon.empty()) draw::icon(button.icon, cut_left(rest, kIconSize, kGap).GetCenter(), kIconSize, icon_color);
  if (shows_key(button.key)) key_cap(rest, button.key, text_color);
  if (!button.label.empty()) draw::text(rest, button.label, {.font = font_of(button), .color = text_color});
}

// Returns the colour for what goes on it.
Color paint_surface(const Rect& rect, Look look, bool hovered) {
  switch (look) {
    case Look::kPrimary:
      draw::box(rect, mixed(color::kAccent, color::kWhite, hovered ? 0.25F : 0));
      return color::kPanel;
    case Look::kOutlined:
      draw::box(rect, faded(color::kAccent, hovered ? 0.22F : 0.12F), color::kAccent);
      return color::kAccent;
    case Look::kRaised:
      draw::box(rect, hovered ? color::kHover : color::kRaised);
      return color::kText;
    case Look::kQuiet:
      break;
  }
  if (hovered) draw::box(rect, color::kRaised);
  return hovered ? color::kText : color::kMuted;
}

float detail_height(const Card& card, float width) {
  return card.detail.empty() ? 0 : draw::paragraph_height(width, card.detail, font::kSmall);
}

void paint_words(Rect rest, const Card& card, Color title, Color detail) {
  rest = with_height(rest, 18 + detail_height(card, rest.GetWidth()));
  draw::text(cut_top(rest, 18), card.title, {.font = font::kStrong, .color = title});
  if (!card.detail.empty()) draw::paragraph(rest, card.detail, {.font = font::kSmall, .color = detail});
}

}  // namespace

ImGuiID id_of(std::string_view id) {
  return ImHashData(id.data(), id.size(), ImGui::GetCurrentWindow()->IDStack.back());
}

Press press(std::string_view id, const Rect& rect, bool enabled) {
  const ImGuiID key = id_of(id);
  note_control(id, rect);
  if (!ImGui::ItemAdd(rect, key, nullptr, enabled ? ImGuiItemFlags_None : ImGuiItemFlags_Disabled)) return {};
  Press result;
  result.clicked = ImGui::ButtonBehavior(rect, key, &result.hovered, &result.held);
  result.focused = keyboard_is_on_last_widget();
  if (result.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (result.focused) {
    const Rect clip = inset(ImGui::GetCurrentWindow()->ClipRect, 1);
    Rect ring = inset(rect, -2);
    ring.ClipWithFull(clip);
    ImGui::GetForegroundDrawList()->AddRect(ring.Min, ring.Max, color::kWhite, kCorner + 2, 0, 2);
  }
  return result;
}

void name_for_screen_readers(std::string_view name) {
  static ImGuiID named = 0;
  if (name.empty() || !keyboard_is_on_last_widget() || named == ImGui::GetItemID()) return;
  named = ImGui::GetItemID();
  browser::announce(name);
}

void tooltip(std::string_view text) {
  constexpr float kDelay = 0.4F;
  name_for_screen_readers(text);
  const ImGuiContext& gui = *ImGui::GetCurrentContext();
  const bool pointed_at = gui.HoveredId == ImGui::GetItemID() && gui.ActiveId == 0 && !input::by_touch();
  if (text.empty() || !(pointed_at || keyboard_is_on_last_widget())) return;
  if (pointed_at && gui.HoveredIdNotActiveTimer < kDelay) {
    window::request_frame(kDelay - gui.HoveredIdNotActiveTimer);
    return;
  }
  const draw::OnTop on_top;
  const Rect owner = gui.LastItemData.Rect;
  const float width = std::min(draw::text_width(text, font::kSmall), 280.0F);
  const ImVec2 size(width + 20, draw::paragraph_height(width, text, font::kSmall) + 12);
  const bool below = owner.Max.y + size.y + 12 < screen().Max.y;
  const ImVec2 corner(std::max(std::min(owner.GetCenter().x - (size.x / 2), screen().Max.x - size.x - 6), 6.0F),
                      below ? owner.Max.y + 6 : owner.Min.y - size.y - 6);
  const Rect bubble(ImFloor(corner), ImFloor(corner) + size);
  draw::box(bubble, color::kHover, color::kOutline);
  draw::paragraph(inset(bubble, 10, 6), text, {.font = font::kSmall});
}

float button_width(const Button& button) {
  return touchable(button.label.empty() ? kControlHeight : content_width(button) + (2 * kButtonPadding));
}

bool button(std::string_view id, const Rect& rect, const Button& button) {
  const Press state = press(id, rect, button.enabled);
  name_for_screen_readers(button.label);
  tooltip(button.tip);
  Look look = button.selected ? Look::kOutlined : button.look;
  if (!button.enabled && look != Look::kQuiet) look = Look::kRaised;
  const Color ink = paint_surface(rect, look, state.hovered);
  const Color shown = button.enabled ? ink : faded(color::kFaint, 0.7F);
  paint_content(rect, button, shown, shown);
  return state.clicked;
}

bool button_left(std::string_view id, Rect& rest, const Button& spec, float gap) {
  return button(id, with_height(cut_left(rest, button_width(spec), gap), control_height()), spec);
}

bool button_right(std::string_view id, Rect& rest, const Button& spec, float gap) {
  return button(id, with_height(cut_right(rest, button_width(spec), gap), control_height()), spec);
}

bool tab(std::string_view id, const Rect& rect, const Button& tab) {
  const Press state = press(id, rect);
  name_for_screen_readers(tab.label);
  tooltip(tab.tip);
  const Color ink = tab.selected || state.hovered ? color::kText : color::kMuted;
  paint_content(rect, tab, tab.selected ? color::kAccent : ink, ink);
  if (tab.selected) draw::fill({rect.Min.x + 4, rect.Max.y - 2, rect.Max.x - 4, rect.Max.y}, color::kAccent);
  return state.clicked;
}

Press list_row(std::string_view id, const Rect& rect, bool selected, Color resting) {
  const Press state = press(id, rect);
  if (selected) {
    draw::box(rect, faded(color::kAccent, 0.12F), faded(color::kAccent, 0.7F));
  } else {
    const Color lit = resting == color::kNone ? color::kRaised : color::kHover;
    draw::box(rect, state.hovered ? lit : resting);
  }
  return state;
}

Press card(std::string_view id, const Card& card) {
  const float margins = 24 + (card.icon.empty() ? 0 : 32) + (shows_key(card.key) ? key_cap_width(card.key) + kGap : 0);
  const Rect rect = row(touchable(18 + detail_height(card, row_width() - margins) + 18), 6);
  const Press state = press(id, rect, card.enabled);
  name_for_screen_readers(card.title + ". " + card.detail);
  Color ink = paint_surface(rect, card.selected ? Look::kOutlined : Look::kRaised, state.hovered);
  if (!card.enabled) ink = color::kFaint;
  Rect rest = inset(rect, 12, 0);
  if (!card.icon.empty()) draw::icon(card.icon, cut_left(rest, 22, 10).GetCenter(), 22, ink);
  if (shows_key(card.key)) key_cap(rest, card.key, card.selected ? ink : color::kMuted);
  paint_words(rest, card, ink, card.enabled ? color::kMuted : color::kFaint);
  return state;
}

void fact(const Card& fact) {
  Rect rest = row(std::max(18 + detail_height(fact, row_width() - 44), 32.0F), 10);
  Rect side = cut_left(rest, 32, 12);
  const Rect tile = cut_top(side, 32);
  draw::box(tile, color::kRaised);
  draw::icon(fact.icon, tile.GetCenter(), 18, color::kMuted);
  paint_words(rest, fact, color::kText, color::kMuted);
}

void stat_tile(const Rect& rect, std::string_view figure, std::string_view label, std::string_view icon) {
  draw::box(rect, color::kRaised);
  Rect rest = with_height(inset(rect, 10, 0), 42);
  Rect top = cut_top(rest, 24);
  const Font font = draw::text_width(figure, font::kFigure) > top.GetWidth() ? font::kStrong : font::kFigure;
  draw::cut_text(top, figure, {.font = font}, 2);
  if (!icon.empty() && top.GetWidth() >= 15) draw::icon(icon, cut_right(top, 15).GetCenter(), 15, color::kFaint);
  rest.Max.x += 6;
  draw::text(rest, label, {.font = font::kSmall, .color = color::kMuted});
}

void chip(Rect& rest, std::string_view label, Color color, std::optional<Shape> shape) {
  const Rect pill = with_height(cut_left(rest, draw::text_width(label, font::kSmall) + (shape ? 32 : 18), kGap), 22);
  draw::box(pill, faded(color, 0.16F), color::kNone, 11);
  Rect inside = inset(pill, 9, 0);
  if (shape) draw::shape(*shape, cut_left(inside, 8, 6).GetCenter(), 4, color);
  draw::text(inside, label, {.font = font::kSmall, .color = color});
}

void key_cap(Rect& rest, std::string_view key, Color color) {
  const Rect cap = with_height(cut_right(rest, key_cap_width(key), kGap), 20);
  draw::box(cap, color::kNone, faded(color, 0.4F), 4);
  draw::text(cap, key, {.font = font::kCaption, .color = color, .align = Align::kCentre});
}

bool toggle(std::string_view id, const Rect& rect, std::string_view label, bool& on) {
  const Press state = press(id, rect);
  name_for_screen_readers(label);
  on = on != state.clicked;
  Rect rest = rect;
  const Rect track = with_height(cut_right(rest, 34, kGap), 20);
  draw::box(track, on ? color::kAccent : color::kOutline, color::kNone, 10);
  draw::list().AddCircleFilled(track.GetCenter() + ImVec2(on ? 7 : -7, 0), 7, on ? color::kPanel : color::kMuted);
  draw::text(rest, label, {.color = state.hovered ? color::kText : color::kMuted});
  return state.clicked;
}

bool keyboard_is_on_widget() {
  const ImGuiContext& gui = *ImGui::GetCurrentContext();
  return gui.IO.WantTextInput || !gui.OpenPopupStack.empty() || (gui.NavId != 0 && !gui.NavDisableHighlight);
}

void return_keyboard_to_board() { ImGui::GetCurrentContext()->NavDisableHighlight = true; }

bool hotkey(ImGuiKeyChord chord, bool repeats) {
  return hotkeys_are_live() &&
         ImGui::IsKeyChordPressed(chord, ImGuiKeyOwner_Any, repeats ? ImGuiInputFlags_Repeat : ImGuiInputFlags_None);
}

bool hotkey_character(char character) {
  return hotkeys_are_live() && ImGui::GetIO().InputQueueCharacters.contains(static_cast<ImWchar>(character));
}

}  // namespace sandtable::web::ui
