#pragma once

#include <cstdint>

#include "core/text/text.hpp"

namespace sandtable {

struct Diagnostic {
  enum class Severity : uint8_t { kNote, kWarning, kFailedExpectation, kError };

  Severity severity = Severity::kError;
  uint32_t line = 0;    // from 1; 0 when it is about no line
  uint32_t column = 1;  // from 1, in characters
  uint32_t length = 0;  // of the word at fault, in characters; 0 for the whole line
  Text message;
};

}  // namespace sandtable
