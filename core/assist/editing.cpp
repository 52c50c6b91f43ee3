#include "core/assist/editing.hpp"

#include <algorithm>

#include "core/assist/offers.hpp"
#include "core/script/verbs.hpp"
#include "core/syntax/rewording.hpp"
#include "core/text/unicode.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/glossary.hpp"

namespace sandtable {
namespace {

// The line that holds an offset.
TextRange line_at(std::string_view text, size_t offset) {
  const size_t start = text.substr(0, offset).rfind('\n') + 1;
  return {start, std::min(text.find('\n', start), text.size()) - start};
}

Parameters parameters_after(std::string_view text) {
  Lets lets;
  while (!text.empty()) lets.verb_of(take_line(text));
  return lets.values();
}

void offer_parameters(std::string_view above, Completion& completion, const Battle& battle) {
  const size_t dollar = completion.word.rfind('$');
  completion.start += dollar;
  completion.word.erase(0, dollar);
  Offers offers(battle, completion);
  for (const auto& [name, value] : parameters_after(above)) offers.word('$' + name, say("It is {0} here.", value));
}

// The last good text may not have had these yet.
void offer_new_names(std::string_view text, size_t line_start, Completion& completion, const Battle& battle) {
  const std::vector<std::string_view> compiled = catalog_names(*battle.catalog);
  Offers offers(battle, completion);
  for_each_line(text, [&](std::string_view line, uint32_t number) {
    if (!same_ascii_word(first_word(line), "DEFINE") || start_in(text, line) == line_start) return true;
    const std::string name = folded(nth_word(line, 2));
    if (offers.wants(name) && std::ranges::count(compiled, name) == 0) {
      offers.word(name, say("Defined on line {0}.", number));
    }
    return true;
  });
}

// What completion would say of the word that this line ends in.
Text note_on_last_word(const Battle& battle, std::string_view typed) {
  const Completion completion = complete(battle, typed);
  for (const Candidate& candidate : completion.candidates) {
    if (folded(candidate.word.substr(0, candidate.word.find('='))) == folded(completion.word)) return candidate.note;
  }
  return {};
}

// For a name in a place where completion does not offer it, such as a formula, or the order of a unit that has died.
Text meaning_of_name(const Catalog& catalog, const std::string& name) {
  if (const auto stat = find_named<Stat>(kStatNames, name)) return describe(*stat);
  if (const auto ability = catalog.abilities.find(name)) return describe(catalog, catalog.abilities[*ability]);
  if (const auto trait = catalog.traits.find(name)) return describe(catalog, catalog.traits[*trait]);
  if (const auto type = catalog.types.find(name)) return describe(catalog, catalog.types[*type]);
  return {};
}

// A word can be several things, as "turn" is an effect and a moment, and its summary tells which.
std::string usage_of(std::string_view word, const Text& summary) {
  for (const auto list : {all_commands, definition_kinds, trait_clauses, trigger_moments, effect_verbs}) {
    const std::optional<Term> term = find_term(list(), word);
    if (term && term->summary.english() == summary.english()) {
      return std::string(trimmed(std::string(term->word) + ' ' + std::string(term->arguments)));
    }
  }
  return {};
}

}  // namespace

TextRange range_of(std::string_view text, const Diagnostic& diagnostic) {
  const std::string_view line = line_of(text, diagnostic.line);
  const std::vector<std::string_view> words = words_of(line);
  if (words.empty()) return {diagnostic.line == 0 ? 0 : start_in(text, line), 0};
  if (diagnostic.length == 0) {
    return {start_in(text, words.front()), end_in(line, words.back()) - start_in(line, words.front())};
  }
  std::string_view rest = line;
  const auto skip = [&](uint32_t characters) {
    for (; characters > 0 && !rest.empty(); --characters) take_code_point(rest);
    return start_in(text, rest);
  };
  const size_t start = skip(diagnostic.column - 1);
  return {start, skip(diagnostic.length) - start};
}

Completion complete_at(std::string_view text, size_t offset, const Battle& battle) {
  const size_t start = line_at(text, offset).start;
  const std::string_view typed = text.substr(start, offset - start);
  Completion completion = complete(battle, typed);
  // These two belong to a console.
  std::erase_if(completion.candidates,
                [](const Candidate& candidate) { return candidate.word == "help" || candidate.word == "catalog"; });
  const std::vector<Token> tokens = tokens_of(typed);
  if (!tokens.empty() && tokens.back().kind == Token::Kind::kWord) {
    if (completion.word.contains('$')) {
      offer_parameters(text.substr(0, start), completion, battle);
    } else if (words_of(typed).size() > 1) {
      offer_new_names(text, start, completion, battle);
    }
  }
  completion.start += start;
  return completion;
}

std::optional<WordHelp> help_at(std::string_view text, size_t offset, const Battle& battle) {
  const auto [start, length] = line_at(text, offset);
  const std::string_view line = text.substr(start, length);
  const std::vector<Coloured> colours = colours_of(line);
  const auto found = std::ranges::find_if(colours, [at = offset - start](const Coloured& part) {
    return part.colour < Colour::kProse && part.range.start <= at && at <= part.range.start + part.range.length;
  });
  if (found == colours.end()) return std::nullopt;
  const std::string_view word = line.substr(found->range.start, found->range.length);
  const std::string_view typed = line.substr(0, end_in(line, word));

  WordHelp help{.range = {start + found->range.start, word.size()}};
  if (found->colour == Colour::kParameter) {
    const Parameters above = parameters_after(text.substr(0, start));
    if (const auto value = above.find(parameter_of(word)); value != above.end()) {
      help.summary = say("It is {0} here.", value->second);
    }
  } else {
    help.summary = note_on_last_word(battle, typed);
    if (help.summary.empty() && found->colour == Colour::kName) {
      help.summary = meaning_of_name(*battle.catalog, folded(word));
    }
    help.usage = usage_of(word, help.summary);
  }
  return help.summary.empty() ? std::nullopt : std::optional(std::move(help));
}

}  // namespace sandtable
