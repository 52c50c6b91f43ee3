#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "shell/terminal/experiments/commands.hpp"
#include "shell/terminal/output.hpp"
#include "shell/terminal/source.hpp"
#include "shell/terminal/test_report.hpp"

// What each subcommand does. main.cpp fills in the options.
namespace sandtable::terminal {

enum class Format : uint8_t { kLog, kJsonLines, kJson, kBoard };
inline constexpr std::array<std::string_view, 4> kFormatNames{"log", "jsonl", "json", "board"};

struct RunOptions {
  ScenarioOptions scenario;
  std::optional<Format> format;
  std::optional<Tick> ticks;
};
Status run_scenario(const RunOptions& options);

struct OddsOptions {
  ScenarioOptions scenario;
  std::optional<ResultFormat> format;
  std::optional<Tick> ticks;
};
Status print_odds(const OddsOptions& options);

struct TestOptions {
  ScenarioOptions scenario;
  std::vector<std::string> paths;
  std::optional<ReportFormat> format;
  std::vector<std::string> filters;
  std::optional<uint32_t> jobs;
};
Status test_scenarios(const TestOptions& options);

struct LinkOptions {
  ScenarioOptions scenario;
  std::string base;
  std::optional<Tick> tick;
  std::optional<UnitId> unit;
};
Status print_link(const LinkOptions& options);

Status show_scenario(const std::string& source);
Status list_examples();
// All of it, or one definition.
Status print_catalog(const std::string& name);
Status play_in_console(const ScenarioOptions& options);

}  // namespace sandtable::terminal
