#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/model/stats.hpp"
#include "core/text/reader.hpp"

namespace sandtable {

// Reads "key =" and returns the key, which must be one of `keys` or, if `squad` is given, a stat of that kind of unit.
std::string read_key(Reader& reader, std::span<const std::string_view> keys, std::optional<bool> squad);

// Reads the value of a stat's key, or of "defence", which stands for all six. `least` replaces the stat's own minimum.
void read_stat(Reader& reader, std::string_view key, std::vector<StatValue>& values,
               std::optional<int64_t> least = std::nullopt, int64_t most = limits::kTypedNumber);

// Fails if the values give more HP or mana than the maximum that they also give.
void check_maximums(const Reader& reader, std::span<const StatValue> values);

std::optional<uint32_t> value_of(std::span<const StatValue> values, Stat stat);

// For a new unit or type: where only one of hp and max_hp is given it sets both, and so with mana.
void assign_stats(AllStats& stats, std::span<const StatValue> values);

}  // namespace sandtable
