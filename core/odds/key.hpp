#pragma once

#include <string>

#include "core/model/battle.hpp"

namespace sandtable::odds {

// Two battles with the same key have the same future, given the same dice and the same clocks (odds/clocks.hpp).
using Key = std::u32string;

// What a key holds beyond that.
struct Detail {
  bool peaks = false;       // of the lull, which matter only once the rules' patience has run out
  bool mid_action = false;  // what the dead have left, since the action under way may still read it
};

// Appends to `key`. The battle's charts count by their address, so the key is good only while those are kept.
void write_key(Key& key, const Battle& battle, Detail detail);

}  // namespace sandtable::odds
