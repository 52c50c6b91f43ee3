#include "web/app/correspondence.hpp"

#include <limits>
#include <set>
#include <tuple>
#include <utility>

#include "core/public/games.hpp"
#include "core/public/text.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/opening.hpp"
#include "web/app/recorded.hpp"
#include "web/app/wording.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

using Kind = Relative::Kind;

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

std::string excerpt_of(std::string_view line) { return shortened(line, 160); }

bool only_plays_or_talks(const Script& script, std::string_view line, uint32_t number) {
  const auto parsed = parse_line(script, line, number);
  if (!parsed) return false;
  if (parsed->declaration) {
    const std::string words = folded(trimmed(line));
    return words.starts_with("note") || words.starts_with("title");
  }
  if (!parsed->statement) return true;
  const auto* control = std::get_if<command::Control>(&parsed->statement->command);
  return is_move(parsed->statement->command) || (control != nullptr && control->who == Controller::kHuman);
}

// Moves the parting on to the first new line that changes the battle itself, if there is one.
bool find_amendment(const Session& incoming, Comparison& parting) {
  bool found = false;
  for_each_line(incoming.text(), [&](std::string_view line, uint32_t number) {
    found = number >= parting.incoming_line && !only_plays_or_talks(incoming.script(), line, number);
    if (found) {
      parting.incoming_line = number;
      parting.incoming_text = line;
    }
    return !found;
  });
  return found;
}

Kind kind_of(const Session& incoming, const Recorded& saved, Comparison& parting) {
  if (parting.kind == Comparison::Kind::kSame) return Kind::kSame;
  if (parting.kind == Comparison::Kind::kBehind) return Kind::kEarlier;
  if (parting.kind == Comparison::Kind::kContinues) {
    if (!find_amendment(incoming, parting)) return Kind::kNextMoves;
    return saved.has_moves ? Kind::kAmended : Kind::kChangedCopy;
  }
  if (!saved.has_moves) return Kind::kChangedCopy;
  // Many people play one mission, and none of them against another.
  if (mission_of(incoming)) return Kind::kRematch;
  if (!Recorded(incoming.script()).falls_short_of(saved)) return Kind::kRewritten;
  return parting.same_setup ? Kind::kRematch : Kind::kChangedCopy;
}

// A game that the link could be the answer to comes first, and then the one that agrees with it for longest.
std::tuple<bool, uint32_t, bool> closeness(const Relative& relative, uint32_t first_difference) {
  const bool answers = relative.kind == Kind::kSame || (relative.has_moves && relative.kind <= Kind::kRewritten);
  return {answers, first_difference == 0 ? std::numeric_limits<uint32_t>::max() : first_difference,
          relative.kind <= Kind::kNextMoves};
}

}  // namespace

std::optional<Relative> find_relative(const Session& incoming) {
  std::optional<Relative> best;
  std::tuple<bool, uint32_t, bool> closest;
  for (const storage::SavedBattle& saved : storage::saved_battles().battles) {
    const std::string& text = saved.contents.text;
    if (incoming.text().size() > text.size() + kMostNewBytes) continue;
    Comparison parting = compare_games(text, incoming.text());
    if (!parting.same_setup && !is_altered_copy(text, incoming.text())) continue;
    const uint32_t first_difference = parting.incoming_line;
    const Recorded recorded(parse(text));
    const Kind kind = kind_of(incoming, recorded, parting);
    Relative relative{.id = saved.id,
                      .kind = kind,
                      .parting = std::move(parting),
                      .last_tick = recorded.last_tick,
                      .has_moves = recorded.has_moves};
    if (best && closeness(relative, first_difference) <= closest) continue;
    closest = closeness(relative, first_difference);
    best = std::move(relative);
  }
  return best;
}

void follow_up(App& app, const Relative& relative, bool replays) {
  if (app.session.script().ruleset == Ruleset::kSkirmish) return;
  const uint32_t line = relative.parting.incoming_line;
  const std::string theirs = excerpt_of(relative.parting.incoming_text);
  const auto tell = [&](ui::Tone tone, std::string message) {
    ui::toast(tone, std::move(message),
              {.label = tr("Open mine"), .run = [&app, id = relative.id] { open_saved(app, id); }});
  };
  switch (relative.kind) {
    case Kind::kSame:
      break;
    case Kind::kNextMoves:
      if (replays) {
        app.session.seek(relative.last_tick);
        app.pacer.replay(app);
        ui::toast(ui::Tone::kNews, tr("This link continues your saved game. Here are the new moves."));
      } else {
        ui::toast(ui::Tone::kNews, tr("This link continues your saved game, and opens at a moment of its own."),
                  {.label = tr("Latest move"), .run = [&app] { seek_end(app); }});
      }
      break;
    case Kind::kAmended:
      tell(ui::Tone::kError,
           tr("This link goes on from your saved game, but also changes the battle. Its line {0} is “{1}”.", line,
              theirs));
      break;
    case Kind::kRewritten:
      tell(ui::Tone::kError,
           tr("This link differs from your saved game in the past. Its line {0} is “{1}”, where yours has “{2}”.", line,
              theirs, excerpt_of(relative.parting.saved_text)));
      break;
    case Kind::kEarlier:
      tell(ui::Tone::kNews, tr("Your saved game has gone further than this link."));
      break;
    case Kind::kRematch:
      tell(ui::Tone::kNews, tr("This link is another game from the set-up of one that you have saved. They part at its "
                               "line {0}, and yours is kept.",
                               line));
      break;
    case Kind::kChangedCopy:
      tell(ui::Tone::kWarning,
           tr("This link is a changed copy of a battle that you have saved. Its line {0} is “{1}”. Yours is kept.",
              line, theirs));
      break;
  }
}

}  // namespace sandtable::web
