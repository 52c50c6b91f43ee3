#pragma once

#include "core/catalog/laboratory.hpp"
#include "core/model/battle.hpp"
#include "core/model/event.hpp"

namespace sandtable {

// "horse_archer" reads "Horse archer". Only the names that ship with the product are translated.
Text display_name(std::string_view name);
Text display_name(const Definition& definition);

Text display_name(Stat stat);  // of a built-in one
Text display_name(const Catalog& catalog, Stat stat);
Text display_name(Rule rule);
Text display_name(Ruleset ruleset);
Text display_name(Controller who);
// As an opponent: the three that play to win are Easy, Normal and Hard.
Text level_name(Controller who);
Text display_name(DefinitionKind kind);
Text terrain_name(const Catalog& catalog, TerrainIndex terrain);
Text display_name(Slot slot);
Text display_name(DesignClass design_class);
Text display_name(Weapon weapon);
Text display_name(Side side);

// For the middle of a sentence: "max HP", "flank", "north-east".
Text stat_name(Stat stat);
Text stat_name(const Catalog& catalog, Stat stat);
Text side_name(Side side);
Text direction_name(Direction direction);
// "(8, 6)"
Text cell_name(Point cell);

// "Red", or "Team 7" for a team that is a number.
Text team_name(std::string_view team);
// These carry the team's Mark.
Text team_name(const Battle& battle, TeamIndex team);
// "Giant 4"
Text unit_name(const Catalog& catalog, const Party& party);
Text unit_name(const Battle& battle, UnitIndex unit);
// The ability or trait that an event with an `origin` comes from.
Text source_name(const Catalog& catalog, const Event& event);

}  // namespace sandtable
