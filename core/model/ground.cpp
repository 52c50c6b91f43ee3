#include "core/model/ground.hpp"

#include "core/model/dice.hpp"

namespace sandtable {

uint64_t Ground::fingerprint() const {
  if (!painted()) return 0;
  uint64_t hash = 0;
  for (const Patch& patch : layer_->patches) hash = Random(hash ^ patch.fingerprint).next();
  return hash;
}

Ground Ground::cropped(Cell corner, const Board& smaller) const {
  if (!painted() || std::cmp_equal(layer_->cells.size(), smaller.width() * smaller.height())) return *this;
  std::vector<Going> goings;
  goings.reserve(layer_->patches.size());
  for (const Patch& patch : layer_->patches) goings.push_back(patch.going);
  Ground part;
  {
    Brush brush(part, smaller, goings);
    for (int y = 0; y < smaller.height(); ++y) {
      for (int x = 0; x < smaller.width(); ++x) brush.paint(cell_at(x, y), at(corner + cell_at(x, y)));
    }
  }
  return part;
}

Ground::Brush::Brush(Ground& ground, const Board& board, std::span<const Going> goings) : ground_(ground) {
  std::shared_ptr<Layer>& layer = ground.layer_;
  if (layer.use_count() > 1) layer = std::make_shared<Layer>(*layer);
  if (layer != nullptr) return;
  layer = std::make_shared<Layer>();
  layer->width = board.width();
  layer->cells.resize(layer->place_of(cell_at(0, board.height())));
  for (const Going& going : goings) layer->patches.push_back({going});
}

Ground::Brush::~Brush() {
  Layer& layer = *ground_.layer_;
  bool any = false;
  layer.hides = layer.hurts = false;
  layer.surveys = std::make_shared<Surveys>();
  for (const Patch& patch : layer.patches) {
    if (patch.area == 0) continue;
    any = true;
    layer.hides |= patch.going.hides;
    layer.hurts |= patch.going.hurts;
  }
  if (!any) ground_.layer_.reset();
}

void Ground::Brush::paint(Cell cell, TerrainIndex terrain) {
  Layer& layer = *ground_.layer_;
  const TerrainIndex old = std::exchange(layer.cells[layer.place_of(cell)], terrain);
  if (old == terrain) return;
  const uint64_t mark = Random(static_cast<uint64_t>(reading_order(cell))).next();
  if (old != kBare) {
    --layer.patches[old].area;
    layer.patches[old].fingerprint ^= mark;
  }
  if (terrain != kBare) {
    ++layer.patches[terrain].area;
    layer.patches[terrain].fingerprint ^= mark;
  }
}

}  // namespace sandtable
