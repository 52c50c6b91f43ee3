#pragma once

#include "core/catalog/compile.hpp"
#include "core/script/script.hpp"

namespace sandtable {

// The SW-BATTLE task's own commands, and the quirks of its files.

// SPAWN_WARRIOR and its kin, and the type that each makes.
enum class ClassicKind : uint8_t { kWarrior, kArcher, kSwordsman, kHunter };
using ClassicTypes = std::array<TypeIndex, 4>;
ClassicTypes classic_types(const Catalog& catalog);

// The rest of such a line.
Command read_classic_spawn(Reader& reader, ClassicKind kind, const Catalog& catalog, const ClassicTypes& types);

// In one edition a swordsman's line ends in its chance and rending, and a hunter's in its chance and poison. Whether
// the rest of this one does, the definitions that it then needs, and whether a catalog has them.
bool ends_in_a_chance(Reader& reader, ClassicKind kind);
std::vector<DefineLine> chance_definitions();
bool has_chance_edition(const Catalog& catalog);

// For a script with no RULESET line: sets the rules that its quirks call for, except the `stated` ones, warns of each
// guess, and writes the preamble. Gives the line that made it assume that the dead do not act, unless that is sure.
uint32_t infer_classic_rules(Script& script, const std::vector<Rule>& stated);

// What to say of an unknown SPAWN_SOMETHING that is no slip for one of these.
std::optional<Text> hint_for_spawn(std::string_view verb);

// SPAWN_ARCHER is read in the late edition's order. This puts its numbers right under RULE archer_order.
void settle_archers(Script& script, std::span<Statement> statements);

}  // namespace sandtable
