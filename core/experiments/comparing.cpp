#include "core/experiments/comparing.hpp"

#include <algorithm>
#include <cmath>

#include "core/experiments/figures.hpp"
#include "core/experiments/settling.hpp"
#include "core/words/names.hpp"

namespace sandtable::experiments {
namespace {

constexpr std::array<std::string_view, 12> kChangeColumns{
    "type", "opponent", "measure", "before", "after", "change", "low", "high", "size", "runs", "link_before", "link"};
constexpr size_t kDuelColumns = 2;

// One measure of one case, in both versions.
class Movement {
 public:
  // `z` is how many standard errors it takes to be more than chance.
  Movement(uint64_t index, const Tally& tally, const std::string& name, double z)
      : index_(index), tally_(tally), name_(name), shift_(tally.shifts.at(name)) {
    const auto seeds = static_cast<double>(tally.seeds);
    const double total = static_cast<double>(shift_.after) - static_cast<double>(shift_.before);
    const auto squares = static_cast<double>(shift_.squares);
    // Were the versions alike, each seed's difference would be as likely one way as the other.
    moved_ = total != 0 && (certain() || std::abs(total) > z * std::sqrt(squares));
    const double variance = std::max(squares - (total * total / seeds), 0.0) * seeds / std::max(seeds - 1, 1.0);
    const double reach = z * std::sqrt(variance) * unit() / static_cast<double>(tally.runs);
    const double change = value(shift_.after) - value(shift_.before);
    change_ = {change, change - reach, change + reach};
  }

  [[nodiscard]] bool moved() const { return moved_; }
  [[nodiscard]] bool is_rate() const { return !is_share() && name_ != "ticks" && !of("survivors_") && !of("uses_"); }
  // A rate's change in points, and a mean's as a share of its larger value.
  [[nodiscard]] double size() const { return std::abs(change_.value) / whole(); }
  // How far it may truly have moved. Even what no seed showed may happen three times in that many.
  [[nodiscard]] double bound() const {
    return certain() ? 0 : std::min(std::max({change_.high, -change_.low, 3 / static_cast<double>(tally_.seeds)}), 1.0);
  }

  [[nodiscard]] Answer::Row row(const Study& study) const {
    const auto [earlier, later] = shift_.examples.at(change_.value > 0 ? 1 : 0);
    const Text change = as_text(signed_figure(change_.value));
    Answer::Row row{
        .id = name_,
        .given = figure(value(shift_.before)),
        .figure = figure(value(shift_.after)),
        .detail = certain()
                      ? change
                      : say("{0} (from {1} to {2})", change, signed_figure(change_.low), signed_figure(change_.high)),
        .bar = {change_.value / whole(), change_.low / whole(), change_.high / whole()},
        .examples = {{say("Before"), &study.earlier(), index_, earlier}, {say("After"), &study, index_, later}}};
    if (study.experiment().matrix) {
      const auto [first, second] = study.tournament().cell(index_);
      const Entrant& own = study.tournament().entrants()[first];
      const Entrant& other = study.tournament().entrants()[second];
      row.id = own.name + '.' + other.name + '.' + name_;
      row.icon = own.icon;
      row.label = is_rate() ? say("{0} against {1}: score", display_name(own.name), display_name(other.name))
                            : say("{0} against {1}: margin", display_name(own.name), display_name(other.name));
      row.values = {own.name, other.name};
    } else {
      row.label = label();
    }
    row.add(name_);
    for (const Wide total : {shift_.before, shift_.after}) row.add(fraction(value(total), 4));
    row.add(change_, !certain());
    row.add(fraction(size(), 4));
    row.add(tally_.runs);
    return row;
  }

 private:
  [[nodiscard]] bool certain() const { return tally_.beyond_doubt(); }
  [[nodiscard]] bool of(std::string_view prefix) const { return name_.starts_with(prefix); }
  [[nodiscard]] bool is_share() const { return name_ == "margin" || of("left_"); }
  [[nodiscard]] bool in_percent() const { return is_rate() || is_share(); }
  [[nodiscard]] double unit() const {
    return name_ == "score" ? 0.5 / TeamTally::kWhole : (is_share() ? 1.0 / TeamTally::kWhole : 1);
  }
  [[nodiscard]] double value(Wide total) const { return (tally_.mean(total) * unit()) - (name_ == "margin" ? 1 : 0); }
  [[nodiscard]] double whole() const { return std::max({value(shift_.before), value(shift_.after), 1.0}); }

  [[nodiscard]] std::string figure(double number) const {
    if (name_ == "margin") return points(number) + '%';
    return in_percent() ? percent(number) + '%' : fraction(number, 2, 0);
  }
  [[nodiscard]] std::string signed_figure(double number) const {
    return in_percent() ? points(number) : (number < 0 ? "" : "+") + fraction(number, 2, 0);
  }

