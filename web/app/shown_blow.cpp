#include "web/app/shown_blow.hpp"

#include <algorithm>

namespace sandtable::web {
namespace {

bool is_logged(const Entry& entry) { return entry.record.event.kind != EventKind::kFactor; }

}  // namespace

uint32_t ShownBlow::place_in(const Journal& journal) const {
  uint32_t place = 0;
  for (uint64_t later = std::max(number + 1, journal.first()); later < journal.end(); ++later)
    place += is_logged(journal[later]) ? 1 : 0;
  return place;
}

std::optional<uint64_t> ShownBlow::number_at(const Journal& journal, uint32_t place) {
  for (uint64_t end = journal.end(); end > journal.first(); --end) {
    if (is_logged(journal[end - 1]) && place-- == 0) return end - 1;
  }
  return std::nullopt;
}

}  // namespace sandtable::web
