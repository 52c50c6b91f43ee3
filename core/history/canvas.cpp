#include "core/history/canvas.hpp"

#include "core/catalog/terrains.hpp"

namespace sandtable {

Cell mirrored(const Board& board, Symmetry symmetry, Cell cell) {
  const bool across = symmetry == Symmetry::kLeftRight || symmetry == Symmetry::kHalfTurn;
  const bool down = symmetry == Symmetry::kTopBottom || symmetry == Symmetry::kHalfTurn;
  return cell_at(across ? board.width() - 1 - cell.x : cell.x, down ? board.height() - 1 - cell.y : cell.y);
}

Region half_with(const Board& board, Symmetry symmetry, Cell cell) {
  Region half = Region::round(board, {}, kEverywhere);
  const auto axis = symmetry == Symmetry::kTopBottom ? &Cell::y : &Cell::x;
  const int size = half.last.*axis + 1;
  if (2 * (cell.*axis) < size) {
    half.last.*axis = static_cast<int16_t>(std::max(size / 2 - 1, 0));
  } else {
    half.first.*axis = static_cast<int16_t>((size + 1) / 2);
  }
  return half;
}

Canvas::Canvas(const Battle& battle, Symmetry symmetry)
    : battle_(&battle),
      symmetry_(symmetry),
      ground_(battle.ground),
      brush_(std::in_place, ground_, battle.board, goings_of(*battle.catalog)) {}

void Canvas::dab(Cell cell, TerrainIndex terrain) {
  const Battle& battle = *battle_;
  bool borne = true;
  if (battle.board.taken(cell)) {
    battle.for_each_in(cell, [&](UnitIndex unit) {
      if (battle.catalog->terrains[terrain].going.cost(battle.units[unit].travel) != 0) return;
      borne = false;
      if (!spared_) spared_ = {unit, terrain};
    });
  }
  if (borne) brush_->paint(cell, terrain);
}

void Canvas::dab_both(Cell cell, TerrainIndex terrain) {
  dab(cell, terrain);
  if (symmetry_ != Symmetry::kNone) dab(mirrored(battle_->board, symmetry_, cell), terrain);
}

void Canvas::paint(Region region, TerrainIndex terrain) {
  region.for_each([&](Cell cell) { dab_both(cell, terrain); });
}

// A run of a row at a time, so the list of cells to come stays short.
void Canvas::fill(Cell start, TerrainIndex terrain) {
  const Board& board = battle_->board;
  const Ground& before = battle_->ground;
  const Region map = Region::round(board, {}, kEverywhere);
  const TerrainIndex old = before.at(start);
  std::vector<bool> done(map.area());
  const auto open = [&](Cell cell) {
    return map.contains(cell) && before.at(cell) == old && !done[map.place_of(cell)];
  };
  for (std::vector<Cell> seeds{start}; !seeds.empty();) {
    Cell cell = seeds.back();
    seeds.pop_back();
    if (!open(cell)) continue;
    while (open(cell - cell_at(1, 0))) --cell.x;
    for (const int left = cell.x; open(cell); ++cell.x) {
      done[map.place_of(cell)] = true;
      dab_both(cell, terrain);
      for (const Cell beside : {cell - cell_at(0, 1), cell + cell_at(0, 1)}) {
        if (open(beside) && (cell.x == left || !open(beside - cell_at(1, 0)))) seeds.push_back(beside);
      }
    }
  }
}

void Canvas::mirror(Cell cell) {
  const Board& board = battle_->board;
  const auto copy = [&](Cell from) { dab(mirrored(board, symmetry_, from), battle_->ground.at(from)); };
  half_with(board, symmetry_, cell).for_each(copy);
  // A middle column turns into itself, so its top gives its bottom.
  if (symmetry_ == Symmetry::kHalfTurn && board.width() % 2 == 1)
    Region{cell_at(board.width() / 2, 0), cell_at(board.width() / 2, board.height() / 2 - 1)}.for_each(copy);
}

const Ground& Canvas::finish() {
  brush_.reset();
  return ground_;
}

}  // namespace sandtable
