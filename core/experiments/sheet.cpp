#include "core/experiments/sheet.hpp"

#include <algorithm>

#include "core/experiments/figures.hpp"

namespace sandtable::experiments {
namespace {

// The longest run of the scenario's own lines in the first battle. The others mostly have it too.
std::string common_text(const Study& study) {
  std::string longest;
  std::string run;
  Draft first = study.draft(0);
  first.declare("SEED", "0");
  first.append("FINISH");
  for (const Draft::Line& line : first.lines()) {
    if (line.origin != 0 && !line.struck_out) run.append(line.text).push_back('\n');
    if (line.origin != 0) continue;
    if (run.size() > longest.size()) longest.swap(run);
    run.clear();
  }
  return longest;
}

// Fills in one record after another. All have the same columns, so only the first names them.
class Entries {
 public:
  Entries(const Findings& findings, std::string_view base) : findings_(findings), replays_(findings.study(), base) {}

  const std::vector<Entry>& of_row(uint64_t index, const Tally& tally) {
    const Study& study = findings_.study();
    const bool first = entries_.empty();
    start(tally);
    const std::vector<std::string> values = study.values(index);
    for (size_t axis = 0; axis < values.size(); ++axis) {
      add({study.axes()[axis].name()}, whole_number(values[axis]) ? Entry::Type::kLiteral : Entry::Type::kText,
          values[axis]);
    }
    runs();
    for (const std::string& name : findings_.teams()) count({"wins_", name}, tally.team(name).wins.runs);
    endings();
    for (const std::string& name : findings_.teams()) {
      const TeamTally& team = tally.team(name);
      estimate({"rate_", name}, {"low_", name}, {"high_", name}, tally.rate(team.wins));
      fraction({"survivors_", name}, tally.survivors(team));
      if (study.terms().both_orders()) count({"reversed_wins_", name}, team.reversed_wins);
      if (tally.compared) fraction({"greedy_rate_", name}, tally.greedy_share(team));
    }
    if (const auto& solution = findings_.search().solution)
      flag({"break_even"}, solution->breaks_even() && solution->value == index);
    finish(index, tally.typical());
    for (size_t axis = 0; first && axis < values.size(); ++axis) {
      std::string& column = entries_[axis].column;
      if (std::ranges::count(entries_, column, &Entry::column) > 1) column.insert(0, "$");
    }
    return entries_;
  }

  const std::vector<Entry>& of_cell(size_t row, size_t column, const Matchup& cell) {
    const auto& entrants = findings_.study().tournament().entrants();
    const Tally& tally = *cell.tally;
    start(tally);
    add({"type"}, Entry::Type::kText, entrants[row].name);
    add({"opponent"}, Entry::Type::kText, entrants[column].name);
    count({"count"}, entrants[row].count);
    count({"opponent_count"}, entrants[column].count);
    runs();
    count({"wins"}, cell.own->wins.runs);
    count({"losses"}, cell.other->wins.runs);
    endings();
    estimate({"rate"}, {"low"}, {"high"}, tally.rate(cell.own->wins));
    fraction({"left"}, cell.own->share_left(), cell.own->wins.runs != 0);
    fraction({"opponent_left"}, cell.other->share_left(), cell.other->wins.runs != 0);
    if (tally.compared) fraction({"greedy_rate"}, tally.greedy_share(*cell.own));
    finish(cell.index, cell.example());
    return entries_;
  }

 private:
  // Its name, in two parts.
  struct Column {
    std::string_view start;
    std::string_view end{};
  };

  void start(const Tally& tally) {
    tally_ = &tally;
    next_ = 0;
  }

  void add(const Column& column, Entry::Type type, std::string_view value) {
    if (next_ == entries_.size()) entries_.emplace_back().column.append(column.start).append(column.end);
    Entry& entry = entries_[next_++];
    entry.type = type;
    if (entry.value != value) entry.value = value;
  }

