#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "web/ui/rect.hpp"
#include "web/ui/theme.hpp"

namespace sandtable::web {

enum class Align : std::uint8_t { kLeft, kCentre, kRight };

struct Ink {
  Font font = font::kBody;
  Color color = color::kText;
  Align align = Align::kLeft;
};

struct Phrase {
  std::string text;
  Font font = font::kBody;
  Color color = color::kText;
  bool underlined = false;
};

// Paints in the current panel. Text is only ever text here: never a format string, never an ImGui label.
namespace draw {

ImDrawList& list();

// While one lives, painting goes over every panel.
class OnTop {
 public:
  OnTop();
  ~OnTop();
  OnTop(const OnTop&) = delete;
  OnTop& operator=(const OnTop&) = delete;
};

void box(const Rect& rect, Color fill, Color outline = color::kNone, float corner = kCorner);
void fill(const Rect& rect, Color color);
// A raised surface with a shadow, for what floats over the board.
void card(const Rect& rect);
// A meter. `other` is drawn in white from `share`, as what is about to be lost or gained.
void bar(const Rect& rect, float share, Color color, float other = -1);
void dashed_line(ImVec2 from, ImVec2 to, Color color, float thickness = 1.5F);
void arrow_head(ImVec2 tip, ImVec2 direction, float size, Color color);

// `name` is from assets/icons.txt or assets/icons-interface.txt.
void icon(std::string_view name, ImVec2 centre, float size, Color color = color::kText);
void shape(Shape shape, ImVec2 centre, float radius, Color color);
// A unit as the board shows it.
void token(std::string_view icon_name, const TeamLook& team, ImVec2 centre, float radius);

float text_width(std::string_view text, Font font = font::kBody);
// One line, in the middle of the rectangle's height and cut short with an ellipsis. Returns its width.
float text(const Rect& rect, std::string_view text, const Ink& ink = {});
float text_at(ImVec2 anchor, std::string_view words, const Ink& ink = {});
// The same, and cuts what it used off the left, or for `Align::kRight` the right, of `rest`.
void cut_text(Rect& rest, std::string_view words, const Ink& ink = {}, float gap = 6);
void phrases(Rect rect, std::span<const Phrase> phrases);

// Wrapped at the rectangle's width, from its top. Each returns the height.
float paragraph(const Rect& rect, std::span<const Phrase> phrases, Align align = Align::kLeft);
float paragraph(const Rect& rect, std::string_view text, const Ink& ink = {});
float paragraph_height(float width, std::span<const Phrase> phrases);
float paragraph_height(float width, std::string_view text, Font font = font::kBody);

}  // namespace draw
}  // namespace sandtable::web
