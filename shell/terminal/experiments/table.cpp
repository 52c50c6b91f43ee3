#include "shell/terminal/experiments/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/experiments/sheet.hpp"
#include "core/text/unicode.hpp"
#include "shell/terminal/output.hpp"

namespace sandtable::terminal {
namespace {

using experiments::Findings;
using experiments::Tally;

// Columns that line up: the first `labels` of them to the left, and the rest to the right.
class Grid {
 public:
  explicit Grid(size_t labels = 0) : labels_(labels) {}

  void add_row() { rows_.emplace_back(); }
  void add(std::string_view text, std::string style = {}) {
    rows_.back().cells.push_back({printable(text), std::move(style)});
  }
  // Follows the row, outside the columns.
  void add_tail(std::string_view text) { rows_.back().tail += "  " + printable(text); }

  [[nodiscard]] std::string text() const {
    std::vector<size_t> widths;
    for (const Row& row : rows_) {
      widths.resize(std::max(widths.size(), row.cells.size()));
      for (size_t i = 0; i < row.cells.size(); ++i) widths[i] = std::max(widths[i], row.cells[i].width());
    }
    std::string text;
    for (const Row& row : rows_) {
      for (size_t i = 0; i < row.cells.size(); ++i) {
        const Field& cell = row.cells[i];
        const std::string padding(widths[i] - cell.width(), ' ');
        const std::string padded = i < labels_ ? cell.text + padding : padding + cell.text;
        text += i == 0 ? "" : "  ";
        text += cell.style.empty() ? padded : fmt::format("\x1b[{}m{}\x1b[0m", cell.style, padded);
      }
      text += row.tail;
      text.erase(text.find_last_not_of(' ') + 1);
      text += '\n';
    }
    return text;
  }

 private:
  struct Field {
    std::string text;
    std::string style;

    [[nodiscard]] size_t width() const { return count_characters(text); }
  };

  struct Row {
    std::vector<Field> cells;
    std::string tail;
  };

