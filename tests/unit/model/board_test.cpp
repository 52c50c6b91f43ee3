#include <map>

#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

using Plain = std::map<std::pair<int, int>, UnitIndex>;  // by row, then by column

void require_same_round(const Board& board, const Plain& plain, Cell centre, int radius) {
  Plain expected = plain;
  std::erase_if(expected, [&](const auto& entry) {
    return king_steps(cell_at(entry.first.second, entry.first.first) - centre) > radius;
  });
  std::vector<Plain::value_type> found;
  board.for_each_taken_near(centre, radius,
                            [&](Cell cell) { found.emplace_back(std::pair(cell.y, cell.x), board.occupant(cell)); });
  REQUIRE(std::ranges::equal(found, expected));
  expected.erase({centre.y, centre.x});
  if (radius != 0 && radius <= Board::kMargin) REQUIRE(board.any_near(centre, radius) == !expected.empty());
}

TEST_CASE("board: it agrees with a plain map however cells are taken, taken over and left, and so does a copy") {
  Board copy;
  for (uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    Board board(1 + below(70), 1 + below(20));
    const auto any_cell = [&] { return cell_at(below(board.width()), below(board.height())); };
    const int most = 1 + below(seed % 2 == 0 ? 8 : 200);
    Plain plain;
    for (int change = 0; change < 300; ++change) {
      if (std::ssize(plain) > most) {
        const auto [y, x] = plain.extract(std::next(plain.begin(), below(most))).key();
        board.clear(cell_at(x, y));
      }
      const Cell cell = any_cell();
      const UnitIndex unit = below(2) == 0 ? 0 : limits::kUnitsEver - 1 - random.below(1000);
      board.put(cell, unit);
      plain[{cell.y, cell.x}] = unit;
      require_same_round(board, plain, any_cell(), below(11));
    }
    copy = board;
    require_same_round(copy, plain, {}, 70);
  }
}

}  // namespace
}  // namespace sandtable::engine_tests
