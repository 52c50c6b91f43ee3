#include "core/script/log.hpp"

#include <charconv>
#include <cstring>

#include "core/catalog/catalog.hpp"
#include "core/model/battle.hpp"

namespace sandtable {
namespace {

constexpr size_t kPiece = size_t{1} << 16;

struct Digits {
  std::array<char, 3> text;
  uint8_t length;
};

// The numbers below 1000, as they stand alone and then with leading zeros.
constexpr auto kThreeDigits = [] {
  std::array<Digits, 2000> table{};
  for (int number = 0; number < 1000; ++number) {
    const std::array text{static_cast<char>('0' + number / 100), static_cast<char>('0' + number / 10 % 10),
                          static_cast<char>('0' + number % 10)};
    const uint8_t length = number >= 100 ? 3 : (number >= 10 ? 2 : 1);
    table[number].length = length;
    std::copy(text.end() - length, text.end(), table[number].text.begin());
    table[1000 + number] = {text, 3};
  }
  return table;
}();

[[gnu::noinline]] char* put_long_number(char* at, uint32_t number) { return std::to_chars(at, at + 10, number).ptr; }

[[gnu::always_inline]] inline char* put_digits(char* at, uint32_t place) {
  std::memcpy(at, &kThreeDigits[place], sizeof(Digits));
  return at + kThreeDigits[place].length;
}

// A large battle's log is mostly numbers of unforeseeable length, so up to six digits are written without a branch.
[[gnu::always_inline]] inline char* put_number(char* at, uint32_t number) {
  if (number >= 1'000'000) return put_long_number(at, number);
  const uint32_t thousands = number / 1000;
  const uint32_t has_thousands = thousands != 0 ? 1 : 0;
  char* const after_thousands = put_digits(at, thousands);
  return put_digits(thousands != 0 ? after_thousands : at, number % 1000 + 1000 * has_thousands);
}

// Of a cell of the map, so it has one digit of thousands at most.
[[gnu::always_inline]] inline char* put_coordinate(char* at, uint32_t number) {
  const uint32_t thousands = number / 1000;
  const uint32_t has_thousands = thousands != 0 ? 1 : 0;
  *at = static_cast<char>('0' + thousands);
  return put_digits(at + has_thousands, number - 1000 * (thousands - has_thousands));
}

[[gnu::always_inline]] inline char* put_text(char* at, std::string_view text) {
  std::memcpy(at, text.data(), text.size());
  return at + text.size();
}

// Writes one line. Names hold only letters, digits and "_-.", so JSON needs no escapes.
template <LogFormat Format>
class Line {
 public:
  Line(char* at, Tick tick) : at_(at) {
    put(kJson ? R"({"tick":)" : "[");
    at_ = put_number(at_, tick);
  }

  [[gnu::always_inline]] Line& event(std::string_view name) {
    return put(kJson ? R"(,"event":")" : "] ").put(name).put(kJson ? "\"" : " ");
  }

  [[gnu::always_inline]] Line& field(std::string_view name, uint32_t number) {
    key(name);
    at_ = put_number(at_, number);
    return put(kAfterValue);
  }

  [[gnu::always_inline]] Line& field(std::string_view name, std::string_view word) {
    return key(name).put(kQuote).put(word).put(kQuote).put(kAfterValue);
  }
  Line& digits(std::string_view name, std::string_view number) { return key(name).put(number).put(kAfterValue); }

  Line& coordinate(std::string_view name, int32_t number) {
    return number < 0 ? digits(name, std::to_string(number)) : field(name, static_cast<uint32_t>(number));
  }

  [[gnu::always_inline]] Line& cell(Point at) {
    return field("x", static_cast<uint32_t>(at.x)).field("y", static_cast<uint32_t>(at.y));
  }

  Line& step(UnitId id, Point to) { return event("UNIT_MOVED").field("unitId", id).cell(to); }

  char* end() { return put(kJson ? "}\n" : "\n").at_; }

 private:
  static constexpr bool kJson = Format == LogFormat::kJsonLines;
  static constexpr std::string_view kQuote = kJson ? "\"" : "";
  static constexpr std::string_view kAfterValue = kJson ? "" : " ";

  [[gnu::always_inline]] Line& key(std::string_view name) {
    return put(kJson ? ",\"" : "").put(name).put(kJson ? "\":" : "=");
  }

  [[gnu::always_inline]] Line& put(std::string_view text) {
    at_ = put_text(at_, text);
    return *this;
  }

  char* at_;
};

// The fields of one event.
template <LogFormat Format>
class Entry {
 public:
  Entry(Line<Format> line, const Battle& battle, const Event& event) : line_(line), battle_(battle), event_(event) {}

