#include "web/laboratory/blueprint.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/public/scenario.hpp"
#include "core/public/text.hpp"
#include "core/public/words.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

bool carries(const Part& part) { return part.slot == Slot::kMount || part.slot == Slot::kCrewed; }

// Whether a design could never have both.
bool rivals(const Part& a, const Part& b) {
  if (a.slot == b.slot && (a.slot == Slot::kBody || a.slot == Slot::kArmour)) return true;
  if (carries(a) && carries(b)) return true;
  const auto both_have = [&](Stat lethality) { return a.stats[lethality] != 0 && b.stats[lethality] != 0; };
  return a.slot != Slot::kBody && b.slot != Slot::kBody &&
         (both_have(Stat::kMeleeLethality) || both_have(Stat::kThrowLethality) || both_have(Stat::kShootLethality));
}

// A new body sheds what is made for another way of travel, and a craft what it would have to ride.
bool sheds(const Part& body, const Part& part) {
  const Travel travel = body.travel.value_or(Travel::kWalk);
  if (body.slot != Slot::kBody) return false;
  return carries(part) ? travel != Travel::kWalk : part.travel.value_or(travel) != travel;
}

// "Heavy lancer!" becomes "heavy_lancer".
std::string as_name(std::string_view typed) {
  std::string name;
  for (const char letter : folded(typed)) {
    const bool fits =
        (letter & 0x80) != 0 || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-';
    if (fits || !(name.empty() || name.ends_with('_'))) name += fits ? letter : '_';
  }
  if (name.ends_with('_')) name.pop_back();
  return name;
}

// The parser has the last word on what makes a name.
Text fault_in(const std::string& name) {
  const Script script = parse("RULESET squads\nDEFINE trait " + name);
  const auto fault = std::ranges::find(script.diagnostics, 2U, &Diagnostic::line);
  return fault == script.diagnostics.end() ? Text() : fault->message;
}

std::string unused_name(const Catalog& catalog) {
  for (int number = 1;; ++number) {
    if (std::string name = as_name(tr("Design {0}", number)); !catalog.types.find(name)) return name;
  }
}

}  // namespace

std::vector<const UnitType*> designs_in(const Catalog& catalog) {
  std::vector<const UnitType*> designs;
  for (const UnitType& type : catalog.types.items) {
    if (type.squad()) designs.push_back(&type);
  }
  return designs;
}

const UnitType* find_design(const Catalog& catalog, std::string_view name) {
  const auto found = std::ranges::find_if(catalog.types.items,
                                          [&](const UnitType& type) { return type.squad() && type.name == name; });
  return found == catalog.types.items.end() ? nullptr : &*found;
}

Blueprint Blueprint::of(const Catalog& catalog, const UnitType& design) {
  Blueprint blueprint{.origin = design.name};
  for (const uint16_t part : design.parts) blueprint.parts.push_back(catalog.parts[part].name);
  return blueprint;
}

Blueprint Blueprint::read(std::string_view stored) {
  const auto take_until = [](std::string_view& rest, char end) {
    const std::string_view piece = rest.substr(0, rest.find(end));
    rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
    return piece;
  };
  Blueprint blueprint;
  for (std::string_view parts = take_until(stored, '\n'); !parts.empty();)
    blueprint.parts.emplace_back(take_until(parts, ','));
  blueprint.origin = take_until(stored, '\n');
  blueprint.icon = take_until(stored, '\n');
  blueprint.typed_name = stored;
  return blueprint;
}

std::string Blueprint::written() const {
  return fmt::format("{}\n{}\n{}\n{}", fmt::join(parts, ","), origin, icon, typed_name);
}

bool Blueprint::has(const Part& part) const { return std::ranges::contains(parts, part.name); }

Blueprint Blueprint::toggled(const Catalog& catalog, const Part& part) const {
  if (has(part) && part.slot == Slot::kBody) return *this;
  Blueprint changed = *this;
  changed.parts.clear();
  std::vector<uint16_t> indices = part_indices(catalog);
  std::erase_if(indices, [&](uint16_t index) {
    const Part& other = catalog.parts[index];
    return other.name == part.name || (!has(part) && (rivals(other, part) || sheds(part, other)));
  });
  if (!has(part)) indices.push_back(*catalog.parts.find(part.name));
  std::ranges::stable_sort(indices, {}, [&](uint16_t index) { return catalog.parts[index].slot; });
  for (const uint16_t index : indices) changed.parts.push_back(catalog.parts[index].name);
  return changed;
}

std::vector<uint16_t> Blueprint::part_indices(const Catalog& catalog) const {
  std::vector<uint16_t> indices;
  for (const std::string& name : parts) {
    if (const std::optional<uint16_t> index = catalog.parts.find(name)) indices.push_back(*index);
  }
  return indices;
}

std::expected<Assembly, Text> Blueprint::assembled(const Catalog& catalog) const {
  return assemble(catalog.parts, part_indices(catalog), display_name);
}

Prototype::Prototype(const Catalog& catalog, const Blueprint& blueprint)
    : assembly(blueprint.assembled(catalog)), name(as_name(blueprint.typed_name)) {
  const std::vector<uint16_t> parts = blueprint.part_indices(catalog);
  const UnitType* known = find_design(catalog, name.empty() ? blueprint.origin : name);
  defined = assembly && known != nullptr && std::ranges::is_permutation(known->parts, parts) &&
            (blueprint.icon.empty() || blueprint.icon == known->icon);
  if (defined) {
    // Its line may override what the parts come to.
    name = known->name;
    definition = known->sources.back();
    assembly->stats = known->stats;
    assembly->cost = known->cost;
    assembly->travel = known->travel;
    assembly->icon = known->icon;
    return;
  }
  replaces = !name.empty() && known != nullptr;
  if (name.empty()) {
    name = unused_name(catalog);
  } else {
    name_fault = fault_in(name);
  }
  if (assembly && !blueprint.icon.empty()) assembly->icon = blueprint.icon;
  definition = "DEFINE design " + name + (blueprint.icon.empty() ? "" : " icon=" + blueprint.icon) + " parts=";
  for (const uint16_t part : parts) definition += (definition.ends_with('=') ? "" : ",") + catalog.parts[part].name;
}

}  // namespace sandtable::web
