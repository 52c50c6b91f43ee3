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
  return teams_[team].has_number ? std::to_string(teams_[team].name) : directory_->names[teams_[team].name];
}

TeamIndex Teams::find(std::string_view name) const {
  if (const auto number = as_team_number(name)) return directory_->by_number.find(*number);
  const auto found = directory_->by_name.find(name);
  return found == directory_->by_name.end() ? kNoTeam : found->second;
}

TeamIndex Teams::named(std::string_view name) {
  if (const auto number = as_team_number(name)) return numbered(*number);
  if (const TeamIndex team = find(name); team != kNoTeam) return team;
  own_directory().by_name.emplace(name, size());
  directory_->names.emplace_back(name);
  return add({.name = static_cast<uint32_t>(directory_->names.size() - 1)});
}

TeamIndex Teams::numbered(uint32_t number) {
  if (const TeamIndex team = directory_->by_number.find(number); team != kNoTeam) return team;
  own_directory().by_number.insert(number, size());
  return add({.name = number, .has_number = true});
}

TeamIndex Teams::add(Team team) {
  const TeamIndex index = size();
  teams_.push_back(team);
  living_.push_back(0);
  if (!directory_->promised.empty()) {
    if (const auto promise = own_directory().promised.extract(name(index))) teams_.back().controller = promise.mapped();
  }
  return index;
}

void Teams::set_controller(std::string_view name, Controller who) {
  if (const TeamIndex team = find(name); team != kNoTeam) {
    teams_[team].controller = who;
  } else {
    own_directory().promised.insert_or_assign(std::string(name), who);
  }
}

Teams::Directory& Teams::own_directory() {
  if (directory_.use_count() != 1) directory_ = std::make_shared<Directory>(*directory_);
  return *directory_;
}

void Teams::reserve(size_t count) {
  teams_.reserve(count);
  living_.reserve(count);
  own_directory().by_number.reserve(count);
}

}  // namespace sandtable