  [[gnu::noinline]] char* write() { return fields().end(); }

 private:
  Line<Format>& fields() {
    constexpr std::array<std::string_view, 3> kFizzles{"trigger_depth", "trigger_count", "unit_limit"};
    const Catalog& catalog = *battle_.catalog;
    const Event& event = event_;
    switch (event.kind) {
      case EventKind::kMapCreated:
        return line_.event("MAP_CREATED").coordinate("width", event.to.x).coordinate("height", event.to.y);
      case EventKind::kEdited:
        return about_actor("UNIT_EDITED").cell(event.to);
      case EventKind::kRemoved:
        return about_actor("UNIT_REMOVED");
      case EventKind::kMarchEnded:
        return about_actor("MARCH_ENDED").cell(event.to);
      case EventKind::kMoved:
        return line_.step(id(event.actor), event.to);
      case EventKind::kBumped:
        return about_actor("UNIT_BUMPED").field("targetUnitId", id(event.target));
      case EventKind::kStatSet:
        return effect("STAT_SET")
            .field("stat", catalog.key_of(static_cast<Stat>(event.amount)))
            .field("value", event.after);
      case EventKind::kFaced:
        return about_actor("UNIT_FACED").field("facing", kDirectionNames[event.amount]);
      case EventKind::kAbilityUsed:
        return about_actor("ABILITY_USED").field("ability", cause()).cell(event.to).field("mana", event.amount);
      case EventKind::kDamaged:
        return (event.origin == Origin::kCounterattack ? blow("UNIT_COUNTERATTACKED") : effect("UNIT_DAMAGED"))
            .field("damage", event.amount)
            .field("targetHp", event.after);
      case EventKind::kHealed:
        return effect("UNIT_HEALED").field("amount", event.amount).field("targetHp", event.after);
      case EventKind::kRecharged:
        return effect("UNIT_RECHARGED").field("amount", event.amount).field("targetMana", event.after);
      case EventKind::kDodged:
        return blow("ATTACK_DODGED");
      case EventKind::kFailed:
        return about_actor("CHANCE_FAILED").field("cause", cause());
      case EventKind::kUnaffected:
        return effect("SPELL_IGNORED");
      case EventKind::kStateGained:
        return state("STATE_GAINED");
      case EventKind::kStateLost:
        return state("STATE_LOST");
      case EventKind::kTypeChanged:
        return effect("TYPE_CHANGED").field("unitType", catalog.types[static_cast<TypeIndex>(event.after)].log_name);
      case EventKind::kTeamChanged:
        return effect("TEAM_CHANGED").field("team", battle_.teams.name(event.after));
      case EventKind::kWatched:
        return about_actor("WATCH_STARTED").field("targetUnitId", id(event.target));
      case EventKind::kSquadStruck:
        return strike();
      default:
        if (event.amount == std::to_underlying(Fizzle::kNoWay)) return about_actor("MARCH_GIVEN_UP");
        return about_actor("EFFECTS_FIZZLED").field("limit", kFizzles[event.amount]);
    }
  }

  [[nodiscard]] UnitId id(UnitIndex unit) const { return battle_.units[unit].id; }

  [[nodiscard]] std::string_view cause() const {
    const Catalog& catalog = *battle_.catalog;
    return event_.origin == Origin::kTrigger ? catalog.traits[event_.source].name
                                             : catalog.abilities[event_.source].name;
  }

  [[gnu::always_inline]] Line<Format>& about_actor(std::string_view name) {
    return line_.event(name).field("unitId", id(event_.actor));
  }

  [[gnu::always_inline]] Line<Format>& blow(std::string_view name) {
    return line_.event(name).field("attackerUnitId", id(event_.actor)).field("targetUnitId", id(event_.target));
  }

  Line<Format>& effect(std::string_view name) {
    return line_.event(name)
        .field("sourceUnitId", id(event_.actor))
        .field("targetUnitId", id(event_.target))
        .field("cause", cause());
  }

  Line<Format>& state(std::string_view name) {
    const Trait& trait = battle_.catalog->traits[static_cast<TraitIndex>(event_.amount)];
    return line_.event(name)
        .field("unitId", id(event_.target))
        .field("kind", name_of(trait.kind))
        .field("name", trait.name)
        .field("hp", event_.after);
  }

  Line<Format>& strike() {
    const Strike& blows = event_.strike;
    return blow("SQUAD_STRUCK")
        .field("weapon", name_of(blows.weapon))
        .field("side", name_of(blows.side))
        .digits("damage", decimal(blows.damage()))
        .field("killed", blows.killed)
        .field("left", event_.after);
  }

