#include "web/experiments/form.hpp"

#include <algorithm>

#include "core/public/answers.hpp"
#include "core/public/words.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

using experiments::Kind;

constexpr std::uint64_t kSuggestedSeeds = 100;

}  // namespace

std::pair<size_t, size_t> ExperimentForm::place_of(std::string_view name) const {
  for (size_t group = 0; group < subject_.groups.size(); ++group) {
    const std::vector<experiments::Offer>& offers = subject_.groups[group].offers;
    const auto found = std::ranges::find(offers, name, &experiments::Offer::name);
    if (found != offers.end()) return {group, static_cast<size_t>(found - offers.begin())};
  }
  return {subject_.groups.size(), 0};
}

void ExperimentForm::suggest_range() {
  if (!ranges_[0].name.empty() || subject_.groups.empty()) return;
  ranges_ = {subject_.range_around(subject_.groups.front().offers.front()), {}};
}

void ExperimentForm::look_at(std::string_view scenario) {
  subject_ = experiments::survey(scenario);
  const bool had_choice = !ranges_[0].name.empty() || std::exchange(fresh_, false);
  for (Range& range : ranges_) {
    if (place_of(range.name).first == subject_.groups.size()) range = {};
  }
  if (had_choice) suggest_range();
  if (std::ranges::count(subject_.teams, experiment_.team) == 0) experiment_.team.clear();
  if (std::ranges::count(subject_.types, experiment_.duels.one, &Definition::name) == 0) experiment_.duels.one.clear();
  if (types_) {
    std::erase_if(*types_, [&](const std::string& type) {
      return std::ranges::count(subject_.types, type, &Definition::name) == 0;
    });
  }
}

void ExperimentForm::fill_in(const experiments::Experiment& experiment) {
  experiment_ = experiment;
  // The form has no controls for these, so its next question is the fair one.
  experiment_.duels.both_sides = experiment_.duels.near_budgets = true;
  types_ = experiment.duels.types;
  if (experiment.earlier) versions.choose(*experiment.earlier);
  ranges_ = {};
  for (size_t i = 0; i < std::min(ranges_.size(), experiment.vary.size()); ++i) {
    const auto axis = experiments::Axis::read(experiment.vary[i]);
    if (!axis || !axis->rising()) continue;
    const auto number = [&](uint64_t index) { return *experiments::whole_number(axis->value(index)); };
    ranges_.at(i) = {axis->name(), number(0), number(axis->size() - 1), axis->size() > 1 ? number(1) - number(0) : 1};
  }
}

experiments::Experiment ExperimentForm::experiment() const {
  experiments::Experiment experiment = experiment_;
  experiment.moves = false;
  experiment.vary.clear();
  const size_t axes = experiment.kind == Kind::kSweep ? 2 : (experiment.kind == Kind::kSolve ? 1 : 0);
  for (size_t i = 0; i < axes && !ranges_.at(i).name.empty(); ++i) {
    Range range = ranges_.at(i);
    if (experiment.kind == Kind::kSolve) range.step = 1;
    experiment.vary.push_back(range.text());
  }
  if (experiment.kind != Kind::kSolve) experiment.team = experiment.kind == Kind::kDraft ? drafted_team() : "";
  experiment.budget = budget();
  experiment.duels.types = types();
  experiment.matrix |= subject_.units == 0;
  experiment.earlier = experiment.kind == Kind::kCompare ? versions.chosen() : std::nullopt;
  if (experiment.earlier) experiment.change = {};
  return experiment;
}

experiments::Experiment ExperimentForm::labelled(experiments::Experiment experiment) const {
  experiment.labels.clear();
  for (const std::string& text : experiment.vary) {
    const auto axis = experiments::Axis::read(text);
    experiment.labels.push_back(axis ? label_of(axis->name()) : text);
  }
  return experiment;
}

std::string ExperimentForm::label_of(std::string_view name) const {
  const auto [group, offer] = place_of(name);
  if (group == subject_.groups.size()) return std::string(name);
  const std::string label = translated(subject_.groups[group].offers[offer].label);
  return name.contains('.') ? translated(subject_.groups[group].label) + " · " + label : label;
}

void ExperimentForm::draw_kind() {
  constexpr size_t kInRow = 3;
  const std::array<ui::Choice, 6> kinds{{{"sweep", tr("Sweep")},
                                         {"solve", tr("Solve")},
                                         {"matrix", tr("Matrix")},
                                         {"price", tr("Price")},
                                         {"compare", tr("Compare")},
                                         {"draft", tr("Draft")}}};
  const std::array purposes{tr("Who wins as a number changes? Plays this battle from its set-up with each value."),
                            tr("How much is just enough? Finds the value at which a team starts to win."),
                            tr("Is a type too strong? Plays types against each other under this battle's rules."),
                            tr("What is each type worth? Plays random mixed armies under this battle's rules."),
                            tr("What did my change do? Plays this version and an earlier one with the same seeds."),
                            tr("What is the best army for the money? Tries mixes against this enemy on this map.")};
  for (const size_t first : {size_t{0}, kInRow}) {
    const auto picked =
        ui::segmented("experiment.kind", ui::row(ui::touchable(36), first == 0 ? 2 : kGap),
                      std::span(kinds).subspan(first, kInRow), std::to_underlying(experiment_.kind) - first);
    if (picked) experiment_.kind = static_cast<Kind>(first + *picked);
    if (picked && experiment_.kind == Kind::kSolve) suggest_range();
  }
  ui::paragraph(purposes.at(std::to_underlying(experiment_.kind)), {.font = font::kSmall, .color = color::kMuted});
}

