// Jobs and what came of them, between a page and its workers or a shard and `merge`.
#include "core/experiments/json.hpp"
#include "core/experiments/json_fields.hpp"

namespace sandtable::experiments {
namespace {

constexpr int kShardFormat = 2;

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

}  // namespace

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
                 {"experiment", experiment_json(result.experiment)},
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

}  // namespace sandtable::experiments
