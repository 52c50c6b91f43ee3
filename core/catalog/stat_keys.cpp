#include "core/catalog/stat_keys.hpp"

#include <algorithm>

#include "core/catalog/formula_reader.hpp"

namespace sandtable {
namespace {

constexpr std::string_view kAllDefences = "defence";
constexpr std::array<Stat, 2> kPools{Stat::kHp, Stat::kMana};

// Many keys are of one length, and their last letters spare most calls of memcmp().
bool is_word(std::string_view typed, std::string_view known) {
  return typed.size() == known.size() && typed.back() == known.back() && typed == known;
}

std::optional<Stat> built_in_stat(std::string_view name) {
  const auto found = std::ranges::find_if(kStatNames, [&](std::string_view known) { return is_word(name, known); });
  return found == kStatNames.end() ? std::nullopt : std::optional(static_cast<Stat>(found - kStatNames.begin()));
}

// One that this sort of unit has, if there is such a one.
std::optional<Stat> stat_of_key(const Catalog& catalog, std::string_view key, bool squad) {
  const std::optional<Stat> built_in = key == kAllDefences ? Stat::kNearFront : built_in_stat(key);
  if (built_in && applies_to(*built_in, squad)) return built_in;
  const std::optional<uint16_t> own = catalog.stats.find(key);
  return own ? own_stat(*own) : built_in;
}

Text lacking(std::string_view key, bool squad) {
  return squad ? say("a squad has no {0}", key) : say("only a squad has {0}", key);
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

}  // namespace

std::optional<Stat> find_stat(const Catalog& catalog, std::string_view name, uint32_t line) {
  const std::optional<uint16_t> own = catalog.stats.find(name);
  return own && (line != 0 || catalog.stats[*own].line == 0) ? own_stat(*own) : built_in_stat(name);
}

// A trait or an ability may be meant for individuals even in a scenario of squads.
std::optional<Text> unreadable(const Catalog& catalog, Stat stat, bool of_design) {
  const bool readable = of_design ? applies_to(stat, true) : applies_to(stat, false) || catalog.squads;
  return readable ? std::nullopt : std::optional(lacking(name_of(stat), of_design));
}

std::vector<std::string_view> stat_keys(const Catalog& catalog, bool squad) {
  std::vector<std::string_view> keys;
  AllStats::for_each_stat([&](Stat stat) {
    if (applies_to(stat, squad)) keys.push_back(name_of(stat));
  });
  for (const OwnStat& own : catalog.stats.items) keys.emplace_back(own.name);
  return keys;
}

std::string read_key(Reader& reader, const Catalog& catalog, std::span<const std::string_view> keys,
                     std::optional<bool> squad) {
  std::string key = reader.word([] { return say("key"); });
  if (std::ranges::none_of(keys, [&](std::string_view known) { return is_word(key, known); })) {
    const std::optional<Stat> stat = squad ? stat_of_key(catalog, key, *squad) : std::nullopt;
    if (!stat) {
      std::vector<std::string_view> known = squad ? stat_keys(catalog, *squad) : std::vector<std::string_view>();
      known.insert(known.begin(), keys.begin(), keys.end());
      if (squad == true) known.push_back(kAllDefences);
      reader.fail_unknown(say("key"), known);
    }
    if (!applies_to(*stat, *squad)) reader.fail(lacking(key, *squad));
  }
  if (!reader.accept("=")) reader.fail(say("{0} needs a value, as in {0}=…", key));
  return key;
}

void read_stat(Reader& reader, const Catalog& catalog, std::string_view key, bool squad, StatUse use,
               std::vector<StatValue>& values) {
  const Stat first = stat_of_key(catalog, key, squad).value_or(Stat::kHp);
  const Stat last = first == Stat::kNearFront && key == kAllDefences ? Stat::kFarRear : first;
  const bool expected = use == StatUse::kExpected;
  if (catalog.derives(first) && !expected)
    reader.fail(say("{0} is worked out from its formula, and cannot be set", key));
  if (catalog.needs_target(first)) reader.fail(say("{0} has a value only against a target", key));
  const auto value = static_cast<uint32_t>(read_number(reader, key, use == StatUse::kGiven ? least_value(first) : 0,
                                                       expected ? limits::kComputedStat : limits::kTypedNumber));
  for (Stat stat = first; stat <= last; stat = stat + 1) {
    const auto earlier = std::ranges::find(values, stat, &StatValue::stat);
    if (earlier == values.end()) {
      values.push_back({stat, value});
    } else if (first == last) {
      earlier->value = value;  // one side beats "defence", whichever comes first
    }
  }
  if (!expected) check_maximums(reader, values);
}

std::optional<uint32_t> value_of(std::span<const StatValue> values, Stat stat) {
  const auto found = std::ranges::find(values, stat, &StatValue::stat);
  return found == values.end() ? std::nullopt : std::optional(found->value);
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
