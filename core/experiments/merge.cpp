#include "core/experiments/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/experiments/settling.hpp"

namespace sandtable::experiments {
namespace {

constexpr size_t kMostListedShards = 10;

std::optional<std::string> difference(const ShardResult& one, const ShardResult& other) {
  if (one.scenario != other.scenario) return "its scenario differs";
  if (write_experiment(one.experiment) != write_experiment(other.experiment)) return "its options differ";
  if (one.shard.of != other.shard.of)
    return fmt::format("it is one of {} shards, not {}", one.shard.of, other.shard.of);
  return {};
}

std::optional<std::string> check_set(std::span<const NamedShard> shards) {
  if (shards.empty()) return "there are no shards to merge";
  const NamedShard& first = shards.front();
  const uint32_t count = first.result.shard.of;
  std::map<uint32_t, std::string_view> seen;
  for (const auto& [source, result] : shards) {
    if (const auto why = difference(result, first.result)) {
      return fmt::format("{} is from another experiment than {}: {}", source, first.source, *why);
    }
    const auto [earlier, fresh] = seen.emplace(result.shard.number, source);
    if (!fresh)
      return fmt::format("shard {}/{} is repeated, in {} and {}", earlier->first, count, earlier->second, source);
  }
  std::vector<std::string> missing;
  for (uint32_t number = 1; number <= count && missing.size() < kMostListedShards; ++number) {
    if (!seen.contains(number)) missing.push_back(fmt::format("{}/{}", number, count));
  }
  if (missing.empty()) return {};
  const size_t unlisted = count - seen.size() - missing.size();
  return fmt::format("missing shard{} {}{}", missing.size() == 1 ? "" : "s", fmt::join(missing, ", "),
                     unlisted == 0 ? "" : fmt::format(" and {} more", unlisted));
}

bool covers(const Study& study, const Tallies& tallies, const Job& pieces) {
  std::map<uint64_t, uint64_t> rounds;
  for (const Piece& piece : pieces) rounds[piece.index] += piece.count;
  return std::ranges::equal(tallies, rounds, [&](const auto& played, const auto& due) {
    const Tally& tally = played.second;
    return played.first == due.first &&
           (study.settles() ? is_finished(study, tally) : tally.exact || tally.rounds == due.second);
  });
}

// The early stages are the same in every shard, so they count once. Tells whether the shard has all that is due of it.
bool add_stages(const Study& study, const ShardResult& shard, bool first, Tallies& merged) {
  Tallies early;
  for (;;) {
    const Stage stage = next_stage(study, early);
    for (const Piece& piece : share_of(stage, stage.last() ? shard.shard : Shard{})) {
      const auto played = shard.tallies.find(piece.index);
      if (played == shard.tallies.end() || played->second.rounds != piece.count ||
          played->second.armies != piece.armies)
        return false;
      if (!stage.last()) early.insert(*played);
      if (stage.last() || first) merged[piece.index].merge(played->second);
    }
    if (stage.last()) return true;
  }
}

bool add_pieces(const Study& study, const ShardResult& shard, Tallies& merged) {
  const auto pieces = pieces_of(study, shard.shard);
  if (!pieces || !covers(study, shard.tallies, *pieces)) return false;
  for (const auto& [index, tally] : shard.tallies) merged[index].merge(tally);
  return true;
}

}  // namespace

std::expected<Merged, std::string> merge(std::span<const NamedShard> shards) {
  if (auto problem = check_set(shards)) return std::unexpected(*problem);
  auto study = Study::plan(shards.front().result.scenario, shards.front().result.experiment);
  if (!study) return std::unexpected(shards.front().source + ": " + study.error().message.english());
  Merged merged{std::move(*study)};
  for (const auto& [source, result] : shards) {
    const bool whole = result.experiment.staged()
                           ? add_stages(merged.study, result, result.shard.number == 1, merged.tallies)
                           : add_pieces(merged.study, result, merged.tallies);
    if (!whole) {
      return std::unexpected(
          fmt::format("shard {}/{} in {} is incomplete; run it again", result.shard.number, result.shard.of, source));
    }
  }
  return merged;
}

}  // namespace sandtable::experiments
