#include "core/script/lookalike_teams.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text/accents.hpp"
#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

// Empty if the command names none.
std::string_view team_named_by(const Statement& statement) {
  return std::visit(
      [](const auto& given) -> std::string_view {
        if constexpr (requires { given.team; }) return *given.team;
        if constexpr (requires { given.settings; }) {
          if (given.settings && given.settings->team) return *given.settings->team;
        }
        return {};
      },
      statement.command);
}

Text two_teams(std::string_view first, std::string_view second) {
  if (with_accents_joined(first) == with_accents_joined(second)) {
    return say("{0} and {1} are two teams: one has a letter and its accent as two characters", quoted(first),
               quoted(second));
  }
  return say("{0} and {1} are two teams: one has a Cyrillic letter where the other has a Latin one", quoted(first),
             quoted(second));
}

}  // namespace

std::optional<Diagnostic> note_lookalike_teams(std::span<const Statement> statements) {
  const auto is_ascii = [](std::string_view name) {
    return std::ranges::all_of(name, [](char byte) { return (byte & 0x80) == 0; });
  };
  if (std::ranges::all_of(statements, is_ascii, team_named_by)) return std::nullopt;

  std::map<std::string, std::string_view> first_by_look;
  for (const Statement& statement : statements) {
    const std::string_view team = team_named_by(statement);
    const std::string_view first =
        first_by_look.try_emplace(in_latin_letters(with_accents_joined(team)), team).first->second;
    if (first == team) continue;
    return Diagnostic{
        .severity = Diagnostic::Severity::kNote, .line = statement.line, .message = two_teams(first, team)};
  }
  return std::nullopt;
}

void warn_of_absent_teams(const Catalog& catalog, std::span<const Statement> statements,
                          std::vector<Diagnostic>& diagnostics) {
  std::vector<std::pair<std::string_view, const Diagnostic*>> mentions;
  mentions.reserve(catalog.goals.size());
  for (const Goal& goal : catalog.goals) mentions.emplace_back(goal.team, &goal.mention);
  for (const Crowd& crowd : catalog.crowds) {
    if (crowd.who == Crowd::Who::kTeam) mentions.emplace_back(crowd.team, &crowd.mention);
  }
  if (mentions.empty()) return;
  std::set<std::string_view> named{"allies", "enemies"};
  for (const Statement& statement : statements) named.insert(team_named_by(statement));
  named.erase("");
  const std::vector<std::string_view> known(named.begin(), named.end());
  for (const auto& [team, mention] : mentions) {
    // A unit with no team is one by itself, under its id.
    const bool is_id = team.find_first_not_of("0123456789") == std::string::npos;
    if (is_id || diagnostics.size() >= limits::kDiagnostics || !named.insert(team).second) continue;
    Diagnostic& warning = diagnostics.emplace_back(*mention);
    warning.severity = Diagnostic::Severity::kWarning;
    warning.message = unknown_word(say("team"), team, known);
  }
}

}  // namespace sandtable
