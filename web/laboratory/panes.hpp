#pragma once

#include "web/laboratory/bench.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {

struct App;

// Every part as a tile to switch on and off.
void draw_parts_pane(Bench& bench, const Rect& area);
// Whom the design can pierce from each side, and who can pierce it.
void draw_matchups_pane(const Rules& rules, Bench& bench, const Rect& area);
// The design's figures, its name, and the ways to put it on a board.
void draw_design_pane(App& app, Bench& bench, const Rect& area);
void draw_icon_picker(Bench& bench);

// That of the team that the squad would join.
TeamLook bench_look(const Battle& battle, const Bench& bench);

}  // namespace sandtable::web
