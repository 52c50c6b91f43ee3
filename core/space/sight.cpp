#include "core/space/sight.hpp"

namespace sandtable {

std::optional<Cell> screen_between(const Ground& ground, Cell from, Cell to) {
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  const Cell sense = cell_at(sign(to.x - from.x), sign(to.y - from.y));
  // Below 0 the line leaves its cell by the top or the bottom, above 0 by a side, and at 0 by the corner.
  int lead = across - down;
  for (Cell at = from; at != to;) {
    if (at != from && ground.going(at).hides) return at;
    const bool sideways = lead >= 0;
    const bool lengthways = lead <= 0;
    at = at + cell_at(sideways ? sense.x : 0, lengthways ? sense.y : 0);
    lead += (lengthways ? 2 * across : 0) - (sideways ? 2 * down : 0);
  }
  return std::nullopt;
}

}  // namespace sandtable
