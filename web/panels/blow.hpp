#pragma once

#include <cstdint>

#include "web/board/camera.hpp"

// The card of a past blow, with its breakdown and a link to it.
namespace sandtable::web {

struct App;

// Travels to an entry of the journal, and explains it if it landed on somebody.
void visit_blow(App& app, uint64_t number);
void draw_blow(App& app, const Camera& camera);

}  // namespace sandtable::web
