#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/model/event.hpp"

namespace sandtable::checking {

// The seven events that the classic task logs.
enum class Deed : uint8_t { kMapCreated, kSpawned, kMarchStarted, kMarchEnded, kMoved, kAttacked, kDied };

struct Form {
  std::string_view name;
  std::array<std::string_view, 5> fields;  // those past the last are empty
};

inline constexpr std::string_view kTypeField = "unitType";
inline constexpr std::array<Form, 7> kForms{{
    {"MAP_CREATED", {"width", "height"}},
    {"UNIT_SPAWNED", {"unitId", kTypeField, "x", "y"}},
    {"MARCH_STARTED", {"unitId", "x", "y", "targetX", "targetY"}},
    {"MARCH_ENDED", {"unitId", "x", "y"}},
    {"UNIT_MOVED", {"unitId", "x", "y"}},
    {"UNIT_ATTACKED", {"attackerUnitId", "targetUnitId", "damage", "targetHp"}},
    {"UNIT_DIED", {"unitId"}},
}};

constexpr const Form& form_of(Deed deed) { return kForms[std::to_underlying(deed)]; }

// One event of a log, ours or another program's.
struct Entry {
  static constexpr int64_t kAbsent = std::numeric_limits<int64_t>::min();
  using Values = std::array<int64_t, 5>;

  Deed deed = Deed::kMapCreated;
  uint32_t line = 0;  // in their log
  int64_t tick = 0;
  Values values{};  // beside its form's fields
  std::string_view type;

  [[nodiscard]] int64_t unit() const { return deed == Deed::kMapCreated ? kAbsent : values[0]; }
  [[nodiscard]] int64_t target() const { return values[1]; }
  [[nodiscard]] int64_t damage() const { return values[2]; }
  [[nodiscard]] int64_t target_hp() const { return values[3]; }
  // As opposed to what happens in a tick.
  [[nodiscard]] bool is_command() const { return deed <= Deed::kMarchStarted; }
  // Whatever their ticks.
  [[nodiscard]] bool says_the_same(const Entry& other) const;
  // As the runner logs it.
  [[nodiscard]] std::string text() const;
};

// Any damage counts as an attack. Nothing for an event that the task does not have.
std::optional<Entry> entry_of(const Battle& battle, const Event& event);

// kNobody if there never was one.
UnitIndex unit_with_id(const Battle& battle, int64_t id);

// Puts each death right after the blow of the same tick that caused it. Tells whether any was elsewhere.
bool put_deaths_at_blows(std::vector<Entry>& entries);

}  // namespace sandtable::checking
