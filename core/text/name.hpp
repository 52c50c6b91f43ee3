#pragma once

#include "core/text/text.hpp"

namespace sandtable {

inline constexpr std::string_view kNamePrefix = "name:";

// A name from the language inside a message. In English it reads as it is typed; another language uses its word for it,
// if it has one.
inline Text named(std::string_view name) { return {std::string(kNamePrefix).append(name), {}}; }

}  // namespace sandtable
