#pragma once

#include <optional>
#include <span>

#include "core/script/command.hpp"
#include "core/text/diagnostic.hpp"

namespace sandtable {

// Any name makes a team, so a Cyrillic letter typed for a Latin one makes one more without an error. This notes the
// first such name.
std::optional<Diagnostic> note_lookalike_teams(std::span<const Statement> statements);

}  // namespace sandtable
