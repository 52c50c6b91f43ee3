#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace sandtable::terminal {

// If this fails, as on a full disk, a file that was there stays whole.
std::error_code save_file(const std::string& path, std::string_view text);

// The file that a battle was last read from or saved to, as it was then.
class OwnFile {
 public:
  OwnFile() = default;
  explicit OwnFile(const std::string& path);

  // Whether saving there would replace anything but that.
  [[nodiscard]] bool would_lose(const std::string& path) const;

 private:
  std::filesystem::path path_;
  std::filesystem::file_time_type written_;
};

}  // namespace sandtable::terminal
