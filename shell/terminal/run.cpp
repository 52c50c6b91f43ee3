#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/rules/ending.hpp"
#include "core/script/log.hpp"
#include "core/script/playback.hpp"
#include "core/script/state.hpp"
#include "core/text/unicode.hpp"
#include "shell/terminal/board.hpp"
#include "shell/terminal/commands.hpp"

namespace sandtable::terminal {
namespace {

namespace fs = std::filesystem;

struct Scenario {
  std::string name;
  std::optional<Script> script;
};

// The text goes before the battle is built, so that a large file and its battle are never in memory together.
Scenario load(const ScenarioOptions& options) {
  const Overrides overrides = options.overrides();
  const Source source = read_source(options.source);
  check_parameters(source, overrides);
  return {source.name, load_script(source, overrides, options.strict)};
}

std::optional<LogWriter> log_for(Format format) {
  if (format != Format::kLog && format != Format::kJsonLines) return std::nullopt;
  return std::make_optional<LogWriter>(format == Format::kLog ? LogFormat::kText : LogFormat::kJsonLines, print);
}

std::vector<std::string> scenarios_under(const std::string& path) {
  std::error_code unreadable;
  if (!fs::is_directory(path, unreadable)) return {path};
  std::vector<std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    if (!entry.is_directory() && folded(entry.path().extension().string()) == ".txt") files.push_back(entry.path());
  }
  if (files.empty()) throw Failure(path, {.message = Text::verbatim("this folder has no *.txt files")});
  std::ranges::sort(files);
  return files;
}

bool is_expectation(const Statement& statement) {
  return statement.expect_refusal || std::holds_alternative<command::ExpectUnit>(statement.command) ||
         std::holds_alternative<command::ExpectOutcome>(statement.command);
}

struct Verdict {
  Status status = Status::kBadInput;
  size_t expectations = 0;
};

Verdict test_one(const std::string& path, const Overrides& overrides, bool strict) try {
  const Source source = read_source(path);
  const std::optional<Script> script = load_script(source, overrides, strict);
  if (!script) return {};
  Playback playback(*script);
  playback.run(*script, nullptr, 0);
  return {report(source.name, playback.diagnostics(), strict),
          static_cast<size_t>(std::ranges::count_if(script->statements, is_expectation))};
} catch (const Failure& failure) {
  tell(failure.what());
  return {};
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

Status run_scenario(const RunOptions& options) {
  const ScenarioOptions& given = options.scenario;
  const auto [name, script] = load(given);
  if (!script) return Status::kBadInput;

  std::optional<LogWriter> log = log_for(options.format.value_or(Format::kLog));
  Playback playback(*script);
  playback.run(*script, log ? &*log : nullptr, options.ticks.value_or(Playback::kNever));
  if (log) log->flush();
  const Status status = report(name, playback.diagnostics(), given.strict);
  if (status == Status::kBadInput) return status;

  const Battle& battle = playback.battle();
  if (!battle.board.exists())
    throw Failure(name, {.message = Text::verbatim("there is no battle: CREATE_MAP is missing")});
  if (options.format == Format::kJson) {
    print(state_json(battle));
    print("\n");
  }
  if (options.format == Format::kBoard) print(draw_board(battle, screen()));
  tell(describe_outcome(battle).english());
  return status;
}

Status test_scenarios(const TestOptions& options) {
  const Overrides overrides = options.scenario.overrides();
  std::vector<std::string> files;
  for (const std::string& path : options.paths) std::ranges::move(scenarios_under(path), std::back_inserter(files));

  Status worst = Status::kSuccess;
  size_t failed = 0;
  for (const std::string& file : files) {
    const auto [status, expectations] = test_one(file, overrides, options.scenario.strict);
    const bool passed = status == Status::kSuccess;
    print(passed ? fmt::format("ok    {} ({})\n", printable(file), counted(expectations, "expectation"))
                 : fmt::format("FAIL  {}\n", printable(file)));
    failed += passed ? 0 : 1;
    worst = std::max(worst, status);
  }
  print(fmt::format("{}: {} passed, {} failed\n", counted(files.size(), "file"), files.size() - failed, failed));
  return worst;
}

}  // namespace sandtable::terminal
