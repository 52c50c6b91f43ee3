#pragma once

#include <map>
#include <set>
#include <span>
#include <tuple>
#include <vector>

#include "core/model/board.hpp"
#include "core/model/seldom.hpp"
#include "core/model/unit.hpp"

namespace sandtable {

// The enemies of some team in one cell.
struct Rivals {
  uint32_t count = 0;
  UnitIndex weakest = kNobody;  // the lowest HP or count, then the one made first
};

// The squads that share each cell, as lists that start at the board's occupant.
class Stacks {
 public:
  void enter(Board& board, const Unit& squad, UnitIndex index);
  void leave(Board& board, const Unit& squad, UnitIndex index);

  [[nodiscard]] UnitIndex below(UnitIndex squad) const { return links_[squad].below; }
  [[nodiscard]] Rivals rivals(std::span<const Unit> units, UnitIndex top, TeamIndex team) const;

  // These two bracket a change of a squad's count.
  void unrank(const Unit& squad, UnitIndex index);
  void rank(const Unit& squad, UnitIndex index);

  // Lower is weaker.
  [[nodiscard]] std::pair<uint32_t, uint32_t> strength(const Unit& squad, UnitIndex index) const {
    return {squad.hp(), ties_go_by_id ? squad.id : index};
  }

  bool ties_go_by_id = false;

 private:
  struct Link {
    UnitIndex above = kNobody;
    UnitIndex below = kNobody;
  };

  // A stack too tall to walk for every question, sorted once and then kept in order.
  class Crowd {
   public:
    using Rank = std::tuple<std::pair<uint32_t, uint32_t>, UnitIndex, TeamIndex>;

    void add(const Rank& rank);
    void remove(const Rank& rank);
    [[nodiscard]] Rivals rivals(TeamIndex team) const;

   private:
    std::map<TeamIndex, std::set<Rank>> teams_;
    std::set<Rank> weakest_of_each_team_;
    size_t size_ = 0;
  };

  [[nodiscard]] Crowd::Rank rank_of(const Unit& squad, UnitIndex index) const {
    return {strength(squad, index), index, squad.team};
  }
  [[nodiscard]] Crowd* crowd_at(Cell cell) const;

  SeldomList<Link> links_;
  mutable Seldom<std::map<int, Crowd>> crowds_;
};

}  // namespace sandtable
