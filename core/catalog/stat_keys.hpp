#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

// The stat that a formula or a clause on this line means. A scenario may give its own stat the name of one that its
// ruleset lacks, and then only the built-in definitions still mean the built-in one.
std::optional<Stat> find_stat(const Catalog& catalog, std::string_view name, uint32_t line);
// Why a formula or a clause cannot mention the stat, if it cannot.
std::optional<Text> unreadable(const Catalog& catalog, Stat stat, bool of_design);
// The names of the stats of that sort of unit, the scenario's own among them.
std::vector<std::string_view> stat_keys(const Catalog& catalog, bool squad);

// Reads "key =" and returns the key, which must be one of `keys` or, if `squad` is given, a stat of that sort of unit.
std::string read_key(Reader& reader, const Catalog& catalog, std::span<const std::string_view> keys,
                     std::optional<bool> squad);

enum class StatUse : uint8_t { kGiven, kAddedByPart, kExpected };

// Reads the value of a stat's key, or of "defence", which stands for all six.
void read_stat(Reader& reader, const Catalog& catalog, std::string_view key, bool squad, StatUse use,
               std::vector<StatValue>& values);

std::optional<uint32_t> value_of(std::span<const StatValue> values, Stat stat);

// For a new unit or type: where only one of hp and max_hp is given it sets both, and so with mana.
void assign_stats(AllStats& stats, std::span<const StatValue> values);

}  // namespace sandtable
