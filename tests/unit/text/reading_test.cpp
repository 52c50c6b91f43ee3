#include <fmt/format.h>

#include "core/text/unicode.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

// The first error of one line, as "column+length: message".
std::string blame_of(const std::string& line) {
  const Script script = parse("RULESET army\n" + line);
  if (script.valid()) return "";
  const Diagnostic& first = script.diagnostics.front();
  CHECK(first.line == 2);
  return fmt::format("{}+{}: {}", first.column, first.length, first.message.english());
}

TEST_CASE("reading: an error points at its word, counting characters") {
  CHECK(blame_of("  MOOVE 1 2 3") == "3+5: unknown command \"MOOVE\"; did you mean MOVE?");
  CHECK(blame_of("SPAWN soldier 1 0 0 team=синие hp=1.5") == "35+3: hp must be a whole number, not \"1.5\"");
  CHECK(blame_of("SET 1 hp=1,000 x=1") == "10+5: hp must be a whole number, not \"1,000\"");
  CHECK(blame_of("MOVE 1 2") == "9+0: y is missing");
  CHECK(blame_of("WAIT 1 2").starts_with("8+1: \"2\" is one word too many"));
  CHECK(
      blame_of("CONTROL red nobody").ends_with("the choices are human, passive, hold, greedy, tactician, strategist"));
  CHECK(blame_of("СREATE_MAP 5 5").contains("its letter С is Cyrillic"));
}

TEST_CASE("reading: a letter of the wrong alphabet is named wherever it stands") {
  for (const auto& [line, letter] : {std::pair<const char*, std::string>{"WAIT 1О", "О"},
                                     {"WAIT З", "З"},
                                     {"WAIT $х", "х"},
                                     {"DEFINE unit a frоm soldier", "о"},
                                     {"DEFINE ability a: damage target bу 1", "у"},
                                     {"DEFINE trait a: deal 200% аgainst undead", "а"}}) {
    CAPTURE(line);
    CHECK(blame_of(line).contains("its letter " + letter + " is Cyrillic"));
  }
  CHECK(blame_of("SPAWN cлон 1 0 0\nDEFINE unit слон").ends_with("its letter c is Latin; retype it as слон"));
}

TEST_CASE("reading: a wholly Russian word gets no hint about Cyrillic") {
  for (const std::string word : {"два", "сто", "семь", "орк1", "в", "о"}) {
    CHECK(blame_of("WAIT " + word).ends_with("not \"" + word + "\""));
    CHECK_FALSE(blame_of("SPAWN " + word + " 1 0 0").contains("Cyrillic"));
  }
}

TEST_CASE("reading: a letter whose accent is a character of its own is named") {
  for (const auto& [whole, apart] : {std::pair<std::string, std::string>{"синий", "синии\u0306"},
                                     {"Ёж", "Е\u0308ж"},
                                     {"café", "cafe\u0301"},
                                     {"việt", "vie\u0323\u0302t"}}) {
    CAPTURE(whole);
    const Script script =
        parse(fmt::format("RULESET army\nSPAWN soldier 1 0 0 team={}\nCONTROL {} hold", whole, apart));
    REQUIRE(script.diagnostics.size() == 1);
    CHECK(script.diagnostics[0].message.english().ends_with("one has a letter and its accent as two characters"));
    CHECK(
        blame_of(fmt::format("SPAWN {} 1 0 0\nDEFINE unit {}", apart, whole)).contains("its accent as two characters"));
  }
  CHECK(parse("RULESET army\nCONTROL синии hold\nCONTROL синии\u0306 hold").diagnostics.empty());
}

TEST_CASE("reading: teams that only look the same get a note") {
  const std::string first = "RULESET army\nSPAWN soldier 1 0 0 team=A\nSPAWN soldier 2 1 0 team=Б\n";
  CHECK(parse(first + "CONTROL б hold").diagnostics.empty());
  for (const char* line : {"SPAWN soldier 3 2 0 team=А", "CONTROL А hold"}) {
    const Script script = parse(first + line);
    REQUIRE(script.diagnostics.size() == 1);
    CHECK(script.diagnostics.front().severity == Diagnostic::Severity::kNote);
    CHECK(script.diagnostics.front().line == 4);
  }
}

