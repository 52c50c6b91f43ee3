#include "web/app/correspondence.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <set>
#include <utility>

#include "web/app/app.hpp"
#include "web/app/opening.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

std::set<std::string_view> lines_of(std::string_view text) {
  std::set<std::string_view> lines;
  for (const auto line : std::views::split(text, '\n')) lines.emplace(line.begin(), line.end());
  lines.erase("");
  return lines;
}

// A game whose set-up has been tampered with still has nearly all of its lines.
bool is_altered_copy(std::string_view saved, std::string_view incoming) {
  const std::set<std::string_view> ours = lines_of(saved);
  const std::set<std::string_view> theirs = lines_of(incoming);
  const auto shared = std::ranges::count_if(ours, [&](std::string_view line) { return theirs.contains(line); });
  return static_cast<size_t>(shared) * 5 >= ours.size() * 4;
}

std::pair<uint32_t, bool> closeness(const Relative& relative) {
  const bool same = relative.comparison.kind == Comparison::Kind::kSame;
  const uint32_t line = relative.comparison.incoming_line;
  return {same || line == 0 ? std::numeric_limits<uint32_t>::max() : line, relative.is_continued()};
}

Tick last_tick_of(std::string_view text) {
  Tick tick = 1;
  for (const Statement& statement : parse(text).statements) {
    if (const auto* wait = std::get_if<command::Wait>(&statement.command)) tick += wait->ticks;
  }
  return tick;
}

}  // namespace

std::optional<Relative> find_relative(std::string_view incoming) {
  std::optional<Relative> best;
  for (storage::SavedBattle& saved : storage::saved_battles().battles) {
    Comparison comparison = compare_games(saved.text, incoming);
    if (!comparison.same_setup && !is_altered_copy(saved.text, incoming)) continue;
    Relative relative{.saved = std::move(saved), .comparison = std::move(comparison)};
    if (!best || closeness(relative) > closeness(*best)) best = std::move(relative);
  }
  return best;
}

void follow_up(App& app, const Relative& relative) {
  if (app.session.script().ruleset == Ruleset::kSkirmish) return;
  const Comparison& parting = relative.comparison;
  const ui::ToastAction open_saved{.label = tr("Open mine"), .run = [&app, saved = relative.saved] {
                                     open_scenario(app, saved.text, {.saved_id = saved.id});
                                   }};
  switch (parting.kind) {
    case Comparison::Kind::kSame:
      break;
    case Comparison::Kind::kContinues:
      app.session.seek(last_tick_of(relative.saved.text));
      app.pacer.replay(app);
      ui::toast(ui::Tone::kNews, tr("This link continues your saved game. Here are the new moves."));
      break;
    case Comparison::Kind::kBehind:
      ui::toast(ui::Tone::kNews, tr("Your saved game has gone further than this link."), open_saved);
      break;
    case Comparison::Kind::kDiffers:
      ui::toast(ui::Tone::kError,
                tr("This link differs from your saved game in the past. Its line {0} is “{1}”, where yours has “{2}”.",
                   parting.incoming_line, parting.incoming_text, parting.saved_text),
                open_saved);
      break;
  }
}

}  // namespace sandtable::web
