#pragma once

#include <optional>
#include <span>

#include "core/catalog/catalog.hpp"
#include "core/script/command.hpp"
#include "core/text/diagnostic.hpp"

namespace sandtable {

// Any name makes a team, so a Cyrillic letter typed for a Latin one makes one more without an error. This notes the
// first such name.
std::optional<Diagnostic> note_lookalike_teams(std::span<const Statement> statements);

// In "any enemis", a misspelt word is read as a team. This warns of each that no command names.
void warn_of_absent_teams(const Catalog& catalog, std::span<const Statement> statements,
                          std::vector<Diagnostic>& diagnostics);

}  // namespace sandtable
