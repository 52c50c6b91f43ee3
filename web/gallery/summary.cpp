#include "web/gallery/summary.hpp"

#include <algorithm>
#include <map>
#include <new>
#include <ranges>
#include <vector>

#include "core/public/scenario.hpp"
#include "core/public/session.hpp"
#include "core/public/text.hpp"
#include "core/public/words.hpp"
#include "web/app/wording.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web::gallery {
namespace {

// Enough to place 100,000 units. Of a larger set-up, the card shows as much as that.
constexpr int64_t kWorkOfSetup = 600'000;

using Members = std::map<size_t, uint64_t>;  // by type

Text side_of(const Battle& battle, const Members& members) {
  const auto& [type, count] = *std::ranges::max_element(members, {}, &Members::value_type::second);
  Text most = display_name(battle.catalog->types[type]);
  if (count > 1) most = say("{0} ×{1}", most, count);
  return members.size() == 1 ? most : say("{0} and others", most);
}

Text sides_of(const Battle& battle) {
  std::map<TeamIndex, Members> teams;
  battle.for_each_living([&](UnitIndex index) { ++teams[battle.units[index].team][battle.units[index].type]; });
  if (teams.empty()) return say("An empty board, {0} × {1}", battle.board.width(), battle.board.height());
  const Text first = side_of(battle, teams.begin()->second);
  return teams.size() == 1 ? first : say("{0} against {1}", first, side_of(battle, std::next(teams.begin())->second));
}

}  // namespace

std::optional<Summary> Summary::of(std::string_view text) try {
  const Script script = parse(text);
  if (std::ranges::contains(script.diagnostics, Diagnostic::Severity::kError, &Diagnostic::severity)) return {};
  Playback setup(script);
  Work work(kWorkOfSetup);
  setup.advance(script, nullptr, work, 1, history::setup_length(script));
  return Summary{.title = shortened(script.title),
                 .sides = sides_of(setup.battle()),
                 .note = script.notes.empty() ? "" : shortened(script.notes.front()),
                 .ruleset = script.ruleset,
                 .recorded = Recorded(script),
                 .thumbnail = Thumbnail(setup.battle())};
} catch (const std::bad_alloc&) {
  return {};
}

std::string Summary::name() const { return title.empty() ? translated(sides) : scenario_words(title); }

bool Filter::admits(const Summary& summary) const {
  if (ruleset && ruleset != summary.ruleset) return false;
  if (words.empty()) return true;
  const std::string all =
      folded(summary.name() + '\n' + scenario_words(summary.note) + '\n' + translated(summary.sides));
  return std::ranges::all_of(std::views::split(folded(words), ' '),
                             [&](auto word) { return all.contains(std::string_view(word)); });
}

}  // namespace sandtable::web::gallery
