#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/public/session.hpp"

namespace sandtable::web {

// A past blow that is being explained. A link names it by its place: how many events of the log follow it, up to the
// moment shown.
struct ShownBlow {
  std::vector<Preview::Step> steps;  // its factors, then the blow
  uint64_t number = 0;               // in the journal
  std::optional<uint32_t> asked;     // the place of one to show, once the battle has got there

  void close() { *this = {}; }
  [[nodiscard]] bool is_open() const { return !steps.empty(); }

  [[nodiscard]] uint32_t place_in(const Journal& journal) const;
  static std::optional<uint64_t> number_at(const Journal& journal, uint32_t place);
};

}  // namespace sandtable::web
