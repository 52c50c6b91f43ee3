#pragma once

#include "core/model/battle.hpp"
#include "core/model/event.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// `battle` is the record's battle at any later moment. Text::spans() finds the units' names and the numbers.

// "Elf 5 shoots Giant 15 for 20, leaving 130 HP." Empty for a record that needs no line, such as a kFactor.
Text sentence(const Battle& battle, const Record& record);

// The record in one unit's history: "Shot by Elf 14". Empty if it is not worth a line there.
Text history_entry(const Battle& battle, const Record& record, UnitId unit);

}  // namespace sandtable
