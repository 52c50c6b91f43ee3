#include "shell/terminal/check/command.hpp"

#include <algorithm>

#include "core/public/scenario.hpp"
#include "core/public/text.hpp"
#include "shell/terminal/check/against.hpp"
#include "shell/terminal/check/report.hpp"

namespace sandtable::terminal {
namespace {

checking::Conditions conditions_of(const CheckOptions& options) {
  checking::Conditions conditions{options.scenario.overrides()};
  std::vector<std::string_view> names;
  names.reserve(checking::kForms.size());
  for (const checking::Form& form : checking::kForms) names.push_back(form.name);
  for (const std::string& typed : options.ignored) {
    const auto found = std::ranges::find_if(names, [&](std::string_view name) { return same_ascii_word(typed, name); });
    if (found == names.end())
      throw Failure("--ignore: " + unknown_word(Text::verbatim("event"), typed, names).english());
    conditions.ignored.insert(static_cast<checking::Deed>(found - names.begin()));
  }
  if (conditions.ignored.size() == names.size()) throw Failure("--ignore leaves nothing to compare");
  return conditions;
}

checking::ForeignLog log_at(const std::string& path) {
  auto log = checking::ForeignLog::read(read_bytes(path));
  if (!log) throw Failure(name_of_path(path), log.error());
  if (log->entries().empty()) {
    throw Failure(name_of_path(path),
                  {.message = Text::verbatim("it has no event, such as \"[1] MAP_CREATED width=10 height=10\". The "
                                             "scenario comes first, and then the log")});
  }
  return *std::move(log);
}

Status check_log(const CheckOptions& options, const checking::Conditions& conditions) {
  if (options.log.empty()) throw Failure("check takes a SCENARIO and its LOG, or --against 'PROGRAM {}'; see --help");
  if (options.log == "-" && options.scenario.source == "-") throw Failure("only one of SCENARIO and LOG can be stdin");
  if (options.edition || options.seeds || options.seconds)
    throw Failure("--edition, --seeds and --timeout are for --against");
  const Source source = read_source(options.scenario.source);
  check_parameters(source, conditions.overrides);
  const checking::ForeignLog log = log_at(options.log);
  const auto verdict = checking::judge_log(source.text, log, conditions);
  const Status status = report(source.name, verdict ? verdict->warnings : verdict.error(), options.scenario.strict);
  if (!verdict || status == Status::kBadInput) return Status::kBadInput;
  if (verdict->difference) {
    print(difference_report(source.text, log, conditions, *verdict, options.base));
    return Status::kFailedExpectation;
  }
  print(verdict->headline().english() + '\n' + allowances_line(*verdict));
  return Status::kSuccess;
}

}  // namespace

Status check_simulator(const CheckOptions& options) {
  const checking::Conditions conditions = conditions_of(options);
  if (!options.against) return check_log(options, conditions);
  if (!options.scenario.source.empty()) throw Failure("--against makes its own scenarios; put its command in quotes");
  if (!conditions.overrides.parameters.empty()) throw Failure("--set is for a scenario of your own, not for --against");
  return check_program(options, conditions);
}

}  // namespace sandtable::terminal
