#include "core/history/correspondence.hpp"

#include "tests/unit/history/fixtures.hpp"

namespace sandtable::history_tests {

TEST_SUITE_BEGIN("history");

TEST_CASE("three exchanges by correspondence") {
  const std::string start = std::string(kDuel) + "CONTROL blue human\nCONTROL red human\n";
  std::array players{opened(start), opened(start)};
  for (size_t turn = 0; turn < 6; ++turn) {
    Session& sender = players[turn % 2];
    Session& receiver = players[1 - turn % 2];
    // Passing a turn only grows the last WAIT.
    const bool passes = turn == 2 || turn == 3;
    if (!passes) give(sender, turn % 2 == 0 ? "ATTACK 1 3" : "ATTACK 3 1");
    step(sender);

    const Comparison comparison = compare_games(receiver.text(), sender.text());
    REQUIRE(comparison.kind == Comparison::Kind::kContinues);
    CHECK(comparison.incoming_text.starts_with(passes ? "WAIT" : "ATTACK"));
    CHECK(compare_games(sender.text(), receiver.text()).kind == Comparison::Kind::kBehind);

    const Tick seen = receiver.tick();
    REQUIRE(receiver.load(sender.text()).ok());
    receiver.seek(seen);
    receiver.settle();
    CHECK_FALSE(receiver.waits_for_human());
    step(receiver);
    CHECK(receiver.waits_for_human());
    CHECK(hash_of(receiver) == hash_of(sender));
  }
}

TEST_CASE("comments, case, spacing and synonyms make no other game") {
  CHECK(compare_games("RULESET army\nSET 1 team=Синие\nCAST 1 heal 1\nWAIT 1\nEND_TURN\n",
                      "# hello\nruleset  ARMY\n\nset 1 team = синие // ours\nUSE 1 heal 1\nWAIT 2")
            .kind == Comparison::Kind::kSame);
}

TEST_CASE("a changed past names its first line") {
  const Comparison cheat =
      compare_games("RULESET army\nWAIT 1\nATTACK 1 3\n", "// mine\nRULESET army\nWAIT 2\nATTACK 1 3\n");
  CHECK(cheat.kind == Comparison::Kind::kDiffers);
  CHECK(cheat.incoming_line == 3);
  CHECK(cheat.saved_text == "ATTACK 1 3");
  CHECK(cheat.same_setup);
  CHECK_FALSE(compare_games("RULESET army\nSET 1 hp=5\nWAIT 1", "RULESET army\nSET 1 hp=6\nWAIT 1").same_setup);
}

TEST_SUITE_END();

}  // namespace sandtable::history_tests
