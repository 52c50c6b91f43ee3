#include "core/history/correspondence.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <vector>

#include "core/script/verbs.hpp"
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

Move move_of(std::string_view line, uint32_t number, std::string_view verb_typed) {
  const std::vector<std::string_view> words = words_of(line);
  const Verb* verb = find_verb(verb_typed);
  Move move{.words = folded(verb_typed), .line = number, .text = line, .plays = verb != nullptr && verb->reading.moves};
  if (move.words == "cast") move.words = "use";
  if (move.words == "end_turn") move.words = "wait";
  if (move.words == "wait" && words.size() == 2) {
    const std::string digits(words[1]);
    const char* const end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, move.times).ptr == end) return move;
  }
  for (size_t at = 1; at < words.size(); ++at) move.words += ' ' + folded(words[at]);
  return move;
}

// Until a move is made by hand, the computer's turns are mere ticks.
bool agree(const Move& a, const Move& b) {
  const auto writes_out = [](const Move& turn, const Move& tick) {
    return tick.words == "wait" && turn.words.starts_with("turn ");
  };
  return a.words == b.words || writes_out(a, b) || writes_out(b, a);
}

// Reads a text's moves only as far as they are asked for: most texts part within their first lines.
class Moves {
 public:
  explicit Moves(std::string_view text) : unread_(text) { read_next(); }

  // Null after the last.
  [[nodiscard]] const Move* current() const { return current_ ? &*current_ : nullptr; }

  void pass(uint64_t times) {
    if (!current_) return;
    current_->times -= times;
    if (current_->times == 0) read_next();
  }

 private:
  void read_next() {
    current_.reset();
    while (!current_ && !unread_.empty()) {
      const std::string_view line = take_line(unread_);
      ++number_;
      if (const std::string verb = lets_.verb_of(line); !verb.empty()) current_ = move_of(line, number_, verb);
    }
  }

  std::string_view unread_;
  uint32_t number_ = 0;
  Lets lets_;
  std::optional<Move> current_;
};

}  // namespace

Comparison compare_games(std::string_view saved, std::string_view incoming) {
  Moves ours(saved);
  Moves theirs(incoming);
  const Move* our = ours.current();
  const Move* their = theirs.current();
  bool playing = false;
  for (; our != nullptr && their != nullptr && agree(*our, *their); our = ours.current(), their = theirs.current()) {
    playing = playing || our->plays;
    const uint64_t shared = std::min(our->times, their->times);
    ours.pass(shared);
    theirs.pass(shared);
  }

  Comparison comparison;
  if (our != nullptr) {
    comparison.kind = Comparison::Kind::kBehind;
    comparison.saved_line = our->line;
    comparison.saved_text = our->text;
  }
  if (their != nullptr) {
    comparison.kind = our == nullptr ? Comparison::Kind::kContinues : Comparison::Kind::kDiffers;
    comparison.incoming_line = their->line;
    comparison.incoming_text = their->text;
  }
  if (comparison.kind == Comparison::Kind::kDiffers) comparison.same_setup = playing || (our->plays && their->plays);
  return comparison;
}

}  // namespace sandtable
