#include "core/experiments/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/experiments/sheet.hpp"

namespace sandtable::experiments {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kShardFormat = 2;
constexpr int kDeepestNesting = 16;

std::string dumped(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void require(bool holds) {
  if (!holds) throw std::invalid_argument("unexpected JSON");
}

// The library would wrap a negative or an oversized number round.
template <std::unsigned_integral Number = uint64_t>
Number number(const Json& json) {
  require(json.is_number_unsigned() && json.get<uint64_t>() <= std::numeric_limits<Number>::max());
  return json.get<Number>();
}

template <typename Value>
void take(const Json& json, const char* key, Value& value) {
  if (!json.contains(key)) return;
  if constexpr (std::unsigned_integral<Value> && !std::same_as<Value, bool>) {
    value = number<Value>(json.at(key));
  } else {
    json.at(key).get_to(value);
  }
}

template <typename Value>
void take(const Json& json, const char* key, std::optional<Value>& value) {
  if (json.contains(key) && !json.at(key).is_null()) take(json, key, value.emplace());
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <typename Enum>
Enum named(const Json& json, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, json.get<std::string>());
  require(found != names.end());
  return static_cast<Enum>(found - names.begin());
}

template <typename Read>
auto parsed(std::string_view text, Read read) -> std::optional<decltype(read(Json()))> {
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    require(depth <= kDeepestNesting);
    return true;
  };
  try {
    return read(Json::parse(text, shallow));
  } catch (const Json::exception&) {
    return std::nullopt;
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

void add_overrides(Json& json, const Overrides& overrides) {
  if (overrides.seed) json["seed"] = *overrides.seed;
  for (const auto& [name, value] : overrides.parameters) json["set"][name] = value;
  for (const command::SetRule& change : overrides.rules) json["rules"][name_of(change.rule)] = spelled(change);
}

Json json_of(const Experiment& experiment) {
  Json json{{"kind", name_of(experiment.kind)}, {"seeds", or_null(experiment.seeds)}};
  json["controller"] = experiment.controller ? Json(name_of(*experiment.controller)) : Json();
  if (!experiment.labels.empty()) json["labels"] = experiment.labels;
  add_overrides(json, experiment.overrides);
  const Duels& duels = experiment.duels;
  if (experiment.brings_board() || experiment.staged()) json["types"] = duels.types;
  if (experiment.pairs_types()) {
    json.update({{"one", duels.one},
                 {"cost", duels.cost},
                 {"both_sides", duels.both_sides},
                 {"near_budgets", duels.near_budgets}});
  }
  if (experiment.brings_board()) {
    json.update({{"board", duels.board}, {"distance", duels.distance}});
  } else {
    json.update(
        {{"vary", experiment.vary}, {"both_orders", or_null(experiment.both_orders)}, {"moves", experiment.moves}});
  }
  if (experiment.kind == Kind::kSolve) json.update({{"team", experiment.team}, {"target", experiment.target}});
  if (experiment.kind == Kind::kDraft) json.update({{"team", experiment.team}, {"budget", experiment.budget}});
  if (experiment.kind == Kind::kPrice) json["units"] = duels.units;
  if (experiment.kind != Kind::kCompare) return json;
  json.update({{"matrix", experiment.matrix}, {"earlier", or_null(experiment.earlier)}});
  add_overrides(json["change"] = Json::object(), experiment.change);
  return json;
}

Overrides overrides_from(const Json& json) {
  Overrides overrides;
  if (json.contains("seed")) overrides.seed = number(json.at("seed"));
  std::map<std::string, std::string> parameters;
  take(json, "set", parameters);
  overrides.parameters = {parameters.begin(), parameters.end()};
  const Json rules = json.value("rules", Json::object());
  for (const auto& item : rules.items()) {
    const auto change = parse_rule(item.key(), item.value().get<std::string>());
    require(change.has_value());
    overrides.rules.push_back(*change);
  }
  return overrides;
}

// A link of format 1 asks what it asked then: it lacks the keys for the controller of a sweep, for sides and for
// budgets.
Experiment experiment_from(const Json& json) {
  Experiment experiment{.kind = named<Kind>(json.at("kind"), kKindNames), .overrides = overrides_from(json)};
  take(json, "seeds", experiment.seeds);
  take(json, "vary", experiment.vary);
  take(json, "both_orders", experiment.both_orders);
  take(json, "moves", experiment.moves);
  take(json, "team", experiment.team);
  take(json, "target", experiment.target);
  take(json, "budget", experiment.budget);
  take(json, "matrix", experiment.matrix);
  take(json, "earlier", experiment.earlier);
  if (json.contains("change")) experiment.change = overrides_from(json.at("change"));
  Duels& duels = experiment.duels;
  take(json, "units", duels.units);
  take(json, "types", duels.types);
  take(json, "one", duels.one);
  take(json, "cost", duels.cost);
  take(json, "board", duels.board);
  take(json, "distance", duels.distance);
  duels.both_sides = json.value("both_sides", experiment.kind != Kind::kMatrix);
  duels.near_budgets = json.value("near_budgets", experiment.kind != Kind::kMatrix);
  const Json who = json.value("controller", Json(name_of(Controller::kGreedy)));
  if (!who.is_null()) experiment.controller = named<Controller>(who, kControllerNames);
  take(json, "labels", experiment.labels);
  return experiment;
}

Json json_of(const Run& run) { return {run.seed, run.by_greedy, run.swapped, run.reversed, run.redraws}; }

Run run_from(const Json& json) {
  return {number(json.at(0)), json.at(1).get<bool>(), json.at(2).get<bool>(), json.at(3).get<bool>(),
          number<uint32_t>(json.at(4))};
}

Json json_of(const Count& count) {
  return count.possible() ? Json{count.runs, json_of(count.example), count.odds} : Json::array();
}

Count count_from(const Json& json) {
  return json.empty() ? Count{} : Count{number(json.at(0)), run_from(json.at(1)), number(json.at(2))};
}

Json json_of(Wide wide) { return {static_cast<uint64_t>(wide >> 64), static_cast<uint64_t>(wide)}; }
Wide wide_from(const Json& json) { return Wide{number(json.at(0))} << 64 | number(json.at(1)); }

Json json_of(const Shift& shift) {
  Json json{json_of(shift.before), json_of(shift.after), json_of(shift.squares)};
  for (const auto& example : shift.examples) {
    for (const Run& run : example) json.push_back(json_of(run));
  }
  return json;
}

Shift shift_from(const Json& json) {
  Shift shift{wide_from(json.at(0)), wide_from(json.at(1)), wide_from(json.at(2))};
  size_t at = 3;
  for (auto& example : shift.examples) {
    for (Run& run : example) run = run_from(json.at(at++));
  }
  return shift;
}

Json json_of(const Armies& armies) {
  Json list = Json::array();
  for (const Lot& lot : armies) list.push_back({lot.type, lot.count, lot.side});
  return list;
}

Armies armies_from(const Json& list) {
  Armies armies;
  for (const Json& lot : list) {
    armies.push_back({number<uint32_t>(lot.at(0)), number<uint32_t>(lot.at(1)), number<uint32_t>(lot.at(2))});
  }
  return armies;
}

Json json_of(const TeamTally& team) {
  return {team.name,
          team.place,
          json_of(team.wins),
          team.reversed_wins,
          team.left,
          static_cast<uint64_t>(team.survivors >> 64),
          static_cast<uint64_t>(team.survivors),
          team.greedy_wins,
          team.reversed_odds,
          team.greedy_odds,
          team.survivor_odds};
}

TeamTally team_from(const Json& json) {
  return {json.at(0).get<std::string>(),
          number<TeamIndex>(json.at(1)),
          count_from(json.at(2)),
          number(json.at(3)),
          number(json.at(4)),
          Wide{number(json.at(5))} << 64 | number(json.at(6)),
          number(json.at(7)),
          number(json.at(8)),
          number(json.at(9)),
          number(json.at(10))};
}

Json json_of(const Tallies& tallies, const Translation& language) {
  Json list = Json::array();
  for (const auto& [index, tally] : tallies) {
    Json json{{"case", index},
              {"seeds", tally.seeds},
              {"runs", tally.runs},
              {"exact", tally.exact},
              {"solved", tally.solved},
              {"ticks", tally.ticks},
              {"uses", tally.uses},
              {"rounds", tally.rounds},
              {"settling", tally.settling},
              {"compared", tally.compared},
              {"redrawn", tally.redrawn},
              {"warnings", Json::array()}};
    for (const auto& [line, warning] : tally.warnings) {
      json["warnings"].push_back({line, json_of(warning.run), warning.column, warning.message.in(language)});
    }
    for (const TeamTally& team : tally.teams) json["teams"].push_back(json_of(team));
    for (const Count& count : tally.endings) json["endings"].push_back(json_of(count));
    for (const auto& [length, count] : tally.lengths) json["lengths"].push_back({length, json_of(count)});
    for (const auto& [name, shift] : tally.shifts) json["shifts"][name] = json_of(shift);
    if (!tally.armies.empty()) json["armies"] = {json_of(tally.armies), tally.lead, tally.lead_squares};
    list.push_back(std::move(json));
  }
  return list;
}

Tallies tallies_from(const Json& list) {
  Tallies tallies;
  for (const Json& json : list) {
    Tally& tally = tallies[number(json.at("case"))];
    take(json, "seeds", tally.seeds);
    take(json, "runs", tally.runs);
    take(json, "exact", tally.exact);
    take(json, "solved", tally.solved);
    take(json, "ticks", tally.ticks);
    take(json, "rounds", tally.rounds);
    take(json, "settling", tally.settling);
    take(json, "compared", tally.compared);
    take(json, "redrawn", tally.redrawn);
    for (const Json& said : json.at("warnings")) {
      tally.warn(number<uint32_t>(said.at(0)),
                 {run_from(said.at(1)), number<uint32_t>(said.at(2)), Text::verbatim(said.at(3).get<std::string>())});
    }
    take(json, "uses", tally.uses);
    for (const Json& team : json.at("teams")) tally.teams.push_back(team_from(team));
    for (size_t i = 0; i < tally.endings.size(); ++i) tally.endings[i] = count_from(json.at("endings").at(i));
    for (const Json& bar : json.at("lengths")) tally.lengths[number<Tick>(bar.at(0))] = count_from(bar.at(1));
    const Json shifts = json.value("shifts", Json::object());
    for (const auto& item : shifts.items()) tally.shifts[item.key()] = shift_from(item.value());
    if (json.contains("armies")) {
      const Json& fielded = json.at("armies");
      tally.armies = armies_from(fielded.at(0));
      tally.lead = fielded.at(1).get<int64_t>();
      tally.lead_squares = number(fielded.at(2));
    }
    require(tally.runs != 0 && tally.seeds != 0 && !tally.teams.empty());
  }
  return tallies;
}

Json json_of(const Job& job) {
  Json list = Json::array();
  for (const Piece& piece : job) list.push_back({piece.index, piece.first, piece.count, json_of(piece.armies)});
  return list;
}

Job job_from(const Json& list) {
  Job job;
  for (const Json& piece : list)
    job.push_back({number(piece.at(0)), number(piece.at(1)), number(piece.at(2)), armies_from(piece.at(3))});
  return job;
}

Json json_of(const Study& study, const Solution& solution) {
  constexpr std::array<std::string_view, 4> kFoundNames{"from", "up_to", "always", "never"};
  const auto value = [&](std::optional<uint64_t> index) {
    return index && solution.breaks_even() ? Json(*whole_number(study.axes().front().value(*index))) : Json();
  };
  return {{"team", solution.team},
          {"found", kFoundNames[std::to_underlying(solution.found)]},
          {"value", value(solution.value)},
          {"low", solution.exact ? Json() : value(solution.low)},
          {"high", solution.exact ? Json() : value(solution.high)},
          {"order_decides_to", value(solution.order_decides_to)},
          {"exact", solution.exact},
          {"monotonic", solution.monotonic}};
}

Json json_of(const std::vector<Entry>& record) {
  Json json;
  for (const Entry& entry : record) {
    json[entry.column] = entry.type == Entry::Type::kText      ? Json(entry.value)
                         : entry.type == Entry::Type::kLiteral ? Json::parse(entry.value)
                                                               : Json();
  }
  return json;
}

}  // namespace

std::string write_experiment(const Experiment& experiment) { return dumped(json_of(experiment)); }
std::optional<Experiment> read_experiment(std::string_view text) { return parsed(text, experiment_from); }

std::string write_job(const Job& job) { return dumped(json_of(job)); }
std::optional<Job> read_job(std::string_view text) { return parsed(text, job_from); }

std::string write_report(const Report& report, const Translation& language) {
  Json json{{"tallies", json_of(report.tallies, language)}, {"unfinished", json_of(report.unfinished)}};
  if (report.error) json.update({{"error", report.error->message.in(language)}, {"line", report.error->line}});
  return dumped(json);
}

std::optional<Report> read_report(std::string_view text) {
  return parsed(text, [](const Json& json) {
    Report report{tallies_from(json.at("tallies")), job_from(json.at("unfinished"))};
    if (json.contains("error")) {
      report.error = {.line = number<uint32_t>(json.at("line")),
                      .message = Text::verbatim(json.at("error").get<std::string>())};
    }
    return report;
  });
}

std::string write_shard(const ShardResult& result) {
  return dumped({{"sandtable_shard", kShardFormat},
                 {"shard", result.shard.number},
                 {"of", result.shard.of},
                 {"experiment", json_of(result.experiment)},
                 {"display", result.display},
                 {"scenario", result.scenario},
                 {"tallies", json_of(result.tallies, {})}});
}

std::optional<ShardResult> read_shard(std::string_view text) {
  return parsed(text, [](const Json& json) {
    ShardResult result{.shard = {number<uint32_t>(json.at("shard")), number<uint32_t>(json.at("of"))},
                       .scenario = json.at("scenario").get<std::string>(),
                       .experiment = experiment_from(json.at("experiment")),
                       .tallies = tallies_from(json.at("tallies"))};
    take(json, "display", result.display);
    require(json.at("sandtable_shard") == kShardFormat);
    require(result.shard.number >= 1 && result.shard.number <= result.shard.of && result.shard.of <= kMostShards);
    return result;
  });
}

std::string findings_json(const Findings& findings, std::string_view base) {
  const Study& study = findings.study();
  Experiment played = study.experiment();
  if (!played.staged()) played.seeds = study.seeds();
  played.both_orders = study.terms().both_orders();
  played.controller = study.terms().controller();
  Json json{{"experiment", json_of(played)}, {"complete", findings.complete()}};
  json["experiment"]["stops_when_settled"] = study.settles();
  if (const auto& solution = findings.search().solution) json["solution"] = json_of(study, *solution);
  json["experiment"].erase("earlier");
  if (played.kind == Kind::kDraft)
    json.update({{"in_every", findings.answer().in_every}, {"in_none", findings.answer().in_none}});
  json["never_used"] = never_used(findings.uses());
  json["notes"] = Json::array();
  for (const Text& sentence : findings.headline()) json["notes"].push_back(sentence.english());
  for (const Text& sentence : findings.notes()) json["notes"].push_back(sentence.english());
  json["warnings"] = Json::array();
  for (const std::vector<Diagnostic>& warnings : {study.warnings(), findings.warnings()}) {
    for (const Diagnostic& said : warnings) {
      json["warnings"].push_back(
          {{"line", said.line == 0 ? Json() : Json(said.line)}, {"message", said.message.english()}});
    }
  }
  json["rows"] = Json::array();
  for_each_record(findings, base, [&](const std::vector<Entry>& record) { json["rows"].push_back(json_of(record)); });
  return dumped(json, 2) + '\n';
}

}  // namespace sandtable::experiments
