#pragma once

#include <expected>
#include <string>

#include "core/rules/deeds.hpp"
#include "core/script/command.hpp"
#include "core/words/objections.hpp"

// What units are told to do in their team's turn: by hand, or in the record of a whole turn.
namespace sandtable {

// These two take the turn to be open.
Ruling check_order(const Battle& battle, const command::Order& order);
void obey(Play& play, const command::Order& order);

// Plays on through the turn until the work runs out, and tells whether it is finished. A refusal leaves it half played.
std::expected<bool, Text> replay(Play& play, const command::Turn& turn, Work& work);

// The TURN line that replays these deeds, without its "\n".
std::string turn_line(const Battle& battle, const Deeds& deeds);

}  // namespace sandtable
