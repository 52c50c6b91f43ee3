#pragma once

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

// A layout is made by cutting pieces off a rectangle. Each `cut_` returns the piece and leaves the rest, less a gap.
namespace sandtable::web {

using Rect = ImRect;

inline Rect cut_left(Rect& rest, float width, float gap = 0) {
  const Rect piece(rest.Min.x, rest.Min.y, std::min(rest.Min.x + width, rest.Max.x), rest.Max.y);
  rest.Min.x = std::min(piece.Max.x + gap, rest.Max.x);
  return piece;
}

inline Rect cut_right(Rect& rest, float width, float gap = 0) {
  const Rect piece(std::max(rest.Max.x - width, rest.Min.x), rest.Min.y, rest.Max.x, rest.Max.y);
  rest.Max.x = std::max(piece.Min.x - gap, rest.Min.x);
  return piece;
}

inline Rect cut_top(Rect& rest, float height, float gap = 0) {
  const Rect piece(rest.Min.x, rest.Min.y, rest.Max.x, std::min(rest.Min.y + height, rest.Max.y));
  rest.Min.y = std::min(piece.Max.y + gap, rest.Max.y);
  return piece;
}

inline Rect cut_bottom(Rect& rest, float height, float gap = 0) {
  const Rect piece(rest.Min.x, std::max(rest.Max.y - height, rest.Min.y), rest.Max.x, rest.Max.y);
  rest.Max.y = std::max(piece.Min.y - gap, rest.Min.y);
  return piece;
}

inline Rect inset(const Rect& rect, float x, float y) { return {rect.Min + ImVec2(x, y), rect.Max - ImVec2(x, y)}; }
inline Rect inset(const Rect& rect, float margin) { return inset(rect, margin, margin); }

inline Rect around(ImVec2 centre, float width, float height) {
  const ImVec2 corner = ImFloor(centre - (ImVec2(width, height) / 2) + ImVec2(0.5F, 0.5F));
  return {corner, corner + ImVec2(width, height)};
}

// The same width, and `height` about the same middle.
inline Rect with_height(const Rect& rect, float height) {
  const float top = std::round(rect.GetCenter().y - (height / 2));
  return {rect.Min.x, top, rect.Max.x, top + height};
}

// One of `count` equal columns.
inline Rect column(const Rect& rect, size_t index, size_t count, float gap) {
  const float pitch = (rect.GetWidth() + gap) / static_cast<float>(count);
  const float left = rect.Min.x + (pitch * static_cast<float>(index));
  return {std::round(left), rect.Min.y, std::round(left + pitch - gap), rect.Max.y};
}

}  // namespace sandtable::web
