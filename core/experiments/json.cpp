#include "core/experiments/json.hpp"

#include "core/experiments/json_fields.hpp"
#include "core/experiments/sheet.hpp"

namespace sandtable::experiments {
namespace {

void add_overrides(Json& json, const Overrides& overrides) {
  if (overrides.seed) json["seed"] = *overrides.seed;
  for (const auto& [name, value] : overrides.parameters) json["set"][name] = value;
  for (const command::SetRule& change : overrides.rules) json["rules"][name_of(change.rule)] = spelled(change);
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

void append_string(std::string& json, const std::string& text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    ((json += '"') += text) += '"';
  } else {
    json += dumped(text);
  }
}

// With one zero at most at the end of its decimals.
std::string_view shortened(std::string_view literal) {
  const size_t point = literal.find('.');
  return point == std::string_view::npos ? literal
                                         : literal.substr(0, std::max(literal.find_last_not_of('0'), point + 1) + 1);
}

// A sweep may have millions of rows, so they go straight to the text, laid out as the library would.
void append_rows(std::string& json, const Findings& findings, std::string_view base) {
  std::vector<std::string> keys;
  for_each_record(findings, base, [&](const std::vector<Entry>& record) {
    json += keys.empty() ? "\n    {" : ",\n    {";
    for (size_t at = 0; const auto& [column, type, value] : record) {
      if (at == keys.size()) keys.push_back((at == 0 ? "\n      " : ",\n      ") + dumped(column) + ": ");
      json += keys[at++];
      if (type == Entry::Type::kText) {
        append_string(json, value);
      } else {
        json += type == Entry::Type::kLiteral ? shortened(value) : "null";
      }
    }
    json += "\n    }";
  });
  if (!keys.empty()) json += "\n  ";
}

}  // namespace

Json experiment_json(const Experiment& experiment) {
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

std::string write_experiment(const Experiment& experiment) { return dumped(experiment_json(experiment)); }
std::optional<Experiment> read_experiment(std::string_view text) { return parsed(text, experiment_from); }

std::string findings_json(const Findings& findings, std::string_view base) {
  const Study& study = findings.study();
  Experiment played = study.experiment();
  if (!played.staged()) played.seeds = study.seeds();
  played.both_orders = study.terms().both_orders();
  played.controller = study.terms().controller();
  Json json{{"experiment", experiment_json(played)}, {"complete", findings.complete()}};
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
  constexpr std::string_view kAfterRows = "]\n}";
  std::string text = dumped(json, 2);
  text.resize(text.size() - kAfterRows.size());
  append_rows(text, findings, base);
  text.append(kAfterRows).push_back('\n');
  return text;
}

}  // namespace sandtable::experiments
