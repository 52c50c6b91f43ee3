#include "core/model/teams.hpp"

#include <charconv>
#include <optional>

namespace sandtable {
namespace {

std::optional<uint32_t> as_team_number(std::string_view name) {
  uint32_t number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  const bool whole = error == std::errc() && end == name.data() + name.size();
  return whole && (name.size() == 1 || name[0] != '0') ? std::optional(number) : std::nullopt;
}

}  // namespace

std::string Teams::name(TeamIndex team) const {
  return teams_[team].has_number ? std::to_string(teams_[team].name) : names_[teams_[team].name];
}

TeamIndex Teams::find(std::string_view name) const {
  if (const auto number = as_team_number(name)) return by_number_.find(*number);
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? kNoTeam : found->second;
}

TeamIndex Teams::named(std::string_view name) {
  if (const auto number = as_team_number(name)) return numbered(*number);
  if (const TeamIndex team = find(name); team != kNoTeam) return team;
  by_name_.emplace(name, size());
  names_.emplace_back(name);
  return add({.name = static_cast<uint32_t>(names_.size() - 1)});
}

TeamIndex Teams::numbered(uint32_t number) {
  if (const TeamIndex team = by_number_.find(number); team != kNoTeam) return team;
  by_number_.insert(number, size());
  return add({.name = number, .has_number = true});
}

TeamIndex Teams::add(Team team) {
  const TeamIndex index = size();
  teams_.push_back(team);
  living_.push_back(0);
  if (!promised_.empty()) {
    if (const auto promise = promised_.extract(name(index))) teams_.back().controller = promise.mapped();
  }
  return index;
}

void Teams::set_controller(std::string_view name, Controller who) {
  if (const TeamIndex team = find(name); team != kNoTeam) {
    teams_[team].controller = who;
  } else {
    promised_.insert_or_assign(std::string(name), who);
  }
}

void Teams::reserve(size_t count) {
  teams_.reserve(count);
  living_.reserve(count);
  by_number_.reserve(count);
}

}  // namespace sandtable
