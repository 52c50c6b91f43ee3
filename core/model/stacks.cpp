#include "core/model/stacks.hpp"

namespace sandtable {
namespace {

constexpr int kTallStack = 24;

}  // namespace

void Stacks::enter(Board& board, const Unit& squad, UnitIndex index) {
  if (index >= links_.size()) links_.resize(index + 1);
  const UnitIndex top = board.at(squad.cell);
  links_[index] = {kNobody, top};
  if (top != kNobody) links_[top].above = index;
  board.put(squad.cell, index);
  rank(squad, index);
}

void Stacks::leave(Board& board, const Unit& squad, UnitIndex index) {
  unrank(squad, index);
  const Link link = links_[index];
  if (link.below != kNobody) links_[link.below].above = link.above;
  if (link.above != kNobody) {
    links_[link.above].below = link.below;
  } else if (link.below != kNobody) {
    board.put(squad.cell, link.below);
  } else {
    board.clear(squad.cell);
    crowds_.erase(reading_order(squad.cell));
  }
}

Rivals Stacks::rivals(std::span<const Unit> units, UnitIndex top, TeamIndex team) const {
  if (const Crowd* crowd = crowd_at(units[top].cell)) return crowd->rivals(team);
  Rivals found;
  int height = 0;
  for (UnitIndex at = top; at != kNobody; at = below(at), ++height) {
    const Unit& squad = units[at];
    if (squad.team == team) continue;
    if (found.count++ == 0 || strength(squad, at) < strength(units[found.weakest], found.weakest)) {
      found.weakest = at;
    }
  }
  if (height > kTallStack) {
    Crowd& crowd = crowds_[reading_order(units[top].cell)];
    for (UnitIndex at = top; at != kNobody; at = below(at)) crowd.add(rank_of(units[at], at));
  }
  return found;
}

void Stacks::unrank(const Unit& squad, UnitIndex index) {
  if (Crowd* crowd = crowd_at(squad.cell)) crowd->remove(rank_of(squad, index));
}

void Stacks::rank(const Unit& squad, UnitIndex index) {
  if (Crowd* crowd = crowd_at(squad.cell)) crowd->add(rank_of(squad, index));
}

Stacks::Crowd* Stacks::crowd_at(Cell cell) const {
  if (crowds_.empty()) return nullptr;
  const auto found = crowds_.find(reading_order(cell));
  return found == crowds_.end() ? nullptr : &found->second;
}

void Stacks::Crowd::add(const Rank& rank) {
  std::set<Rank>& team = teams_[std::get<2>(rank)];
  if (!team.empty()) weakest_of_each_team_.erase(*team.begin());
  team.insert(rank);
  weakest_of_each_team_.insert(*team.begin());
  ++size_;
}

void Stacks::Crowd::remove(const Rank& rank) {
  std::set<Rank>& team = teams_[std::get<2>(rank)];
  weakest_of_each_team_.erase(*team.begin());
  team.erase(rank);
  if (!team.empty()) weakest_of_each_team_.insert(*team.begin());
  --size_;
}

Rivals Stacks::Crowd::rivals(TeamIndex team) const {
  const auto friends = teams_.find(team);
  const size_t count = size_ - (friends == teams_.end() ? 0 : friends->second.size());
  for (const auto& [strength, index, owner] : weakest_of_each_team_) {
    if (owner != team) return {static_cast<uint32_t>(count), index};
  }
  return {};
}

}  // namespace sandtable
