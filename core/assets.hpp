#pragma once

#include <span>
#include <string_view>

namespace sandtable {

struct Asset {
  std::string_view path;  // relative to assets/
  std::string_view text;
};

// The catalog, icon names, examples and translations, built in by cmake/embed.cmake and sorted by path.
std::span<const Asset> assets();

}  // namespace sandtable
