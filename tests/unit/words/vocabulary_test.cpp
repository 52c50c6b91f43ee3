#include "core/words/vocabulary.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

#include "core/assist/help.hpp"
#include "core/model/teams.hpp"

namespace sandtable::words_test {
namespace {

// Every word that a page of the manual sets as code, with a space on each side.
std::string code_words_in(const std::string& page) {
  std::stringstream text;
  text << std::ifstream(SANDTABLE_SOURCE_DIR "/docs/" + page).rdbuf();
  std::string words = " ";
  bool code = false;
  for (const char letter : text.str()) {
    code = code != (letter == '`');
    words += code && (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_') ? letter : ' ';
  }
  return words;
}

TEST_CASE("the manual names every word of the language") {
  std::vector<Term> terms;
  const auto add = [&](const std::vector<Term>& more) { terms.insert(terms.end(), more.begin(), more.end()); };
  for (const auto list :
       {all_commands, unit_keys, definition_kinds, trait_clauses, trigger_moments, effect_verbs, formula_terms})
    add(list());
  for (size_t kind = 0; kind < kDefinitionKindNames.size(); ++kind)
    add(definition_keys(static_cast<DefinitionKind>(kind)));
  for (const RuleInfo& rule : kRules) terms.push_back({rule.name});
  for (const std::string_view who : kControllerNames) terms.push_back({who});
  for (const std::string_view stat : kStatNames) terms.push_back({stat});
  const std::string manual = code_words_in("language.md") + code_words_in("formulas.md") + code_words_in("rules.md") +
                             code_words_in("world.md");
  for (const Term& term : terms) CHECK_MESSAGE(manual.contains(" " + std::string(term.word) + " "), term.word);
}

}  // namespace
}  // namespace sandtable::words_test
