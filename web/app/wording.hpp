#pragma once

#include <string>
#include <vector>

#include "core/public/battle.hpp"
#include "core/public/text.hpp"
#include "web/ui/draw.hpp"

// The core's words, as panels show them.
namespace sandtable::web {

// Names in their teams' colours, and numbers in bold.
std::vector<Phrase> phrases_of(const Battle& battle, const Text& text, Color plain = color::kMuted);
// As much as the page shows of a TITLE or a NOTE, which may run to megabytes.
std::string shortened(std::string_view words, size_t most_bytes = 4096);
// A TITLE or a NOTE. Those of the examples are translated, and any other stays as it was written.
std::string scenario_words(std::string_view words);
std::string battle_title(std::string_view title);
// A refusal or a diagnostic, with a capital and a full stop.
std::string as_sentence(const Text& text);
std::string how_it_ended(const Battle& battle);
// Or else how the battle ended.
std::string whose_turn(const Battle& battle);

}  // namespace sandtable::web
