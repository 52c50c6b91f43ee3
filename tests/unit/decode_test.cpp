#include "core/text/decode.hpp"

#include <doctest/doctest.h>

namespace sandtable {
namespace {

using namespace std::string_literals;

constexpr std::string_view kNotText =
    "0: this is not text in UTF-8, UTF-16, UTF-32 or Windows-1251: it is a binary file, is cut short, or was added to "
    "in another encoding";

std::string decoded(std::string bytes) {
  const auto text = decode(std::move(bytes));
  return text ? *text : std::to_string(text.error().line) + ": " + text.error().message.english();
}

template <typename Unit>
std::string bytes_of(std::basic_string_view<Unit> text, bool big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (size_t i = 0; i < sizeof unit; ++i)
      bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof unit - 1 - i : i));
  }
  return bytes;
}

TEST_CASE("decode: clean text comes back in the same buffer") {
  std::string text = "CREATE_MAP 10 10\n\tSPAWN warrior 1 0 0 // ~ the first\n";
  const void* buffer = text.data();
  const auto result = decode(std::move(text));
  CHECK(static_cast<const void*>(result->data()) == buffer);
  CHECK(decoded("").empty());
}

TEST_CASE("decode: every kind of line end keeps the line numbers") {
  for (const std::string end : {"\n", "\r\n", "\r", "\r\r\n", "\u2028"}) {
    CHECK(decoded(std::string("A").append(end).append(end).append("B").append(end).append("C")) == "A\n\nB\nC");
  }
  CHECK(decoded("A\r\nB\nC\r\n\x1a") == "A\nB\nC\n");
}

TEST_CASE("decode: UTF-16 and UTF-32, with a byte order mark or without") {
  constexpr std::u16string_view kUtf16 = u"\ufeffTITLE Бой 🐺\r\nWAIT 1";
  constexpr std::u32string_view kUtf32 = U"\ufeffTITLE Бой 🐺\r\nWAIT 1";
  for (const bool big_endian : {false, true}) {
    for (const size_t start : {0, 1}) {
      CHECK(decoded(bytes_of(kUtf16.substr(start), big_endian)) == "TITLE Бой 🐺\nWAIT 1");
      CHECK(decoded(bytes_of(kUtf32.substr(start), big_endian)) == "TITLE Бой 🐺\nWAIT 1");
    }
  }
  CHECK(decoded(bytes_of<char16_t>(u"СREATE_MAP", false)) == "СREATE_MAP");
  CHECK(decoded(bytes_of(kUtf16, false) + "\n") == "TITLE Бой 🐺\nWAIT 1");
  CHECK(decoded(bytes_of<char16_t>(u"A\xd83d B", false)) == kNotText);
  CHECK(decoded(bytes_of(kUtf16, false) + "F") == kNotText);
  for (const char* added : {"FINISH\r\n", "WAIT 10\r\n"}) {
    CHECK(decoded(bytes_of<char16_t>(u"WAIT 1\r\n", false) + added) == kNotText);
  }
}

TEST_CASE("decode: Windows-1251, also beside UTF-8") {
  CHECK(decoded("// \xc1\xee\xe9 \xb9\x31 \x97 \xa8\xe6\r\nSET 1 team=\xff") == "// Бой №1 — Ёж\nSET 1 team=я");
  CHECK(decoded("// Бой\n// \xc1\xee\xe9\nWAIT\xa0\x31") == "// Бой\n// Бой\nWAIT 1");
  CHECK(decoded("WAIT 1 // caf\xe9") == "WAIT 1 // cafй");
}

TEST_CASE("decode: a word or two of Windows-1251 are enough, in a text of any length") {
  CHECK(decoded("SET 1 team=\xde\xe3\nSET 2 team=\xd1\xe5\xe2\xe5\xf0") == "SET 1 team=Юг\nSET 2 team=Север");
  CHECK(decoded("SET 1 team=\xb8\xe6\n\0"s) == "SET 1 team=ёж\n");
  std::string bytes = "NOTE ";
  std::string text = bytes;
  for (int i = 0; i < 5000; ++i) {
    bytes += "\xb9\xff";
    text += "№я";
  }
  CHECK(decoded(bytes) == text);
  CHECK(decoded(text) == text);
}

TEST_CASE("decode: a name that may be in another code page is not guessed at") {
  const auto text = decode("WAIT 1\nSET 1 team=caf\xe9 hp=1");
  REQUIRE(!text);
  CHECK(text.error().line == 2);
  CHECK(text.error().column == 12);
  CHECK(text.error().message.english().contains("\"cafй\" mixes Latin and Cyrillic"));
}

TEST_CASE("decode: what cannot be seen does not matter") {
  CHECK(decoded("\ufeffWAIT\u00a01\u200b\n\ufeffWA\u00adIT\u202f2\u200d\n\u202aspeed\u3000−2") ==
        "WAIT 1\nWAIT 2\nspeed -2");
  CHECK(decoded("TITLE 👩\u200d🚀") == "TITLE 👩\u200d🚀");
  CHECK(decoded("\x1b[01;31m\x1b[KWAIT\x1b[m 1") == "WAIT 1");
  CHECK(decoded("TITLE \x1b[2J\u009b") == "TITLE \ufffd[2J\ufffd");
}

TEST_CASE("decode: Markdown fences go, and nothing else does") {
  CHECK(decoded("```text\r\nWAIT 1\r\n```\r\nFINISH") == "\nWAIT 1\n\nFINISH");
  CHECK(decoded("  ````\nWAIT 1\n  ```` \n") == "\nWAIT 1\n\n");
  CHECK(decoded("```RULESET army\nFINISH```") == "RULESET army\nFINISH");
  CHECK(decoded("```FINISH```") == "FINISH");
  CHECK(decoded("```sandtable duel.txt\nWAIT 1\n```") == "\nWAIT 1\n");
  CHECK(decoded("~~~ text\nWAIT 1\n~~~~\n") == "\nWAIT 1\n\n");
  CHECK(decoded("TITLE ~~~ Duel ~~~") == "TITLE ~~~ Duel ~~~");
  CHECK(decoded("NOTE type `help`") == "NOTE type `help`");
}

TEST_CASE("decode: what is not plain text is named") {
  CHECK(decoded("{\\rtf1\\ansi WAIT 1}") == "0: this file is in RTF format; save the scenario as plain text");
  CHECK(decoded("```{\\rtf1 WAIT 1}```").contains("RTF"));
  CHECK(decoded("\ufeff%PDF-1.7").contains("PDF format"));
  CHECK(decoded("PK\3\4\0\0"s).contains("ZIP"));
  CHECK(decoded("\177ELF\2\1\1\0\0\0"s) == kNotText);
  CHECK(decoded("WAIT 1\nWAIT 2\n" + bytes_of<char16_t>(u"FINISH\r\n", false)) == kNotText);
}

}  // namespace
}  // namespace sandtable
