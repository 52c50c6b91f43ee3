#include "core/experiments/roster.hpp"

#include <algorithm>

#include "core/experiments/experiment.hpp"

namespace sandtable::experiments {
namespace {

// No more than it takes to see that there are too many.
std::vector<std::string> teams_named(const Script& script) {
  std::vector<std::string> teams;
  const auto add = [&](const std::string& team) {
    if (teams.size() <= kMostTeams && std::ranges::find(teams, team) == teams.end()) teams.push_back(team);
  };
  uint64_t highest_id = 0;
  for (const Statement& statement : script.statements) {
    const Settings* settings = settings_of(statement.command);
    const bool has_team = settings != nullptr && settings->team;
    if (has_team) add(*settings->team);
    const std::optional<Placement> placed = placement_of(statement.command);
    if (!placed) continue;
    const uint64_t first = placed->id ? *placed->id : highest_id + 1;
    highest_id = std::max(highest_id, first + placed->count - 1);
    for (uint32_t i = 0; !has_team && i < std::min(placed->count, kMostTeams); ++i) add(std::to_string(first + i));
  }
  return teams;
}

}  // namespace

const Settings* settings_of(const Command& command) {
  return std::visit(
      [](const auto& kind) -> const Settings* {
        if constexpr (requires { kind.settings; }) return kind.settings.get();
        return nullptr;
      },
      command);
}

std::optional<Placement> placement_of(const Command& command) {
  if (const auto* one = std::get_if<command::Spawn>(&command)) {
    return Placement{.type = one->type, .id = one->id, .settings = one->settings.get()};
  }
  if (const auto* many = std::get_if<command::Scatter>(&command)) {
    return Placement{.type = many->type, .count = many->count, .settings = many->settings.get()};
  }
  if (const auto* classic = std::get_if<command::ClassicSpawn>(&command)) {
    return Placement{.type = classic->type, .id = classic->id};
  }
  return {};
}

Roster roster_of(const Script& script) {
  if (script.ruleset == Ruleset::kSkirmish) return {};
  std::map<std::string, Controller> chosen;
  for (const Statement& statement : script.statements) {
    if (const auto* control = std::get_if<command::Control>(&statement.command)) chosen[*control->team] = control->who;
  }
  Roster roster;
  for (const std::string& team : teams_named(script)) {
    const auto found = chosen.find(team);
    if (found == chosen.end() || found->second == Controller::kHuman) {
      roster.open.push_back(team);
    } else {
      roster.controlled.insert(*found);
    }
  }
  return roster;
}

}  // namespace sandtable::experiments
