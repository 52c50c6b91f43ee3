#include "web/board/looks.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace sandtable::web {
namespace {

// How the names of nth_team_look()'s colours begin.
constexpr std::array<std::array<std::string_view, 2>, 7> kColorWords{{{"blue", "син"},
                                                                      {"red", "красн"},
                                                                      {"green", "зел"},
                                                                      {"yellow", "жёлт"},
                                                                      {"purple", "фиолет"},
                                                                      {"pink", "розов"},
                                                                      {"white", "бел"}}};

bool names_color(const std::string& team, size_t color) {
  return std::ranges::any_of(kColorWords.at(color), [&](std::string_view word) { return team.starts_with(word); });
}

void arrange(std::span<Seat> seats, ImVec2 centre) {
  if (seats.size() == 2) {
    seats[0] = {.unit = seats[0].unit, .place = centre + ImVec2(-0.22F, -0.2F), .radius = 0.24F};
    seats[1] = {.unit = seats[1].unit, .place = centre + ImVec2(0.22F, 0.2F), .radius = 0.24F};
    return;
  }
  const size_t side = seats.size() == 1 ? 1 : (seats.size() <= 4 ? 2 : 3);
  const float pitch = 1 / static_cast<float>(side);
  for (size_t i = 0; i < seats.size(); ++i) {
    const Cell slot = cell_at(static_cast<int>(i % side), static_cast<int>(i / side));
    seats[i].place = centre - ImVec2(0.5F, 0.5F) + (centre_of(slot) * pitch);
    seats[i].radius = kTokenRadius * pitch * (side == 1 ? 1 : 1.08F);
  }
}

}  // namespace

TeamLooks::TeamLooks(const Battle& battle) {
  constexpr size_t kUnset = kColorWords.size();
  std::array<size_t, kColorWords.size()> colors{};
  colors.fill(kUnset);
  const auto is_free = [&](size_t color) { return std::ranges::find(colors, color) == colors.end(); };
  for (TeamIndex team = 0; team < std::min<size_t>(battle.teams.size(), colors.size()); ++team) {
    const std::string name = battle.teams.name(team);
    for (size_t color = 0; color < colors.size(); ++color) {
      if (names_color(name, color) && is_free(color)) colors.at(team) = color;
    }
  }
  size_t spare = 0;
  for (size_t& color : colors) {
    while (color == kUnset && !is_free(spare)) ++spare;
    if (color == kUnset) color = spare;
  }
  for (size_t team = 0; team < looks_.size(); ++team) {
    looks_.at(team) = nth_team_look(team < colors.size() ? colors.at(team) : team);
  }
}

void seats_in(const Battle& battle, Cell cell, std::vector<Seat>& seats) {
  const size_t first = seats.size();
  UnitIndex unit = battle.board.at(cell);
  for (; unit != kNobody && seats.size() - first < kSeatsInCell;
       unit = battle.squads() ? battle.stacks.below(unit) : kNobody) {
    if (battle.units[unit].alive()) seats.push_back({.unit = unit});
  }
  const std::span added = std::span(seats).subspan(first);
  std::ranges::sort(added, {}, [&](const Seat& seat) { return std::pair(battle.units[seat.unit].team, seat.unit); });
  arrange(added, centre_of(cell));
}

Seat seat_of(const Battle& battle, UnitIndex unit) {
  const Cell cell = battle.units[unit].cell;
  std::vector<Seat> seats;
  if (battle.squads()) seats_in(battle, cell, seats);
  const auto found = std::ranges::find(seats, unit, &Seat::unit);
  if (found != seats.end()) return *found;
  return {.unit = unit, .place = centre_of(cell), .radius = seats.empty() ? kTokenRadius : 0.24F};
}

}  // namespace sandtable::web
