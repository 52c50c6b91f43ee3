#include "tests/unit/scenario.hpp"

#include <fmt/format.h>

#include "core/assets.hpp"
#include "core/script/log.hpp"

namespace sandtable::engine_tests {
namespace {

template <typename Wanted>
std::string lines_of(std::string_view log, Wanted wanted) {
  std::string lines;
  for_each_line(log, [&](std::string_view line, uint32_t /*number*/) {
    if (!line.empty() && wanted(line)) lines += fmt::format("{}\n", line.substr(0, line.size() - 1));
    return true;
  });
  return lines;
}

}  // namespace

int Run::count(std::string_view words) const {
  int found = 0;
  for (size_t at = log.find(words); at != std::string::npos; at = log.find(words, at + 1)) ++found;
  return found;
}

std::string Run::lines_with(std::string_view words) const {
  return lines_of(log, [&](std::string_view line) { return line.contains(words); });
}

std::string Run::lines_from(Tick tick) const {
  return lines_of(log, [&](std::string_view line) { return std::stoul(std::string(line.substr(1))) >= tick; });
}

std::string Run::messages(Diagnostic::Severity severity) const {
  std::string all;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity == severity) all += (all.empty() ? "" : "\n") + diagnostic.message.english();
  }
  return all;
}

std::string Run::winner() const { return battle.winner == kNoTeam ? "nobody" : battle.teams.name(battle.winner); }

Run run(std::string_view text, Tick ticks, const Overrides& overrides) {
  const Script script = parse(text, overrides);
  Run result;
  result.diagnostics = script.diagnostics;
  if (!script.valid()) return result;
  LogWriter writer(LogFormat::kText, [&](std::string_view piece) { result.log += piece; });
  Playback playback(script);
  playback.run(script, &writer, ticks);
  writer.flush();
  result.battle = playback.battle();
  result.diagnostics.insert(result.diagnostics.end(), playback.diagnostics().begin(), playback.diagnostics().end());
  return result;
}

Run passes(std::string_view text, Tick ticks, const Overrides& overrides) {
  Run result = run(text, ticks, overrides);
  for (const Diagnostic& diagnostic : result.diagnostics) {
    REQUIRE_MESSAGE(diagnostic.severity <= Diagnostic::Severity::kWarning,
                    fmt::format("line {}: {}\n{}", diagnostic.line, diagnostic.message.english(), text));
  }
  CHECK(result.battle.board.exists());
  return result;
}

std::string errors_of(std::string_view text) { return run(text).messages(Diagnostic::Severity::kError); }

std::string opening(std::string_view ruleset) {
  return fmt::format(
      "RULESET {}\nCREATE_MAP 12 12\nCONTROL blue human\nCONTROL red human\nCONTROL green human\nDEFINE unit dummy\n",
      ruleset);
}

std::string duel_of(std::string_view lines) {
  return fmt::format("{}DEFINE unit hero\nDEFINE unit foe\nSPAWN hero 1 1 1 team=blue\nSPAWN foe 2 2 1 team=red\n{}",
                     opening("army"), lines);
}

std::string example(std::string_view name) {
  for (const Asset& asset : assets()) {
    if (asset.path.starts_with("examples/") && asset.path.ends_with(fmt::format("-{}.txt", name))) {
      return std::string(asset.text);
    }
  }
  FAIL("there is no example ", name);
  return {};
}

}  // namespace sandtable::engine_tests
