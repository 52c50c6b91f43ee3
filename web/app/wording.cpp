#include "web/app/wording.hpp"

#include <utility>

#include "core/public/battle.hpp"
#include "core/public/text.hpp"
#include "core/public/words.hpp"
#include "web/board/looks.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {

std::vector<Phrase> phrases_of(const Battle& battle, const Text& text, Color plain) {
  const TeamLooks looks(battle);
  std::vector<Phrase> phrases;
  for (Span& span : text.spans(translation())) {
    Phrase& phrase = phrases.emplace_back(Phrase{.text = std::move(span.words)});
    if (span.mark.kind == Mark::Kind::kPlain) phrase.color = plain;
    if (span.mark.kind == Mark::Kind::kTeam) phrase.color = looks[span.mark.team].bright;
    if (span.mark.kind == Mark::Kind::kNumber) phrase.font = font::kStrong;
    if (span.mark.kind == Mark::Kind::kCode) phrase.font = font::kMono;
  }
  return phrases;
}

std::string shortened(std::string_view words, size_t most_bytes) {
  size_t end = most_bytes;
  if (words.size() <= end) return std::string(words);
  while (end > 0 && (static_cast<unsigned char>(words[end]) & 0xC0U) == 0x80) --end;
  return std::string(words.substr(0, end)) + "…";
}

std::string scenario_words(std::string_view words) { return std::string(translation().of(shortened(words))); }

std::string battle_title(std::string_view title) {
  return title.empty() ? tr("Untitled battle") : scenario_words(title);
}

std::string as_sentence(const Text& text) {
  const std::string words = capitalised(translated(text));
  return words.ends_with('.') || words.ends_with('?') || words.ends_with('!') ? words : words + '.';
}

std::string how_it_ended(const Battle& battle) {
  if (battle.outcome == Outcome::kTickLimit) return tr("The battle ran out of time at tick {0}.", battle.tick);
  return as_sentence(describe_outcome(battle));
}

std::string whose_turn(const Battle& battle) {
  if (battle.over()) return how_it_ended(battle);
  const TeamIndex team = active_team(battle);
  return team == kNoTeam ? tr("Tick {0}", battle.tick) : tr("{0}’s turn", team_name(battle, team));
}

}  // namespace sandtable::web
