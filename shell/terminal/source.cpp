#include "shell/terminal/source.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <set>

#include "core/public/scenario.hpp"
#include "core/public/text.hpp"
#include "shell/terminal/output.hpp"

namespace sandtable::terminal {
namespace {

constexpr std::string_view kExamplePrefix = "example:";

Failure unreadable(const std::string& path) {
  const char* reason = std::strerror(errno);
  return {name_of_path(path), {.message = Text::verbatim(fmt::format("cannot read it: {}", reason))}};
}

Source linked_source(std::string_view address) {
  const std::string name = "<link>";
  auto link = read_link(address);
  if (!link) throw Failure(name, {.message = link.error()});
  return {name, std::move(link->scenario), link->tick, link->after, std::move(link->experiment)};
}

std::string example_text(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Example& example : examples()) {
    if (same_ascii_word(name, example.name)) return std::string(example.text);
    names.push_back(example.name);
  }
  throw Failure(unknown_word(Text::verbatim("example"), name, names));
}

std::pair<std::string, std::string> name_and_value(std::string_view flag, std::string_view setting) {
  const size_t equals = std::min(setting.find('='), setting.size());
  const std::string_view name = trimmed(setting.substr(0, equals));
  const std::string_view value = trimmed(setting.substr(std::min(equals + 1, setting.size())));
  if (name.empty() || value.empty())
    throw Failure(fmt::format("{} takes NAME=VALUE, not {}", flag, sandtable::quoted(setting)));
  return {folded(name), printable(value)};
}

}  // namespace

std::string name_of_path(const std::string& path) { return path == "-" ? "<stdin>" : path; }

std::string read_bytes(const std::string& path) {
  const auto close = [](FILE* file) { return file == stdin ? 0 : std::fclose(file); };
  const std::unique_ptr<FILE, decltype(close)> file(path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
  struct stat facts{};
  if (!file || fstat(fileno(file.get()), &facts) != 0) throw unreadable(path);
  if (std::cmp_greater(facts.st_size, limits::kFileBytes)) throw Failure(name_of_path(path), file_too_large());

  // A pipe has no size, so it is read in pieces, which are joined only once they are known to be within the limit.
  std::vector<std::string> pieces;
  size_t total = 0;
  for (size_t room = std::max<size_t>(facts.st_size + 1, 1 << 16); std::feof(file.get()) == 0; room = 1 << 20) {
    pieces.emplace_back().resize_and_overwrite(
        room, [&](char* bytes, size_t /*capacity*/) { return std::fread(bytes, 1, room, file.get()); });
    if (std::ferror(file.get()) != 0) throw unreadable(path);
    total += pieces.back().size();
    if (total > limits::kFileBytes) throw Failure(name_of_path(path), file_too_large());
  }
  if (pieces.size() == 1) return std::move(pieces.front());
  std::string bytes;
  bytes.reserve(total);
  for (std::string& piece : pieces) bytes += std::exchange(piece, {});
  return bytes;
}

Source read_text_file(const std::string& path) {
  auto text = decode(read_bytes(path));
  if (!text) throw Failure(name_of_path(path), text.error());
  return {name_of_path(path), *std::move(text)};
}

Source read_source(const std::string& argument) {
  struct stat facts{};
  if (stat(argument.c_str(), &facts) != 0) {
    if (looks_like_link(argument) || contains_link(argument)) return linked_source(argument);
    if (argument.starts_with(kExamplePrefix)) return {argument, example_text(argument.substr(kExamplePrefix.size()))};
  }
  Source source = read_text_file(argument);
  if (source.text.find_first_not_of(" \t\n") == std::string::npos) {
    throw Failure(source.name, {.message = Text::verbatim("it is empty")});
  }
  if (looks_like_link(source.text)) return linked_source(source.text);
  return source;
}

Overrides ScenarioOptions::overrides() const {
  Overrides result{.seed = seed};
  for (const std::string& setting : rules) {
    const auto [name, value] = name_and_value("--rule", setting);
    const auto rule = parse_rule(name, value);
    if (!rule) throw Failure("--rule: " + rule.error().english());
    result.rules.push_back(*rule);
  }
  for (const std::string& setting : parameters) {
    const auto [name, value] = name_and_value("--set", setting);
    result.parameters[name] = value;
  }
  return result;
}

void check_parameters(const Source& source, const Overrides& overrides) {
  if (overrides.parameters.empty()) return;
  const std::set<std::string> mentioned = parameters_named_in(source.text);
  const std::vector<std::string_view> known(mentioned.begin(), mentioned.end());
  for (const auto& [name, value] : overrides.parameters) {
    if (!mentioned.contains(name)) {
      throw Failure("--set: " + unknown_word(Text::verbatim("parameter"), name, known).english());
    }
  }
}

std::expected<std::string, std::string> with_overrides(std::string text, Overrides overrides) {
  const std::set<std::string> named = parameters_named_in(text);
  std::erase_if(overrides.parameters, [&](const auto& parameter) { return !named.contains(parameter.first); });
  if (overrides.parameters.empty() && overrides.rules.empty() && !overrides.seed) return text;
  for (const auto& [name, value] : overrides.parameters) {
    const Script alone = parse(fmt::format("LET {} {}", name, value));
    if (alone.valid() && alone.parameters == Parameters{{name, folded(value)}}) continue;
    return std::unexpected(fmt::format("--set {} cannot be written in: a LET line takes one word, not {}", name,
                                       sandtable::quoted(value)));
  }
  Draft draft(text);
  draft.impose(overrides);
  return draft.text();
}

std::optional<Script> load_script(const Source& source, const Overrides& overrides, bool strict) {
  Script script = parse(source.text, overrides);
  if (report(source.name, script.diagnostics, strict) != Status::kSuccess) return std::nullopt;
  return script;
}

std::vector<Example> examples() {
  constexpr std::string_view kExtension = ".txt";
  std::vector<Example> found;
  for (const auto& [path, text] : assets()) {
    if (!(path.starts_with("examples/") || path.starts_with("campaign/")) || !path.ends_with(kExtension)) continue;
    const size_t start = path.find('-') + 1;  // the number before it only sets the order
    found.push_back({path.substr(start, path.size() - start - kExtension.size()), text});
  }
  return found;
}

}  // namespace sandtable::terminal
