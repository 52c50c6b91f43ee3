#include "core/catalog/stat_keys.hpp"

#include <algorithm>

namespace sandtable {
namespace {

constexpr std::string_view kAllDefences = "defence";
constexpr std::array<Stat, 2> kPools{Stat::kHp, Stat::kMana};

std::optional<Stat> find_stat(std::string_view name) {
  const auto found = std::ranges::find(kStatNames, name);
  return found == kStatNames.end() ? std::nullopt : std::optional(static_cast<Stat>(found - kStatNames.begin()));
}

[[noreturn]] void fail_on_key(const Reader& reader, std::span<const std::string_view> keys, std::optional<bool> squad) {
  std::vector<std::string_view> known(keys.begin(), keys.end());
  AllStats::for_each_stat([&](Stat stat) {
    if (squad && applies_to(stat, *squad)) known.push_back(name_of(stat));
  });
  if (squad == true) known.push_back(kAllDefences);
  reader.fail_unknown(say("key"), known);
}

}  // namespace

std::string read_key(Reader& reader, std::span<const std::string_view> keys, std::optional<bool> squad) {
  std::string key = reader.word([] { return say("key"); });
  if (std::ranges::find(keys, key) == keys.end()) {
    const std::optional<Stat> stat = key == kAllDefences ? Stat::kNearFront : find_stat(key);
    if (!stat || !squad) fail_on_key(reader, keys, squad);
    if (!applies_to(*stat, *squad)) {
      reader.fail(*squad ? say("a squad has no {0}", key) : say("only a squad has {0}", key));
    }
  }
  if (!reader.accept("=")) reader.fail(say("{0} needs a value, as in {0}=…", key));
  return key;
}

void read_stat(Reader& reader, std::string_view key, std::vector<StatValue>& values, std::optional<int64_t> least,
               int64_t most) {
  const Stat first = find_stat(key).value_or(Stat::kNearFront);
  const Stat last = key == kAllDefences ? Stat::kFarRear : first;
  const auto value = static_cast<uint32_t>(reader.number(key, least.value_or(least_value(first)), most));
  for (Stat stat = first; stat <= last; stat = stat + 1) {
    const auto earlier = std::ranges::find(values, stat, &StatValue::stat);
    if (earlier == values.end()) {
      values.push_back({stat, value});
    } else if (first == last) {
      earlier->value = value;  // one side beats "defence", whichever comes first
    }
  }
}

std::optional<uint32_t> value_of(std::span<const StatValue> values, Stat stat) {
  const auto found = std::ranges::find(values, stat, &StatValue::stat);
  return found == values.end() ? std::nullopt : std::optional(found->value);
}

void check_maximums(const Reader& reader, std::span<const StatValue> values) {
  for (const Stat pool : kPools) {
    const std::optional<uint32_t> level = value_of(values, pool);
    const std::optional<uint32_t> maximum = value_of(values, pool + 1);
    if (level && maximum && *level > *maximum) {
      reader.fail(say("{0}={1} is more than {2}={3}", name_of(pool), *level, name_of(pool + 1), *maximum));
    }
  }
}

void assign_stats(AllStats& stats, std::span<const StatValue> values) {
  for (const StatValue& given : values) stats[given.stat] = given.value;
  for (const Stat pool : kPools) {
    const bool level = value_of(values, pool).has_value();
    const bool maximum = value_of(values, pool + 1).has_value();
    if (level && !maximum) stats[pool + 1] = stats[pool];
    if (maximum && !level) stats[pool] = stats[pool + 1];
  }
}

}  // namespace sandtable
