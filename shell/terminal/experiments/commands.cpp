#include "shell/terminal/experiments/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/public/answers.hpp"
#include "core/public/text.hpp"
#include "shell/terminal/experiments/crew.hpp"
#include "shell/terminal/experiments/table.hpp"

namespace sandtable::terminal {
namespace {

using Rows = experiments::Findings::Rows;

Source source_of(const ExperimentOptions& options) {
  const bool has_source = !options.scenario.source.empty();
  if (has_source && options.ruleset) throw Failure("--ruleset is for when there is no SOURCE; a scenario has its own");
  if (has_source) return read_source(options.scenario.source);
  return {"sandtable", fmt::format("RULESET {}\n", name_of(options.ruleset.value_or(Ruleset::kArmy)))};
}

experiments::Experiment linked_experiment(const Source& source, experiments::Kind kind) {
  if (source.experiment.empty()) return {.kind = kind};
  const auto linked = experiments::read_experiment(source.experiment);
  if (!linked) throw Failure("the experiment in this link is garbled, or from a newer version");
  return linked->kind == kind ? *linked : experiments::Experiment{.kind = kind};
}

experiments::Experiment experiment_of(const ExperimentOptions& options, const Source& source) {
  experiments::Experiment experiment = linked_experiment(source, options.kind);
  const auto take = [](auto& target, const auto& given) { target = given.value_or(target); };
  if (!options.vary.empty()) experiment.vary = options.vary;
  if (options.seeds) experiment.seeds = options.seeds;
  if (options.both_orders || options.fixed_order) experiment.both_orders = options.both_orders;
  if (options.controller) experiment.controller = options.controller;
  experiment.moves &= !options.no_moves;
  const Overrides given = options.scenario.overrides();
  Overrides& overrides = experiment.overrides;
  overrides.rules.insert(overrides.rules.end(), given.rules.begin(), given.rules.end());
  for (const auto& [name, value] : given.parameters) overrides.parameters[name] = value;
  if (given.seed) overrides.seed = given.seed;
  take(experiment.team, options.team);
  take(experiment.target, options.target);
  experiments::Duels& duels = experiment.duels;
  if (!options.types.empty()) duels.types = options.types;
  take(experiment.budget, options.budget);
  take(duels.units, options.units);
  take(duels.one, options.one);
  take(duels.cost, options.cost);
  take(duels.board, options.board);
  if (options.board) duels.distance = std::min(duels.distance, duels.board - 1);
  take(duels.distance, options.distance);
  duels.both_sides &= !options.fixed_sides;
  duels.near_budgets &= !options.fixed_cost;
  experiment.matrix |= options.matrix || !options.types.empty() || options.one || options.cost || options.board ||
                       options.distance || options.fixed_sides || options.fixed_cost;
  return experiment;
}

// Tells all of a scenario's errors at once, as `run` does.
bool is_sound(const Source& source, const experiments::Experiment& experiment, bool strict) {
  Overrides overrides = experiment.overrides;
  overrides.parameters.insert(experiment.change.parameters.begin(), experiment.change.parameters.end());
  for (const std::string& text : experiment.vary) {
    const auto axis = experiments::Axis::read(text);
    if (!axis) throw Failure("--vary: " + axis.error().english());
    overrides.parameters[axis->name()] = axis->value(0);
  }
  if (experiment.brings_board()) return true;
  const Script script = parse(source.text, overrides);
  if (!script.valid()) report(source.name, script.diagnostics, strict);
  return script.valid();
}

// Makes `source` the later version, and tells whether the earlier is sound. With one scenario the change is its --set,
// or else its --rule.
bool take_versions(const ExperimentOptions& options, Source& source, experiments::Experiment& experiment) {
  Overrides& shared = experiment.overrides;
  Overrides& change = experiment.change;
  const bool linked = experiment.earlier || !change.parameters.empty() || !change.rules.empty();
  if (!options.later.empty()) {
    experiment.earlier = source.text;
    change = {};
  } else if (!linked && !shared.parameters.empty()) {
    change.parameters = std::exchange(shared.parameters, {});
  } else if (!linked && !shared.rules.empty()) {
    change.rules = std::exchange(shared.rules, {});
  } else if (!linked) {
    throw Failure("compare needs a second scenario, or a --set or a --rule to try on this one");
  }
  check_parameters(source, change);
  const Source earlier = options.later.empty() ? source : std::exchange(source, read_source(options.later));
  const auto is_bare = [&](const Source& version) { return parse(version.text, shared).units_placed == 0; };
  experiment.matrix |= is_bare(earlier) && is_bare(source);
  return is_sound(earlier, {.kind = experiment.kind, .overrides = shared, .matrix = experiment.matrix},
                  options.scenario.strict);
}

experiments::Shard shard_of(std::string_view typed) {
  const size_t slash = typed.find('/');
  const auto number = experiments::whole_number(typed.substr(0, slash));
  const auto count = experiments::whole_number(slash == std::string_view::npos ? "" : typed.substr(slash + 1));
  if (!number || !count || *number < 1 || *number > *count || *count > experiments::kMostShards) {
    throw Failure(fmt::format("--shard takes i/n with i from 1 to n, as in 2/8, and n up to {}; not {}",
                              experiments::kMostShards, sandtable::quoted(typed)));
  }
  return {static_cast<uint32_t>(*number), static_cast<uint32_t>(*count)};
}

std::map<std::string, std::string> recorded(const Display& display, const Source& source, bool strict) {
  std::map<std::string, std::string> record{{"source", source.name}};
  if (strict) record["strict"] = "on";
  if (display.format) record["format"] = kResultFormatNames[std::to_underlying(*display.format)];
  if (display.base) record["base"] = *display.base;
  if (display.links) record["links"] = "on";
  return record;
}

Display completed(Display display, std::map<std::string, std::string> record) {
  const auto format =
      static_cast<size_t>(std::ranges::find(kResultFormatNames, record["format"]) - kResultFormatNames.begin());
  if (!display.format && format < kResultFormatNames.size()) display.format = static_cast<ResultFormat>(format);
  if (!display.base) display.base = record["base"];
  display.links |= record.contains("links");
  return display;
}

void show(const experiments::Findings& findings, const Display& display) {
  const std::string base = display.base.value_or("");
  switch (display.format.value_or(ResultFormat::kTable)) {
    case ResultFormat::kTable:
      print(results_table(findings, display.links ? std::optional(base) : std::nullopt, screen().colour));
      break;
    case ResultFormat::kJson:
      print(experiments::findings_json(findings, base));
      break;
    case ResultFormat::kCsv:
      print(experiments::to_csv(findings, base));
      for (const Text& sentence : findings.headline()) tell(sentence.english());
      for (const Text& sentence : findings.notes()) tell(sentence.english());
  }
}

experiments::Schedule schedule_of(const experiments::Study& study, std::optional<experiments::Shard> shard) {
  if (!shard || study.experiment().staged()) return experiments::Schedule(study, shard.value_or(experiments::Shard{}));
  const auto pieces = experiments::pieces_of(study, *shard);
  if (!pieces) throw Failure(say("the shards of a solve play every value of its range: {0}", pieces.error()));
  return {study, *pieces};
}

}  // namespace

Status run_experiment(const ExperimentOptions& options) {
  const std::optional<experiments::Shard> shard =
      options.shard ? std::optional(shard_of(*options.shard)) : std::nullopt;
  Source source = source_of(options);
  experiments::Experiment experiment = experiment_of(options, source);
  if (options.kind == experiments::Kind::kCompare && !take_versions(options, source, experiment))
    return Status::kBadInput;
  if (options.kind == experiments::Kind::kDraft && (experiment.team.empty() || experiment.budget == 0)) {
    throw Failure("draft needs --team and --budget; see --help");
  }
  check_parameters({source.name, source.text + '\n' + experiment.earlier.value_or("")}, experiment.overrides);
  if (!is_sound(source, experiment, options.scenario.strict)) return Status::kBadInput;
  const auto study = experiments::Study::plan(source.text, experiment);
  if (!study) throw Failure(source.name, study.error());

  const bool strict = options.scenario.strict;
  if (report(source.name, study->warnings(), strict) != Status::kSuccess) return Status::kBadInput;

  experiments::Schedule schedule = schedule_of(*study, shard);
  const auto conclude = [&](Rows rows) {
    const experiments::Findings findings(*study, schedule.tallies(), shard && experiment.lists() ? Rows::kAll : rows);
    if (!shard && !findings.rows().empty()) show(findings, options.display);
    return report(source.name, findings.warnings(), strict);
  };
  // Rows that sharpen together are all unfinished until near the end, and their ranges say how far each has come.
  const auto interrupted = [&] {
    conclude(study->settles() ? Rows::kStarted : Rows::kFinished);
    tell(shard                                    ? "Interrupted: a shard is written only when it is whole."
         : study->settles() || experiment.lists() ? "Interrupted: rows are shown as far as they have come."
                                                  : "Interrupted: only finished rows are shown.");
  };
  const auto preview = [&] { return shard ? "" : preview_table(*study, schedule.tallies(), screen().colour); };
  work_through(*study, schedule, options.jobs, {preview, interrupted});
  if (schedule.error()) {
    conclude(Rows::kFinished);
    throw Failure(source.name, *schedule.error());
  }
  if (!shard) return conclude(Rows::kFinished);
  print(experiments::write_shard(
            {*shard, source.text, study->experiment(), recorded(options.display, source, strict), schedule.tallies()}) +
        '\n');
  return report(source.name, experiments::Findings(*study, schedule.tallies(), Rows::kAll).warnings(), strict);
}

Status merge_shards(const MergeOptions& options) {
  std::vector<experiments::NamedShard> shards;
  for (const std::string& path : options.paths) {
    const Source source = read_text_file(path);
    const std::string& file = source.name;
    const size_t before = shards.size();
    for_each_line(source.text, [&](std::string_view line, uint32_t number) {
      if (trimmed(line).empty()) return true;
      auto result = experiments::read_shard(line);
      if (!result)
        throw Failure(file,
                      {.line = number,
                       .message = Text::verbatim("this is not the whole output of a --shard run of this release")});
      shards.push_back({number == 1 ? file : fmt::format("{}:{}", file, number), *std::move(result)});
      return true;
    });
    if (shards.size() == before) throw Failure(file, {.message = Text::verbatim("it is empty, so a shard is missing")});
  }
  const auto merged = experiments::merge(shards);
  if (!merged) throw Failure(merged.error());
  std::map<std::string, std::string>& record = shards.front().result.display;
  const experiments::Findings findings(merged->study, merged->tallies);
  show(findings, completed(options.display, record));
  const bool strict = options.strict || record.contains("strict");
  const Status of_scenario = report(record["source"], merged->study.warnings(), strict);
  return std::max(of_scenario, report(record["source"], findings.warnings(), strict));
}

}  // namespace sandtable::terminal
