#include "core/catalog/properties.hpp"

#include <algorithm>

#include "core/catalog/clauses.hpp"
#include "core/catalog/compile.hpp"
#include "core/catalog/effect_reader.hpp"
#include "core/catalog/formula_reader.hpp"
#include "core/catalog/laboratory.hpp"
#include "core/catalog/lookup.hpp"
#include "core/catalog/stat_keys.hpp"
#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

constexpr size_t kLongestList = 32;

uint32_t read_count(Reader& reader, std::string_view key) {
  return static_cast<uint32_t>(read_number(reader, key, 0, limits::kTypedNumber));
}

// Reads key=value pairs up to the colon or the end, and tells whether a colon follows. Every definition takes `icon`
// and `cost`; read_value(key) reads the others.
template <typename ReadValue>
bool read_pairs(Reader& reader, const Catalog& catalog, Definition& definition, std::vector<std::string_view> keys,
                std::optional<bool> squad, ReadValue read_value) {
  keys.insert(keys.end(), {"icon", "cost"});
  while (!reader.done()) {
    if (reader.accept(":")) return true;
    const std::string key = read_key(reader, catalog, keys, squad);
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

// The stat with the longest name that the word starts with, where the rest is a number or nothing.
std::optional<Formula> stat_with_offset(const Reader& reader, const Catalog& catalog, std::string_view key,
                                        std::string_view word) {
  const size_t shortest = word.find_last_not_of("+-0123456789") + 1;
  for (size_t length = word.size(); length >= shortest && length > 0; --length) {
    const std::optional<Stat> stat = find_stat(catalog, word.substr(0, length), reader.line_number());
    if (!stat) continue;
    if (const std::optional<Text> flaw = unreadable(catalog, *stat, false)) reader.fail(*flaw);
    const int64_t offset =
        length == word.size() ? 0 : reader.number_in(word.substr(length), key, -kEverywhere, kEverywhere);
    return Formula{.op = Op::kStat,
                   .dependences = is_own(*stat) ? catalog[*stat].formula.dependences : uint8_t{0},
                   .stat = *stat,
                   .value = static_cast<int32_t>(offset)};
  }
  return std::nullopt;
}

// "3", "reach", "reach+1" or a formula in brackets.
Formula read_quantity(Reader& reader, Catalog& catalog, std::string_view key, int64_t least, int64_t most) {
  const std::string word = reader.peek();
  if (word.starts_with('(')) return read_operand(reader, {catalog});
  if (word.empty() || word.find_first_of("=,;:+-.0123456789") == 0) {
    return constant(
        static_cast<int32_t>(key == "chance" ? reader.percent(key, most) : reader.number(key, least, most)));
  }
  reader.raw_word();
  if (const std::optional<Formula> stat = stat_with_offset(reader, catalog, key, word)) return add_term(catalog, *stat);
  reader.fail_unknown(say("number or stat"), stat_keys(catalog, false));
}

// One that has to be known before a target is chosen.
Formula read_own_quantity(Reader& reader, Catalog& catalog, std::string_view key) {
  const Formula quantity = read_quantity(reader, catalog, key, 0, limits::kTypedNumber);
  if (quantity.depends(kOnTarget)) reader.fail(say("{0} cannot depend on the target", key));
  return quantity;
}

void read_ability_value(Reader& reader, Catalog& catalog, Ability& ability, std::string_view key) {
  constexpr std::array<std::string_view, 3> kAttacks{"melee", "shot", "off"};
  const Expected value = [] { return say("value"); };
  if (key == "attack") {
    const size_t style = reader.choice(value, kAttacks);
    ability.attack = style == 2 ? std::nullopt : std::optional(Attack{.melee = style == 0});
  }
  if (key == "school") ability.spell = Spell{reader.name([] { return say("school"); })};
  if (key == "target") ability.aim = reader.choice<Aim>(value, kAimNames);
  if (key == "range") ability.range = read_own_quantity(reader, catalog, key);
  if (key == "min_range") ability.min_range = read_own_quantity(reader, catalog, key);
  if (key == "mana") ability.mana = read_own_quantity(reader, catalog, key);
  if (key == "chance") ability.chance = read_quantity(reader, catalog, key, 0, 100);
  if (key == "strikes") ability.strikes = read_quantity(reader, catalog, key, 1, limits::kStrikes);
  if (key == "cooldown") ability.cooldown = read_quantity(reader, catalog, key, 0, limits::kTypedNumber);
  if (key == "first") ability.first = reader.on_or_off();
  if (key == "unless") ability.unless = reader.accept("none") ? kNoTrait : read_trait(reader, catalog);
  if (key == "pick") ability.pick = reader.choice<Pick>(value, kPickNames);
  if (key == "lock") ability.lock = reader.on_or_off();
  if (key == "auto") ability.automatic = reader.on_or_off();
  if (key == "engaged") ability.engaged = reader.on_or_off();
}

void read_unit(Reader& reader, Catalog& catalog, TypeDraft& type) {
  std::vector<StatValue> stats;
  const bool clauses =
      read_pairs(reader, catalog, type, {"can", "has", "form", "travel"}, false, [&](std::string_view key) {
        if (key == "can") {
          read_list(reader, type.abilities, false, [&] { return read_ability(reader, catalog); });
        } else if (key == "has") {
          read_list(reader, type.traits, false, [&] { return read_trait(reader, catalog); });
        } else if (key == "form") {
          type.natural_form = reader.name([] { return say("form"); });
        } else if (key == "travel") {
          type.travel = read_travel(reader);
        } else {
          read_stat(reader, catalog, key, false, StatUse::kGiven, stats);
        }
      });
  assign_stats(type.stats, stats);
  if (clauses) read_clauses(reader, catalog, type.own_clauses);
}

void read_design(Reader& reader, Catalog& catalog, TypeDraft& design) {
  const auto read_part = [&] {
    return read_reference(reader, catalog, catalog.parts, [] { return say("part"); }, [](const Part&) { return true; });
  };
  std::vector<StatValue> stats;
  const bool clauses = read_pairs(reader, catalog, design, {"parts", "has", "travel"}, true, [&](std::string_view key) {
    if (key == "parts") {
      read_list(reader, design.parts, true, read_part);
      if (const auto assembly = assemble(catalog.parts, design.parts); !assembly) reader.fail(assembly.error());
    } else if (key == "has") {
      read_list(reader, design.traits, false, [&] { return read_trait(reader, catalog); });
    } else if (key == "travel") {
      design.stated_travel = read_travel(reader);
    } else {
      read_stat(reader, catalog, key, true, StatUse::kGiven, stats);
    }
  });
  design.overrides.insert(design.overrides.end(), stats.begin(), stats.end());
  design.own_clauses.kind = DefinitionKind::kDesign;
  if (clauses) read_clauses(reader, catalog, design.own_clauses);
}

char read_letter(Reader& reader) {
  const std::string word = reader.word([] { return say("letter"); });
  if (word.size() != 1 || !(is_digit(word[0]) || (word[0] >= 'a' && word[0] <= 'z') || kTerrainSigns.contains(word[0])))
    reader.fail(say("a terrain's letter is one of a to z, 0 to 9 and {0}", kTerrainSigns));
  return word[0];
}

}  // namespace

void read_properties(Reader& reader, Catalog& catalog, TerrainDraft& terrain) {
  const auto read_value = [&](std::string_view key) {
    if (key == "sight") terrain.going.hides = !reader.on_or_off();
    if (key == "letter") terrain.letter = read_letter(reader);
    if (key == "look") terrain.stated_look = reader.choice<Scenery>([] { return say("look"); }, kSceneryNames);
    if (const auto travel = std::ranges::find(kTravelNames, key); travel != kTravelNames.end()) {
      terrain.going.costs.at(static_cast<size_t>(travel - kTravelNames.begin())) =
          static_cast<uint16_t>(reader.accept("none") ? 0 : read_number(reader, key, 1, limits::kTerrainCost));
    }
  };
  terrain.letter = 0;  // a base keeps its own
  terrain.clauses.kind = DefinitionKind::kTerrain;
  if (read_pairs(reader, catalog, terrain, {"walk", "sail", "fly", "sight", "letter", "look"}, std::nullopt,
                 read_value))
    read_clauses(reader, catalog, terrain.clauses);
}

void read_properties(Reader& reader, Catalog& catalog, Part& part) {
  std::vector<StatValue> stats;
  const std::vector<std::string_view> keys{"slot", "hands", "weight", "capacity", "machine", "travel", "stake"};
  // A line that gives a cost and no stake means both.
  constexpr uint32_t kNotGiven = std::numeric_limits<uint32_t>::max();
  const uint32_t inherited_cost = std::exchange(part.cost, kNotGiven);
  std::optional<uint32_t> stake;
  const bool clauses = read_pairs(reader, catalog, part, keys, true, [&](std::string_view key) {
    if (key == "slot") part.slot = reader.choice<Slot>([] { return say("slot"); }, kSlotNames);
    if (key == "hands") part.hands = read_count(reader, key);
    if (key == "weight") part.weight = read_count(reader, key);
    if (key == "capacity") part.capacity = read_count(reader, key);
    if (key == "stake") stake = read_count(reader, key);
    if (key == "machine") part.machine = reader.on_or_off();
    if (key == "travel") part.travel = read_travel(reader);
    if (key == name_of(Stat::kCount)) reader.fail(say("a part has no count; give it to the design"));
    if (std::ranges::find(keys, key) == keys.end()) read_stat(reader, catalog, key, true, StatUse::kAddedByPart, stats);
  });
  if (clauses) reader.fail(say("a part has no clauses; give them to the design"));
  part.stake = stake.value_or(part.cost == kNotGiven ? part.stake : part.cost);
  if (part.cost == kNotGiven) part.cost = inherited_cost;
  assign_stats(part.stats, stats);
}

void read_properties(Reader& reader, Catalog& catalog, Trait& trait) {
  std::vector<std::string_view> keys;
  if (trait.kind == DefinitionKind::kStatus) keys = {"turns", "credit"};
  if (trait.kind != DefinitionKind::kTrait) keys.emplace_back("travel");
  const auto read_value = [&](std::string_view key) {
    constexpr std::array<std::string_view, 2> kCredited{"bearer", "giver"};
    if (key == "travel") trait.travel = read_travel(reader);
    if (key == "turns") trait.turns = read_count(reader, key);
    if (key == "credit") trait.credits_giver = reader.choice([] { return say("value"); }, kCredited) == 1;
  };
  if (read_pairs(reader, catalog, trait, keys, std::nullopt, read_value)) read_clauses(reader, catalog, trait);
}

void read_properties(Reader& reader, Catalog& catalog, Ability& ability) {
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
                                           "engaged",
                                           "strikes",
                                           "first",
                                           "cooldown"};
  const auto read_value = [&](std::string_view key) { read_ability_value(reader, catalog, ability, key); };
  if (!read_pairs(reader, catalog, ability, keys, std::nullopt, read_value)) return;
  ability.effects = read_effects(reader, catalog, {spell ? DamageKind::kMagical : DamageKind::kPhysical});
}

void read_properties(Reader& reader, Catalog& catalog, TypeDraft& type) {
  if (type.squad()) {
    read_design(reader, catalog, type);
  } else {
    read_unit(reader, catalog, type);
  }
}

void read_properties(Reader& reader, Catalog& catalog, OwnStat& stat) {
  bool has_default = false;
  const auto read_default = [&](std::string_view key) {
    stat.initial = read_count(reader, key);
    stat.formula = {};
    has_default = true;
  };
  if (!read_pairs(reader, catalog, stat, {"default"}, std::nullopt, read_default)) return;
  if (has_default) reader.fail(say("a stat has a default or a formula, not both"));
  stat.formula = read_choice(reader, {catalog});
}

void read_properties(Reader& reader, Catalog& catalog, OwnKind& kind) {
  if (read_pairs(reader, catalog, kind, {}, std::nullopt, [](std::string_view) {})) {
    reader.fail(say("a kind of damage is only a name; \"deal\" and \"take\" say what it does"));
  }
}

}  // namespace sandtable
