#pragma once

#include <optional>
#include <vector>

#include "core/model/battle.hpp"
#include "core/space/region.hpp"

namespace sandtable {

enum class Symmetry : uint8_t { kNone, kLeftRight, kTopBottom, kHalfTurn };

// The cell's twin; with no symmetry, itself.
Cell mirrored(const Board& board, Symmetry symmetry, Cell cell);
// The half of the map that a cell lies in, without a middle line that is its own twin. A half turn takes the left or
// the right.
Region half_with(const Board& board, Symmetry symmetry, Cell cell);

// A copy of a battle's ground, to paint on and give to SetupEditor::paint(). Each stroke also paints the twins of its
// cells, and spares a cell where a unit stands that could not enter the new terrain.
class Canvas {
 public:
  Canvas(const Battle& battle, Symmetry symmetry);

  void paint(Region region, TerrainIndex terrain);
  // The cells of one terrain that join this one by their sides.
  void fill(Cell start, TerrainIndex terrain);
  // Makes the other half the image of the one with this cell.
  void mirror(Cell cell);

  struct Spared {
    UnitIndex unit = kNobody;
    TerrainIndex terrain = kBare;
  };
  // The first such unit.
  [[nodiscard]] const std::optional<Spared>& spared() const { return spared_; }
  // It ends the painting.
  const Ground& finish();

 private:
  void dab(Cell cell, TerrainIndex terrain);
  void dab_both(Cell cell, TerrainIndex terrain);

  const Battle* battle_;
  Symmetry symmetry_;
  Ground ground_;
  std::optional<Ground::Brush> brush_;
  std::optional<Spared> spared_;
};

}  // namespace sandtable
