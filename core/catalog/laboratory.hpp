#pragma once

#include <expected>
#include <span>

#include "core/catalog/catalog.hpp"
#include "core/text/text.hpp"

namespace sandtable {

enum class DesignClass : uint8_t { kWarrior, kCombination, kWarMachine, kShip, kFlyingMachine };

// What a set of parts comes to.
struct Assembly {
  AllStats stats;
  uint32_t cost = 0;  // of one member
  DesignClass design_class = DesignClass::kWarrior;
  Travel travel = Travel::kWalk;
  int64_t load = 0;
  int64_t capacity = 0;
  std::string icon;
};

using Naming = Text (*)(std::string_view name);

// The design that these parts make, or why they make none. The reason calls each part what `naming` does.
std::expected<Assembly, Text> assemble(const Table<Part>& table, std::span<const uint16_t> parts,
                                       Naming naming = Text::verbatim);

}  // namespace sandtable
