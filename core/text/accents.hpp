#pragma once

#include <string>
#include <string_view>

namespace sandtable {

// A name in lower case, with one letter in place of each letter and its separate accent, as text from macOS has them.
std::string with_accents_joined(std::string_view name);

}  // namespace sandtable
