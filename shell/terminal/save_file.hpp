#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace sandtable::terminal {

// If this fails, as on a full disk, a file that was there stays whole.
std::error_code save_file(const std::string& path, std::string_view text);

}  // namespace sandtable::terminal
