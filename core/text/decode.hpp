#pragma once

#include <expected>
#include <string>

#include "core/text/diagnostic.hpp"

namespace sandtable {

// Turns a file as people save it, or text as they paste it, into what parse() takes: UTF-8 with "\n" between lines and
// every line at its old number. Move the bytes in: clean text comes back without a copy.
std::expected<std::string, Diagnostic> decode(std::string bytes);

// What decode() says of more than limits::kFileBytes, for whoever can tell before reading them.
Diagnostic file_too_large();

}  // namespace sandtable
