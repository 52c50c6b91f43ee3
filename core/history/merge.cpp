#include "core/history/merge.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace sandtable::history {
namespace {

using LineList = std::vector<std::string_view>;

LineList list_lines(std::string_view text) {
  LineList lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

struct LineFate {
  std::string written_before;
  bool kept = false;
};

// What an edit did with each line of `base`, and then with its end. After a difference it goes on from the nearest
// pair of equal lines, which keeps the cost in step with the length.
std::vector<LineFate> fates_of(const LineList& base, const LineList& edited) {
  std::unordered_map<std::string_view, std::vector<size_t>> places;
  for (size_t i = 0; i < edited.size(); ++i) places[edited[i]].push_back(i);

  std::vector<LineFate> fates(base.size() + 1);
  for (size_t old_line = 0, new_line = 0; old_line <= base.size();) {
    size_t removed = base.size() - old_line;
    size_t written = edited.size() - new_line;
    for (size_t skipped = 0; old_line + skipped < base.size() && skipped < removed + written; ++skipped) {
      const std::vector<size_t>& equal = places[base[old_line + skipped]];
      const auto next = std::ranges::lower_bound(equal, new_line);
      if (next == equal.end() || skipped + (*next - new_line) >= removed + written) continue;
      removed = skipped;
      written = *next - new_line;
    }
    for (; written > 0; --written) fates[old_line].written_before.append(edited[new_line++]) += '\n';
    fates[old_line + removed].kept = true;
    old_line += removed + 1;
    ++new_line;
  }
  return fates;
}

}  // namespace

std::string merged(std::string_view base, std::string_view mine, std::string_view theirs) {
  const LineList lines = list_lines(base);
  const std::vector<LineFate> by_me = fates_of(lines, list_lines(mine));
  const std::vector<LineFate> by_them = fates_of(lines, list_lines(theirs));
  std::string text;
  for (size_t i = 0; i <= lines.size(); ++i) {
    text += by_me[i].written_before;
    if (by_them[i].written_before != by_me[i].written_before) text += by_them[i].written_before;
    if (i < lines.size() && by_me[i].kept && by_them[i].kept) text.append(lines[i]) += '\n';
  }
  return text;
}

}  // namespace sandtable::history
