#pragma once

#include "core/script/script.hpp"

namespace sandtable {

// Whether a dead swordsman still acts depends on the wording of the task, which its files do not show. This plays a
// valid script both ways, and gives the words for a note unless the logs are the same.
std::optional<Text> doubt_about_the_dead(const Script& script);

}  // namespace sandtable
