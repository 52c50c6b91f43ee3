#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/public/battle.hpp"
#include "core/public/session.hpp"

namespace sandtable::terminal {

// What a drawing needs to know of all the units and all the ground. The console keeps it from one command to the next,
// so that a drawing costs no more than its own size.
class Overview {
 public:
  static constexpr TeamIndex kSeveralTeams = kNoTeam - 1;

  // A rectangle of the map, cut into square blocks of cells.
  struct Frame {
    Region view;
    int scale = 1;

    [[nodiscard]] int columns() const { return (view.last.x - view.first.x) / scale + 1; }
    [[nodiscard]] int rows() const { return (view.last.y - view.first.y) / scale + 1; }
  };

  void update_all(const Battle& battle);
  // Looks only at the units in the journal from `news` on, if those entries are all that has happened since last time.
  void follow(const Session& session, uint64_t news);
  // The session has gone to another moment.
  void lose_track() { followed_to_.reset(); }

  // These two need somebody to be alive.
  [[nodiscard]] Region occupied() const;
  // The most digits in a unit's id, and in a squad's count with it.
  [[nodiscard]] int most_digits() const;
  // Of the living, or an earlier one.
  [[nodiscard]] UnitIndex first_unit() const { return first_unit_; }
  // The living squads in a cell.
  [[nodiscard]] const std::set<UnitIndex>& squads_in(Cell cell) { return squads_[{cell.x, cell.y}]; }

  // The rest is about the blocks of this frame, which must take in everybody.
  void look_through(const Battle& battle, const Frame& frame);
  // kNoTeam if it is empty.
  [[nodiscard]] TeamIndex team_in(int column, int row) const;
  // The commonest.
  TerrainIndex terrain_in(const Battle& battle, int column, int row);

 private:
  struct Mark {
    Cell cell;
    TeamIndex team = kNoTeam;  // for the dead
    int digits = 0;

    bool operator==(const Mark&) const = default;
  };

  struct Block {
    std::map<TeamIndex, int> teams;
    std::optional<TerrainIndex> terrain;
  };

  void update(const Battle& battle, UnitIndex unit);
  void count(const Mark& mark, int change);
  void count_in_block(const Mark& mark, int change);

  uint64_t catalog_ = 0;                 // its serial
  std::optional<uint64_t> followed_to_;  // in the journal
  std::vector<Mark> marks_;              // beside the battle's units
  UnitIndex first_unit_ = 0;
  // How many units there are with each x, with each y, and with each number of digits.
  std::vector<int> by_x_;
  std::vector<int> by_y_;
  std::vector<int> by_digits_;
  std::map<std::pair<int, int>, std::set<UnitIndex>> squads_;
  Frame frame_;
  uint64_t ground_ = 0;  // its fingerprint
  std::vector<Block> blocks_;
};

}  // namespace sandtable::terminal
