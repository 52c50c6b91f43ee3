#include "core/experiments/numbering.hpp"

#include <algorithm>

#include "core/experiments/roster.hpp"

namespace sandtable::experiments {
namespace {

// Follows the ids of a scenario as it was written, and as it is now.
class Numbering {
 public:
  void scatter(uint32_t written_count, uint32_t count) {
    if (written_count != 0) batches_[written_highest_ + 1] = {written_count, highest_ + 1, count};
    written_highest_ += written_count;
    if (count != 0) hand_out(count);
  }

  void dismiss(uint64_t id) {
    written_highest_ = std::max(written_highest_, id);
    spawned_[id] = std::nullopt;
  }

  void spawn(uint64_t id) {
    written_highest_ = std::max(written_highest_, id);
    const auto later = handed_out_.lower_bound(id);
    spawned_[id] = later != handed_out_.end() && later->second <= id ? hand_out(1) : id;
    highest_ = std::max(highest_, id);
  }

  // Nothing for a unit that is no longer placed.
  [[nodiscard]] std::optional<uint64_t> now(uint64_t id) const {
    if (const auto found = spawned_.find(id); found != spawned_.end()) return found->second;
    const auto later = batches_.upper_bound(id);
    if (later == batches_.begin()) return id;
    const auto& [first, batch] = *std::prev(later);
    if (id - first >= batch.written_count) return id;
    return id - first < batch.count ? std::optional(batch.first + id - first) : std::nullopt;
  }

 private:
  struct Batch {
    uint32_t written_count = 0;
    uint64_t first = 0;
    uint32_t count = 0;
  };

  uint64_t hand_out(uint32_t count) {
    handed_out_.emplace(highest_ + count, highest_ + 1);
    return highest_ += count;
  }

  uint64_t written_highest_ = 0;
  uint64_t highest_ = 0;
  std::map<uint64_t, Batch> batches_;        // by the first id as written
  std::map<uint64_t, uint64_t> handed_out_;  // the first id of each run, by its last
  std::map<uint64_t, std::optional<uint64_t>> spawned_;
};

// By their places among the line's words.
std::map<size_t, UnitId> ids_in(const Command& command) {
  std::map<size_t, UnitId> ids;
  std::visit(
      [&](const auto& kind) {
        if constexpr (requires { kind.id; }) ids[std::holds_alternative<command::Spawn>(command) ? 2 : 1] = kind.id;
      },
      command);
  if (const auto* attack = std::get_if<command::Attack>(&command)) ids[2] = attack->target;
  if (const auto* use = std::get_if<command::Use>(&command); use != nullptr && use->target) ids[3] = *use->target;
  return ids;
}

}  // namespace

bool renumber(Draft& draft, const Script& script, const Crowds& written, const std::set<uint32_t>& dismissed) {
  Numbering numbering;
  uint64_t scatters = 0;
  bool changed = false;
  for (const Statement& statement : script.statements) {
    const std::optional<Placement> placed = placement_of(statement.command);
    Draft::Line& line = draft.line(statement.line);
    line.struck_out = dismissed.contains(line.origin);
    if (placed && placed->id) {
      line.struck_out ? numbering.dismiss(*placed->id) : numbering.spawn(*placed->id);
    } else if (placed) {
      const auto before = written.find(++scatters);
      const uint32_t was = line.origin == 0 ? 0 : placed->count;
      numbering.scatter(before == written.end() ? was : before->second, line.struck_out ? 0 : placed->count);
    }
    for (const auto& [place, id] : ids_in(statement.command)) {
      const std::optional<uint64_t> now = numbering.now(id);
      changed |= now != id;
      line.struck_out |= !now;
      if (now && now != id) line.replace_word(place, std::to_string(*now));
    }
  }
  draft.drop_if([](const Draft::Line& line) { return line.struck_out; });
  return changed;
}

}  // namespace sandtable::experiments
