#include "core/history/correspondence.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "core/history/document.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

// A command in one spelling. Each tick of a WAIT counts as a command, however the lines divide them.
struct Move {
  std::string words;
  uint64_t times = 1;
  uint32_t line = 0;
  std::string_view text;
  bool plays = false;
};

Move move_of(std::string_view line, uint32_t number, const std::vector<std::string_view>& words) {
  constexpr std::array<std::string_view, 6> kPlaying{"move", "face", "attack", "use", "wait", "finish"};
  Move move{.words = folded(words[0]), .line = number, .text = line};
  if (move.words == "cast") move.words = "use";
  if (move.words == "end_turn") move.words = "wait";
  move.plays = std::ranges::find(kPlaying, move.words) != kPlaying.end();
  if (move.words == "wait" && words.size() == 2) {
    const std::string digits(words[1]);
    const char* const end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, move.times).ptr == end) return move;
  }
  for (size_t at = 1; at < words.size(); ++at) move.words += ' ' + folded(words[at]);
  return move;
}

std::vector<Move> moves_of(std::string_view text) {
  std::vector<Move> moves;
  for_each_line(text, [&](std::string_view line, uint32_t number) {
    if (const auto words = history::words_of(line); !words.empty()) moves.push_back(move_of(line, number, words));
    return true;
  });
  return moves;
}

}  // namespace

Comparison compare_games(std::string_view saved, std::string_view incoming) {
  std::vector<Move> ours = moves_of(saved);
  std::vector<Move> theirs = moves_of(incoming);
  auto our = ours.begin();
  auto their = theirs.begin();
  bool playing = false;
  while (our != ours.end() && their != theirs.end() && our->words == their->words) {
    playing = playing || our->plays;
    const uint64_t shared = std::min(our->times, their->times);
    our->times -= shared;
    their->times -= shared;
    if (our->times == 0) ++our;
    if (their->times == 0) ++their;
  }

  Comparison comparison;
  if (our != ours.end()) {
    comparison.kind = Comparison::Kind::kBehind;
    comparison.saved_line = our->line;
    comparison.saved_text = our->text;
  }
  if (their != theirs.end()) {
    comparison.kind = our == ours.end() ? Comparison::Kind::kContinues : Comparison::Kind::kDiffers;
    comparison.incoming_line = their->line;
    comparison.incoming_text = their->text;
  }
  if (comparison.kind == Comparison::Kind::kDiffers) comparison.same_setup = playing || (our->plays && their->plays);
  return comparison;
}

}  // namespace sandtable
