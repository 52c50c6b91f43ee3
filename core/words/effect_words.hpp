#pragma once

#include <functional>

#include "core/catalog/catalog.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// Whatever names a recipient is an indirect object, so that one translation of it fits every effect.
struct EffectContext {
  const Catalog& catalog;
  Text first_target;                         // at its first mention: "an enemy within 3 cells"
  Text target;                               // after that: "the target"
  bool round_target = false;                 // areas lie round what is aimed at, not round the actor
  std::function<uint32_t(Stat)> own_stat{};  // given when the actor is known, so that amounts become numbers
};

// "deals 16 magical damage to an enemy within 4 cells and makes the target Chilled"
Text effects_clause(const Effects& effects, const EffectContext& context);

// "Chilled: Speed −2. Lasts 2 turns."
Text footnote(const Catalog& catalog, TraitIndex state);

// "allies within 2 cells"
Text area_phrase(Recipients recipients);
// "magical damage"
Text damage_noun(std::optional<DamageKind> kind);
// "its strength"
Text own_stat_phrase(Stat stat);

}  // namespace sandtable
