#include "core/assist/offers.hpp"

#include <algorithm>

#include "core/assist/usage.hpp"
#include "core/catalog/compile.hpp"
#include "core/text/unicode.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/glossary.hpp"
#include "core/words/names.hpp"

namespace sandtable {

Offers::Offers(const Battle& battle, Completion& completion)
    : battle_(battle), completion_(completion), prefix_(folded(completion.word)) {}

bool Offers::wants(std::string_view word) const { return !full() && folded(word).starts_with(prefix_); }

void Offers::word(std::string_view word, Text note) {
  std::vector<Candidate>& candidates = completion_.candidates;
  if (!wants(word) || std::ranges::find(candidates, word, &Candidate::word) != candidates.end()) return;
  // A word that is already whole comes before those that only begin with it.
  candidates.insert(word.size() == prefix_.size() ? candidates.begin() : candidates.end(),
                    {std::string(word), std::move(note)});
}

void Offers::words(std::span<const std::string_view> words) {
  for (const std::string_view each : words) word(each);
}

void Offers::terms(std::span<const Term> terms, std::string_view suffix) {
  for (const Term& term : terms) word(std::string(term.word) + std::string(suffix), term.summary);
}

void Offers::stats(bool squad, std::string_view suffix) {
  AllStats::for_each_stat([&](Stat stat) {
    if (applies_to(stat, squad)) word(std::string(name_of(stat)) + std::string(suffix), describe(stat));
  });
  const Catalog& catalog = *battle_.catalog;
  for (const OwnStat& own : catalog.stats.items) word(own.name + std::string(suffix), describe(catalog, own));
}

void Offers::offer_unit(UnitIndex unit) {
  const Unit& offered = battle_.units[unit];
  word(std::to_string(offered.id), say("{0} at {1}", unit_name(battle_, unit), cell_name(as_point(offered.cell))));
}

template <typename Item>
void Offers::definitions(const Table<Item>& table, std::initializer_list<DefinitionKind> kinds) {
  for (const Item& item : table.items) {
    if (std::ranges::find(kinds, item.kind) != kinds.end() && wants(item.name))
      word(item.name, describe(*battle_.catalog, item));
  }
}

template <typename Enum>
void Offers::glossary(std::span<const std::string_view> names) {
  for (size_t i = 0; i < names.size(); ++i) word(names[i], describe(static_cast<Enum>(i)));
}

void Offers::teams() {
  for (TeamIndex team = 0; team < battle_.teams.size() && !full(); ++team) word(battle_.teams.name(team));
  if (battle_.teams.size() < 2) words(std::array<std::string_view, 2>{"blue", "red"});
}

void Offers::engine_term(std::string_view slot) {
  if (slot == "ruleset") glossary<Ruleset>(kRulesetNames);
  if (slot == "controller") glossary<Controller>(kControllerNames);
  if (slot == "outcome") words(kOutcomeNames);
  if (slot == "kind") terms(definition_kinds());
  if (slot == "moment") terms(trigger_moments());
  if (slot == "who") words(kRecipientNames);
  if (slot == "icon") words(shipped_icons());
  if (slot == "scenery") words(kSceneryNames);
  if (slot == "cost") word("none");
  if (slot == "condition") words(std::array<std::string_view, 4>{"any", "not", "count", "round"});
  if (slot == "distance") words(std::array<std::string_view, 2>{"reach", "range"});
  if (slot == "amount" || slot == "stat") stats(battle_.fields_designs());
  if (slot == "amount") words(std::array<std::string_view, 2>{"dealt", "target"});
  if (slot != "rule") return;
  for (size_t i = 0; i < kRules.size(); ++i) word(kRules[i].name, describe(static_cast<Rule>(i)));
}

void Offers::defined_name(std::string_view slot) {
  using enum DefinitionKind;
  const Catalog& catalog = *battle_.catalog;
  if (slot == "type") definitions(catalog.types, {battle_.fields_designs() ? kDesign : kUnit});
  if (slot == "abilities") definitions(catalog.abilities, {kAbility, kSpell});
  if (slot == "traits") definitions(catalog.traits, {kTrait});
  if (slot == "trait") definitions(catalog.traits, {kTrait, kStatus, kForm, kMount});
  if (slot == "terrain" || slot == "base:terrain") definitions(catalog.terrains, {kTerrain});
  if (slot == "parts") definitions(catalog.parts, {kPart});
  if (slot == "abilities" || slot == "traits" || slot == "parts") word("also", say("Adds to the base's list."));
  if (slot == "damage_kind") {
    words(kDamageKindNames);
    definitions(catalog.kinds, {kKind});
  }
  if (slot == "definition") words(catalog_names(catalog));
  if (slot == "school") {
    for (const Ability& ability : catalog.abilities.items) {
      if (ability.spell) word(ability.spell->school);
    }
  }
  // "status", "form" and "mount", and "base:unit" for what a new unit may derive from.
  const bool base = slot.starts_with("base:");
  const auto kind = find_named<DefinitionKind>(kDefinitionKindNames, base ? slot.substr(slot.find(':') + 1) : slot);
  if (!kind || (!base && (kind < kStatus || kind > kMount))) return;
  definitions(catalog.types, {*kind});
  definitions(catalog.abilities, {*kind});
  definitions(catalog.traits, {*kind});
  definitions(catalog.parts, {*kind});
}

void Offers::slot(std::string_view slot) {
  words(Usage::choices(slot));
  engine_term(slot);
  defined_name(slot);
  if (slot == "team") teams();
  if (slot == "id") word(std::to_string(uint64_t{battle_.highest_id} + 1), say("The next free id."));
}

}  // namespace sandtable
