#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "core/text/reader.hpp"

namespace sandtable {

// Every NAME that the text uses as $NAME or gives a value with LET, in lower case.
std::set<std::string> parameters_named_in(std::string_view text);

// Follows the size of a scenario with its parameters filled in, which a short text can make enormous.
class FilledSize {
 public:
  explicit FilledSize(size_t typed) : bytes_(typed) {}

  // Adds what the line grows by, without filling it in. Gives the refusal once that is more than a file may hold.
  std::optional<Diagnostic> add(std::string_view line, uint32_t number, const Parameters& parameters);

 private:
  uint64_t bytes_;
};

}  // namespace sandtable
