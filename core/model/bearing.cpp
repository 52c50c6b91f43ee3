#include "core/model/bearing.hpp"

#include "core/model/battle.hpp"

namespace sandtable {
namespace {

// Where some units stand.
struct Camp {
  int64_t x = 0;
  int64_t y = 0;
  int64_t count = 0;
  Cell first;
  Cell last;

  void add(Cell cell) {
    x += cell.x;
    y += cell.y;
    if (count++ == 0) first = cell;
    last = cell;
  }
};

// Toward everybody else. A line-up that is symmetrical about that way is told from its mirror image by its ends.
Bearing bearing_of(const Camp& own, const Camp& all, const Board& board) {
  const auto to_middle = [&](int64_t x, int64_t y, int64_t count) {
    return Bearing::Clue{(board.width() - 1) * count - 2 * x, (board.height() - 1) * count - 2 * y};
  };
  return Bearing(std::array{Bearing::Clue{all.x * own.count - own.x * all.count, all.y * own.count - own.y * all.count},
                            to_middle(own.x, own.y, own.count), to_middle(own.first.x, own.first.y, 1),
                            to_middle(own.last.x, own.last.y, 1)});
}

}  // namespace

void Battle::take_bearings() const {
  bearings_taken = true;
  if (format == Format::kOne) return;
  Camp all;
  std::vector<Camp> camps(living > teams.standing() ? teams.size() : 0);  // a million lone fighters need none
  for_each_living([&](UnitIndex index) {
    all.add(units[index].cell);
    if (!camps.empty()) camps[units[index].team].add(units[index].cell);
  });
  for (TeamIndex team = 0; team < camps.size(); ++team) teams.set_bearing(team, bearing_of(camps[team], all, board));
  if (!camps.empty()) return;
  for_each_living([&](UnitIndex index) {
    Camp alone;
    alone.add(units[index].cell);
    teams.set_bearing(units[index].team, bearing_of(alone, all, board));
  });
}

}  // namespace sandtable
