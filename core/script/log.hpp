#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/event.hpp"

namespace sandtable {

enum class LogFormat : uint8_t { kText, kJsonLines };

// Formats events and hands them on in large pieces. Call flush() at the end.
class LogWriter final : public EventSink {
 public:
  using Output = std::function<void(std::string_view)>;

  static constexpr size_t kLongestLine = 2048;

  LogWriter(LogFormat format, Output output);

  void on_event(const Battle& battle, const Event& event) override;
  void on_step(const Battle& battle, Tick tick, UnitIndex unit, Cell from, Cell to) override;
  void flush();

  // Steps, attacks and the notices make up nearly all of a long log, and need no battle to be written.
  static bool is_attack(const Event& event) {
    return event.kind == EventKind::kDamaged && event.origin <= Origin::kShot;
  }
  void write_step(Tick tick, UnitId id, Cell to);
  void write_attack(Tick tick, UnitId attacker, UnitId target, uint32_t damage, uint32_t hp_left);

  // What the log tells of nearly every unit once. The name lives as long as the catalog.
  struct Notice {
    const std::string* type_name;
    UnitId id;
    EventKind kind;
    Cell from;
    Point to;
  };
  static bool is_notice(const Event& event) {
    return event.kind == EventKind::kSpawned || event.kind == EventKind::kMarchStarted ||
           event.kind == EventKind::kDied;
  }
  static Notice notice_of(const Battle& battle, const Event& event);
  void write_notice(Tick tick, const Notice& notice);

  // One that another writer has formatted.
  void write_line(std::string_view line);

 private:
  // fill(line) returns its end.
  template <typename Fill>
  void write(Tick tick, Fill fill);

  void first_step(Tick tick, UnitId id, Cell to);
  void end_line_at(const char* end);

  // The start of a step's line, which changes once a tick.
  struct Opening {
    std::array<char, 32> text;
    uint32_t length = 0;
    Tick tick = 0;
  };

  LogFormat format_;
  Opening step_opening_;
  Output output_;
  std::vector<char> buffer_;
  size_t used_ = 0;
};

std::string decimal(Wide number);

}  // namespace sandtable
