#pragma once

#include "core/experiments/findings.hpp"
#include "core/experiments/schedule.hpp"

// Everything of an experiment that leaves the process: in a link, to and from a Web Worker, in a shard, as results.
namespace sandtable::experiments {

// The results of one shard, with all that it takes to tell which study they belong to.
struct ShardResult {
  Shard shard;
  std::string scenario;
  Experiment experiment;
  std::map<std::string, std::string> display;  // how the host was asked to show the results
  Tallies tallies;
};

// Each writes one line.
std::string write_experiment(const Experiment& experiment);
std::string write_job(const Job& job);
std::string write_report(const Report& report, const Translation& language);
std::string write_shard(const ShardResult& result);

std::optional<Experiment> read_experiment(std::string_view text);
std::optional<Job> read_job(std::string_view text);
std::optional<Report> read_report(std::string_view text);
std::optional<ShardResult> read_shard(std::string_view text);

// What `--format json` prints.
std::string findings_json(const Findings& findings, std::string_view base);

}  // namespace sandtable::experiments