  [[nodiscard]] Text label() const {
    const std::string subject = name_.substr(name_.find('_') + 1);
    if (of("wins_")) return say("{0} wins", team_name(subject));
    if (of("survivors_")) return say("Survivors of {0}", team_name(subject));
    if (of("left_")) return say("Strength left to {0}", team_name(subject));
    if (of("uses_")) return say("Uses of {0}", display_name(subject));
    if (name_ == "ticks") return say("Length in ticks");
    return undecided_name(static_cast<Outcome>(std::ranges::find(kOutcomeNames, name_) - kOutcomeNames.begin()));
  }

  uint64_t index_;
  const Tally& tally_;
  const std::string& name_;
  const Shift& shift_;
  Estimate change_;
  bool moved_ = false;
};

// What was given to the later version alone.
Text change_words(const Overrides& change) {
  std::vector<Text> parts;
  for (const auto& [name, value] : change.parameters)
    parts.push_back(Text::joined({as_text(name), as_text(value)}, "="));
  for (const command::SetRule& rule : change.rules) {
    parts.push_back(as_text(std::string(name_of(rule.rule)) + '=' + spelled(rule)));
  }
  return Text::joined(parts, ", ");
}

// What is said beside the list.
struct Account {
  size_t figures = 0;
  size_t differing = 0;  // in some seed, which is how many chances there are of a false find
  uint64_t seeds = 0;
  bool certain = true;
  double unseen = 0;  // the most that a rate which is not listed may have moved
};

void add_words(const Study& study, const Account& account, Answer& answer) {
  const size_t moved = answer.rows.size();
  if (moved == 0) {
    answer.headline = {account.differing == 0 ? say("Nothing moved: the battles came out the same.")
                                              : say("Nothing moved by more than chance.")};
  } else {
    answer.headline = {account.certain ? say("{0} of {1} figures moved.", moved, account.figures)
                                       : say("{0} of {1} figures moved by more than chance.", moved, account.figures)};
  }
  if (!answer.complete) answer.headline = {say("What has moved so far.")};
  const Overrides& change = study.experiment().change;
  if (!change.parameters.empty() || !change.rules.empty()) {
    answer.headline.push_back(say("After is the same scenario with {0}.", change_words(change)));
  }
  if (study.experiment().matrix) {
    answer.notes.push_back(
        say("A score is the first type's wins, with an undecided duel as half. Its margin is what the "
            "winner has left, and negative when it loses."));
  }
  if (!study.unmatched().empty())
    answer.notes.push_back(say("In only one version, and left out: {0}.", listed(study.unmatched())));
  if (account.certain) {
    answer.notes.push_back(
        say("Nothing here is random, so each battle was played once. RULE damage_spread 20 or a SCATTER adds "
            "randomness."));
    return;
  }
  answer.notes.push_back(
      say("Both versions played seeds {0} to {1}. The list and its ranges allow for every figure that was "
          "compared: chance alone puts anything on it in at most 1 comparison of 20.",
          study.seed_of({}), study.seed_of({.seed = account.seeds - 1})));
  if (account.unseen > 0 && account.differing != 0) {
    answer.notes.push_back(
        say("A rate that is not listed may still have moved by up to {0} points; more seeds narrow that.",
            percent(account.unseen)));
  }
}

}  // namespace

Answer changes(const Study& study, const Tallies& tallies) {
  const size_t skipped = study.experiment().matrix ? 0 : kDuelColumns;
  Answer answer{.titles = {say("figure"), say("before"), say("after"), say("change")},
                .columns = std::span(kChangeColumns).subspan(skipped),
                .text_columns = kDuelColumns + 1 - skipped,
                .complete = tallies.size() == study.cases()};
  Account account;
  for (const auto& [index, tally] : tallies) {
    answer.complete &= is_finished(study, tally);
    account.seeds = std::max(account.seeds, tally.seeds);
    account.certain &= tally.beyond_doubt();
    account.figures += tally.shifts.size();
    for (const auto& [name, shift] : tally.shifts) account.differing += shift.squares != 0 ? 1 : 0;
  }
  const double z = z_among(account.differing);
  std::multimap<std::pair<bool, double>, Answer::Row, std::greater<>> ranked;
  for (const auto& [index, tally] : tallies) {
    for (const auto& [name, shift] : tally.shifts) {
      const Movement movement(index, tally, name, z);
      if (movement.moved()) {
        ranked.emplace(std::pair(movement.is_rate(), movement.size()), movement.row(study));
      } else if (movement.is_rate()) {
        account.unseen = std::max(account.unseen, movement.bound());
      }
    }
  }
  for (auto& [rank, row] : ranked) answer.rows.push_back(std::move(row));
  if (!tallies.empty()) add_words(study, account, answer);
  return answer;
}

}  // namespace sandtable::experiments
