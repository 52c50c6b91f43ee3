#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/experiments/experiment.hpp"

// What json.cpp and json_reports.cpp share. The readers throw, and parsed() catches.
namespace sandtable::experiments {

using Json = nlohmann::ordered_json;

inline constexpr int kDeepestNesting = 16;

inline std::string dumped(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

inline void require(bool holds) {
  if (!holds) throw std::invalid_argument("unexpected JSON");
}

// The library would wrap a negative or an oversized number round.
template <std::unsigned_integral Number = uint64_t>
Number number(const Json& json) {
  require(json.is_number_unsigned() && json.get<uint64_t>() <= std::numeric_limits<Number>::max());
  return json.get<Number>();
}

template <typename Value>
void take(const Json& json, const char* key, Value& value) {
  if (!json.contains(key)) return;
  if constexpr (std::unsigned_integral<Value> && !std::same_as<Value, bool>) {
    value = number<Value>(json.at(key));
  } else {
    json.at(key).get_to(value);
  }
}

template <typename Value>
void take(const Json& json, const char* key, std::optional<Value>& value) {
  if (json.contains(key) && !json.at(key).is_null()) take(json, key, value.emplace());
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <typename Enum>
Enum named(const Json& json, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, json.get<std::string>());
  require(found != names.end());
  return static_cast<Enum>(found - names.begin());
}

template <typename Read>
auto parsed(std::string_view text, Read read) -> std::optional<decltype(read(Json()))> {
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    require(depth <= kDeepestNesting);
    return true;
  };
  try {
    return read(Json::parse(text, shallow));
  } catch (const Json::exception&) {
    return std::nullopt;
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

Json experiment_json(const Experiment& experiment);
Experiment experiment_from(const Json& json);

}  // namespace sandtable::experiments
