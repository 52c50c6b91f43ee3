#pragma once

#include "core/rules/objection.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// Why not, in the player's terms; empty when it is allowed.
using Refusal = std::optional<Text>;

Text describe(const Battle& battle, const Objection& objection);

inline Refusal worded(const Battle& battle, const Ruling& ruling) {
  return ruling ? Refusal(describe(battle, *ruling)) : std::nullopt;
}

// By its name in the language, or "bare ground".
Text terrain_in_words(const Catalog& catalog, TerrainIndex terrain);

}  // namespace sandtable
