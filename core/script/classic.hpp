#pragma once

#include "core/script/script.hpp"

namespace sandtable {

// The SW-BATTLE task's own commands, and the quirks of its files.

struct ClassicVerb {
  std::string_view word;
  std::string_view type;
  bool shoots = false;
  bool later_edition = false;
};

inline constexpr std::array<ClassicVerb, 4> kClassicVerbs{{
    {"SPAWN_WARRIOR", "warrior", false, false},
    {"SPAWN_ARCHER", "archer", true, false},
    {"SPAWN_SWORDSMAN", "swordsman", false, true},
    {"SPAWN_HUNTER", "hunter", true, true},
}};

// The type that each of those verbs makes.
using ClassicTypes = std::array<TypeIndex, kClassicVerbs.size()>;
ClassicTypes classic_types(const Catalog& catalog);

// For a script with no RULESET line: sets the rules that its quirks call for, except the `stated` ones, warns of each
// guess, and writes the preamble.
void infer_classic_rules(Script& script, const std::vector<Rule>& stated);

// SPAWN_ARCHER is read in the late edition's order. This puts its numbers right under RULE archer_order.
void settle_archers(Script& script, std::span<Statement> statements);

}  // namespace sandtable
