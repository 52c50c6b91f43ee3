#include "core/script/formats.hpp"

#include "core/script/draft.hpp"
#include "core/syntax/rewording.hpp"

namespace sandtable {
namespace {

bool is_version(std::string_view verb) { return same_ascii_word(verb, "VERSION"); }

// A VERSION line that cannot be read is left for the parser to refuse.
std::optional<Format> stated_format(std::string_view text) {
  for (Lets lets; !text.empty();) {
    const std::string_view line = take_line(text);
    if (!is_version(lets.verb_of(line))) continue;
    const std::string number = filled_in(nth_word(line, 1).substr(0, kLongestValue), lets.values());
    return number.ends_with('1') ? Format::kOne : kNewestFormat;
  }
  return std::nullopt;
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
  Draft draft(text);
  draft.drop_if([](const Draft::Line& line) { return is_version(line.word(0)); });
  return version_line(format) + draft.text();
}

Format format_of(std::string_view text) {
  const std::optional<Format> stated = stated_format(text);
  return stated ? *stated : parse(text).format;
}

void HandPlay::look_at(const Statement& statement) {
  const Command& any = statement.command;
  if (is_expectation(statement)) return;
  if (takes_time(any)) {
    ticked_ = ticked_ || ticks_of(any) != 0;
  } else {
    seen_ = seen_ || ticked_ || is_move(any);
  }
}

void UnstatedFormat::look_at(const Statement& statement) {
  hand_play_.look_at(statement);
  if (is_expectation(statement)) return;
  const auto* spawn = std::get_if<command::Spawn>(&statement.command);
  const bool classic = is<command::ClassicSpawn>(statement.command) || (spawn != nullptr && spawn->classic);
  classic_units_ = classic_units_ || classic;
  other_units_ = other_units_ || (!classic && is<command::Spawn, command::Scatter>(statement.command));
}

// The classic task's logs are not ours to correct.
Format UnstatedFormat::conclusion(bool has_ruleset) const {
  const bool classic = !has_ruleset && classic_units_ && !other_units_;
  return hand_play_.seen() || classic ? Format::kOne : kNewestFormat;
}

}  // namespace sandtable
