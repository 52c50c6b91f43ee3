#include "core/catalog/properties.hpp"

#include <algorithm>

#include "core/catalog/clauses.hpp"
#include "core/catalog/compile.hpp"
#include "core/catalog/laboratory.hpp"
#include "core/catalog/lookup.hpp"
#include "core/catalog/stat_keys.hpp"
#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

constexpr size_t kLongestList = 32;

uint32_t read_count(Reader& reader, std::string_view key) {
  return static_cast<uint32_t>(reader.number(key, 0, limits::kTypedNumber));
}

// Reads key=value pairs up to the colon or the end, and tells whether a colon follows. Every definition takes `icon`
// and `cost`; read_value(key) reads the others.
template <typename ReadValue>
bool read_pairs(Reader& reader, Definition& definition, std::vector<std::string_view> keys, std::optional<bool> squad,
                ReadValue read_value) {
  keys.emplace_back("icon");
  keys.emplace_back("cost");
  while (!reader.done()) {
    if (reader.accept(":")) return true;
    const std::string key = read_key(reader, keys, squad);
    if (key == "cost") {
      definition.cost = read_count(reader, key);
    } else if (key != "icon") {
      read_value(key);
    } else {
      definition.icon = reader.word([] { return say("icon"); });
      if (reader.line_number() == 0) continue;  // a test checks the built-in ones, which saves every start the time
      const std::vector<std::string_view> icons = shipped_icons();
      if (std::ranges::find(icons, definition.icon) == icons.end()) reader.fail_unknown(say("icon"), icons);
    }
  }
  return false;
}

// "a,b" replaces the list, "also a,b" adds to it, and "none" empties it.
template <typename ReadItem>
void read_list(Reader& reader, std::vector<uint16_t>& list, bool repeats, ReadItem read_item) {
  if (!reader.accept("also")) list.clear();
  if (reader.accept("none")) return;
  do {
    const uint16_t item = read_item();
    if (repeats || std::ranges::find(list, item) == list.end()) list.push_back(item);
    if (list.size() > kLongestList) reader.fail(say("a list has at most {0} names", kLongestList));
  } while (reader.accept(","));
}

Distance read_distance(Reader& reader, std::string_view key) {
  const std::string word = reader.word([] { return say("distance"); });
  for (const Stat stat : {Stat::kReach, Stat::kRange, Stat::kSpeed}) {
    if (!word.starts_with(name_of(stat))) continue;
    const std::string_view plus = std::string_view(word).substr(name_of(stat).size());
    return {stat, plus.empty() ? 0 : static_cast<int>(reader.number_in(plus, key, -kEverywhere, kEverywhere))};
  }
  return {std::nullopt, as_range(reader.number_in(word, key, 0, limits::kTypedNumber))};
}

void read_ability_value(Reader& reader, const Catalog& catalog, Ability& ability, std::string_view key) {
  constexpr std::array<std::string_view, 3> kAttacks{"melee", "shot", "off"};
  const Expected value = [] { return say("value"); };
  if (key == "attack") {
    const size_t style = reader.choice(value, kAttacks);
    ability.attack = style == 2 ? std::nullopt : std::optional(Attack{.melee = style == 0});
  }
  if (key == "school") ability.spell = Spell{reader.name([] { return say("school"); })};
  if (key == "target") ability.aim = reader.choice<Aim>(value, kAimNames);
  if (key == "range") ability.range = read_distance(reader, key);
  if (key == "min_range") ability.min_range = read_distance(reader, key);
  if (key == "mana") ability.mana = read_count(reader, key);
  if (key == "chance") ability.chance = static_cast<uint32_t>(reader.percent(key, 100));
  if (key == "unless") ability.unless = reader.accept("none") ? kNoTrait : read_trait(reader, catalog);
  if (key == "pick") ability.pick = reader.choice<Pick>(value, kPickNames);
  if (key == "lock") ability.lock = reader.on_or_off();
  if (key == "auto") ability.automatic = reader.on_or_off();
  if (key == "engaged") ability.engaged = reader.on_or_off();
}

