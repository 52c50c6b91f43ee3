#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "core/model/board.hpp"
#include "core/model/travel.hpp"

namespace sandtable {

class Roads;

// Which terrain each cell has. Copies share their cells until one of them is painted.
class Ground {
 public:
  // What has been worked out from the cells alone, for all who share them.
  struct Surveys {
    std::mutex mutex;
    std::vector<std::shared_ptr<Roads>> roads;
  };

  [[nodiscard]] bool painted() const { return layer_ != nullptr; }
  [[nodiscard]] bool hides() const { return painted() && layer_->hides; }
  [[nodiscard]] bool hurts() const { return painted() && layer_->hurts; }

  // Of a cell of the map.
  [[nodiscard]] TerrainIndex at(Cell cell) const { return painted() ? layer_->cells[layer_->place_of(cell)] : kBare; }
  [[nodiscard]] const Going& going(Cell cell) const { return painted() ? layer_->patches[at(cell)].going : kBareGoing; }
  [[nodiscard]] uint32_t cost(Cell cell, Travel travel) const { return going(cell).cost(travel); }
  [[nodiscard]] bool bears(Cell cell, Travel travel) const { return cost(cell, travel) != 0; }

  // The rest is for a painted ground.
  [[nodiscard]] std::span<const TerrainIndex> row(int y) const {
    return std::span(layer_->cells).subspan(layer_->place_of(cell_at(0, y)), static_cast<size_t>(layer_->width));
  }
  [[nodiscard]] uint32_t area_of(TerrainIndex terrain) const { return layer_->patches[terrain].area; }
  // A hash of the cells that a terrain covers, and one of them all. Neither depends on the order of painting.
  [[nodiscard]] uint64_t fingerprint(TerrainIndex terrain) const { return layer_->patches[terrain].fingerprint; }
  [[nodiscard]] uint64_t fingerprint() const;
  [[nodiscard]] Surveys& surveys() const { return *layer_->surveys; }

  // A rectangle of it, as the ground of a smaller board.
  [[nodiscard]] Ground cropped(Cell corner, const Board& smaller) const;

  // Changes a ground cell by cell. Nobody else may use the ground while it lives.
  class Brush {
   public:
    // `goings` has one for each terrain.
    Brush(Ground& ground, const Board& board, std::span<const Going> goings);
    Brush(const Brush&) = delete;
    Brush& operator=(const Brush&) = delete;
    ~Brush();

    void paint(Cell cell, TerrainIndex terrain);

   private:
    Ground& ground_;
  };

 private:
  static constexpr Going kBareGoing{};

  struct Patch {
    Going going;
    uint32_t area = 0;  // not kept for bare ground
    uint64_t fingerprint = 0;
  };

  struct Layer {
    int width = 0;
    std::vector<TerrainIndex> cells;
    std::vector<Patch> patches;
    bool hides = false;
    bool hurts = false;
    std::shared_ptr<Surveys> surveys;

    [[nodiscard]] size_t place_of(Cell cell) const { return static_cast<uint32_t>(cell.y * width + cell.x); }
  };

  std::shared_ptr<Layer> layer_;
};

}  // namespace sandtable
