#include "core/assist/editing.hpp"

#include <random>

#include "tests/unit/words/stage.hpp"

namespace sandtable::words_test {
namespace {

constexpr std::string_view kEdited = R"(RULESET army
LET force 6
DEFINE ability jab range=2: damage target by 5
CREATE_MAP 8 8
SPAWN soldier 1 0 0 team=синие strength=$force
)";

// One letter for each stretch: the first of its colour's name, but K for a key, N for a number, and so on.
std::string initials(std::string_view line) {
  std::string letters;
  for (const Coloured& part : colours_of(line)) letters += "ckKnN$t/."[std::to_underlying(part.colour)];
  return letters;
}

std::string help_on(std::string_view word) {
  const auto help = help_at(kEdited, kEdited.find(word) + 1, parse(kEdited).start());
  if (!help) return "";
  CHECK(kEdited.substr(help->range.start, help->range.length) == word);
  return help->usage + " | " + help->summary.english();
}

TEST_CASE("colours follow each command's row") {
  CHECK(initials("spawn vampire 4 $x -1 team=red // the count") == "cnN$NK.n/");
  CHECK(initials("CONTROL greedy greedy") == "cnk");
  CHECK(initials("FACE 1 ne") == "cNk");
  CHECK(initials("EXPECT REFUSED MOVE 1 2 3") == "ckcNNN");
  CHECK(initials("EXPECT 7 dead") == "cNk");
  CHECK(initials("TITLE Round # 2: $a // why") == "ct/");
  CHECK(initials("DEFINE unit x from y can=a,b: on hit, heal self by (2d6 + hp)") == "cknknK.n.n.kk.kkk.N.n.");
  CHECK(initials("MOOVE 1") == "nN");
}

TEST_CASE("an error's range counts bytes") {
  const std::string text = std::string(kEdited) + "SET 1 team=юг hp=много\n  MOVE 1 2 // y?\n";
  const Script script = parse(text);
  REQUIRE(script.diagnostics.size() == 2);
  const auto blamed = [&](const Diagnostic& error) {
    return text.substr(range_of(text, error).start, range_of(text, error).length);
  };
  CHECK(blamed(script.diagnostics[0]) == "много");
  CHECK(blamed(script.diagnostics[1]) == "MOVE 1 2");
}

TEST_CASE("completion in a text knows its parameters and its newest names") {
  const auto first_offer = [](const std::string& lines) {
    const std::string text = std::string(kEdited) + lines;
    const Completion completion = complete_at(text + "\nFINISH", text.size(), parse(kEdited).start());
    CHECK(text.substr(completion.start) == completion.word);
    return completion.candidates.empty() ? "" : completion.candidates.front().word;
  };
  CHECK(first_offer("SET 1 hp=$f") == "$force");
  CHECK(first_offer("DEFINE unit x can=ja") == "jab");
  CHECK(first_offer("DEFINE unit yeti hp=\nSPAWN ye") == "yeti");
  CHECK(first_offer("hel").empty());
  CHECK(first_offer("// $f").empty());
}

TEST_CASE("help at an offset explains the word in its place") {
  CHECK(help_on("CREATE_MAP") == "CREATE_MAP width height | Makes the board, once, before any unit.");
  CHECK(help_on("damage") == "damage who by amount [damage_kind] | Removes HP.");
  CHECK(help_on("range").starts_with(" | How far it reaches"));
  CHECK(help_on("$force") == " | It is 6 here.");
  CHECK(help_on("jab").contains("5 damage"));
  CHECK(help_on("синие").empty());
}

TEST_CASE("an editor gets an answer at every offset of a damaged text") {
  const Battle battle = parse(kEdited).start();
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::string text(kEdited);
    for (int cut = 0; cut < 8; ++cut) text[random() % text.size()] = " =,;:$#(\n\xd0"[random() % 10];
    const size_t offset = random() % (text.size() + 1);
    CAPTURE(text);
    const Completion completion = complete_at(text, offset, battle);
    CHECK(completion.start + completion.word.size() == offset);
    const auto help = help_at(text, offset, battle);
    CHECK((!help || (help->range.start <= offset && offset <= help->range.start + help->range.length)));
  }
}

}  // namespace
}  // namespace sandtable::words_test
