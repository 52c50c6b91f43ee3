// The subcommands that play nothing: `link`, `show`, `catalog` and `examples`.
#include <fmt/format.h>

#include <algorithm>

#include "core/public/scenario.hpp"
#include "shell/terminal/commands.hpp"

namespace sandtable::terminal {
namespace {

// Only as far as the first tick, since the rest can take any time. The page could not open what fails here.
bool set_up_is_sound(const Source& source, const Script& script) {
  Playback playback(script);
  Work work;
  if (playback.advance(script, nullptr, work, playback.battle().tick) != Playback::Status::kRefused) return true;
  report(source.name, playback.diagnostics());
  return false;
}

}  // namespace

Status print_link(const LinkOptions& options) {
  const Overrides overrides = options.scenario.overrides();
  const Source source = read_source(options.scenario.source);
  check_parameters(source, overrides);
  const std::optional<Script> script = load_script(source, overrides, options.scenario.strict);
  if (!script || !set_up_is_sound(source, *script)) return Status::kBadInput;
  auto text = with_overrides(script->preamble + source.text, overrides);
  if (!text) throw Failure(text.error());
  const auto address = write_link({*std::move(text), options.tick, options.unit}, options.base);
  if (!address) throw Failure(source.name, {.message = address.error()});
  print(printable(*address) + '\n');
  return Status::kSuccess;
}

Status show_scenario(const std::string& source) {
  print(with_version(read_source(source).text));
  return Status::kSuccess;
}

Status print_catalog(const std::string& name) {
  const auto catalog = parse("RULESET skirmish").catalog;
  const auto page = name.empty() ? catalog_listing(*catalog) : catalog_entry(*catalog, name);
  if (!page) throw Failure(page.error());
  print(plain_text(*page));
  return Status::kSuccess;
}

Status list_examples() {
  size_t width = 0;
  for (const Example& example : examples()) width = std::max(width, example.name.size());
  for (const auto& [name, text] : examples()) {
    const Script script = parse(text);
    print(fmt::format("example:{:{}}  {:8}  {}\n", name, width, name_of(script.ruleset), script.title));
  }
  return Status::kSuccess;
}

}  // namespace sandtable::terminal
