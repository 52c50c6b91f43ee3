#include "core/experiments/omissions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace sandtable::experiments {
namespace {

constexpr size_t kMostListedStretches = 6;

// In the order of the scenario.
std::vector<uint32_t> commands_in(const Draft& draft) {
  std::vector<uint32_t> origins;
  for (const Draft::Line& line : draft.lines()) {
    const std::string verb = line.word(0);
    if (line.origin != 0 && !verb.empty() && verb != "title" && verb != "note") origins.push_back(line.origin);
  }
  return origins;
}

// "3, 7–12", where a stretch may span comments.
std::string stretches_of(const std::vector<uint32_t>& gone, const std::vector<uint32_t>& kept) {
  std::vector<std::string> stretches;
  for (auto first = gone.begin(); first != gone.end();) {
    if (stretches.size() == kMostListedStretches) {
      stretches.emplace_back("…");
      break;
    }
    const auto next_kept = std::ranges::upper_bound(kept, *first);
    const auto end = next_kept == kept.end() ? gone.end() : std::ranges::upper_bound(gone, *next_kept);
    stretches.push_back(end - first == 1 ? std::to_string(*first) : fmt::format("{}–{}", *first, *std::prev(end)));
    first = end;
  }
  return fmt::format("{}", fmt::join(stretches, ", "));
}

}  // namespace

void Omissions::record(Draft& draft, const Text& what, const std::function<void(Draft&)>& drop) {
  const Draft before = draft;
  drop(draft);
  record(before, draft, what);
}

bool Omissions::record(const Draft& before, const Draft& after, const Text& what) {
  const std::vector<uint32_t> kept = commands_in(after);
  std::vector<uint32_t> gone;
  std::ranges::set_difference(commands_in(before), kept, std::back_inserter(gone));
  if (gone.empty()) return false;
  const std::string lines = stretches_of(gone, kept);
  parts_.push_back(gone.size() == 1 ? say("{0} (line {1})", what, lines) : say("{0} (lines {1})", what, lines));
  return true;
}

Text Omissions::sentence() const {
  return parts_.empty() ? Text() : say("Left out of the scenario: {0}.", Text::joined(parts_, "; "));
}

}  // namespace sandtable::experiments