  Line<Format> line_;
  const Battle& battle_;
  const Event& event_;
};

}  // namespace

std::string decimal(Wide number) {
  constexpr uint64_t kEighteenDigits = 1'000'000'000'000'000'000;
  if (number < kEighteenDigits) return std::to_string(static_cast<uint64_t>(number));
  const std::string low = std::to_string(static_cast<uint64_t>(number % kEighteenDigits));
  return decimal(number / kEighteenDigits) + std::string(18 - low.size(), '0') + low;
}

LogWriter::LogWriter(LogFormat format, Output output)
    : format_(format), output_(std::move(output)), buffer_(kPiece + kLongestLine) {}

template <typename Fill>
void LogWriter::write(Tick tick, Fill fill) {
  char* const start = buffer_.data() + used_;
  if (format_ == LogFormat::kText) [[likely]] {
    end_line_at(fill(Line<LogFormat::kText>(start, tick)));
  } else {
    end_line_at(fill(Line<LogFormat::kJsonLines>(start, tick)));
  }
}

void LogWriter::on_event(const Battle& battle, const Event& event) {
  if (is_attack(event)) {
    write_attack(event.tick, battle.units[event.actor].id, battle.units[event.target].id, event.amount, event.after);
  } else if (is_notice(event)) {
    write_notice(event.tick, notice_of(battle, event));
  } else if (event.kind != EventKind::kFactor) {
    write(event.tick, [&](auto line) { return Entry(line, battle, event).write(); });
  }
}

void LogWriter::write_attack(Tick tick, UnitId attacker, UnitId target, uint32_t damage, uint32_t hp_left) {
  write(tick, [&](auto line) {
    line.event("UNIT_ATTACKED").field("attackerUnitId", attacker).field("targetUnitId", target);
    return line.field("damage", damage).field("targetHp", hp_left).end();
  });
}

LogWriter::Notice LogWriter::notice_of(const Battle& battle, const Event& event) {
  const Unit& unit = battle.units[event.actor];
  return {&battle.catalog->types[unit.type].log_name, unit.id, event.kind, event.from, event.to};
}

void LogWriter::write_notice(Tick tick, const Notice& notice) {
  write(tick, [&](auto line) {
    const auto& [type_name, id, kind, from, to] = notice;
    if (kind == EventKind::kDied) return line.event("UNIT_DIED").field("unitId", id).end();
    if (kind == EventKind::kSpawned)
      return line.event("UNIT_SPAWNED").field("unitId", id).field("unitType", *type_name).cell(to).end();
    line.event("MARCH_STARTED").field("unitId", id).cell(as_point(from));
    return line.coordinate("targetX", to.x).coordinate("targetY", to.y).end();
  });
}

void LogWriter::write_line(std::string_view line) { end_line_at(put_text(buffer_.data() + used_, line)); }

void LogWriter::on_step(const Battle& battle, Tick tick, UnitIndex unit, Cell /*from*/, Cell to) {
  write_step(tick, battle.units[unit].id, to);
}

void LogWriter::write_step(Tick tick, UnitId id, Cell to) {
  if (step_opening_.tick != tick || id >= 1'000'000) [[unlikely]] {
    first_step(tick, id, to);
    return;
  }
  char* at = buffer_.data() + used_;
  std::memcpy(at, step_opening_.text.data(), step_opening_.text.size());
  at = put_number(at + step_opening_.length, id);
  at = put_coordinate(put_text(at, " x="), static_cast<uint32_t>(to.x));
  at = put_coordinate(put_text(at, " y="), static_cast<uint32_t>(to.y));
  end_line_at(put_text(at, " \n"));
}

// Goes the long way, and keeps the opening of a text line for the rest of the tick.
[[gnu::noinline]] void LogWriter::first_step(Tick tick, UnitId id, Cell to) {
  write(tick, [&](auto line) { return line.step(id, as_point(to)).end(); });
  if (format_ != LogFormat::kText) return;
  char* const start = step_opening_.text.data();
  const char* const end = put_text(put_number(put_text(start, "["), tick), "] UNIT_MOVED unitId=");
  step_opening_.length = static_cast<uint32_t>(end - start);
  step_opening_.tick = tick;
}

void LogWriter::end_line_at(const char* end) {
  used_ = static_cast<size_t>(end - buffer_.data());
  if (used_ >= kPiece) [[unlikely]]
    flush();
}

[[gnu::noinline]] void LogWriter::flush() {
  if (used_ != 0) output_({buffer_.data(), std::exchange(used_, 0)});
}

}  // namespace sandtable
