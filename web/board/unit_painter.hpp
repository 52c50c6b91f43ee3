#pragma once

#include <optional>
#include <span>
#include <vector>

#include "web/board/animation.hpp"
#include "web/board/dot_layer.hpp"
#include "web/board/token_layer.hpp"

namespace sandtable::web {

// Draws the units that are in view: tokens with their badges when near, and dots when far.
class UnitPainter {
 public:
  static bool shows_dots(const Camera& camera) {
    return camera.cell_size() * kTokenRadius < TokenLayer::kSmallestRadius;
  }

  // `revision` is the session's, and `selection` is sorted.
  void draw(const Battle& battle, uint64_t revision, const Camera& camera, const Animation& animation,
            std::span<const UnitIndex> selection);
  void forget_battle() {
    if (dots_) dots_->forget();
  }
  // For a lost WebGL context. They are made again when next needed.
  void drop_graphics() {
    layer_.reset();
    dots_.reset();
  }

 private:
  void draw_dots(const Battle& battle, uint64_t revision, const Camera& camera, std::span<const UnitIndex> selection);
  void seat_everyone(const Battle& battle, const Camera& camera, const Animation& animation);
  [[nodiscard]] Token token_of(const Battle& battle, UnitIndex index, const Pose& pose, const TeamLook& team);

  std::optional<DotLayer> dots_;
  std::optional<TokenLayer> layer_;
  std::vector<Seat> seats_;
  std::vector<std::optional<std::uint8_t>> icon_of_type_;
};

}  // namespace sandtable::web
