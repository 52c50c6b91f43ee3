// The parts of the form that are about types and armies.
#include <algorithm>

#include "core/public/words.hpp"
#include "web/experiments/form.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

constexpr std::uint32_t kUsualBudget = 500;

// A designer asks about the scenario's own types. Empty if it has too few to ask about.
std::vector<std::string> own_types(const experiments::Subject& subject) {
  std::vector<std::string> names;
  for (const Definition& type : subject.types) {
    if (type.line != 0) names.push_back(type.name);
  }
  if (names.size() < 2) names.clear();
  return names;
}

std::vector<const Definition*> own_first(const experiments::Subject& subject) {
  std::vector<const Definition*> listed;
  for (const bool own : {true, false}) {
    for (const Definition& type : subject.types) {
      if ((type.line != 0) == own) listed.push_back(&type);
    }
  }
  return listed;
}

// A lone team may be met by a new one.
std::vector<std::string> teams_to_draft(const experiments::Subject& subject) {
  if (subject.teams.size() > 1) return subject.teams;
  return {std::ranges::count(subject.teams, "blue") == 0 ? "blue" : "red"};
}

}  // namespace

std::vector<std::string> ExperimentForm::types() const {
  return types_.value_or(experiment_.staged() ? own_types(subject_) : std::vector<std::string>());
}

std::string ExperimentForm::drafted_team() const {
  const std::vector<std::string> teams = teams_to_draft(subject_);
  return std::ranges::count(teams, experiment_.team) != 0 ? experiment_.team : teams.front();
}

// Until it is typed, what the team has spent, or else what its enemy has.
std::uint32_t ExperimentForm::budget() const {
  if (experiment_.budget != 0 || subject_.teams.empty())
    return experiment_.budget == 0 ? kUsualBudget : experiment_.budget;
  const auto team = static_cast<size_t>(std::ranges::find(subject_.teams, drafted_team()) - subject_.teams.begin());
  return static_cast<std::uint32_t>(
      std::clamp<std::uint64_t>(subject_.spent[team % subject_.teams.size()], 1, limits::kTypedNumber));
}

void ExperimentForm::draw_duels() {
  experiments::Duels& duels = experiment_.duels;
  ui::divider();
  ui::caption(tr("Duels"));
  std::vector<ui::Choice> types{{"", tr("All against all"), "grid-3x3"}};
  for (const Definition& type : subject_.types)
    types.push_back({type.name, tr("{0} against all", display_name(type)), type.icon});
  if (const auto picked = ui::dropdown("experiment.one", ui::row(), types, position_of(types, duels.one))) {
    duels.one = types[*picked].id;
  }
  const std::array<ui::Choice, 2> terms{{{"single", tr("One on one")}, {"cost", tr("Equal cost")}}};
  if (const auto picked =
          ui::segmented("experiment.terms", ui::row(ui::touchable(36)), terms, duels.cost == 0 ? 0 : 1)) {
    duels.cost = *picked == 0 ? 0 : (subject_.ruleset == Ruleset::kSquads ? 24'000 : 400);
  }
  if (duels.cost != 0) number_row("experiment.cost", tr("Cost of a side"), duels.cost, 1, limits::kTypedNumber);
  draw_board();
  draw_types();
}

void ExperimentForm::draw_board() {
  experiments::Duels& duels = experiment_.duels;
  number_row("experiment.board", tr("Board size"), duels.board, 2, limits::kMapSide);
  duels.distance = std::min(duels.distance, duels.board - 1);
  number_row("experiment.distance", tr("Distance apart"), duels.distance, 0, duels.board - 1);
}

void ExperimentForm::draw_types() {
  std::vector<std::string> chosen = types();
  ui::divider();
  ui::caption(tr("Types"), std::to_string(chosen.empty() ? subject_.types.size() : chosen.size()));
  const std::array<ui::Choice, 2> ways{{{"all", tr("All")}, {"some", tr("Chosen")}}};
  if (const auto picked = ui::segmented("experiment.types", ui::row(ui::touchable(36)), ways, chosen.empty() ? 0 : 1)) {
    if (chosen.empty()) chosen = own_types(subject_);
    if (chosen.empty() && !subject_.types.empty()) chosen = {subject_.types.front().name, subject_.types.back().name};
    types_ = *picked == 0 ? std::vector<std::string>() : chosen;
    return;
  }
  if (chosen.empty()) return;
  const std::vector<const Definition*> listed = own_first(subject_);
  const size_t count = listed.size();
  ui::rows((count + 1) / 2, ui::touchable(32), [&](size_t row, Rect line) {
    for (size_t i = 2 * row; i < std::min((2 * row) + 2, count); ++i) {
      const Definition& type = *listed[i];
      const bool on = std::ranges::count(chosen, type.name) != 0;
      const std::string name = translated(display_name(type));
      const Rect rect = column(inset(line, 0, ui::is_compact() ? 0 : 1), i % 2, 2, 2);
      if (ui::list_row("experiment.type." + type.name, rect, on) && (!on || chosen.size() > 1)) {
        if (std::erase(chosen, type.name) == 0) chosen.push_back(type.name);
        types_ = chosen;
      }
      ui::name_for_screen_readers(on ? tr("{0}, chosen", name) : name);
      Rect rest = inset(rect, 6, 0);
      const Color ink = on ? color::kText : color::kMuted;
      draw::icon(type.icon, cut_left(rest, 16, 6).GetCenter(), 16, ink);
      draw::text(rest, name, {.font = font::kSmall, .color = ink});
    }
  });
  ui::space();
}

void ExperimentForm::draw_comparison() {
  ui::divider();
  ui::caption(tr("Against"));
  versions.draw();
  const std::array<ui::Choice, 2> scopes{{{"battle", tr("This battle")}, {"matrix", tr("Every duel")}}};
  if (subject_.units != 0) {
    const auto picked =
        ui::segmented("experiment.scope", ui::row(ui::touchable(36)), scopes, experiment_.matrix ? 1 : 0);
    if (picked) experiment_.matrix = *picked == 1;
  }
  if (experiment_.matrix || subject_.units == 0) draw_duels();
}

void ExperimentForm::draw_purse() {
  ui::divider();
  ui::caption(tr("Army"));
  std::vector<ui::Choice> teams;
  for (const std::string& team : teams_to_draft(subject_)) teams.push_back({team, translated(team_name(team))});
  const Rect place = ui::labelled_row(tr("For the team"));
  if (const auto picked = ui::dropdown("experiment.team", place, teams, position_of(teams, drafted_team()))) {
    experiment_.team = teams[*picked].id;
  }
  const auto typed =
      ui::number_field("experiment.budget", ui::labelled_row(tr("Budget")), budget(), 1, limits::kTypedNumber);
  if (typed) experiment_.budget = static_cast<std::uint32_t>(*typed);
}

}  // namespace sandtable::web
