#pragma once

#include "core/script/command.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

// The chance of an EXPECT ODDS line: 3/8, 21.6% or 45%..55%. The subject is left to the caller.
command::OddsClaim read_chance(Reader& reader);

}  // namespace sandtable
