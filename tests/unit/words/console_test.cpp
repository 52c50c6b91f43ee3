#include <random>

#include "core/assist/completion.hpp"
#include "core/assist/help.hpp"
#include "tests/unit/words/stage.hpp"

namespace sandtable::words_test {
namespace {

const Battle& night_raid() {
  static const Stage scene =
      stage(kArmy, {"SPAWN soldier 16 9 7 team=red", "SPAWN vampire 4 8 6 team=blue", "SPAWN rogue 7 9 6 team=red",
                    "SPAWN wizard 12 0 0 team=blue", "CONTROL red passive", "END_TURN"});
  return scene.battle;
}

std::string offered(std::string_view typed) {
  std::string words;
  for (const Candidate& candidate : complete(night_raid(), typed).candidates)
    words += (words.empty() ? "" : " ") + candidate.word;
  return words;
}

std::string answer(std::string_view line) {
  const auto page = *answer_query(night_raid(), line);
  return page ? plain_text(*page) : page.error().english();
}

TEST_CASE("completion knows each place in a command") {
  CHECK(offered("ma") == "MARCH");
  CHECK(offered("spawn va") == "vampire");
  CHECK(offered("SPAWN vampire ") == "17");
  CHECK(offered("SPAWN vampire 17 0 1 ma") == "max_hp= mana= max_mana=");
  CHECK(offered("SPAWN vampire 17 0 1 hp=5 team=") == "red blue");
  CHECK(offered("SET 4 mount=") == "horse pegasus none");
  CHECK(offered("MOVE ") == "4 12 16 7");
  CHECK(offered("ATTACK 4 ") == "16 7");
  CHECK(offered("USE 4 ") == "melee infect");
  CHECK(offered("RULE dist") == "distance");
  CHECK(offered("RULE distance ") == "chebyshev euclidean");
  CHECK(offered("CONTROL red t") == "tactician");
  CHECK(offered("EXPECT outcome=v") == "victory");
  CHECK(offered("EXPECT 4 de") == "dead");
  CHECK(offered("EXPECT REFUSED USE 4 i") == "infect");
  CHECK(offered("catalog necro") == "necromancer");
  CHECK(offered("MOVE 4 1 1 ").empty());
  CHECK(offered("// ma").empty());
}

TEST_CASE("completion knows DEFINE") {
  CHECK(offered("DEFINE s") == "spell status stat");
  CHECK(offered("DEFINE unit x fr") == "from");
  CHECK(offered("DEFINE spell x from f") == "fireball frost");
  CHECK(offered("DEFINE unit x hp=5 can=melee,inf") == "infect");
  CHECK(offered("DEFINE unit x has=dr") == "drain");
  CHECK(offered("DEFINE design x parts=human,cl") == "club");
  CHECK(offered("DEFINE ability x pick=w") == "weakest wounded");
  CHECK(offered("DEFINE ability x: da") == "damage");
  CHECK(offered("DEFINE ability x: heal allies ") == "within");
  CHECK(offered("DEFINE ability x: heal allies within 2 by 50% of de") == "dealt");
  CHECK(offered("DEFINE ability x: damage target by 5 ") == "physical magical pure with");
  CHECK(offered("DEFINE ability x: damage target by 5, give target ch") == "chilled");
  CHECK(offered("DEFINE trait x: dodge 5%; on wa") == "watched_death");
  CHECK(offered("DEFINE trait x: on hit, rec") == "recharge");
  CHECK(offered("DEFINE trait x: deal 200% against un") == "undead");
}

TEST_CASE("the hint follows the line") {
  const Completion infect = complete(night_raid(), "USE 4 inf");
  CHECK(infect.start == 6);
  CHECK(infect.insertion() == "infect ");
  CHECK(infect.usage == "target");
  CHECK(infect.hint.english() ==
        "Turns an adjacent unit into its own kind. Not on a unit with Cursed. In reach: 16, 7");
  CHECK(complete(night_raid(), "SPAWN rogue 9 ").usage == "x y [key=value…]");
  CHECK(complete(night_raid(), "RULE counterattack ").hint.english().ends_with("It is 50 now."));
}

TEST_CASE("Tab adds what the candidates share, and never a part of a letter") {
  CHECK(complete(night_raid(), "spawn war").insertion() == "war");
  CHECK(complete(night_raid(), "spawn_s").insertion() == "SPAWN_SWORDSMAN ");
  CHECK(complete(night_raid(), "SET 4 max").insertion() == "max_");
  CHECK(complete(night_raid(), "SET 4 str").insertion() == "strength=");
  CHECK(complete(night_raid(), "zzz").insertion() == "zzz");
  const Stage scene = stage(kArmy, {"DEFINE unit лев from soldier", "DEFINE unit лед from soldier"});
  CHECK(complete(scene.battle, "SPAWN Л").insertion() == "ле");
}

TEST_CASE("any jumble of words gets an answer") {
  const Lines words{"USE", "ATTACK", "DEFINE", "EXPECT", "REFUSED", "RULE", "SET",    "help",  "catalog", "4",
                    "7",   "99",     "unit",   "spell",  "trait",   "on",   "infect", "steps", "can",     "from",
                    "=",   ",",      ";",      ":",      "$x",      "[",    "50%",    "\xd0",  "summon",  "allies"};
  std::mt19937 random(1);
  for (int round = 0; round < 1500; ++round) {
    std::string line;
    for (size_t count = random() % 7; count > 0; --count)
      line += words[random() % words.size()] + (random() % 5 == 0 ? "" : " ");
    CAPTURE(line);
    const Completion completion = complete(night_raid(), line);
    CHECK(line.substr(completion.start) == completion.word);
    CHECK(completion.insertion().size() >= completion.word.size());
    CHECK_NOTHROW(answer_query(night_raid(), line));
  }
}

TEST_CASE("help answers on every topic that it offers") {
  CHECK(!answer_query(night_raid(), "MOVE 4 1 1"));
  CHECK(answer("help").contains("MOVE unit x y"));
  CHECK(answer("HELP move") == "MOVE unit x y\n// Moves a unit in its team's turn.\nMOVE 3 6 5\n");
  CHECK(answer("help RULE steps").ends_with("It is 4 now. The default in army is 4.\n"));
  CHECK(answer("help vampire").contains("DEFINE unit vampire"));
  CHECK(answer("help marhc").ends_with("did you mean MARCH?"));
  for (const std::string_view topic : help_topics({}))
    CHECK_MESSAGE(answer_query(night_raid(), "help " + std::string(topic))->has_value(), topic);
  const std::vector<ConsoleWord> own{{"undo", "", Text::verbatim("Takes it back.")}};
  CHECK(plain_text(**answer_query(night_raid(), "help", own)).contains("Takes it back."));
  CHECK(complete(night_raid(), "un", own).insertion() == "undo ");
}

TEST_CASE("every example in help is well formed") {
  const auto check_all = [](const std::vector<Term>& terms, const std::string& before) {
    for (const Term& term : terms) {
      if (term.example.empty() || term.word == "RULESET" || term.word == "CREATE_MAP") continue;
      const std::string opening(term.word == "FACE" ? kSquads : kArmy);
      CHECK_MESSAGE(parse(opening + before + example_of(term, *night_raid().catalog)).valid(), term.example);
    }
  };
  check_all(all_commands(), "");
  check_all(definition_kinds(), "");
  check_all(trait_clauses(), "DEFINE trait x: ");
  check_all(effect_verbs(), "DEFINE ability x: ");
}

}  // namespace
}  // namespace sandtable::words_test
