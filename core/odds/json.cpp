#include "core/odds/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace sandtable::odds {
namespace {

using Json = nlohmann::ordered_json;

// Keys are known to differ, and looking each up would cost a pass over those before it.
void append(Json& object, std::string key, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value));
}

// The wins and the other outcomes, each as `write` gives its chance.
template <typename Write>
void add_endings(Json& json, const Odds& odds, Write write) {
  json["wins"] = Json::object();
  for (const TeamOdds& team : odds.teams) append(json["wins"], team.name, write(team.wins));
  for (const Outcome outcome : kUndecided) json[std::string(name_of(outcome))] = write(odds.of(outcome));
}

}  // namespace

double tidy(double chance) { return std::strtod(fmt::format("{:.12g}", chance).c_str(), nullptr); }

std::string to_json(const Odds& odds, const Catalog& catalog) {
  const auto interval = [&](double chance) {
    const Estimate estimate = odds.estimate(chance);
    return Json::array({tidy(estimate.low), tidy(estimate.high)});
  };
  Json json{{"exact", odds.exact()}};
  add_endings(json, odds, tidy);
  if (odds.exact()) {
    json["states"] = odds.states;
  } else {
    json["samples"] = odds.samples;
    add_endings(json["intervals"], odds, interval);
  }
  json["all_listed"] = odds.all_listed;
  json["units"] = Json::array();
  for (const UnitOdds& unit : odds.units) {
    Json left = Json::object();
    for (const Share& share : unit.left) append(left, std::to_string(share.value), tidy(share.chance));
    Json entry{{"id", unit.id},
               {"type", catalog.types[unit.type].name},
               {"team", unit.team},
               {"survives", tidy(unit.survives())}};
    if (!odds.exact()) entry["interval"] = interval(unit.survives());
    entry["mean"] = tidy(unit.mean());
    entry[odds.squads ? "count" : "hp"] = std::move(left);
    json["units"].push_back(std::move(entry));
  }
  return json.dump();
}

}  // namespace sandtable::odds
