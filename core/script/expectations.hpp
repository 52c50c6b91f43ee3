#pragma once

#include "core/rules/play.hpp"
#include "core/script/command.hpp"
#include "core/words/objections.hpp"

namespace sandtable {

// How the battle differs from what an EXPECT line says.
Refusal check(const Battle& battle, const command::ExpectUnit& expected);
Refusal check(const Battle& battle, const command::ExpectOutcome& expected);

}  // namespace sandtable
