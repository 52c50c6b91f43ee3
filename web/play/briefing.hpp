#pragma once

#include "web/ui/rect.hpp"

// What the Play tab shows of the campaign and of Quick battle.
namespace sandtable::web {

struct App;

// In place of the title and the notes. It draws nothing, and says so, unless a mission is open.
bool draw_briefing(App& app);
// After the notes: the way to the shop in a quick battle, and to both games on the first screen.
void draw_invitations(App& app);
// The end card's buttons. It draws nothing, and says so, unless a mission or a quick battle is open.
bool draw_ways_on_in_game(App& app, const Rect& row);

}  // namespace sandtable::web
