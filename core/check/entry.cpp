#include "core/check/entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "core/catalog/catalog.hpp"
#include "core/model/battle.hpp"
#include "core/syntax/lexer.hpp"

namespace sandtable::checking {
namespace {

bool put_deaths_of_tick(std::span<Entry> tick) {
  std::map<int64_t, size_t> fatal_blows;
  for (size_t at = 0; at < tick.size(); ++at) {
    if (tick[at].deed == Deed::kAttacked && tick[at].target_hp() <= 0) fatal_blows.emplace(tick[at].target(), at);
  }
  if (fatal_blows.empty()) return false;
  std::vector<std::pair<size_t, Entry>> placed;
  placed.reserve(tick.size());
  for (const Entry& entry : tick) {
    const auto blow =
        entry.deed == Deed::kDied ? fatal_blows.extract(entry.unit()) : decltype(fatal_blows)::node_type();
    placed.emplace_back(blow ? (2 * blow.mapped()) + 1 : 2 * placed.size(), entry);
  }
  const auto place = &std::pair<size_t, Entry>::first;
  if (std::ranges::is_sorted(placed, {}, place)) return false;
  std::ranges::sort(placed, {}, place);
  std::ranges::transform(placed, tick.begin(), &std::pair<size_t, Entry>::second);
  return true;
}

}  // namespace

bool Entry::says_the_same(const Entry& other) const {
  return deed == other.deed && values == other.values && same_ascii_word(type, other.type);
}

std::string Entry::text() const {
  const Form& form = form_of(deed);
  std::string text = fmt::format("[{}] {} ", tick, form.name);
  for (size_t at = 0; at < values.size() && !form.fields[at].empty(); ++at) {
    if (values[at] == kAbsent) continue;
    text.append(form.fields[at]).append("=");
    text.append(form.fields[at] == kTypeField ? std::string(type) : std::to_string(values[at])).append(" ");
  }
  return text;
}

std::optional<Entry> entry_of(const Battle& battle, const Event& event) {
  const auto entry = [&](Deed deed, Entry::Values values, std::string_view type = {}) {
    return Entry{.deed = deed, .tick = event.tick, .values = values, .type = type};
  };
  const auto [x, y] = event.to;
  if (event.kind == EventKind::kMapCreated) return entry(Deed::kMapCreated, {x, y});
  if (event.actor == kNobody) return {};
  const Unit& actor = battle.units[event.actor];
  switch (event.kind) {
    case EventKind::kSpawned:
      return entry(Deed::kSpawned, {actor.id, 0, x, y}, battle.catalog->types[actor.type].log_name);
    case EventKind::kMarchStarted:
      return entry(Deed::kMarchStarted, {actor.id, event.from.x, event.from.y, x, y});
    case EventKind::kMarchEnded:
      return entry(Deed::kMarchEnded, {actor.id, x, y});
    case EventKind::kMoved:
      return entry(Deed::kMoved, {actor.id, x, y});
    case EventKind::kDamaged:
      return entry(Deed::kAttacked, {actor.id, battle.units[event.target].id, event.amount, event.after});
    case EventKind::kDied:
      return entry(Deed::kDied, {actor.id});
    default:
      return {};
  }
}

UnitIndex unit_with_id(const Battle& battle, int64_t id) {
  return std::in_range<UnitId>(id) ? battle.find(static_cast<UnitId>(id)) : kNobody;
}

bool put_deaths_at_blows(std::vector<Entry>& entries) {
  bool moved = false;
  for (auto first = entries.begin(); first != entries.end();) {
    const auto end = std::find_if(first, entries.end(), [&](const Entry& entry) { return entry.tick != first->tick; });
    moved |= put_deaths_of_tick({first, end});
    first = end;
  }
  return moved;
}

}  // namespace sandtable::checking
