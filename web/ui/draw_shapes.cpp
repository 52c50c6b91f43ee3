#include <algorithm>
#include <cmath>

#include "web/platform/overlay.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web::draw {
namespace {

int& on_top_depth() {
  static int depth = 0;
  return depth;
}

}  // namespace

ImDrawList& list() { return *(on_top_depth() > 0 ? ImGui::GetForegroundDrawList() : ImGui::GetWindowDrawList()); }

OnTop::OnTop() { ++on_top_depth(); }
OnTop::~OnTop() { --on_top_depth(); }

void box(const Rect& rect, Color fill, Color outline, float corner) {
  if ((fill & IM_COL32_A_MASK) == IM_COL32_A_MASK)
    overlay::cover({ImMax(rect.Min, list().GetClipRectMin()), ImMin(rect.Max, list().GetClipRectMax())});
  list().AddRectFilled(rect.Min, rect.Max, fill, corner);
  list().AddRect(rect.Min, rect.Max, outline, corner);
}

void fill(const Rect& rect, Color color) { list().AddRectFilled(rect.Min, rect.Max, color); }

void card(const Rect& rect) {
  list().PushClipRectFullScreen();  // a card often fills its panel
  for (const float spread : {9.0F, 6.0F, 3.0F}) {
    const Rect shadow = inset(rect, -spread);
    list().AddRectFilled(shadow.Min + ImVec2(0, 3), shadow.Max + ImVec2(0, 3), IM_COL32(0, 0, 0, 22), 8 + spread);
  }
  list().PopClipRect();
  box(rect, color::kPanel, color::kOutline, 8);
}

void bar(const Rect& rect, float share, Color color, float other) {
  const auto part = [&](float fraction, Color paint) {
    const float width = std::max(rect.GetWidth() * std::min(fraction, 1.0F), rect.GetHeight() / 2);
    if (fraction > 0) box({rect.Min, {rect.Min.x + width, rect.Max.y}}, paint, color::kNone, rect.GetHeight() / 2);
  };
  part(1, color::kHover);
  if (other >= 0 && other != share) part(std::max(share, other), color::kWhite);
  part(other >= 0 ? std::min(share, other) : share, color);
}

void dashed_line(ImVec2 from, ImVec2 to, Color color, float thickness) {
  constexpr float kPitch = 9;
  constexpr int kMostDashes = 400;  // a line may run far off the screen
  const int dashes = std::clamp(static_cast<int>(std::sqrt(ImLengthSqr(to - from)) / kPitch), 1, kMostDashes);
  const ImVec2 step = (to - from) / static_cast<float>(dashes);
  for (int i = 0; i < dashes; ++i) {
    const ImVec2 start = from + (step * static_cast<float>(i));
    list().AddLine(start, start + (step * 0.55F), color, thickness);
  }
}

void arrow_head(ImVec2 tip, ImVec2 direction, float size, Color color) {
  const ImVec2 along = direction * (ImInvLength(direction, 0) * size);
  const ImVec2 across(-along.y * 0.6F, along.x * 0.6F);
  list().AddTriangleFilled(tip, tip - along + across, tip - along - across, color);
}

void icon(std::string_view name, ImVec2 centre, float size, Color color) {
  if (!Rect(list().GetClipRectMin(), list().GetClipRectMax()).Overlaps(around(centre, size, size))) return;
  const atlas::Sprite& sprite = atlas::icon(name, size);
  const float density = atlas::density();
  const ImVec2 corner = ImFloor(((centre - (sprite.box.GetSize() / 2)) * density) + ImVec2(0.5F, 0.5F)) / density;
  list().PrimReserve(6, 4);
  list().PrimRectUV(corner, corner + sprite.box.GetSize(), sprite.uv.Min, sprite.uv.Max, color);
}

void shape(Shape shape, ImVec2 centre, float radius, Color color) {
  const ImVec2 half(radius * 0.92F, radius * 0.92F);
  switch (shape) {
    case Shape::kCircle:
      list().AddCircleFilled(centre, radius, color);
      break;
    case Shape::kSquare:
      list().AddRectFilled(centre - half, centre + half, color, radius * 0.22F);
      break;
    case Shape::kDiamond:
      list().AddNgonFilled(centre, radius * 1.2F, color, 4);
      break;
    case Shape::kHexagon:
      list().AddNgonFilled(centre, radius * 1.1F, color, 6);
      break;
  }
}

void token(std::string_view icon_name, const TeamLook& team, ImVec2 centre, float radius) {
  shape(team.shape, centre, radius, team.bright);
  shape(team.shape, centre, radius - std::max(radius / 16, 1.2F), team.fill);
  icon(icon_name, centre, std::round(radius * (team.shape == Shape::kDiamond ? 1.1F : 1.3F)), color::kWhite);
}

}  // namespace sandtable::web::draw
