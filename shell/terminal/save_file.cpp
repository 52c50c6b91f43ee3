#include "shell/terminal/save_file.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace sandtable::terminal {
namespace {

namespace fs = std::filesystem;

std::error_code write_file(const fs::path& path, std::string_view text) {
  FILE* file = std::fopen(path.c_str(), "wb");
  const bool written = file != nullptr && std::fwrite(text.data(), 1, text.size(), file) == text.size();
  const bool closed = file != nullptr && std::fclose(file) == 0;
  return written && closed ? std::error_code() : std::error_code(errno, std::generic_category());
}

}  // namespace

std::error_code save_file(const std::string& path, std::string_view text) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  // A device or a pipe is written to, never replaced.
  if (fs::is_other(old)) return write_file(path, text);

  // The text is written beside the file, or beside what a symbolic link leads to, and then takes its place.
  std::error_code error;
  const fs::path target = fs::exists(old) ? fs::canonical(path, error) : fs::path(path);
  if (error) return error;
  const fs::path draft = target.string() + ".saving";
  error = write_file(draft, text);
  if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
  if (!error) fs::rename(draft, target, error);
  if (error) fs::remove(draft, ignored);
  return error;
}

OwnFile::OwnFile(const std::string& path) : path_(path) {
  std::error_code no_file;
  written_ = fs::last_write_time(path, no_file);
}

bool OwnFile::would_lose(const std::string& path) const {
  std::error_code no_file;
  if (!fs::is_regular_file(path, no_file) || fs::is_empty(path, no_file)) return false;
  return !fs::equivalent(path, path_, no_file) || fs::last_write_time(path, no_file) != written_;
}

}  // namespace sandtable::terminal
