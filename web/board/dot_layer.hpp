#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/public/battle.hpp"
#include "web/board/camera.hpp"

namespace sandtable::web {

// Draws every unit as a point. The GPU keeps their cells, so only a change in the battle costs anything.
class DotLayer {
 public:
  DotLayer();
  ~DotLayer();
  DotLayer(const DotLayer&) = delete;
  DotLayer& operator=(const DotLayer&) = delete;

  // `revision` differs whenever the battle does. The dots take their place among what the panel paints.
  void submit(const Battle& battle, uint64_t revision, const Camera& camera, float radius);
  // For a battle whose revisions start again.
  void forget() { revision_.reset(); }

 private:
  // As the shader reads it.
  struct Dot {
    Cell cell;
    uint32_t look = 0;  // a colour, with the shape in place of its alpha
  };

  void upload(const Battle& battle);
  void render() const;

  std::vector<Dot> dots_;
  std::optional<uint64_t> revision_;
  Tick tick_ = 0;
  ImVec2 origin_;
  float cell_size_ = 0;
  float radius_ = 0;
  unsigned program_ = 0;
  unsigned buffer_ = 0;
  unsigned vertex_array_ = 0;
};

}  // namespace sandtable::web
