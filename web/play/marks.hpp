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
// Over them: a skull on each who may die of it.
void draw_deaths(const Battle& battle, std::span<const Preview::Fate> fates, const Camera& camera);

}  // namespace sandtable::web
