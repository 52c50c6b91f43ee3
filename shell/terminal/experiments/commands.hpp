#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/public/answers.hpp"
#include "shell/terminal/output.hpp"
#include "shell/terminal/source.hpp"

namespace sandtable::terminal {

enum class ResultFormat : uint8_t { kTable, kCsv, kJson };
inline constexpr std::array<std::string_view, 3> kResultFormatNames{"table", "csv", "json"};

// What is not given here, `merge` takes from the shards.
struct Display {
  std::optional<ResultFormat> format;
  std::optional<std::string> base;
  bool links = false;
};

// What is not given here comes from the experiment in the link, if SOURCE is such a link, or else is the default.
struct ExperimentOptions {
  experiments::Kind kind = experiments::Kind::kSweep;
  ScenarioOptions scenario;
  std::string later;  // of a comparison, whose SOURCE is the earlier version
  bool matrix = false;
  std::vector<std::string> vary;
  std::optional<uint64_t> seeds;
  bool both_orders = false;
  bool fixed_order = false;
  bool fixed_sides = false;
  bool fixed_cost = false;
  bool no_moves = false;
  std::optional<std::string> team;
  std::optional<uint32_t> target;
  std::optional<uint32_t> budget;
  std::optional<uint32_t> units;
  std::optional<Ruleset> ruleset;
  std::vector<std::string> types;
  std::optional<std::string> one;
  std::optional<uint32_t> cost;
  std::optional<uint32_t> board;
  std::optional<uint32_t> distance;
  std::optional<Controller> controller;
  std::optional<uint32_t> jobs;
  std::optional<std::string> shard;
  Display display;
};
Status run_experiment(const ExperimentOptions& options);

struct MergeOptions {
  std::vector<std::string> paths;
  bool strict = false;
  Display display;
};
Status merge_shards(const MergeOptions& options);

}  // namespace sandtable::terminal
