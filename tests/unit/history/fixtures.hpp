#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "core/history/session.hpp"

namespace sandtable::history_tests {

// Soldier 1 and wizard 2 against soldier 3, who is next to the first, and archer 4.
inline constexpr std::string_view kDuel = R"(// a note on top
VERSION 2
RULESET army
CREATE_MAP 8 8
SPAWN soldier 1 1 1 team=blue hp=100 strength=20 // the hero
SPAWN wizard 2 0 3 team=blue
SPAWN soldier 3 2 1 team=red hp=100 strength=20
SPAWN archer 4 7 7 team=red
)";

Session opened(std::string_view text);
// The lines must be accepted; then they are played.
void give(Session& session, std::string_view lines);
void step(Session& session, int ticks = 1);

std::string hash_of(const Session& session);
// As `sandtable run --ticks 0` ends.
std::string hash_afresh(std::string_view text);
// The text from its first move on.
std::string moves_of(const Session& session);

// A small battle of two teams with some chance in it, in the ruleset that the seed picks.
std::string random_setup(uint64_t seed);
// A command for a living unit, which the rules may well refuse.
std::string random_order(const Battle& battle, Random& random);

}  // namespace sandtable::history_tests
