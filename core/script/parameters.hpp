#pragma once

#include <set>
#include <string>
#include <string_view>

namespace sandtable {

// Every NAME that the text uses as $NAME or gives a value with LET, in lower case.
std::set<std::string> parameters_named_in(std::string_view text);

}  // namespace sandtable
