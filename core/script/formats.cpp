#include "core/script/formats.hpp"

namespace sandtable {
namespace {

// The word after VERSION; empty for any other line.
std::optional<std::string> version_in(std::string_view line) {
  const Parameters none;
  Reader reader(line.substr(0, line.find('$')), 0, none);
  return same_ascii_word(reader.raw_word(), "VERSION") ? std::optional<std::string>(reader.raw_word()) : std::nullopt;
}

// A VERSION line that cannot be read is left for the parser to refuse.
std::optional<Format> stated_format(std::string_view text) {
  std::optional<Format> stated;
  for_each_line(text, [&](std::string_view line, uint32_t /*number*/) {
    if (const auto version = version_in(line)) stated = version == "1" ? Format::kOne : kNewestFormat;
    return !stated;
  });
  return stated;
}

}  // namespace

std::string version_line(Format format) { return "VERSION " + std::to_string(std::to_underlying(format)) + '\n'; }

std::string with_version(std::string text, Format unstated) {
  if (!stated_format(text)) text.insert(0, version_line(unstated));
  return text;
}

std::string with_version(std::string text) {
  const Format format = format_of(text);
  return with_version(std::move(text), format);
}

std::string restated(std::string_view text, Format format) {
  std::string result = version_line(format);
  for_each_line(text, [&](std::string_view line, uint32_t /*number*/) {
    if (!version_in(line)) result.append(line).push_back('\n');
    return true;
  });
  return result;
}

Format format_of(std::string_view text) {
  const std::optional<Format> stated = stated_format(text);
  return stated ? *stated : parse(text).format;
}

void UnstatedFormat::look_at(const Statement& statement) {
  const Command& any = statement.command;
  if (is_expectation(statement)) return;
  if (takes_time(any)) {
    const auto* wait = std::get_if<command::Wait>(&any);
    ticked_ = ticked_ || wait == nullptr || wait->ticks > 0;
    return;
  }
  played_by_hand_ = played_by_hand_ || ticked_ || is_move(any);
  classic_units_ = classic_units_ || is<command::ClassicSpawn>(any);
  other_units_ = other_units_ || is<command::Spawn, command::Scatter>(any);
}

// Moves by hand depend on how the ticks before them went, and the classic task's logs are not ours to correct.
Format UnstatedFormat::conclusion(bool has_ruleset) const {
  const bool classic = !has_ruleset && classic_units_ && !other_units_;
  return played_by_hand_ || classic ? Format::kOne : kNewestFormat;
}

}  // namespace sandtable
