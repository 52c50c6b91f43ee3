#pragma once

#include <span>

#include "core/public/session.hpp"
#include "web/board/camera.hpp"
#include "web/ui/theme.hpp"

namespace sandtable::web {

// The parts of the board that an order is aimed at, and that the unit passes.
Rect aimed_part(const Battle& battle, UnitIndex unit, const Order& order);
Rect walked_part(const Battle& battle, UnitIndex unit, const Order& order);

// Under the tokens: the cells and the targets that a unit may choose, and the area, route and aim of one order.
void draw_choices(const Battle& battle, UnitIndex unit, const Orders& orders, const Camera& camera, Color color);
void draw_order(const Battle& battle, UnitIndex unit, const Order& order, const Camera& camera);
// Hatched, so that a unit's own marks can lie on them.
void draw_threats(std::span<const Cell> cells, const Camera& camera);
// Over them: the line of an order with a `screen`, and what a move over painted ground spends of the unit's speed.
void draw_blocked_shot(const Battle& battle, UnitIndex unit, const Order& order, const Camera& camera);
void draw_move_cost(const Battle& battle, UnitIndex unit, const Order& order, const Camera& camera);
// And a skull on each who may die of it.
void draw_deaths(const Battle& battle, std::span<const Preview::Fate> fates, const Camera& camera);

}  // namespace sandtable::web
