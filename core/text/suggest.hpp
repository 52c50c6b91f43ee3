#pragma once

#include <span>
#include <string_view>

#include "core/text/text.hpp"

namespace sandtable {

// "unknown rule "counteratack"; did you mean counterattack?", or the look-alike letter at fault, or the choices.
Text unknown_word(const Text& what, std::string_view word, std::span<const std::string_view> known);

// A word from a scenario, cut short enough to quote.
std::string quoted(std::string_view word);

}  // namespace sandtable
