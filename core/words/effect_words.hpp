#pragma once

#include "core/catalog/catalog.hpp"
#include "core/text/text.hpp"
#include "core/words/formula_phrases.hpp"

namespace sandtable {

// Whatever names a recipient is an indirect object, so that one translation of it fits every effect.
struct EffectContext {
  const Catalog& catalog;
  Text first_target;          // at its first mention: "an enemy within 3 cells"
  Text target;                // after that: "the target"
  bool round_target = false;  // areas lie round what is aimed at, not round the actor
  StatReading own_stat{};
};

// "deals 16 magical damage to an enemy within 4 cells and makes the target Chilled"
Text effects_clause(const Effects& effects, const EffectContext& context);

// "Chilled: Speed −2. Lasts 2 turns."
Text footnote(const Catalog& catalog, TraitIndex state);

// "allies within 2 cells"
Text area_phrase(Recipients recipients);
// "magical damage"
Text damage_noun(const Catalog& catalog, std::optional<DamageKind> kind);
// "… if HP < 10"
Text with_condition(const Catalog& catalog, const Text& clause, const Formula& when);

}  // namespace sandtable
