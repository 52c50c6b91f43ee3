#pragma once

#include <expected>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/battle.hpp"
#include "core/text/text.hpp"
#include "core/words/vocabulary.hpp"

namespace sandtable {

// A word that only one console knows, such as "undo" or "quit".
struct ConsoleWord {
  std::string_view word;
  std::string_view arguments;  // "[FILE]"
  Text summary;
};

// Either part may be empty. `code` is in the scenario language, and suits a fixed-width font.
struct HelpRow {
  std::string code;
  Text words;
  bool heading = false;
};
using HelpPage = std::vector<HelpRow>;

// The answer to `help [TOPIC]` or `catalog [NAME]`; nothing for any other line. The error is an unknown topic or name.
std::optional<std::expected<HelpPage, Text>> answer_query(const Battle& battle, std::string_view line,
                                                          std::span<const ConsoleWord> console_words = {});

// In the order of `help`, and then those that it does not list.
std::vector<Term> all_commands();
// The console's own words, with `help` and `catalog`.
std::vector<Term> console_terms(std::span<const ConsoleWord> console_words);
// What may follow `help`, besides the name of a definition.
std::vector<std::string_view> help_topics(std::span<const ConsoleWord> console_words);

// Every definition by kind, with its description.
HelpPage catalog_listing(const Catalog& catalog);
// Each name once, in the order of the listing.
std::vector<std::string_view> catalog_names(const Catalog& catalog);
// Every definition of that name as a scenario's text, ready to copy and change: rows of code alone, and its description
// as a row of words alone.
std::expected<HelpPage, Text> catalog_entry(const Catalog& catalog, std::string_view name);

// In two columns for a terminal. Words on a row of their own become comments, so that the text can be pasted back.
std::string plain_text(const HelpPage& page, const Translation& language = {});

}  // namespace sandtable
