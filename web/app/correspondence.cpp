#include "web/app/correspondence.hpp"

#include <limits>
#include <set>
#include <utility>

#include "web/app/app.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

// No game grows by this much between two links, and the bound keeps a huge link from being read for every saved game.
constexpr size_t kMostNewBytes = size_t{256} << 10U;

// A game whose set-up has been tampered with still has nearly all of its lines.
bool is_altered_copy(std::string_view saved, std::string_view incoming) {
  std::set<std::string_view> missing;
  for_each_line(saved, [&](std::string_view line, uint32_t /*number*/) {
    if (!line.empty()) missing.insert(line);
    return true;
  });
  const size_t lines = missing.size();
  for_each_line(incoming, [&](std::string_view line, uint32_t /*number*/) {
    missing.erase(line);
    return true;
  });
  return missing.size() * 5 <= lines;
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
    if (incoming.size() > saved.text.size() + kMostNewBytes) continue;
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
                                     app.opener.open(app, saved.text, {.saved_id = saved.id});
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
