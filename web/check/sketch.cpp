#include "web/check/sketch.hpp"

#include <algorithm>

#include "core/public/battle.hpp"
#include "web/board/looks.hpp"

namespace sandtable::web {
namespace {

using checking::Deed;
using checking::Gesture;

constexpr float kFewestCellsAcross = 5;
constexpr float kMostCellsAcross = 16;
constexpr float kSmallestLabelledCell = 26;

ImVec2 corner_at(Point cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }

// The same for both sketches: a square round the two gestures, kept on the map.
Rect cells_shown(const checking::Difference& difference) {
  const Board& board = difference.battle.board;
  const ImVec2 map = corner_at({board.width(), board.height()});
  Rect wanted(map, {0, 0});
  for (const std::optional<Gesture>& gesture : {difference.our_gesture, difference.their_gesture}) {
    if (!gesture) continue;
    wanted.Add(corner_at(gesture->from));
    if (gesture->deed != Deed::kMarchStarted) wanted.Add(corner_at(gesture->to));
  }
  if (wanted.IsInverted()) wanted = {{0, 0}, map};
  const float side =
      std::clamp(std::max(wanted.GetWidth(), wanted.GetHeight()) + 3, kFewestCellsAcross, kMostCellsAcross);
  const ImVec2 size = ImMin({side, side}, map);
  const ImVec2 first = ImClamp(ImFloor(wanted.GetCenter() - (size / 2) + ImVec2(1, 1)), {0, 0}, map - size);
  return {first, first + size};
}

void draw_gesture(const Gesture& gesture, const Rect& from, const Rect& to, Color color) {
  const float cell = to.GetWidth();
  draw::list().AddRect(to.Min, to.Max, color, 4, 0, 2);
  const ImVec2 way = to.GetCenter() - from.GetCenter();
  if (gesture.deed == Deed::kDied) draw::icon("skull", to.GetCenter(), cell * 0.6F, color);
  if (gesture.deed == Deed::kMarchEnded) draw::icon("flag", to.GetCenter(), cell * 0.5F, color);
  if (way.x == 0 && way.y == 0) return;
  const ImVec2 direction = way * ImInvLength(way, 0);
  const ImVec2 tail = from.GetCenter() + (direction * cell * 0.25F);
  const ImVec2 tip = to.GetCenter() - (direction * cell * (gesture.deed == Deed::kAttacked ? 0.4F : 0.2F));
  if (gesture.deed == Deed::kAttacked) {
    draw::list().AddLine(tail, tip - (direction * 6), color, 3);
  } else {
    draw::dashed_line(tail, tip, color, 2);
  }
  draw::arrow_head(tip, direction, 10, color);
}

}  // namespace

void draw_sketch(const Rect& area, const checking::Difference& difference, const std::optional<Gesture>& gesture,
                 Color color) {
  const Battle& battle = difference.battle;
  const Rect cells = cells_shown(difference);
  const float size = std::floor(std::min(area.GetWidth() / cells.GetWidth(), area.GetHeight() / cells.GetHeight()));
  const ImVec2 origin = ImFloor(area.GetCenter() - (cells.GetCenter() * size));
  const auto square = [&](Point cell) {
    const ImVec2 corner = origin + (corner_at(cell) * size);
    return Rect(corner, corner + ImVec2(size, size));
  };
  const TeamLooks looks(battle);
  for (auto y = static_cast<int>(cells.Min.y); y < static_cast<int>(cells.Max.y); ++y) {
    for (auto x = static_cast<int>(cells.Min.x); x < static_cast<int>(cells.Max.x); ++x) {
      Rect rect = square({x, y});
      draw::fill(rect, (x + y) % 2 == 0 ? color::kCell : color::kOtherCell);
      const UnitIndex index = battle.board.at(cell_at(x, y));
      if (index == kNobody) continue;
      const Unit& unit = battle.units[index];
      draw::token(unit.alive() ? std::string_view(battle.catalog->types[unit.type].icon) : "skull",
                  unit.alive() ? looks[unit.team] : TeamLook(), rect.GetCenter(), size * kTokenRadius);
      if (size >= kSmallestLabelledCell)
        draw::text(with_height(inset(cut_top(rect, 16), 3, 0), 12), std::to_string(unit.id), {.font = font::kCaption});
    }
  }
  if (!gesture) return;
  draw::list().PushClipRect(area.Min, area.Max, true);
  draw_gesture(*gesture, square(gesture->from), square(gesture->to), color);
  draw::list().PopClipRect();
}

}  // namespace sandtable::web
