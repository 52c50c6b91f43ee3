#include "shell/terminal/overview.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::terminal {
namespace {

int digits_in(uint32_t number) {
  int count = 1;
  for (; number >= 10; number /= 10) ++count;
  return count;
}

void add_to(std::vector<int>& counts, int place, int change) {
  if (place >= std::ssize(counts)) counts.resize(place + 1);
  counts[place] += change;
  while (!counts.empty() && counts.back() == 0) counts.pop_back();
}

int first_counted(const std::vector<int>& counts) {
  return static_cast<int>(std::ranges::find_if(counts, [](int count) { return count != 0; }) - counts.begin());
}

int last_counted(const std::vector<int>& counts) { return static_cast<int>(counts.size()) - 1; }

}  // namespace

void Overview::update(const Battle& battle, UnitIndex unit) {
  if (unit == kNobody) return;
  if (unit >= marks_.size()) marks_.resize(unit + 1);
  Mark mark;
  if (unit < battle.units.size() && battle.units[unit].alive()) {
    const Unit& living = battle.units[unit];
    mark = {living.cell, living.team, digits_in(living.id) + (battle.squads() ? digits_in(living.hp()) : 0)};
    first_unit_ = std::min(first_unit_, unit);
  }
  const Mark old = std::exchange(marks_[unit], mark);
  if (old == mark) return;
  if (mark.team != kNoTeam) count(mark, 1);
  if (old.team != kNoTeam) count(old, -1);
  if (battle.shares_cells() && old.team != kNoTeam) squads_[{old.cell.x, old.cell.y}].erase(unit);
  if (battle.shares_cells() && mark.team != kNoTeam) squads_[{mark.cell.x, mark.cell.y}].insert(unit);
  while (first_unit_ < marks_.size() && marks_[first_unit_].team == kNoTeam) ++first_unit_;
}

void Overview::update_all(const Battle& battle) {
  for (UnitIndex unit = 0; unit < std::max(marks_.size(), battle.units.size()); ++unit) update(battle, unit);
  marks_.resize(battle.units.size());
}

void Overview::follow(const Session& session, uint64_t news) {
  const Battle& battle = session.battle();
  const Journal& journal = session.journal();
  if (battle.catalog->serial != catalog_) *this = {};
  catalog_ = battle.catalog->serial;
  if (std::exchange(followed_to_, journal.end()) != news) {
    update_all(battle);
    return;
  }
  for (uint64_t number = news; number < journal.end(); ++number) {
    update(battle, journal[number].record.event.actor);
    update(battle, journal[number].record.event.target);
  }
}

void Overview::count(const Mark& mark, int change) {
  add_to(by_x_, mark.cell.x, change);
  add_to(by_y_, mark.cell.y, change);
  add_to(by_digits_, mark.digits, change);
  count_in_block(mark, change);
}

void Overview::count_in_block(const Mark& mark, int change) {
  if (blocks_.empty() || !frame_.view.contains(mark.cell)) return;
  const Cell offset = mark.cell - frame_.view.first;
  std::map<TeamIndex, int>& teams = blocks_[offset.y / frame_.scale * frame_.columns() + offset.x / frame_.scale].teams;
  teams[mark.team] += change;
  if (teams[mark.team] == 0) teams.erase(mark.team);
}

Region Overview::occupied() const {
  return {cell_at(first_counted(by_x_), first_counted(by_y_)), cell_at(last_counted(by_x_), last_counted(by_y_))};
}

int Overview::most_digits() const { return last_counted(by_digits_); }

void Overview::look_through(const Battle& battle, const Frame& frame) {
  if (const uint64_t ground = battle.ground.fingerprint(); std::exchange(ground_, ground) != ground) {
    for (Block& block : blocks_) block.terrain.reset();
  }
  const bool same =
      frame.view.first == frame_.view.first && frame.view.last == frame_.view.last && frame.scale == frame_.scale;
  if (same && !blocks_.empty()) return;
  frame_ = frame;
  blocks_.assign(static_cast<size_t>(frame.columns()) * frame.rows(), {});
  for (const Mark& mark : marks_) {
    if (mark.team != kNoTeam) count_in_block(mark, 1);
  }
}

TeamIndex Overview::team_in(int column, int row) const {
  const std::map<TeamIndex, int>& teams = blocks_[row * frame_.columns() + column].teams;
  if (teams.empty()) return kNoTeam;
  return teams.size() == 1 ? teams.begin()->first : kSeveralTeams;
}

TerrainIndex Overview::terrain_in(const Battle& battle, int column, int row) {
  if (!battle.ground.painted()) return kBare;
  std::optional<TerrainIndex>& terrain = blocks_[row * frame_.columns() + column].terrain;
  if (terrain) return *terrain;
  const auto [view, scale] = frame_;
  const Cell first = view.first + cell_at(column * scale, row * scale);
  const Cell last =
      cell_at(std::min<int>(first.x + scale - 1, view.last.x), std::min<int>(first.y + scale - 1, view.last.y));
  std::vector<int> counts(battle.catalog->terrains.items.size());
  Region{first, last}.for_each([&](Cell cell) { ++counts[battle.ground.at(cell)]; });
  return terrain.emplace(static_cast<TerrainIndex>(std::ranges::max_element(counts) - counts.begin()));
}

}  // namespace sandtable::terminal