TEST_CASE("reading: each limit is allowed, and one more is not") {
  for (const auto& [pattern, limit] : {std::pair<const char*, uint64_t>{"CREATE_MAP {} 1", 4096},
                                       {"REMOVE {}", 4'294'967'295},
                                       {"SET 1 strength={}", 1'000'000'000},
                                       {"SCATTER soldier {} 0 0 1 1", 2'000'000},
                                       {"WAIT {}", 1'000'000},
                                       {"VERSION {}", 2}}) {
    CHECK(blame_of(fmt::format(fmt::runtime(pattern), limit)) == "");
    CHECK(blame_of(fmt::format(fmt::runtime(pattern), limit + 1)).contains(std::to_string(limit)));
  }
  CHECK(blame_of("WAIT 18446744073709551617").contains("over the limit"));
}

TEST_CASE("reading: comments, spacing and case do not matter") {
  duel("\tset  1\tHP = 7#wounded\n// SET 1 hp=8\n# SET 1 hp=9\nExpect 1 hp=7// still");
}

TEST_CASE("reading: TITLE and NOTE keep their case and punctuation") {
  const Script script = parse("RULESET army\nLET n 3\nTITLE Round #1: $n v $m // why\nNOTE See http://a.b\nNOTE Two");
  CHECK(script.title == "Round #1: 3 v $m");
  CHECK(script.notes == std::vector<std::string>{"See http://a.b", "Two"});
  for (const std::string comment : {"\t// why", "\t# why", " #\twhy"}) {
    CHECK(parse("RULESET army\nTITLE\tRound #1" + comment).title == "Round #1");
  }
}

TEST_CASE("reading: all of a file's errors come at once, up to a cap") {
  std::string text = "RULESET army\nDEFINE unit x hp=0\nWAIT\nFINISH\nMOVE\n";
  std::vector<uint32_t> lines;
  for (const Diagnostic& error : parse(text).diagnostics) lines.push_back(error.line);
  CHECK(lines == std::vector<uint32_t>{2, 3, 5});
  for (int i = 0; i < 100; ++i) text += "MOVE\n";
  CHECK(parse(text).diagnostics.size() == 21);
  CHECK(errors_of(text).ends_with("too many errors; the rest are not shown"));
}

TEST_CASE("text: a noun agrees with its number, in English and in Russian") {
  constexpr std::string_view kPattern = "{0} {0|cell|cells}";
  Translation russian;
  russian.add("msgid \"{0} {0|cell|cells}\"\nmsgstr \"{0} {0|клетка|клетки|клеток}\"\n");
  std::string english;
  std::string translated;
  for (const int number : {0, 1, 2, 5, 11, 12, 21, 104, 111}) {
    const Text text(kPattern, {as_text(number)});
    english += text.english() + ",";
    translated += text.in(russian) + ",";
  }
  CHECK(english == "0 cells,1 cell,2 cells,5 cells,11 cells,12 cells,21 cells,104 cells,111 cells,");
  CHECK(translated == "0 клеток,1 клетка,2 клетки,5 клеток,11 клеток,12 клеток,21 клетка,104 клетки,111 клеток,");
}

TEST_CASE("text: a name is never taken for a pattern") {
  CHECK(Text("{0} and {1}", {as_text("{1}"), as_text("b")}).english() == "{1} and b");
}

TEST_CASE("text: case is folded beyond ASCII") {
  CHECK(folded("ЁЖИК Über ΩMEGA Їжак") == "ёжик über ωmega їжак");
  CHECK(capitalised("ёжик") == "Ёжик");
}

}  // namespace
}  // namespace sandtable::engine_tests
