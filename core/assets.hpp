#pragma once

#include <span>
#include <string_view>

namespace sandtable {

struct Asset {
  std::string_view path;  // relative to assets/
  std::string_view text;
};

// The catalog, icon names and examples, built in by cmake/embed.cmake and sorted by path.
std::span<const Asset> assets();
// Built in likewise, except in the page, which links its own and has only those that it has fetched.
std::span<const Asset> translations();

}  // namespace sandtable
