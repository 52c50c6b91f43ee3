#include "core/syntax/parameters.hpp"

#include <algorithm>

#include "core/model/basics.hpp"
#include "core/syntax/lexer.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

// Takes the text up to the end of its first mention. Empty if there is none.
std::string_view take_mention(std::string_view& text) {
  text.remove_prefix(std::min(text.find('$'), text.size()));
  if (text.empty()) return {};
  const std::string_view mention(text.begin(), std::find_if_not(text.begin() + 1, text.end(), continues_parameter));
  text.remove_prefix(mention.size());
  return mention;
}

// A word that is longer than any value is in error, and need not be made longer still.
std::string short_word_filled_in(std::string_view word, const Parameters& parameters) {
  return filled_in(word.substr(0, kLongestValue), parameters).substr(0, kLongestValue);
}

}  // namespace

bool continues_parameter(char c) {
  return is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || (c & 0x80) != 0;
}

std::vector<std::string_view> mentions_in(std::string_view text) {
  std::vector<std::string_view> mentions;
  for (std::string_view mention; !(mention = take_mention(text)).empty();) mentions.push_back(mention);
  return mentions;
}

std::string parameter_of(std::string_view mention) { return folded(mention.substr(1)); }

std::string filled_in(std::string_view text, const Parameters& parameters) {
  std::string result;
  size_t copied = 0;
  for (const std::string_view mention : mentions_in(text)) {
    const auto found = parameters.find(parameter_of(mention));
    if (found == parameters.end()) continue;
    result.append(text, copied, start_in(text, mention) - copied).append(found->second);
    copied = end_in(text, mention);
  }
  return result.append(text, copied);
}

std::set<std::string> parameters_used_in(std::string_view text) {
  std::set<std::string> names;
  for_each_line(text, [&](std::string_view line, uint32_t /*number*/) {
    if (!line.contains('$')) return true;
    line.remove_suffix(remark_of(line).size());
    for (const std::string_view mention : mentions_in(line)) names.insert(parameter_of(mention));
    return true;
  });
  return names;
}

std::set<std::string> parameters_named_in(std::string_view text) {
  std::set<std::string> names = parameters_used_in(text);
  Lets lets;
  while (!text.empty()) lets.verb_of(take_line(text));
  for (const auto& [name, value] : lets.values()) names.insert(name);
  return names;
}

std::string Lets::verb_of(std::string_view line) {
  std::string verb = short_word_filled_in(first_word(line), values_);
  if (!same_ascii_word(verb, "LET") || values_.size() >= kMostParameters) return verb;
  if (const std::vector<std::string_view> words = words_of(line); words.size() > 1) {
    std::string value = words.size() > 2 ? short_word_filled_in(words.back(), values_) : "";
    values_[folded(short_word_filled_in(words[1], values_))] = std::move(value);
  }
  return verb;
}

std::optional<Diagnostic> FilledSize::add(std::string_view line, uint32_t number, const Parameters& parameters) {
  for (std::string_view mention; !parameters.empty() && !(mention = take_mention(line)).empty();) {
    const auto found = parameters.find(parameter_of(mention));
    if (found == parameters.end()) continue;
    bytes_ = bytes_ + found->second.size() - mention.size();
    if (bytes_ <= limits::kFileBytes) continue;
    return Diagnostic{.line = number,
                      .message = say("with its parameters filled in, this scenario is over the limit of {0} MiB",
                                     limits::kFileBytes >> 20)};
  }
  return std::nullopt;
}

}  // namespace sandtable