void read_unit(Reader& reader, const Catalog& catalog, TypeDraft& type) {
  std::vector<StatValue> stats;
  const bool clauses = read_pairs(reader, type, {"can", "has", "form"}, false, [&](std::string_view key) {
    if (key == "can") {
      read_list(reader, type.abilities, false, [&] { return read_ability(reader, catalog); });
    } else if (key == "has") {
      read_list(reader, type.traits, false, [&] { return read_trait(reader, catalog); });
    } else if (key == "form") {
      type.natural_form = reader.name([] { return say("form"); });
    } else {
      read_stat(reader, key, stats);
      check_maximums(reader, stats);
    }
  });
  assign_stats(type.stats, stats);
  if (clauses) read_clauses(reader, catalog, type.own_clauses);
}

void read_design(Reader& reader, const Catalog& catalog, TypeDraft& design) {
  const auto read_part = [&] {
    return read_reference(reader, catalog.parts, [] { return say("part"); }, [](const Part&) { return true; });
  };
  std::vector<StatValue> stats;
  const bool clauses = read_pairs(reader, design, {"parts"}, true, [&](std::string_view key) {
    if (key != "parts") {
      read_stat(reader, key, stats);
      return;
    }
    read_list(reader, design.parts, true, read_part);
    if (const auto assembly = assemble(catalog.parts, design.parts); !assembly) reader.fail(assembly.error());
  });
  if (clauses) reader.fail(say("a design or a part has no clauses: its stats say everything"));
  design.overrides.insert(design.overrides.end(), stats.begin(), stats.end());
}

}  // namespace

void read_properties(Reader& reader, const Catalog& /*catalog*/, Part& part) {
  std::vector<StatValue> stats;
  const std::vector<std::string_view> keys{"slot", "hands", "weight", "capacity", "machine"};
  const bool clauses = read_pairs(reader, part, keys, true, [&](std::string_view key) {
    if (key == "slot") part.slot = reader.choice<Slot>([] { return say("slot"); }, kSlotNames);
    if (key == "hands") part.hands = read_count(reader, key);
    if (key == "weight") part.weight = read_count(reader, key);
    if (key == "capacity") part.capacity = read_count(reader, key);
    if (key == "machine") part.machine = reader.on_or_off();
    if (key == name_of(Stat::kCount)) reader.fail(say("a part has no count; give it to the design"));
    if (std::ranges::find(keys, key) == keys.end()) read_stat(reader, key, stats, 0);
  });
  if (clauses) reader.fail(say("a design or a part has no clauses: its stats say everything"));
  assign_stats(part.stats, stats);
}

void read_properties(Reader& reader, const Catalog& catalog, Trait& trait) {
  std::vector<std::string_view> keys;
  if (trait.kind == DefinitionKind::kStatus) keys.emplace_back("turns");
  const auto read_turns = [&](std::string_view key) { trait.turns = read_count(reader, key); };
  if (read_pairs(reader, trait, keys, std::nullopt, read_turns)) read_clauses(reader, catalog, trait);
}

void read_properties(Reader& reader, const Catalog& catalog, Ability& ability) {
  const bool spell = ability.kind == DefinitionKind::kSpell;
  const std::vector<std::string_view> keys{spell ? "school" : "attack",
                                           "target",
                                           "range",
                                           "min_range",
                                           "mana",
                                           "chance",
                                           "unless",
                                           "pick",
                                           "lock",
                                           "auto",
                                           "engaged"};
  const auto read_value = [&](std::string_view key) { read_ability_value(reader, catalog, ability, key); };
  if (!read_pairs(reader, ability, keys, std::nullopt, read_value)) return;
  ability.effects = read_effects(reader, catalog, spell ? DamageKind::kMagical : DamageKind::kPhysical);
}

void read_properties(Reader& reader, const Catalog& catalog, TypeDraft& type) {
  if (type.squad()) {
    read_design(reader, catalog, type);
  } else {
    read_unit(reader, catalog, type);
  }
}

}  // namespace sandtable
