#include "web/gallery/thumbnail.hpp"

#include <algorithm>
#include <cmath>

#include "core/public/battle.hpp"
#include "web/board/landscape.hpp"
#include "web/board/looks.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web::gallery {

Thumbnail::Thumbnail(const Battle& battle) : cells_(FLT_MAX, FLT_MAX, 0, 0) {
  constexpr uint32_t kMostFigures = 2500;
  const TeamLooks looks(battle);
  const uint32_t stride = (battle.living / kMostFigures) + 1;
  battle.for_each_living([&](UnitIndex index) {
    if (index % stride != 0) return;
    const Unit& unit = battle.units[index];
    figures_.push_back(
        {.place = seat_of(battle, index).place, .team = looks[unit.team], .icon = icon_of(battle, index)});
    cells_.Add(centre_of(unit.cell));
  });
  cells_.Expand(0.7F);
  if (battle.ground.painted()) survey(battle);
}

void Thumbnail::survey(const Battle& battle) {
  constexpr int kMostAcross = 128;
  const Board& board = battle.board;
  cells_ = {{0, 0}, corner_of(cell_at(board.width(), board.height()))};
  stride_ = ((std::max(board.width(), board.height()) - 1) / kMostAcross) + 1;
  width_ = ((board.width() - 1) / stride_) + 1;
  for (int y = 0; y < board.height(); y += stride_) {
    for (int x = 0; x < board.width(); x += stride_) ground_.push_back(battle.ground.at(cell_at(x, y)));
  }
  looks_ = terrain_looks(*battle.catalog);
  fingerprint_ = battle.ground.fingerprint();
}

void Thumbnail::draw_ground(const Rect& area, ImVec2 origin, float cell) const {
  if (!ground_.empty()) {
    draw_landscape({.cells = ground_, .width = width_, .looks = looks_, .fingerprint = fingerprint_},
                   {origin, origin + (cells_.Max * cell)}, {0, 0}, cell * static_cast<float>(stride_), 4);
    return;
  }
  for (const bool rows : {false, true}) {
    const size_t axis = rows ? 1 : 0;
    const float first = std::fmod(origin[axis] - area.Min[axis], cell);
    for (int i = 0; cell >= 8 && static_cast<float>(i - 1) * cell < area.GetSize()[axis]; ++i) {
      Rect line = area;
      line.Min[axis] = std::round(area.Min[axis] + first + (static_cast<float>(i) * cell));
      line.Max[axis] = line.Min[axis] + 1;
      draw::fill(line, color::kPanel);
    }
  }
}

void Thumbnail::draw(const Rect& area) const {
  draw::box(area, color::kBackground, color::kNone, 4);
  if (figures_.empty() && ground_.empty()) return;
  const ImVec2 fitting = inset(area, ground_.empty() ? 4 : 0).GetSize() / cells_.GetSize();
  const float cell = std::min({fitting.x, fitting.y, 36.0F});
  const ImVec2 origin = ImFloor(area.GetCenter() - (cells_.GetCenter() * cell));
  draw::list().PushClipRect(area.Min, area.Max, true);
  draw_ground(area, origin, cell);
  for (const Figure& figure : figures_) {
    const ImVec2 centre = origin + (figure.place * cell);
    if (cell >= 13) {
      draw::token(figure.icon, figure.team, centre, cell * 0.46F);
    } else if (cell >= 3) {
      draw::shape(figure.team.shape, centre, cell * 0.42F, figure.team.bright);
    } else {
      draw::fill({centre, centre + ImVec2(1.5F, 1.5F)}, figure.team.bright);
    }
  }
  draw::list().PopClipRect();
}

}  // namespace sandtable::web::gallery
