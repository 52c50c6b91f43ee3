#include "shell/terminal/experiments/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/public/answers.hpp"
#include "core/public/text.hpp"
#include "shell/terminal/grid.hpp"

namespace sandtable::terminal {
namespace {

using experiments::Findings;
using experiments::Tally;

std::string rate_cell(const Tally& tally, const experiments::Count& count) {
  const Estimate rate = tally.rate(count);
  if (!tally.has_ranges()) return experiments::percent(rate.value, tally.exact ? 0 : 2) + '%';
  return fmt::format("{}% {:>13}", experiments::percent(rate.value, 1),
                     '(' + experiments::percent_range(rate, 1) + ')');
}

std::string first_move_cell(const Tally& tally) {
  using experiments::points;
  const Estimate worth = tally.first_move_advantage();
  return !tally.has_ranges() ? points(worth.value)
                             : fmt::format("{} ({} to {})", points(worth.value), points(worth.low), points(worth.high));
}

std::string greedy_rate(const Tally& tally, const experiments::TeamTally& team) {
  return experiments::percent(tally.greedy_share(team)) + '%';
}

std::string skill_mark(const Tally& tally) {
  std::vector<std::string> rates;
  rates.reserve(tally.teams.size());
  for (const experiments::TeamTally& team : tally.teams) rates.push_back(team.name + ' ' + greedy_rate(tally, team));
  return fmt::format("* under greedy: {}", fmt::join(rates, ", "));
}

struct Column {
  std::string title;
  std::function<std::string(const Tally&)> cell;
};

std::vector<Column> columns_of(const Findings& findings) {
  std::vector<Column> columns{
      {"runs", [](const Tally& tally) { return tally.beyond_doubt() ? "exact" : std::to_string(tally.runs); }}};
  for (const std::string& team : findings.teams()) {
    columns.push_back(
        {team + " wins", [&team](const Tally& tally) { return rate_cell(tally, tally.team(team).wins); }});
  }
  std::array<bool, kOutcomeNames.size()> possible{};
  for (const auto& [index, tally] : findings.rows()) {
    for (size_t outcome = 0; outcome < possible.size(); ++outcome)
      possible[outcome] |= tally->endings[outcome].possible();
  }
  for (const Outcome outcome : experiments::kUndecided) {
    if (!possible[std::to_underlying(outcome)]) continue;
    columns.push_back({std::string(name_of(outcome)),
                       [outcome](const Tally& tally) { return rate_cell(tally, tally.ended(outcome)); }});
  }
  if (findings.study().terms().both_orders()) columns.push_back({"first move", first_move_cell});
  for (const std::string& team : findings.teams()) {
    columns.push_back({team + " alive", [&team](const Tally& tally) {
                         return experiments::fixed_point(tally.survivors(tally.team(team)), 1);
                       }});
  }
  columns.push_back({"ticks", [](const Tally& tally) { return experiments::fixed_point(tally.mean(tally.ticks), 1); }});
  return columns;
}

std::string row_table(const Findings& findings, const std::optional<std::string>& link_base) {
  const experiments::Study& study = findings.study();
  const std::vector<Column> columns = columns_of(findings);
  const std::optional<experiments::Solution>& solution = findings.search().solution;
  experiments::Replays replays(study, link_base ? *link_base : std::string_view());
  Grid grid;
  grid.add_row();
  for (const experiments::Axis& axis : study.axes()) grid.add(axis.name());
  for (const Column& column : columns) grid.add(column.title);
  for (const auto& [index, tally] : findings.rows()) {
    grid.add_row();
    for (const std::string& value : study.values(index)) grid.add(value);
    for (const Column& column : columns) grid.add(column.cell(*tally));
    if (link_base) grid.add_tail(replays.link(index, tally->typical()));
    if (solution && solution->breaks_even() && solution->value == index) grid.add_tail("← break-even");
    if (tally->depends_on_skill()) grid.add_tail(skill_mark(*tally));
  }
  return grid.text();
}

// From red through grey to blue, among the 256 colours.
std::string heat(double score) {
  constexpr std::array kShades{124, 95, 238, 60, 25};
  return fmt::format("97;48;5;{}", kShades[static_cast<size_t>(std::lround(score * (kShades.size() - 1)))]);
}

std::string share_left(const experiments::TeamTally& team) {
  return team.wins.runs == 0 ? "–" : experiments::percent(team.share_left());
}

std::string matrix_cell(const experiments::Matchup& cell) {
  const std::string left = share_left(cell.leader()) + (cell.tally->depends_on_skill() ? "*" : "");
  return fmt::format("{}/{:<{}}", experiments::percent(cell.tally->share(cell.own->wins)), left,
                     cell.tally->compared ? 4 : 3);
}

std::string matrix_grid(const Findings& findings, bool colour) {
  constexpr size_t kHeadingLength = 7;
  const auto& entrants = findings.study().tournament().entrants();
  Grid grid(1);
  grid.add_row();
  grid.add("");
  for (const auto& entrant : entrants) {
    std::string heading;
    for (const char32_t code : code_points(entrant.name).substr(0, kHeadingLength)) append_code_point(heading, code);
    grid.add(heading);
  }
  const bool compared = findings.study().terms().compared_with_greedy();
  grid.add("score");
  if (compared) grid.add("greedy");
  for (size_t row = 0; row < entrants.size(); ++row) {
    grid.add_row();
    grid.add(entrants[row].count == 1 ? entrants[row].name
                                      : fmt::format("{} × {}", entrants[row].name, entrants[row].count));
    for (size_t column = 0; column < entrants.size(); ++column) {
      const auto cell = findings.matchup(row, column);
      grid.add(cell ? matrix_cell(*cell) : "", cell && colour ? heat(cell->score()) : "");
    }
    const auto score = findings.overall(row);
    if (score) grid.add(experiments::percent(*score));
    if (score && compared) grid.add(experiments::percent(*findings.overall(row, &experiments::Matchup::greedy_score)));
  }
  return grid.text();
}

std::string matrix_key(const Findings& findings) {
  return fmt::format(
      "A cell is the row's wins / what the likelier winner has left, both in percent.\n"
      "The score is the row's wins against the others, with an undecided duel as half.{}\n{}\n",
      findings.study().terms().compared_with_greedy() ? " Beside it is the score under greedy." : "",
      findings.exact() ? "" : "--one, --links or --format csv shows each cell's range.\n");
}

std::string duel_list(const Findings& findings, const std::optional<std::string>& link_base) {
  const experiments::Tournament& tournament = findings.study().tournament();
  const auto& entrants = tournament.entrants();
  experiments::Replays replays(findings.study(), link_base ? *link_base : std::string_view());
  Grid grid(2);
  grid.add_row();
  for (const char* title : {"type", "opponent", "wins", "losses", "first move", "left %", "opponent left %"})
    grid.add(title);
  for (size_t row = 0; row < tournament.rows(); ++row) {
    for (size_t column = row; column < entrants.size(); ++column) {
      const auto cell = findings.matchup(row, column);
      if (!cell) continue;
      const Tally& tally = *cell->tally;
      grid.add_row();
      for (const size_t side : {row, column})
        grid.add(fmt::format("{} × {}", entrants[side].name, entrants[side].count));
      for (const auto* team : {cell->own, cell->other}) grid.add(rate_cell(tally, team->wins));
      grid.add(first_move_cell(tally));
      for (const auto* team : {cell->own, cell->other}) grid.add(share_left(*team));
      if (link_base) grid.add_tail(replays.link(cell->index, cell->example()));
      if (tally.depends_on_skill()) grid.add_tail("* wins under greedy: " + greedy_rate(tally, *cell->own));
    }
  }
  return grid.text();
}

std::string ability_line(const Findings& findings) {
  std::vector<std::string> uses;
  for (const auto& [ability, count] : findings.uses()) {
    if (count != 0)
      uses.push_back(ability + ' ' +
                     experiments::fraction(static_cast<double>(count) / static_cast<double>(findings.runs()), 2, 0));
  }
  return uses.empty() ? "" : fmt::format("Uses in an average battle: {}.\n", fmt::join(uses, ", "));
}

std::string answer_list(const experiments::Answer& answer, const std::optional<std::string>& link_base) {
  if (answer.rows.empty()) return {};
  Grid grid(1);
  grid.add_row();
  for (const Text& title : std::span(answer.titles).first(3)) grid.add(title.english());
  grid.add_tail(answer.titles.back().english());
  for (const experiments::Answer::Row& row : answer.rows) {
    grid.add_row();
    for (const std::string& cell : {row.label.english(), row.given, row.figure}) grid.add(cell);
    grid.add_tail(row.detail.english());
    for (const experiments::Answer::Example& example : row.examples) {
      if (link_base) grid.add_tail(write_link(example.replay(), *link_base).value_or(""));
    }
  }
  return grid.text();
}

bool is_grid(const experiments::Experiment& experiment, const std::optional<std::string>& link_base) {
  return experiment.kind == experiments::Kind::kMatrix && !link_base && experiment.duels.one.empty();
}

std::string figures(const Findings& findings, const std::optional<std::string>& link_base, bool colour) {
  const experiments::Experiment& experiment = findings.study().experiment();
  if (experiment.lists()) return answer_list(findings.answer(), link_base);
  if (is_grid(experiment, link_base)) return matrix_grid(findings, colour);
  return experiment.kind == experiments::Kind::kMatrix ? duel_list(findings, link_base)
                                                       : row_table(findings, link_base);
}

}  // namespace

std::string preview_table(const experiments::Study& study, const experiments::Tallies& tallies, bool colour) {
  constexpr size_t kMostWatchedRows = 500;
  if (tallies.empty() || (study.cases() > kMostWatchedRows && study.experiment().kind != experiments::Kind::kSolve))
    return {};
  return figures(Findings(study, tallies, Findings::Rows::kStarted), {}, colour);
}

std::string results_table(const Findings& findings, const std::optional<std::string>& link_base, bool colour) {
  const experiments::Experiment& experiment = findings.study().experiment();
  const bool matrix = experiment.kind == experiments::Kind::kMatrix;
  std::string text = figures(findings, link_base, colour);
  if (!text.empty()) text += '\n';
  if (is_grid(experiment, link_base)) text += matrix_key(findings);
  for (const Text& sentence : findings.headline()) text += printable(sentence.english()) + '\n';
  for (const Text& sentence : findings.notes()) text += printable(sentence.english()) + '\n';
  if (!experiment.lists()) text += ability_line(findings);
  if (!link_base && (!experiment.lists() || !findings.answer().rows.empty()))
    text += fmt::format("--links gives each {} a link that replays one of its battles.\n", matrix ? "duel" : "row");
  return text;
}

}  // namespace sandtable::terminal
