#include "core/syntax/lexer.hpp"

#include <doctest/doctest.h>

#include <random>

#include "core/script/draft.hpp"
#include "core/syntax/rewording.hpp"
#include "core/text/unicode.hpp"

namespace sandtable::syntax_tests {
namespace {

std::string jumble(std::mt19937& random) {
  constexpr std::array<std::string_view, 16> kPieces{"a", "Юг", "2", " ",  " ", "\t", "=", ",",
                                                     ";", ":",  "#", "//", "/", "\\", "(", "-"};
  std::string text;
  for (size_t count = random() % 12; count > 0; --count) text += kPieces[random() % kPieces.size()];
  return text;
}

TEST_CASE("lexer: the tokens are the whole line, and the reader takes the same words") {
  std::mt19937 random(1);
  const Parameters none;
  for (int round = 0; round < 3000; ++round) {
    const std::string line = (round % 3 == 0 ? "NOTE" : "") + jumble(random);
    CAPTURE(line);
    std::string whole;
    for (const Token& token : tokens_of(line)) whole += token.text;
    REQUIRE(whole == line);
    Reader reader(line, 1, none);
    const bool prose = first_word(line) == "NOTE";
    for (const std::string_view word : words_of(line)) {
      const bool first = word.data() == first_word(line).data();
      REQUIRE((prose && !first ? reader.rest() == read_prose(word) : reader.raw_word() == word));
    }
    REQUIRE(reader.done());
  }
}

TEST_CASE("lexer: any title can be written so that it reads the same") {
  for (const std::string title : {"Round # 2", "#1 battle", "No. #3", "See http://a.b"}) {
    CHECK(parse("TITLE " + title + " # a remark").title == title);
  }
  CHECK(parse("TITLE // none yet").title.empty());
  std::mt19937 random(2);
  for (int round = 0; round < 60; ++round) {
    const std::string title(trimmed("Red # Blue" + jumble(random) + " // \\# x" + jumble(random)));
    Draft draft("RULESET army\nTITLE Old\n");
    draft.declare("TITLE", title);
    REQUIRE(parse(draft.text()).title == title);
  }
}

TEST_CASE("rewording: the other words and the comment stay") {
  std::string line = "spawn  archer 1 0 0 HP = 5 team=a hp=6 // hp=7";
  put_key(line, "hp", "9");
  put_key(line, "mana", "1");
  replace_words(line, 3, 4, "2 3");
  CHECK(line == "spawn  archer 1 2 3 HP = 5 team=a hp=9 mana=1 // hp=7");
  drop_key(line, "hp");
  CHECK(line == "spawn  archer 1 2 3 team=a mana=1 // hp=7");
}

TEST_CASE("draft: a move is dropped however its verb is spelled") {
  const std::string setup = "RULESET army\nLET v ATTACK\nLET w = $V\nCREATE_MAP 3 3\n";
  for (const char* move : {"$v 1 2", "$w 1 2", "end_turn", "cast 1 heal 1"}) {
    Draft draft(setup + move + "\nSET 1 hp=1\nVERSION 2\n");
    draft.drop_moves();
    CHECK(draft.text() == setup + "VERSION 2\n");
  }
  Draft draft("RULESET army\nLET v MARCH\n$v 1 2 2\n");
  draft.impose({.parameters = {{"v", "move"}}});
  draft.drop_moves();
  CHECK(draft.text() == "RULESET army\nLET v move\n");
}

TEST_CASE("draft: a parameter is declared above its first use") {
  Draft draft("LET n 1\nSEED $n\nRULESET army\n");
  draft.declare("LET n", "5");
  CHECK(parse(draft.text()).seed == 5);
}

}  // namespace
}  // namespace sandtable::syntax_tests
