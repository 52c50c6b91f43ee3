// `sandtable run`.
#include "core/public/answers.hpp"
#include "core/public/battle.hpp"
#include "core/public/scenario.hpp"
#include "shell/terminal/background_log.hpp"
#include "shell/terminal/board.hpp"
#include "shell/terminal/commands.hpp"

namespace sandtable::terminal {
namespace {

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

std::optional<BackgroundLog> log_for(Format format) {
  if (format != Format::kLog && format != Format::kJsonLines) return std::nullopt;
  return std::make_optional<BackgroundLog>(format == Format::kLog ? LogFormat::kText : LogFormat::kJsonLines);
}

}  // namespace

Status run_scenario(const RunOptions& options) {
  const ScenarioOptions& given = options.scenario;
  const auto [name, script] = load(given);
  if (!script) return Status::kBadInput;

  std::optional<BackgroundLog> log = log_for(options.format.value_or(Format::kLog));
  Playback playback(*script);
  playback.run(*script, log ? &log->sink() : nullptr, options.ticks.value_or(Playback::kNever));
  if (log) log->finish();
  Status status = report(name, playback.diagnostics(), given.strict);
  if (status != Status::kBadInput) status = std::max(status, report(name, odds::check_claims(*script), given.strict));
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

}  // namespace sandtable::terminal
