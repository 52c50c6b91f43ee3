#include "core/experiments/numbering.hpp"

#include <algorithm>

#include "core/experiments/roster.hpp"

namespace sandtable::experiments {
namespace {

// Follows the ids of a scenario as it was written, and as it is now.
class Numbering {
 public:
  void scatter(uint32_t written_count, uint32_t count) {
    batches_[written_highest_ + 1] = {written_count, highest_ + 1, count};
    written_highest_ += written_count;
    hand_out(count);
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
  std::map<uint64_t, uint64_t> spawned_;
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

bool renumber(Draft& draft, const Script& script, const Crowds& written) {
  Numbering numbering;
  uint64_t scatters = 0;
  bool changed = false;
  for (const Statement& statement : script.statements) {
    const std::optional<Placement> placed = placement_of(statement.command);
    if (placed && placed->id) {
      numbering.spawn(*placed->id);
    } else if (placed) {
      const auto before = written.find(++scatters);
      numbering.scatter(before == written.end() ? placed->count : before->second, placed->count);
    }
    Draft::Line& line = draft.line(statement.line);
    for (const auto& [place, id] : ids_in(statement.command)) {
      const std::optional<uint64_t> now = numbering.now(id);
      changed |= now != id;
      if (!now) {
        line = {.origin = line.origin};
        break;
      }
      if (now != id) line.replace_word(place, std::to_string(*now));
    }
  }
  return changed;
}

}  // namespace sandtable::experiments
