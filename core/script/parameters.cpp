#include "core/script/parameters.hpp"

#include <algorithm>

#include "core/text/reader.hpp"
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

}  // namespace sandtable
