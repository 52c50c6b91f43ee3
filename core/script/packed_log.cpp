#include "core/script/packed_log.hpp"

#include <cstring>
#include <utility>

#include "core/model/battle.hpp"

namespace sandtable {
namespace {

using Step = EventSink::Step;

constexpr size_t kEntriesInAPiece = size_t{1} << 14;

// An entry whose cell is off the map is no step, and these say what it is.
constexpr Cell kTick{-1, 0};    // its number is the tick of what follows
constexpr Cell kAttack{-2, 0};  // its number is the attacker, and an Attack follows
constexpr Cell kNotice{-4, 0};  // a Notice follows
constexpr Cell kText{-3, 0};    // so many bytes follow

struct PackedAttack {
  UnitId target;
  uint32_t damage;
  uint32_t hp_left;
};

constexpr size_t entries_for(size_t bytes) { return (bytes + sizeof(Step) - 1) / sizeof(Step); }

constexpr size_t kRoomForAnEvent = 2 + entries_for(LogWriter::kLongestLine);

}  // namespace

PackedLog::PackedLog(LogFormat format, Output output)
    : output_(std::move(output)), rare_(format, [this](std::string_view lines) { add_text(lines); }) {
  flush();
}

void PackedLog::on_event(const Battle& battle, const Event& event) {
  if (event.kind == EventKind::kFactor) return;
  make_room(event.tick);
  if (LogWriter::is_notice(event)) {
    const LogWriter::Notice notice = LogWriter::notice_of(battle, event);
    *slots_.next++ = {0, kNotice};
    std::memcpy(static_cast<void*>(slots_.next), &notice, sizeof notice);
    slots_.next += entries_for(sizeof notice);
    return;
  }
  if (!LogWriter::is_attack(event)) {
    rare_.on_event(battle, event);
    rare_.flush();
    return;
  }
  const PackedAttack attack{battle.units[event.target].id, event.amount, event.after};
  *slots_.next++ = {battle.units[event.actor].id, kAttack};
  std::memcpy(static_cast<void*>(slots_.next), &attack, sizeof attack);
  slots_.next += entries_for(sizeof attack);
}

void PackedLog::on_step(const Battle& battle, Tick tick, UnitIndex unit, Cell /*from*/, Cell to) {
  make_room(tick);
  *slots_.next++ = {battle.units[unit].id, to};
}

void PackedLog::make_room(Tick tick) {
  if (slots_.next >= slots_.end) [[unlikely]]
    flush();
  if (std::exchange(slots_.tick, tick) != tick) *slots_.next++ = {tick, kTick};
}

void PackedLog::add_text(std::string_view lines) {
  *slots_.next++ = {static_cast<uint32_t>(lines.size()), kText};
  std::memcpy(static_cast<void*>(slots_.next), lines.data(), lines.size());
  slots_.next += entries_for(lines.size());
}

void PackedLog::flush() {
  piece_.used = static_cast<size_t>(slots_.next - piece_.entries.data());
  slots_ = {};
  if (piece_.used != 0) output_(piece_);
  piece_.entries.resize(kEntriesInAPiece + kRoomForAnEvent);
  slots_ = {piece_.entries.data(), piece_.entries.data() + kEntriesInAPiece};
}

void PackedLog::unpack(const Piece& piece, LogWriter& writer) {
  Tick tick = 0;
  for (const Step* next = piece.entries.data(); next != piece.entries.data() + piece.used;) {
    const auto [number, cell] = *next++;
    if (cell.x >= 0) {
      writer.write_step(tick, number, cell);
    } else if (cell == kAttack) {
      PackedAttack attack{};
      std::memcpy(&attack, next, sizeof attack);
      next += entries_for(sizeof attack);
      writer.write_attack(tick, number, attack.target, attack.damage, attack.hp_left);
    } else if (cell == kNotice) {
      LogWriter::Notice notice{};
      std::memcpy(static_cast<void*>(&notice), next, sizeof notice);
      next += entries_for(sizeof notice);
      writer.write_notice(tick, notice);
    } else if (cell == kText) {
      writer.write_line({reinterpret_cast<const char*>(next), number});
      next += entries_for(number);
    } else {
      tick = number;
    }
  }
}

}  // namespace sandtable
