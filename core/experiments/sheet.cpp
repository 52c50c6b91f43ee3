#include "core/experiments/sheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/experiments/figures.hpp"

namespace sandtable::experiments {
namespace {

class Entries {
 public:
  explicit Entries(const Tally& tally) : tally_(tally) {}

  void text(std::string column, std::string value) { add(std::move(column), Entry::Type::kText, std::move(value)); }
  void literal(std::string column, const auto& value) {
    add(std::move(column), Entry::Type::kLiteral, fmt::to_string(value));
  }
  void fraction(std::string column, double value, bool known = true) {
    add(std::move(column), known ? Entry::Type::kLiteral : Entry::Type::kNone,
        known ? experiments::fraction(value, 4) : "");
  }

  void estimate(std::string column, std::string low, std::string high, const Estimate& estimate) {
    fraction(std::move(column), estimate.value);
    fraction(std::move(low), estimate.low, tally_.has_ranges());
    fraction(std::move(high), estimate.high, tally_.has_ranges());
  }

  void runs() {
    literal("runs", tally_.runs);
    literal("exact", tally_.exact);
  }

  void endings() {
    for (const Outcome outcome : kUndecided) literal(std::string(name_of(outcome)), tally_.ended(outcome).runs);
  }

  // What a row and a cell both end with.
  std::vector<Entry> finish(const Findings& findings, uint64_t index, Run example, std::string_view base) {
    const Study& study = findings.study();
    if (study.terms().both_orders()) {
      estimate("first_move", "first_move_low", "first_move_high", tally_.first_move_advantage());
    }
    if (tally_.compared) literal("depends_on_skill", tally_.depends_on_skill());
    fraction("ticks", tally_.mean(tally_.ticks));
    for (const auto& [ability, total] : findings.uses()) {
      const auto found = tally_.uses.find(ability);
      literal("uses_" + ability, found == tally_.uses.end() ? 0 : found->second);
    }
    text("never_used", fmt::format("{}", fmt::join(never_used(tally_.uses), " ")));
    literal("exact_odds", tally_.solved != 0);
    text("link", replay_link(study, index, example, base));
    return std::move(entries_);
  }

 private:
  void add(std::string column, Entry::Type type, std::string value) {
    entries_.push_back({std::move(column), type, std::move(value)});
  }

  const Tally& tally_;
  std::vector<Entry> entries_;
};

std::vector<Entry> row_record(const Findings& findings, uint64_t index, const Tally& tally, std::string_view base) {
  const Study& study = findings.study();
  Entries entries(tally);
  const std::vector<std::string> values = study.values(index);
  for (size_t axis = 0; axis < values.size(); ++axis) {
    const std::string& name = study.axes()[axis].name();
    whole_number(values[axis]) ? entries.literal(name, values[axis]) : entries.text(name, values[axis]);
  }
  entries.runs();
  for (const std::string& name : findings.teams()) entries.literal("wins_" + name, tally.team(name).wins.runs);
  entries.endings();
  for (const std::string& name : findings.teams()) {
    const TeamTally& team = tally.team(name);
    entries.estimate("rate_" + name, "low_" + name, "high_" + name, tally.rate(team.wins));
    entries.fraction("survivors_" + name, tally.survivors(team));
    if (study.terms().both_orders()) entries.literal("reversed_wins_" + name, team.reversed_wins);
    if (tally.compared) entries.fraction("greedy_rate_" + name, tally.greedy_share(team));
  }
  if (const auto& solution = findings.search().solution) {
    entries.literal("break_even", solution->breaks_even() && solution->value == index);
  }
  std::vector<Entry> record = entries.finish(findings, index, tally.typical(), base);
  for (size_t axis = 0; axis < values.size(); ++axis) {
    if (std::ranges::count(record, record[axis].column, &Entry::column) > 1) record[axis].column.insert(0, "$");
  }
  return record;
}

std::vector<Entry> cell_record(const Findings& findings, size_t row, size_t column, const Matchup& cell,
                               std::string_view base) {
  const auto& entrants = findings.study().tournament().entrants();
  const Tally& tally = *cell.tally;
  Entries entries(tally);
  entries.text("type", entrants[row].name);
  entries.text("opponent", entrants[column].name);
  entries.literal("count", entrants[row].count);
  entries.literal("opponent_count", entrants[column].count);
  entries.runs();
  entries.literal("wins", cell.own->wins.runs);
  entries.literal("losses", cell.other->wins.runs);
  entries.endings();
  entries.estimate("rate", "low", "high", tally.rate(cell.own->wins));
  entries.fraction("left", cell.own->share_left(), cell.own->wins.runs != 0);
  entries.fraction("opponent_left", cell.other->share_left(), cell.other->wins.runs != 0);
  if (tally.compared) entries.fraction("greedy_rate", tally.greedy_share(*cell.own));
  return entries.finish(findings, cell.index, cell.example(), base);
}

std::vector<Entry> listed_record(const Answer& answer, const Answer::Row& row, std::string_view base) {
  std::vector<Entry> record;
  for (const std::string& value : row.values) {
    const Entry::Type number = value.empty() ? Entry::Type::kNone : Entry::Type::kLiteral;
    record.push_back({std::string(answer.columns[record.size()]),
                      record.size() < answer.text_columns ? Entry::Type::kText : number, value});
  }
  for (const Answer::Example& example : row.examples) {
    record.push_back({std::string(answer.columns[record.size()]), Entry::Type::kText,
                      write_link(example.replay(), base).value_or("")});
  }
  return record;
}

}  // namespace

std::string csv_text(std::string text) {
  if (!text.empty() && std::string_view("=+-@\t\r").contains(text.front())) text.insert(0, "'");
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string field = "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

std::string replay_link(const Study& study, uint64_t index, Run run, std::string_view base) {
  return write_link(study.replay(index, run), base).value_or("");
}

void for_each_record(const Findings& findings, std::string_view base,
                     const std::function<void(const std::vector<Entry>&)>& visit) {
  if (findings.study().experiment().lists()) {
    for (const Answer::Row& row : findings.answer().rows) visit(listed_record(findings.answer(), row, base));
    return;
  }
  if (findings.study().experiment().kind != Kind::kMatrix) {
    for (const auto& [index, tally] : findings.rows()) visit(row_record(findings, index, *tally, base));
    return;
  }
  const Tournament& tournament = findings.study().tournament();
  for (size_t row = 0; row < tournament.rows(); ++row) {
    for (size_t column = 0; column < tournament.entrants().size(); ++column) {
      if (const auto cell = findings.matchup(row, column)) visit(cell_record(findings, row, column, *cell, base));
    }
  }
}

std::string to_csv(const Findings& findings, std::string_view base) {
  std::string csv;
  // An answer may have no rows, and still has its heading.
  for (const std::string_view column : findings.answer().columns) csv.append(column).push_back(',');
  if (!csv.empty()) csv.back() = '\n';
  const auto write_line = [&](const std::vector<Entry>& record, auto field) {
    for (const Entry& entry : record) csv.append(field(entry)).push_back(',');
    csv.back() = '\n';
  };
  for_each_record(findings, base, [&](const std::vector<Entry>& record) {
    if (csv.empty()) write_line(record, [](const Entry& entry) { return csv_text(entry.column); });
    write_line(record, [](const Entry& entry) {
      return entry.type == Entry::Type::kText ? csv_text(entry.value) : entry.value;
    });
  });
  return csv;
}

}  // namespace sandtable::experiments