  void count(const Column& column, uint64_t value) { add(column, Entry::Type::kLiteral, std::to_string(value)); }
  void flag(const Column& column, bool value) { add(column, Entry::Type::kLiteral, value ? "true" : "false"); }
  void fraction(const Column& column, double value, bool known = true) {
    add(column, known ? Entry::Type::kLiteral : Entry::Type::kNone, known ? experiments::fraction(value, 4) : "");
  }

  void estimate(const Column& column, const Column& low, const Column& high, const Estimate& estimate) {
    fraction(column, estimate.value);
    fraction(low, estimate.low, tally_->has_ranges());
    fraction(high, estimate.high, tally_->has_ranges());
  }

  void runs() {
    count({"runs"}, tally_->runs);
    flag({"exact"}, tally_->exact);
  }

  void endings() {
    for (const Outcome outcome : kUndecided) count({name_of(outcome)}, tally_->ended(outcome).runs);
  }

  // What a row and a cell both end with.
  void finish(uint64_t index, Run example) {
    const Tally& tally = *tally_;
    if (findings_.study().terms().both_orders())
      estimate({"first_move"}, {"first_move_low"}, {"first_move_high"}, tally.first_move_advantage());
    if (tally.compared) flag({"depends_on_skill"}, tally.depends_on_skill());
    fraction({"ticks"}, tally.mean(tally.ticks));
    for (const auto& [ability, total] : findings_.uses()) {
      const auto found = tally.uses.find(ability);
      count({"uses_", ability}, found == tally.uses.end() ? 0 : found->second);
    }
    std::string unused;
    for (const std::string& ability : never_used(tally.uses)) unused.append(unused.empty() ? "" : " ").append(ability);
    add({"never_used"}, Entry::Type::kText, unused);
    flag({"exact_odds"}, tally.solved != 0);
    add({"link"}, Entry::Type::kText, replays_.link(index, example));
  }

  const Findings& findings_;
  Replays replays_;
  const Tally* tally_ = nullptr;
  std::vector<Entry> entries_;
  size_t next_ = 0;
};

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
  if (!text.contains(',') && !text.contains('"') && !text.contains('\r') && !text.contains('\n')) return text;
  std::string field = "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

Replays::Replays(const Study& study, std::string_view base) : study_(study), base_(base), series_(common_text(study)) {}

std::string Replays::link(uint64_t index, Run run) {
  const Link link = study_.replay(index, run, {}, precedent_);
  return (study_.axes().empty() ? write_link(link, base_) : series_.write(link, base_)).value_or("");
}

void for_each_record(const Findings& findings, std::string_view base,
                     const std::function<void(const std::vector<Entry>&)>& visit) {
  if (findings.study().experiment().lists()) {
    for (const Answer::Row& row : findings.answer().rows) visit(listed_record(findings.answer(), row, base));
    return;
  }
  Entries entries(findings, base);
  if (findings.study().experiment().kind != Kind::kMatrix) {
    for (const auto& [index, tally] : findings.rows()) visit(entries.of_row(index, *tally));
    return;
  }
  const Tournament& tournament = findings.study().tournament();
  for (size_t row = 0; row < tournament.rows(); ++row) {
    for (size_t column = 0; column < tournament.entrants().size(); ++column) {
      if (const auto cell = findings.matchup(row, column)) visit(entries.of_cell(row, column, *cell));
    }
  }
}

std::string to_csv(const Findings& findings, std::string_view base) {
  std::string csv;
  // An answer may have no rows, and still has its heading.
  for (const std::string_view column : findings.answer().columns) csv.append(column).push_back(',');
  if (!csv.empty()) csv.back() = '\n';
  for_each_record(findings, base, [&](const std::vector<Entry>& record) {
    if (csv.empty()) {
      for (const Entry& entry : record) csv.append(csv_text(entry.column)).push_back(',');
      csv.back() = '\n';
    }
    for (const auto& [column, type, value] : record)
      (type == Entry::Type::kText ? csv += csv_text(value) : csv += value) += ',';
    csv.back() = '\n';
  });
  return csv;
}

}  // namespace sandtable::experiments
