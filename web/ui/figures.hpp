#pragma once

#include <cstdint>
#include <string>

namespace sandtable::web {

// For a narrow place: 9999, then 12k, 3M and 4G.
std::string abbreviated(std::uint64_t number);
// With a plus, a true minus or ±.
std::string signed_figure(std::int64_t number);

}  // namespace sandtable::web
