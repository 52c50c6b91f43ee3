// `sandtable test`.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/script/playback.hpp"
#include "core/text/unicode.hpp"
#include "shell/terminal/commands.hpp"

namespace sandtable::terminal {
namespace {

namespace fs = std::filesystem;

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
