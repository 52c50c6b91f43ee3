#include <algorithm>
#include <set>

#include "core/assist/help.hpp"
#include "core/text/suggest.hpp"
#include "core/text/unicode.hpp"
#include "core/words/descriptions.hpp"

namespace sandtable {
namespace {

constexpr size_t kWidestColumn = 44;

Text heading_of(DefinitionKind kind) {
  switch (kind) {
    case DefinitionKind::kUnit:
      return say("Units");
    case DefinitionKind::kDesign:
      return say("Designs");
    case DefinitionKind::kAbility:
      return say("Abilities");
    case DefinitionKind::kSpell:
      return say("Spells");
    case DefinitionKind::kTrait:
      return say("Traits");
    case DefinitionKind::kStatus:
      return say("Statuses");
    case DefinitionKind::kForm:
      return say("Forms");
    case DefinitionKind::kMount:
      return say("Mounts");
    case DefinitionKind::kPart:
      return say("Parts");
    case DefinitionKind::kStat:
      return say("Stats");
    case DefinitionKind::kKind:
      return say("Kinds of damage");
    case DefinitionKind::kTerrain:
      return say("Terrains");
  }
  std::unreachable();
}

// Calls visit(definition) for each, as its own type.
template <typename Visit>
void for_each_definition(const Catalog& catalog, Visit visit) {
  for (const UnitType& type : catalog.types.items) visit(type);
  for (const Ability& ability : catalog.abilities.items) {
    if (ability.kind != DefinitionKind::kDesign) visit(ability);
  }
  for (const Trait& trait : catalog.traits.items) {
    if (trait.nameable()) visit(trait);
  }
  for (const Part& part : catalog.parts.items) visit(part);
  for (const OwnStat& stat : catalog.stats.items) visit(stat);
  for (const OwnKind& kind : catalog.kinds.items) visit(kind);
  for (const Terrain& terrain : std::span(catalog.terrains.items).subspan(1)) visit(terrain);
}

}  // namespace

HelpPage catalog_listing(const Catalog& catalog) {
  std::array<HelpPage, kDefinitionKindNames.size()> by_kind;
  for_each_definition(catalog, [&](const auto& definition) {
    by_kind[std::to_underlying(definition.kind)].push_back({definition.name, describe(catalog, definition)});
  });
  HelpPage page;
  for (size_t kind = 0; kind < by_kind.size(); ++kind) {
    if (by_kind[kind].empty()) continue;
    page.push_back({"", heading_of(static_cast<DefinitionKind>(kind)), true});
    page.insert(page.end(), by_kind[kind].begin(), by_kind[kind].end());
  }
  return page;
}

std::vector<std::string_view> catalog_names(const Catalog& catalog) {
  std::vector<std::string_view> names;
  std::set<std::string_view> seen;
  for_each_definition(catalog, [&](const Definition& definition) {
    if (seen.insert(definition.name).second) names.push_back(definition.name);
  });
  return names;
}

std::expected<HelpPage, Text> catalog_entry(const Catalog& catalog, std::string_view name) {
  const std::string wanted = folded(name);
  HelpPage page;
  for_each_definition(catalog, [&](const auto& definition) {
    if (definition.name != wanted) return;
    page.push_back({"", describe(catalog, definition)});
    for (const std::string& source : definition.sources) page.push_back({source, {}});
  });
  if (page.empty()) return std::unexpected(unknown_word(say("name"), name, catalog_names(catalog)));
  return page;
}

std::string plain_text(const HelpPage& page, const Translation& language) {
  const auto width_of = [](const HelpRow& row) { return count_characters(row.code); };
  size_t column = 0;
  for (const HelpRow& row : page) {
    if (!row.words.empty() && width_of(row) <= kWidestColumn) column = std::max(column, width_of(row));
  }
  std::string text;
  for (const HelpRow& row : page) {
    const std::string words = row.words.in(language);
    if (row.heading) {
      text += (text.empty() ? "" : "\n") + words;
    } else if (row.code.empty() || words.empty()) {
      text += row.code.empty() ? "// " + words : row.code;
    } else {
      const bool fits = width_of(row) <= column;
      text += "  " + row.code + (fits ? "" : "\n  ") + std::string(column + 2 - (fits ? width_of(row) : 0), ' ');
      text += words;
    }
    text += '\n';
  }
  return text;
}

}  // namespace sandtable
