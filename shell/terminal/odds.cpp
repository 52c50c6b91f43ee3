// `sandtable odds`.
#include <fmt/format.h>

#include "core/public/answers.hpp"
#include "shell/terminal/commands.hpp"
#include "shell/terminal/grid.hpp"

namespace sandtable::terminal {
namespace {

constexpr size_t kMostValuesInARow = 6;

std::string chance_figure(const odds::Odds& odds, double chance) {
  return experiments::percent(chance, chance == 0 || chance == 1 ? 0 : (odds.exact() ? 4 : 1)) + "%";
}

std::string endings_table(const odds::Odds& odds) {
  Grid grid(1);
  const auto add = [&](const std::string& label, double chance) {
    grid.add_row();
    grid.add(label);
    grid.add(chance_figure(odds, chance));
    if (!odds.exact()) grid.add(experiments::percent_range(odds.estimate(chance), 1) + "%");
  };
  for (const odds::TeamOdds& team : odds.teams) add(team.name + " wins", team.wins);
  for (const Outcome outcome : odds::kUndecided) {
    if (odds.of(outcome) != 0) add(std::string(name_of(outcome)), odds.of(outcome));
  }
  return grid.text();
}

// The likeliest values, in rising order.
std::string likeliest(const odds::UnitOdds& unit) {
  std::vector<odds::Share> shares = unit.left;
  std::ranges::stable_sort(shares, std::greater(), [](const odds::Share& share) { return odds::tidy(share.chance); });
  shares.resize(std::min(shares.size(), kMostValuesInARow));
  std::ranges::sort(shares, {}, &odds::Share::value);
  std::string text;
  for (const auto [value, chance] : shares) {
    text +=
        fmt::format("{}{}: {}%", text.empty() ? "" : ", ", value, experiments::percent(chance, chance == 1 ? 0 : 1));
  }
  if (shares.size() < unit.left.size()) text += fmt::format(" and {} more", unit.left.size() - shares.size());
  return text;
}

std::string units_table(const odds::Odds& odds, const Catalog& catalog) {
  Grid grid(2);
  grid.add_row();
  for (const char* heading : {"unit", "team", "survives", "mean"}) grid.add(heading);
  grid.add_tail(odds.squads ? "count" : "hp");
  for (const odds::UnitOdds& unit : odds.units) {
    grid.add_row();
    grid.add(fmt::format("{} {}", unit.id, catalog.types[unit.type].name));
    grid.add(unit.team);
    grid.add(chance_figure(odds, unit.survives()));
    grid.add(fmt::format("{:.2f}", unit.mean()));
    grid.add_tail(likeliest(unit));
  }
  return grid.text();
}

std::string method_line(const odds::Odds& odds) {
  std::string line = odds.rolls ? fmt::format("Exact, from {} states.", odds.states) : "Exact: no die is rolled.";
  if (!odds.exact()) {
    line = fmt::format("Not exact: too many states, so {} battles were sampled. The ranges are 95% intervals.",
                       odds.samples);
  }
  return odds.all_listed ? line : line + fmt::format(" Only the first {} units are listed.", odds::kMostListed);
}

std::string odds_csv(const odds::Odds& odds) {
  std::string csv = "what,team,id,value,chance,low,high,exact\n";
  const auto add = [&](std::string_view what, const std::string& team, std::string_view id_and_value, double chance) {
    const Estimate estimate = odds.estimate(chance);
    csv += fmt::format("{},{},{},{:.12g},{:.12g},{:.12g},{}\n", what, experiments::csv_text(team), id_and_value, chance,
                       estimate.low, estimate.high, odds.exact());
  };
  for (const odds::TeamOdds& team : odds.teams) add("wins", team.name, ",", team.wins);
  for (const Outcome outcome : odds::kUndecided) add(name_of(outcome), "", ",", odds.of(outcome));
  for (const odds::UnitOdds& unit : odds.units) {
    for (const auto [value, chance] : unit.left) {
      add(odds.squads ? "count" : "hp", unit.team, fmt::format("{},{}", unit.id, value), chance);
    }
  }
  return csv;
}

// A line that every roll refuses is what `run` says it is: an error, or an accident of the battle.
std::vector<Diagnostic> refusals_by_every_roll(const odds::Odds& odds, const Script& script) {
  std::vector<uint32_t> lines;
  for (const odds::LineOdds& refused : odds.refusals) {
    if (refused.chance > 1 - odds::kTolerance) lines.push_back(script.statements[refused.statement].line);
  }
  if (lines.empty()) return {};
  Playback playback(script);
  for (Work unlimited; playback.advance(script, nullptr, unlimited) == Playback::Status::kRefused;) {
    if (std::ranges::binary_search(lines, playback.diagnostics().back().line)) break;
  }
  std::vector<Diagnostic> found = playback.take_diagnostics();
  std::erase_if(found, [&](const Diagnostic& said) { return !std::ranges::binary_search(lines, said.line); });
  return found;
}

}  // namespace

Status print_odds(const OddsOptions& options) {
  const Overrides overrides = options.scenario.overrides();
  const Source source = read_source(options.scenario.source);
  check_parameters(source, overrides);
  const std::optional<Script> script = load_script(source, overrides, options.scenario.strict);
  if (!script) return Status::kBadInput;
  if (std::ranges::none_of(script->statements, is<command::CreateMap>, &Statement::command)) {
    throw Failure(source.name, {.message = Text::verbatim("there is no battle: CREATE_MAP is missing")});
  }

  const odds::Odds odds = odds::odds_of(odds::question_of(*script, options.ticks.value_or(Playback::kNever)));
  Status status = report(source.name, refusals_by_every_roll(odds, *script), options.scenario.strict);
  if (status == Status::kBadInput) return status;
  status = report(source.name, odds::remarks_on(odds, script->statements), options.scenario.strict);
  if (status == Status::kBadInput) return status;

  if (options.format == ResultFormat::kJson) {
    print(odds::to_json(odds, *script->catalog) + '\n');
  } else if (options.format == ResultFormat::kCsv) {
    print(odds_csv(odds));
  } else {
    print(fmt::format("{}\n{}\n{}\n", endings_table(odds), units_table(odds, *script->catalog), method_line(odds)));
  }
  return status;
}

}  // namespace sandtable::terminal
