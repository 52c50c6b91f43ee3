#pragma once

#include <string>
#include <string_view>

#include "core/public/battle.hpp"

// The parts of the inspector that only describe a unit. Each takes the next rows of the current panel.
namespace sandtable::web {

void draw_portrait(const Battle& battle, UnitIndex unit);
// The same in one low row, with its health and mana.
void draw_name_tag(const Battle& battle, UnitIndex unit);
void draw_stats(const Battle& battle, UnitIndex unit);
// A squad's defences and weapons. A defence that differs from `before` is coloured.
void draw_squad_arms(const AllStats& stats, const AllStats& before);
std::string_view weapon_icon(Weapon weapon);
// "Walks", "Sails" or "Flies".
std::string travel_name(Travel travel);
std::string_view travel_icon(Travel travel);
// What that means for it, in the next row of the panel.
void draw_travel_fact(Travel travel, bool squad);
// How it travels and what it has from the terrain under it, where either matters.
void draw_footing(const Battle& battle, UnitIndex unit);
// Traits, form, mount, statuses, and whom it watches.
void draw_traits(const Battle& battle, UnitIndex unit);

}  // namespace sandtable::web
