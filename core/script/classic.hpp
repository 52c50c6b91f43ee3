#pragma once

#include "core/script/script.hpp"

namespace sandtable {

// The SW-BATTLE task's own commands, and the quirks of its files.

// SPAWN_WARRIOR and its kin, and the type that each makes.
enum class ClassicKind : uint8_t { kWarrior, kArcher, kSwordsman, kHunter };
using ClassicTypes = std::array<TypeIndex, 4>;
ClassicTypes classic_types(const Catalog& catalog);

// The rest of such a line.
command::ClassicSpawn read_classic_spawn(Reader& reader, ClassicKind kind, const ClassicTypes& types);

// For a script with no RULESET line: sets the rules that its quirks call for, except the `stated` ones, warns of each
// guess, and writes the preamble.
void infer_classic_rules(Script& script, const std::vector<Rule>& stated);

// SPAWN_ARCHER is read in the late edition's order. This puts its numbers right under RULE archer_order.
void settle_archers(Script& script, std::span<Statement> statements);

}  // namespace sandtable
