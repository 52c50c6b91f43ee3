#pragma once

#include <span>
#include <string_view>

#include "core/text/text.hpp"

namespace sandtable {

// "unknown rule "counteratack"; did you mean counterattack?", or the look-alike letter at fault, or the choices.
Text unknown_word(const Text& what, std::string_view word, std::span<const std::string_view> known);

// Whether they differ by no more than two slips of the hand.
bool is_slip_for(std::string_view word, std::string_view known);

// A word from a scenario, cut short enough to quote.
std::string quoted(std::string_view word);
// The same for a word that was not understood. It names a Cyrillic letter that passes for a Latin one or a digit.
Text quoted_as_typed(std::string_view word);

// A name in lower case, with Latin letters in place of the Cyrillic ones that look the same.
std::string in_latin_letters(std::string_view name);

}  // namespace sandtable
