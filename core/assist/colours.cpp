#include <algorithm>
#include <set>

#include "core/assist/editing.hpp"
#include "core/assist/usage.hpp"
#include "core/script/verbs.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

constexpr std::string_view kOperators = "()*/<>";

// The words of a definition's body that no Term names.
constexpr std::string_view kBodyWords =
    "with chance of dealt round distance count highest lowest if else at least most rounded up down not and or is has "
    "any behind without be";

bool is_body_word(const std::string& word) {
  static const std::set<std::string, std::less<>> known = [] {
    std::set<std::string, std::less<>> words(kRecipientNames.begin(), kRecipientNames.end());
    for (const std::string_view each : words_of(kBodyWords)) words.emplace(each);
    for (const auto list : {trait_clauses, trigger_moments, effect_verbs}) {
      for (const Term& term : list()) {
        words.emplace(term.word);
        std::string slots(term.arguments);
        std::erase_if(slots, [](char c) { return c == '[' || c == ']'; });
        for (const std::string_view slot : words_of(slots)) {
          for (const std::string_view choice : Usage::choices(slot)) words.emplace(choice);
        }
      }
    }
    return words;
  }();
  return known.contains(word);
}

// "7", "-4", "50%", "2d6" and "d20".
bool is_numeral(std::string_view word) {
  if (word.find_first_of("+-dD") == 0) word.remove_prefix(1);
  return !word.empty() && is_digit(word.front());
}

// Follows the usage in the command's row, to tell its own words from the user's.
class Painter {
 public:
  explicit Painter(std::string_view line) : line_(line) {}

  std::vector<Coloured> paint() && {
    std::vector<Token> tokens = tokens_of(line_);
    std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::kBlank; });
    for (size_t at = 0; at < tokens.size(); ++at) {
      const auto [kind, text] = tokens[at];
      if (kind == Token::Kind::kComment) add(text, Colour::kComment);
      if (kind == Token::Kind::kProse) add(text, Colour::kProse);
      if (kind == Token::Kind::kMark) add_mark(text);
      if (kind == Token::Kind::kWord) add_word(text, at + 1 < tokens.size() && tokens[at + 1].text == "=");
      after_mark_ = kind == Token::Kind::kMark;
    }
    return std::move(colours_);
  }

 private:
  void add(std::string_view part, Colour colour) { colours_.push_back({{start_in(line_, part), part.size()}, colour}); }

  void add_mark(std::string_view mark) {
    add(mark, Colour::kPunctuation);
    in_body_ = in_body_ || mark == ":";
  }

  // A word may hold brackets, operators and parameters as well as a name or a number.
  void add_word(std::string_view word, bool before_equals) {
    const Colour own = in_body_ ? Colour::kName : colour_in_usage(folded(word), before_equals);
    while (!word.empty()) {
      const bool mention = word.front() == '$';
      const size_t end = std::min(word.find_first_of(kOperators), word.find('$'));
      const std::string_view part =
          mention ? mentions_in(word.substr(0, word.find('$', 1))).front() : word.substr(0, std::max<size_t>(end, 1));
      add(part, mention ? Colour::kParameter : colour_of_part(part, own));
      word.remove_prefix(part.size());
    }
  }

  [[nodiscard]] Colour colour_of_part(std::string_view part, Colour of_word) const {
    if (part.size() == 1 && (kOperators.contains(part) || part == "+" || part == "-")) return Colour::kPunctuation;
    if (is_numeral(part)) return Colour::kNumber;
    return in_body_ && is_body_word(folded(part)) ? Colour::kKeyword : of_word;
  }

  Colour colour_in_usage(const std::string& word, bool before_equals) {
    if (!usage_) {
      const Verb* verb = find_verb(word);
      usage_.emplace(verb != nullptr ? verb->term.arguments : "");
      return verb != nullptr ? Colour::kCommand : Colour::kName;
    }
    const std::string slot = usage_->take(word);
    if (slot == "subject" && word == "refused") usage_.reset();
    if (slot == "subject" && word == "odds") usage_.emplace("chance subject key=value…");
    if (const auto kind = slot == "kind" ? find_term(definition_kinds(), word) : std::nullopt) {
      usage_.emplace(kind->arguments);
    }
    if (before_equals || slot == "rule") return Colour::kKey;
    if (slot == Usage::kSettings) return after_mark_ ? Colour::kName : Colour::kKeyword;
    const bool fixed = slot == "subject" || slot == "kind" || slot == "ruleset" || slot == "controller";
    return fixed || !Usage::choices(slot).empty() ? Colour::kKeyword : Colour::kName;
  }

  std::string_view line_;
  std::vector<Coloured> colours_;
  std::optional<Usage> usage_;  // once the verb is known
  bool in_body_ = false;
  bool after_mark_ = false;
};

}  // namespace

std::vector<Coloured> colours_of(std::string_view line) { return Painter(line).paint(); }

}  // namespace sandtable
