#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/script/script.hpp"

namespace sandtable::history {

// What some lines typed at a console hold, as far as can be told without parsing the whole text again.
struct Input {
  std::optional<Statement> first;
  size_t commands = 0;  // the malformed too
  bool declares = false;
  std::vector<Diagnostic> errors;  // before any declaration, which may give the later lines their meaning

  Input(const Script& script, std::string_view lines);
};

// Why the rules refuse a statement, pointing at the words of its line that are at fault.
std::optional<Diagnostic> refusal_of(const Battle& battle, const Statement& statement, std::string_view line);

// Whether the lines start a battle of their own, as opposed to going on with this one.
bool starts_afresh(const Battle& battle, std::string_view lines);

// For lines that stand after `skipped` others: those about the others are about no line.
std::vector<Diagnostic> counted_after(uint32_t skipped, std::vector<Diagnostic> diagnostics);

}  // namespace sandtable::history
