#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "web/ui/draw.hpp"

// Every widget takes an id, such as "top.share", and the rectangle that it fills. The id is never shown; it must be
// unique on the page, and is the name by which a browser test finds the widget.
namespace sandtable::web::ui {

ImGuiID id_of(std::string_view id);

struct Press {
  bool clicked = false;  // by pointer or keyboard
  bool hovered = false;
  bool held = false;
  bool focused = false;  // the keyboard is on it

  explicit operator bool() const { return clicked; }
};

// Makes an area clickable and reachable by Tab, for a widget that paints itself.
Press press(std::string_view id, const Rect& rect, bool enabled = true);
// Says this when the keyboard comes to the last widget.
void name_for_screen_readers(std::string_view name);
// Explains the last widget when the pointer rests on it or the keyboard is on it, and names it for screen readers.
void tooltip(std::string_view text);

enum class Look : std::uint8_t { kRaised, kQuiet, kPrimary, kOutlined };

struct Button {
  std::string label;
  std::string_view icon;
  std::string_view key;  // the hotkey to show, such as "E"
  std::string tip;
  Look look = Look::kRaised;
  bool selected = false;
  bool enabled = true;
};

float button_width(const Button& button);
bool button(std::string_view id, const Rect& rect, const Button& button);
// A button of its natural width, cut off one end of `rest`.
bool button_left(std::string_view id, Rect& rest, const Button& spec, float gap = kGap);
bool button_right(std::string_view id, Rect& rest, const Button& spec, float gap = kGap);

// A tab of the top bar, underlined when selected.
bool tab(std::string_view id, const Rect& rect, const Button& tab);

// The background of a row or tile that can be picked; paint its content afterwards.
Press list_row(std::string_view id, const Rect& rect, bool selected, Color resting = color::kNone);

struct Card {
  std::string title;
  std::string detail;
  std::string_view icon;
  std::string_view key;
  bool selected = false;
  bool enabled = true;
};

// These two take the next row of the panel, as high as their text needs. A fact is a card that cannot be pressed.
Press card(std::string_view id, const Card& card);
void fact(const Card& fact);

// A big figure over its label.
void stat_tile(const Rect& rect, std::string_view figure, std::string_view label, std::string_view icon = {});
// A pill cut off the left of `rest`, with a team's shape if one is given.
void chip(Rect& rest, std::string_view label, Color color, std::optional<Shape> shape = {});
// Cut off the right of `rest`.
void key_cap(Rect& rest, std::string_view key, Color color = color::kMuted);

struct Choice {
  std::string id;  // a test finds the choice as "WIDGET.ID"
  std::string label;
  std::string_view icon;
  std::string detail;
};

// Each returns the choice that was picked in this frame. `current` may be past the end, for none.
std::optional<size_t> segmented(std::string_view id, const Rect& rect, std::span<const Choice> choices, size_t current);
std::optional<size_t> dropdown(std::string_view id, const Rect& rect, std::span<const Choice> choices, size_t current,
                               Look look = Look::kRaised);
// A list that drops from `anchor` when `open` is true, and stays until something is picked or it is dismissed.
std::optional<size_t> menu(std::string_view id, const Rect& anchor, bool open, std::span<const Choice> choices,
                           size_t current = SIZE_MAX);

// Each returns whether it changed the value.
bool toggle(std::string_view id, const Rect& rect, std::string_view label, bool& on);

// Whether the keyboard is busy with a widget, a text field or a dialog, and so not with the board.
bool keyboard_is_on_widget();
void return_keyboard_to_board();
// A key or chord, such as `ImGuiMod_Shortcut | ImGuiKey_Z`, pressed while no text field or dialog has the keyboard.
bool hotkey(ImGuiKeyChord chord, bool repeats = false);
// The same for a sign or a digit, wherever the layout has it.
bool hotkey_character(char character);

}  // namespace sandtable::web::ui
