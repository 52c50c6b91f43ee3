#include "web/experiments/chart.hpp"

#include <fmt/format.h>

#include "core/public/answers.hpp"
#include "core/public/words.hpp"
#include "web/board/looks.hpp"
#include "web/platform/probe.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {

TeamLook ChartView::look_of(std::string_view team) const {
  Battle named;
  for (const std::string& name : findings.teams()) named.teams.named(name);
  return team_look(named, named.teams.named(team));
}

void ChartView::pick_result(const PickedBattle& battle) {
  selected = battle.index;
  if (!ui::is_compact()) picked = battle;
}

ChartMarks::ChartMarks(std::string_view id, const Rect& area) {
  if (ui::is_compact() && ui::press(id, area)) tap_ = ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left];
}

ui::Press ChartMarks::press(std::string_view id, const Rect& mark) const {
  if (!ui::is_compact()) return ui::press(id, mark);
  probe::note_widget(id, mark);
  // With the gap to the next mark.
  return {.clicked = tap_ && Rect(mark.Min, mark.Max + ImVec2(2, 2)).Contains(*tap_)};
}

std::string percent_of(double share) { return experiments::percent(share) + '%'; }

std::string rate_words(const experiments::Tally& tally, const experiments::Count& count) {
  const Estimate rate = tally.rate(count);
  if (!tally.has_ranges()) return experiments::percent(rate.value, tally.exact ? 0 : 1) + '%';
  const int decimals = tally.seeds >= 1000 ? 1 : 0;
  return fmt::format("{}% ({})", experiments::percent(rate.value, decimals),
                     experiments::percent_range(rate, decimals));
}

std::string case_title(const experiments::Study& study, std::uint64_t index) {
  if (study.experiment().kind != experiments::Kind::kMatrix) {
    return study.axes().empty() ? tr("This battle") : study.describe_values(index);
  }
  const auto [first, second] = study.tournament().sides(index);
  return tr("{0} against {1}", display_name(first->name), display_name(second->name));
}

Text side_name(const experiments::Study& study, std::uint64_t index, std::string_view team) {
  if (study.experiment().kind != experiments::Kind::kMatrix) return team_name(team);
  return display_name(study.tournament().sides(index).at(team == experiments::Tournament::kTeams[0] ? 0 : 1)->name);
}

std::string wins_words(const experiments::Findings& findings, std::uint64_t index) {
  const experiments::Tally& tally = *findings.rows().at(index);
  std::vector<Text> parts;
  for (const experiments::TeamTally& team : tally.teams) {
    if (!team.wins.possible()) continue;
    parts.push_back(say("{0} wins {1}", side_name(findings.study(), index, team.name), rate_words(tally, team.wins)));
  }
  if (parts.empty()) parts.push_back(say("Nobody wins"));
  if (tally.depends_on_skill()) parts.push_back(say("depending on skill"));
  return translated(Text::joined(parts, ", "));
}

}  // namespace sandtable::web
