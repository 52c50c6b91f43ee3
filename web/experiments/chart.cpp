#include "web/experiments/chart.hpp"

#include <fmt/format.h>

#include "core/words/names.hpp"
#include "web/board/looks.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {

TeamLook ChartView::look_of(std::string_view team) const {
  Battle named;
  for (const std::string& name : findings.teams()) named.teams.named(name);
  return team_look(named, named.teams.named(team));
}

std::string percent_of(double share) { return fmt::format("{:.0f}%", share * 100); }

std::string rate_words(const experiments::Tally& tally, std::uint64_t count) {
  const experiments::Estimate rate = tally.rate(count);
  if (tally.exact) return percent_of(rate.value);
  const int decimals = tally.seeds >= 1000 ? 1 : 0;
  return fmt::format("{0:.{3}f}% ({1:.{3}f}–{2:.{3}f})", rate.value * 100, rate.low * 100, rate.high * 100, decimals);
}

std::string wins_words(const experiments::Tally& tally) {
  std::vector<Text> parts;
  for (const experiments::TeamTally& team : tally.teams) {
    if (team.wins.runs != 0)
      parts.push_back(say("{0} wins {1}", team_name(team.name), rate_words(tally, team.wins.runs)));
  }
  return parts.empty() ? tr("Nobody wins") : translated(Text::joined(parts, ", "));
}

std::string values_words(const ChartView& view, std::uint64_t index) {
  const std::vector<std::string> values = view.findings.study().values(index);
  std::string words;
  for (size_t axis = 0; axis < values.size(); ++axis) {
    words += (axis == 0 ? "" : ", ") + view.axis_labels[axis] + " = " + values[axis];
  }
  return words;
}

}  // namespace sandtable::web
