#include "core/script/arguments.hpp"

#include <algorithm>

#include "core/catalog/lookup.hpp"
#include "core/catalog/stat_keys.hpp"

namespace sandtable {
namespace {

// "none", or the name that some type gives its natural form, means no state of that kind.
TraitIndex read_state(Reader& reader, const Catalog& catalog, DefinitionKind kind) {
  const std::string name = reader.peek();
  const auto is_natural = [&](const UnitType& type) { return !name.empty() && type.natural_form == name; };
  if (name == "none" || (kind == DefinitionKind::kForm && std::ranges::any_of(catalog.types.items, is_natural))) {
    reader.raw_word();
    return kNoTrait;
  }
  const Expected what = kind == DefinitionKind::kForm ? +[] { return say("form"); } : +[] { return say("mount"); };
  return read_reference(reader, catalog, catalog.traits, what, [&](const Trait& trait) { return trait.kind == kind; });
}

void read_setting(Reader& reader, const Scope& scope, std::string_view key, SettingsOf purpose, Settings& into) {
  constexpr std::array<std::string_view, 2> kOrders{"none", "advance"};
  if (key == "team") {
    into.team = *read_team(reader);
  } else if (key == "order") {
    into.advance = reader.choice([] { return say("order"); }, kOrders) == 1;
  } else if (key == "facing") {
    into.facing = read_direction(reader);
  } else if (key == "travel") {
    into.travel = read_travel(reader);
  } else if (key == "mount") {
    into.mount = read_state(reader, scope.catalog, DefinitionKind::kMount);
  } else if (key == "form") {
    into.form = read_state(reader, scope.catalog, DefinitionKind::kForm);
  } else if (key == "x" || key == "y") {
    (key == "x" ? into.x : into.y) = read_coordinate(reader, key);
  } else if (key == "type") {
    into.type = read_type(reader, scope.catalog, scope.squads);
  } else {
    read_stat(reader, scope.catalog, key, scope.squads,
              purpose == SettingsOf::kExpect ? StatUse::kExpected : StatUse::kGiven, into.stats);
  }
}

}  // namespace

Point read_bounded_point(Reader& reader, std::string_view x, std::string_view y, int least) {
  return {static_cast<int32_t>(read_number(reader, x, least, limits::kMapSide)),
          static_cast<int32_t>(read_number(reader, y, least, limits::kMapSide))};
}

Region read_region(Reader& reader) {
  const Cell corner = as_cell(read_bounded_point(reader, "x0", "y0", 0));
  Region region{corner, corner};
  region.take_in(as_cell(read_bounded_point(reader, "x1", "y1", 0)));
  return region;
}

Direction read_direction(Reader& reader) {
  return reader.choice<Direction>([] { return say("direction"); }, kDirectionNames);
}

Controller read_controller(Reader& reader) {
  return reader.choice<Controller>([] { return say("controller"); }, kControllerNames);
}

Boxed<std::string> read_team(Reader& reader) {
  return std::make_shared<const std::string>(reader.name([] { return say("team"); }));
}

Boxed<Settings> read_settings(Reader& reader, const Scope& scope, SettingsOf purpose) {
  std::vector<std::string_view> keys{"team", "order", "travel"};
  if (scope.squads) keys.emplace_back("facing");
  if (!scope.squads) keys.insert(keys.end(), {"mount", "form"});
  if (purpose != SettingsOf::kSpawn) keys.insert(keys.end(), {"x", "y"});
  if (purpose == SettingsOf::kExpect) keys.emplace_back("type");
  Settings result;
  for (bool needed = purpose != SettingsOf::kSpawn; needed || !reader.done(); needed = false) {
    read_setting(reader, scope, read_key(reader, scope.catalog, keys, scope.squads), purpose, result);
  }
  return std::make_shared<const Settings>(std::move(result));
}

}  // namespace sandtable