  size_t labels_;
  std::vector<Row> rows_;
};

std::string percent(const experiments::Estimate& rate, bool exact) {
  if (exact) return fmt::format("{:.0f}%", rate.value * 100);
  return fmt::format("{:.1f}% {:>13}", rate.value * 100,
                     fmt::format("({:.1f}–{:.1f})", rate.low * 100, rate.high * 100));
}

std::string points(const experiments::Estimate& advantage, bool exact) {
  const std::string value = fmt::format("{:+.0f}", advantage.value * 100);
  return exact ? value : fmt::format("{} ({:+.0f} to {:+.0f})", value, advantage.low * 100, advantage.high * 100);
}

struct Column {
  std::string title;
  std::function<std::string(const Tally&)> cell;
};

std::vector<Column> columns_of(const Findings& findings) {
  std::vector<Column> columns{
      {"runs", [](const Tally& tally) { return tally.exact ? "exact" : std::to_string(tally.runs); }}};
  for (const std::string& team : findings.teams()) {
    columns.push_back({team + " wins", [&team](const Tally& tally) {
                         return percent(tally.rate(tally.team(team).wins.runs), tally.exact);
                       }});
  }
  for (const Outcome outcome : experiments::kUndecided) {
    if (std::ranges::none_of(findings.rows(), [&](const auto& row) { return row.second->ended(outcome).runs != 0; }))
      continue;
    columns.push_back({std::string(name_of(outcome)), [outcome](const Tally& tally) {
                         return percent(tally.rate(tally.ended(outcome).runs), tally.exact);
                       }});
  }
  if (findings.study().orders() == 2) {
    columns.push_back(
        {"first move", [](const Tally& tally) { return points(tally.first_move_advantage(), tally.exact); }});
  }
  for (const std::string& team : findings.teams()) {
    columns.push_back({team + " alive", [&team](const Tally& tally) {
                         return fmt::format("{:.1f}", tally.mean(tally.team(team).survivors));
                       }});
  }
  columns.push_back({"ticks", [](const Tally& tally) { return fmt::format("{:.1f}", tally.mean(tally.ticks)); }});
  return columns;
}

std::string row_table(const Findings& findings, const std::optional<std::string>& link_base) {
  const experiments::Study& study = findings.study();
  const std::vector<Column> columns = columns_of(findings);
  const std::optional<experiments::Solution>& solution = findings.search().solution;
  Grid grid;
  grid.add_row();
  for (const experiments::Axis& axis : study.axes()) grid.add(axis.name());
  for (const Column& column : columns) grid.add(column.title);
  for (const auto& [index, tally] : findings.rows()) {
    grid.add_row();
    for (const std::string& value : study.values(index)) grid.add(value);
    for (const Column& column : columns) grid.add(column.cell(*tally));
    if (link_base) grid.add_tail(experiments::replay_link(study, index, tally->typical(), *link_base));
    if (solution && solution->breaks_even() && solution->value == index) grid.add_tail("← break-even");
  }
  return grid.text();
}

// From red through grey to blue, among the 256 colours.
std::string heat(double score) {
  constexpr std::array kShades{124, 95, 238, 60, 25};
  return fmt::format("97;48;5;{}", kShades[static_cast<size_t>(std::lround(score * (kShades.size() - 1)))]);
}

std::string share_left(const experiments::TeamTally& team) {
  return team.wins.runs == 0 ? "–" : fmt::format("{:.0f}", team.share_left() * 100);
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
  grid.add("score");
  for (size_t row = 0; row < entrants.size(); ++row) {
    grid.add_row();
    grid.add(entrants[row].count == 1 ? entrants[row].name
                                      : fmt::format("{} × {}", entrants[row].name, entrants[row].count));
    for (size_t column = 0; column < entrants.size(); ++column) {
      const auto cell = findings.matchup(row, column);
      const std::string text =
          cell ? fmt::format("{:.0f}/{:<3}", cell->tally->mean(cell->own->wins.runs) * 100, share_left(cell->leader()))
               : "";
      grid.add(text, cell && colour ? heat(cell->score()) : "");
    }
    if (const auto score = findings.overall(row)) grid.add(fmt::format("{:.0f}", *score * 100));
  }
  return grid.text() +
         "\nA cell is the row's wins / what the likelier winner has left, both in percent.\n"
         "The score is the row's wins against the others, with an undecided duel as half.\n" +
         (findings.exact() ? "" : "--one, --links or --format csv shows each cell's range.\n");
}

std::string duel_list(const Findings& findings, const std::optional<std::string>& link_base) {
  const experiments::Tournament& tournament = findings.study().tournament();
  const auto& entrants = tournament.entrants();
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
      for (const auto* team : {cell->own, cell->other}) grid.add(percent(tally.rate(team->wins.runs), tally.exact));
      grid.add(points(tally.first_move_advantage(), tally.exact));
      for (const auto* team : {cell->own, cell->other}) grid.add(share_left(*team));
      if (link_base)
        grid.add_tail(experiments::replay_link(findings.study(), cell->index, cell->example(), *link_base));
    }
  }
  return grid.text();
}

std::string ability_line(const Findings& findings) {
  std::vector<std::string> uses;
  for (const auto& [ability, count] : findings.uses()) {
    if (count != 0)
      uses.push_back(
          fmt::format("{} {:.2f}", ability, static_cast<double>(count) / static_cast<double>(findings.runs())));
  }
  return uses.empty() ? "" : fmt::format("Uses in an average battle: {}.\n", fmt::join(uses, ", "));
}

}  // namespace

std::string results_table(const Findings& findings, const std::optional<std::string>& link_base, bool colour) {
  const experiments::Experiment& experiment = findings.study().experiment();
  const bool matrix = experiment.kind == experiments::Kind::kMatrix;
  std::string text = !matrix                                      ? row_table(findings, link_base)
                     : link_base || !experiment.duels.one.empty() ? duel_list(findings, link_base)
                                                                  : matrix_grid(findings, colour);
  text += '\n';
  for (const Text& sentence : findings.headline()) text += printable(sentence.english()) + '\n';
  for (const Text& sentence : findings.notes()) text += printable(sentence.english()) + '\n';
  text += ability_line(findings);
  if (!link_base)
    text += fmt::format("--links gives each {} a link that replays one of its battles.\n", matrix ? "duel" : "row");
  return text;
}

}  // namespace sandtable::terminal