void ExperimentForm::draw_range(size_t axis, std::string_view title, bool optional) {
  Range& range = ranges_.at(axis);
  const std::string id = axis == 0 ? "experiment.x" : "experiment.y";
  ui::divider();
  ui::caption(title);
  std::vector<ui::Choice> choices;
  choices.reserve(subject_.groups.size() + 1);
  for (const experiments::OfferGroup& group : subject_.groups)
    choices.push_back({group.id, translated(group.label), group.icon});
  if (optional) choices.push_back({"nothing", tr("Nothing"), "ban"});
  if (const auto picked = ui::dropdown(id + ".of", ui::row(), choices, place_of(range.name).first)) {
    range = *picked < subject_.groups.size() ? subject_.range_around(subject_.groups[*picked].offers.front()) : Range{};
  }
  const auto [group, current] = place_of(range.name);
  if (group == subject_.groups.size()) return;

  const std::vector<experiments::Offer>& offers = subject_.groups[group].offers;
  choices.clear();
  for (const experiments::Offer& offer : offers)
    choices.push_back({offer.name, tr("{0} (now {1})", offer.label, offer.value)});
  if (const auto picked = ui::dropdown(id + ".number", ui::row(), choices, current))
    range = subject_.range_around(offers[*picked]);
  const std::int64_t least = std::min<std::int64_t>(offers[current].least, 0);
  number_row(id + ".from", tr("First value"), range.from, least, limits::kTypedNumber);
  number_row(id + ".to", tr("Last value"), range.to, least, limits::kTypedNumber);
  if (experiment_.kind == Kind::kSweep)
    number_row(id + ".step", tr("In steps of"), range.step, 1, limits::kTypedNumber);
}

void ExperimentForm::draw_goal() {
  ui::divider();
  ui::caption(tr("Break-even"));
  std::vector<ui::Choice> teams;
  teams.reserve(subject_.teams.size());
  for (const std::string& team : subject_.teams) teams.push_back({team, translated(team_name(team))});
  const size_t current = experiment_.team.empty() ? 0 : position_of(teams, experiment_.team);
  if (const auto picked = ui::dropdown("experiment.team", ui::labelled_row(tr("For the team")), teams, current)) {
    experiment_.team = teams[*picked].id;
  }
  number_row("experiment.target", tr("Wins, %"), experiment_.target, 1, 100);
}

void ExperimentForm::draw_play() {
  const bool has_players = subject_.ruleset != Ruleset::kSkirmish;
  const bool own_board = experiment_.brings_board() || (experiment_.kind == Kind::kCompare && subject_.units == 0);
  if (!has_players && own_board) return;
  ui::divider();
  ui::caption(tr("Play"));
  if (has_players) {
    constexpr std::array kPlayers{Controller::kStrategist, Controller::kTactician, Controller::kGreedy};
    std::vector<ui::Choice> players{{"strongest", tr("Strongest for the size")}};
    for (const Controller who : kPlayers) players.push_back({std::string(name_of(who)), translated(display_name(who))});
    std::optional<Controller>& who = experiment_.controller;
    const size_t current = who ? position_of(players, name_of(*who)) : 0;
    if (const auto picked = ui::dropdown("experiment.controller", ui::row(), players, current)) {
      who = *picked == 0 ? std::nullopt : std::optional(kPlayers.at(*picked - 1));
    }
  }
  if (own_board) return;
  const bool by_default = !subject_.sets_turn_order;
  bool both = experiment_.both_orders.value_or(by_default);
  if (ui::toggle("experiment.orders", ui::row(), tr("Both move orders"), both)) {
    experiment_.both_orders = both == by_default ? std::nullopt : std::optional(both);
  }
}

void ExperimentForm::draw_chance() {
  ui::divider();
  ui::caption(tr("Chance"));
  std::vector<command::SetRule>& rules = experiment_.overrides.rules;
  const auto own = std::ranges::find(rules, Rule::kDamageSpread, &command::SetRule::rule);
  const std::int32_t before = own == rules.end() ? subject_.damage_spread : own->value;
  std::int32_t spread = before;
  number_row("experiment.spread", tr("Damage ± %"), spread, 0, 100);
  if (spread != before) {
    if (own != rules.end()) rules.erase(own);
    if (spread != subject_.damage_spread) rules.push_back({Rule::kDamageSpread, spread});
  }
  std::optional<std::uint64_t>& seeds = experiment_.seeds;
  bool settles = !seeds;
  if (ui::toggle("experiment.settles", ui::row(),
                 experiment_.lists() ? tr("The usual number of seeds") : tr("Stop once it is settled"), settles)) {
    seeds = settles ? std::nullopt : std::optional(kSuggestedSeeds);
  }
  if (seeds) number_row("experiment.seeds", tr("Seeds"), *seeds, 1, limits::kTypedNumber);
}

void ExperimentForm::draw() {
  draw_kind();
  switch (experiment_.kind) {
    case Kind::kSweep:
      draw_range(0, tr("Vary"), true);
      if (!ranges_[0].name.empty()) draw_range(1, tr("Also vary"), true);
      break;
    case Kind::kSolve:
      draw_range(0, tr("Search"), false);
      draw_goal();
      break;
    case Kind::kMatrix:
      draw_duels();
      break;
    case Kind::kPrice:
      draw_types();
      number_row("experiment.units", tr("Units in an army"), experiment_.duels.units, 1, experiments::kMostUnitsOfMix);
      draw_board();
      break;
    case Kind::kCompare:
      draw_comparison();
      break;
    case Kind::kDraft:
      draw_purse();
      draw_types();
  }
  draw_play();
  draw_chance();
}

}  // namespace sandtable::web
