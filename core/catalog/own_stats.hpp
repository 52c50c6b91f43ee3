#pragma once

#include "core/catalog/catalog.hpp"

namespace sandtable {

// Why a scenario cannot give this name to a stat, or to a kind of damage, of its own.
std::optional<Text> check_stat_name(const Catalog& catalog, std::string_view name);
std::optional<Text> check_kind_name(const Catalog& catalog, std::string_view name);

// Once every stat has been read: counts into this one what the stats that it reads depend on and are made of. It tells
// why that cannot be done, and then leaves the stat with a formula that is safe to read.
std::optional<Text> settle_stat(Catalog& catalog, uint16_t index);

}  // namespace sandtable
