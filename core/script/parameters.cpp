#include "core/script/parameters.hpp"

#include <algorithm>

#include "core/model/basics.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  const std::string_view word(text.begin(), std::ranges::find_if_not(text, continues_parameter));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace

std::set<std::string> parameters_named_in(std::string_view text) {
  std::set<std::string> names;
  for_each_line(text, [&](std::string_view line, uint32_t /*number*/) {
    if (same_ascii_word(take_word(line), "LET")) names.insert(folded(take_word(line)));
    for (size_t dollar = 0; (dollar = line.find('$')) != std::string_view::npos;) {
      line.remove_prefix(dollar + 1);
      names.insert(folded(take_word(line)));
    }
    return true;
  });
  return names;
}

std::optional<Diagnostic> FilledSize::add(std::string_view line, uint32_t number, const Parameters& parameters) {
  for (size_t dollar = 0; !parameters.empty() && (dollar = line.find('$')) != std::string_view::npos;) {
    line.remove_prefix(dollar + 1);
    const auto found = parameters.find(folded(take_word(line)));
    if (found == parameters.end()) continue;
    bytes_ = bytes_ + found->second.size() - found->first.size() - 1;
    if (bytes_ <= limits::kFileBytes) continue;
    return Diagnostic{.line = number,
                      .message = say("with its parameters filled in, this scenario is over the limit of {0} MiB",
                                     limits::kFileBytes >> 20)};
  }
  return std::nullopt;
}

}  // namespace sandtable
