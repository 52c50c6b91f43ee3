#pragma once

#include <functional>
#include <string_view>

#include "web/ui/draw.hpp"

namespace sandtable::web::ui {

Rect screen();
// A phone held either way, or a window as small as one: the panels become tabs.
bool is_compact();
// A control's width or height, raised on a phone to what a finger can hit.
float touchable(float size);
inline float control_height() { return touchable(kControlHeight); }

// The one window that holds every panel.
class Page {
 public:
  Page();
  ~Page();
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;
};

struct PanelStyle {
  Color background = color::kPanel;
  ImVec2 padding{kPadding, kPadding};
  bool scrolls = true;
  bool floats = false;  // it lies over other panels, and hides their controls
};

// For a card that paints its own surface.
inline constexpr PanelStyle kFloating{.background = color::kNone, .padding = {0, 0}, .scrolls = false, .floats = true};

// A clipped area, current while it lives, that scrolls by wheel, finger and keyboard. Panels can nest.
class Panel {
 public:
  Panel(std::string_view id, const Rect& area, const PanelStyle& style = {});
  ~Panel();
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;

 private:
  ImGuiID outer_card_;
};

// Tells the browser tests of a control in the current panel.
void note_control(std::string_view id, const Rect& rect);

// The current panel is filled from the top: each of these takes the next piece of it, at its full width.
Rect row(float height = control_height(), float gap_after = kGap);
void space(float height = kGap);
void divider();
// A section's title, which is shown in capitals, with a remark on its right.
void caption(std::string_view title, std::string_view remark = {});
void paragraph(std::string_view text, const Ink& ink = {.color = color::kMuted}, float gap_after = kGap);
// Draws a label on the left of a new row, and returns the right of it for a control.
Rect labelled_row(std::string_view label, float control_width = 120);
// Takes `count` rows and calls `draw_row` only for those in sight, or a step away for the keyboard.
void rows(size_t count, float height, const std::function<void(size_t, Rect)>& draw_row);

float row_width();
// From the next row down to the panel's bottom.
Rect remaining();

// A draggable edge. It changes `size` by the pointer's travel along `direction`, within the bounds.
void splitter(std::string_view id, const Rect& edge, ImVec2 direction, float& size, float least, float most);

}  // namespace sandtable::web::ui
