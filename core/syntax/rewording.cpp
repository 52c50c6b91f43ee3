#include "core/syntax/rewording.hpp"

#include <algorithm>
#include <optional>

#include "core/syntax/lexer.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

std::vector<std::string_view> words_between_marks(std::string_view line) {
  std::vector<std::string_view> words;
  for (const auto& [kind, text] : tokens_of(line)) {
    if (kind == Token::Kind::kWord || kind == Token::Kind::kProse) words.push_back(text);
  }
  return words;
}

struct KeyPlace {
  size_t start;  // where the word before it ends
  std::string_view value;
};

// The last pair of that key, since it is the one that counts.
std::optional<KeyPlace> find_key(std::string_view line, std::string_view key) {
  const std::vector<std::string_view> words = words_of(line);
  for (size_t value = words.size(); value-- > 3;) {
    if (words[value - 1] == "=" && folded(words[value - 2]) == key) {
      return KeyPlace{end_in(line, words[value - 3]), words[value]};
    }
  }
  return std::nullopt;
}

}  // namespace

std::string_view nth_word(std::string_view line, size_t index) {
  const std::vector<std::string_view> words = words_between_marks(line);
  return index < words.size() ? words[index] : std::string_view();
}

void replace_words(std::string& line, size_t first, size_t last, std::string_view with) {
  const std::vector<std::string_view> words = words_between_marks(line);
  if (first >= words.size()) {
    add_words(line, with);
    return;
  }
  const size_t start = start_in(line, words[first]);
  line.replace(start, end_in(line, words[std::min(last, words.size() - 1)]) - start, with);
}

void add_words(std::string& line, std::string_view words) {
  line.insert(end_in(line, words_of(line).back()), ' ' + std::string(words));
}

void put_key(std::string& line, std::string_view key, std::string_view value) {
  if (const auto place = find_key(line, key)) {
    line.replace(start_in(line, place->value), place->value.size(), value);
  } else {
    add_words(line, std::string(key) + '=' + std::string(value));
  }
}

bool has_key(std::string_view line, std::string_view key) { return find_key(line, key).has_value(); }

void drop_key(std::string& line, std::string_view key) {
  while (const auto place = find_key(line, key)) line.erase(place->start, end_in(line, place->value) - place->start);
}

}  // namespace sandtable
