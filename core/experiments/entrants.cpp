#include "core/experiments/entrants.hpp"

#include <algorithm>

#include "core/experiments/knob.hpp"
#include "core/text/unicode.hpp"
#include "core/words/names.hpp"

namespace sandtable::experiments {

std::expected<std::vector<Entrant>, Text> entrants_of(const Script& script, const Duels& duels) {
  constexpr uint32_t kSquadSize = 10;
  std::vector<Entrant> entrants;
  const auto add = [&](const UnitType& type) {
    const auto index = static_cast<TypeIndex>(&type - script.catalog->types.items.data());
    if (std::ranges::find(entrants, index, &Entrant::type) != entrants.end()) return;
    entrants.push_back(
        {type.name, type.icon, type.squad() ? kSquadSize : 1, type.cost, index, type.travel, type.line == 0});
  };
  std::vector<std::string> names = duels.types;
  if (!duels.one.empty()) names.insert(names.begin(), duels.one);
  for (const std::string& name : names) {
    const auto type = find_type(script, folded(name));
    if (!type) return std::unexpected(type.error());
    add(**type);
  }
  for (const UnitType& type : script.catalog->types.items) {
    if (duels.types.empty() && type.squad() == (script.ruleset == Ruleset::kSquads)) add(type);
  }
  return entrants;
}

uint64_t cost_of(const Armies& army, std::span<const Entrant> entrants) {
  uint64_t cost = 0;
  for (const Lot& lot : army) cost += uint64_t{lot.count} * entrants[lot.type].cost;
  return cost;
}

Text army_words(const Armies& armies, uint32_t side, std::span<const Entrant> entrants) {
  std::map<uint32_t, uint32_t> counts;
  for (const Lot& lot : armies) {
    if (lot.side == side) counts[lot.type] += lot.count;
  }
  std::vector<Text> parts;
  parts.reserve(counts.size());
  for (const auto& [type, count] : counts)
    parts.push_back(Text::joined({as_text(count), display_name(entrants[type].name)}, " × "));
  return Text::joined(parts, ", ");
}

Text listed(std::span<const std::string> types) {
  std::vector<Text> names;
  for (const std::string& type : types) names.push_back(display_name(type));
  return Text::joined(names, ", ");
}

}  // namespace sandtable::experiments
