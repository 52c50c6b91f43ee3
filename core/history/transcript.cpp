#include "core/history/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/rules/combat.hpp"
#include "core/script/formats.hpp"
#include "core/script/orders.hpp"

namespace sandtable::history {
namespace {

// Format 1 freezes the controllers of its day, in the battles that could then be set up. How they play anything newer
// is free to improve.
bool is_frozen(const Battle& battle, Controller who) {
  using enum Feature;
  if (battle.format != Format::kOne || who == Controller::kStrategist) return false;
  const Catalog& catalog = *battle.catalog;
  const auto used = [&](Feature feature) { return catalog.uses(feature); };
  return !battle.ground.painted() && !battle.influence.flyers && !answers_are_full(battle) &&
         catalog.stats.items.empty() && catalog.kinds.items.empty() &&
         std::ranges::none_of(std::array{kFormulas, kPlaces, kRounds, kFirstStrike, kCredit, kGoals}, used) &&
         std::ranges::none_of(catalog.traits.items, &Trait::cooldown);
}

}  // namespace

void Transcript::add(Moment start, Place place, const Battle& after, const Deeds& deeds) {
  const bool nothing_to_choose = deeds.who == Controller::kHuman || deeds.who == Controller::kPassive;
  if ((nothing_to_choose && deeds.done.empty()) || bytes_ > limits::kLinkBytes || is_frozen(after, deeds.who)) return;
  turns_.push_back({start, place, after.over(), turn_line(after, deeds)});
  bytes_ += turns_.back().line.size() + 1;
}

void Transcript::forget_from(Moment moment) {
  for (; !turns_.empty() && turns_.back().start >= moment; turns_.pop_back()) bytes_ -= turns_.back().line.size() + 1;
}

bool Transcript::belongs_in(const Document& document) const {
  HandPlay hand_play;
  return !turns_.empty() && std::ranges::any_of(document.script().statements, [&](const Statement& statement) {
    hand_play.look_at(statement);
    return hand_play.seen() || is<command::Turn>(statement.command);
  });
}

bool Transcript::fits_in(const Document& document) const {
  return document.text().size() + bytes_ <= limits::kLinkBytes;
}

Transcription::Transcription(const Transcript& transcript, const Document& document) {
  const std::vector<Statement>& statements = document.script().statements;
  std::span<const Transcript::Turn> turns = transcript.turns();
  const uint32_t first = statements[turns.front().place.statement].line;
  change_.fork = turns.front().start;
  std::string tail;
  uint32_t shift = 0;
  for (uint32_t number = first; number <= document.line_count(); ++number) {
    const auto later = [&](const Transcript::Turn& turn) { return statements[turn.place.statement].line > number; };
    const auto count = static_cast<size_t>(std::ranges::find_if(turns, later) - turns.begin());
    if (count == 0) tail.append(document.line(number)).push_back('\n');
    if (count != 0) shift = expand(turns.first(count), document, shift, tail);
    turns = turns.subspan(count);
  }
  change_.splice = document.new_tail(first, std::move(tail));
}

// One WAIT or FINISH becomes its turns, a WAIT for the ticks between them, and whatever is left of it.
uint32_t Transcription::expand(std::span<const Transcript::Turn> turns, const Document& document, uint32_t shift,
                               std::string& text) {
  const Statement& statement = document.script().statements[turns.front().place.statement];
  const std::optional<uint32_t> length = ticks_of(statement.command);
  std::string_view remark = length ? remark_of(document.line(statement.line)) : "";
  uint32_t lines = 0;
  const auto write = [&](std::string_view line) {
    text.append(line).append(std::exchange(remark, {})).push_back('\n');
    return shift + lines++;
  };
  uint32_t ticks = 0;
  for (const Transcript::Turn& turn : turns) {
    if (turn.place.ticks > ticks) write(fmt::format("WAIT {}", turn.place.ticks - ticks));
    written_.push_back({turn.start, turn.place, statement.line, write(turn.line)});
    ticks = turn.place.ticks + 1;
  }
  if (!length) write(document.line(statement.line));
  if (length && *length > ticks && !turns.back().ends_the_battle) write(fmt::format("WAIT {}", *length - ticks));
  for (Written& written : std::span(written_).last(turns.size())) written.shift = shift + lines - 1;
  return shift + lines - 1;
}

Place Transcription::place_of(const Cursor& cursor) const {
  const Place old = cursor.place();
  const auto ahead = std::ranges::lower_bound(written_, cursor.moment(), {}, &Written::start);
  if (ahead == written_.begin()) return old;
  const Written& last = *std::prev(ahead);
  if (last.place.statement != old.statement) return {old.statement + last.shift, old.ticks};
  const uint32_t since = old.ticks - last.place.ticks - 1;
  if (since == 0 && !cursor.mid_beat()) return {old.statement + last.below, 1};
  return {old.statement + last.below + 1, since};
}

uint32_t Transcription::line_of(const Entry& entry) const {
  const auto ahead = std::ranges::upper_bound(written_, entry.moment, {}, &Written::start);
  if (ahead == written_.begin()) return entry.line;
  const Written& last = *std::prev(ahead);
  if (last.line != entry.line) return entry.line + last.shift;
  return entry.line + last.below + (last.start == entry.moment ? 0 : 1);
}

}  // namespace sandtable::history
