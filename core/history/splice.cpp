#include "core/history/splice.hpp"

#include <algorithm>
#include <ranges>

namespace sandtable::history {

Splice Splice::between(std::string_view from, std::string_view to) {
  const auto prefix = static_cast<size_t>(std::ranges::mismatch(from, to).in1 - from.begin());
  from.remove_prefix(prefix);
  to.remove_prefix(prefix);
  const auto ends = std::ranges::mismatch(from | std::views::reverse, to | std::views::reverse);
  const auto suffix = static_cast<size_t>(ends.in1 - from.rbegin());
  from.remove_suffix(suffix);
  to.remove_suffix(suffix);
  return {prefix, std::string(from), std::string(to)};
}

std::string Splice::applied_to(std::string text) const {
  text.replace(offset, removed.size(), inserted);
  return text;
}

void Splice::absorb(const Splice& next) {
  if (next.offset < offset) {
    removed.insert(0, next.removed, 0, offset - next.offset);
    offset = next.offset;
  }
  inserted.resize(next.offset - offset);
  inserted += next.inserted;
}

}  // namespace sandtable::history
