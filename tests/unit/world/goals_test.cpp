#include "core/rules/goals.hpp"

#include "core/words/goal_words.hpp"
#include "tests/unit/world/maps.hpp"

namespace sandtable::world_tests {
namespace {

std::string ending_of(std::string_view ruleset, const std::string& lines) {
  const std::string text =
      engine_tests::opening(ruleset) + "SPAWN dummy 1 0 0 team=blue\nSPAWN dummy 2 11 11 team=red\n" + lines;
  return describe_outcome(engine_tests::passes(text, Playback::kNever).battle).english();
}

TEST_CASE("a goal is judged after each action, and ends the tick") {
  const engine_tests::Run run = engine_tests::army(R"(PAINT flag 1 0 1 0
SPAWN dummy 1 0 0 team=blue
SPAWN dummy 2 0 1 team=blue
SPAWN dummy 3 9 9 team=red
GOAL blue: any allies on flag
MOVE 1 1 0
EXPECT outcome=victory winner=blue
EXPECT REFUSED MOVE 2 1 1
)");
  CHECK(describe_outcome(run.battle).english() == "victory for blue at tick 2: blue has a unit on the flag");
  engine_tests::skirmish(R"(PAINT flag 1 0 1 1
SPAWN dummy 1 0 0 team=blue
SPAWN dummy 2 0 1 team=red strength=0 reach=0
SET 1 reach=0
GOAL red: any red on flag
GOAL blue: any blue on flag
MARCH 1 5 0
MARCH 2 5 1
WAIT 5
EXPECT outcome=victory winner=blue
EXPECT 2 x=0
)");
}

TEST_CASE("a quiet battle waits for a goal that time can bring, and for no other") {
  const std::string still = "CONTROL blue passive\nCONTROL red passive\n";
  CHECK(ending_of("army", still + "GOAL red: round > 300\n") == "victory for red at tick 601: round 300 is over");
  CHECK(ending_of("skirmish", "GOAL red: round is 25 * 10\n").starts_with("victory for red at tick 250:"));
  CHECK(ending_of("skirmish", "GOAL red: round >= 1\n") == "victory for red at tick 1: round 1 has begun");
  CHECK(ending_of("army", still + "GOAL red: round > 5 and any red on flag\n").starts_with("idle at tick 3"));
  CHECK(ending_of("army", still + "GOAL red: round < 1\n").starts_with("idle at tick 3"));
  CHECK(ending_of("army", still + "RULE tick_limit 20\nGOAL red: round > 50\n").starts_with("tick_limit"));
}

TEST_CASE("the first goal that is true wins, and only for a team that stands") {
  CHECK(ending_of("skirmish", "GOAL red: round > 2\nGOAL blue: round > 2\n").starts_with("victory for red"));
  CHECK(ending_of("skirmish", "SPAWN dummy 3 5 5 team=green\nREMOVE 3\nGOAL green: round > 2\n").starts_with("idle"));
}

TEST_CASE("a goal holds from its line on, and an edit opens the battle again") {
  engine_tests::army(R"(PAINT flag 0 0 0 0
SPAWN dummy 1 0 0 team=blue
SPAWN dummy 2 9 9 team=red
MOVE 1 1 0
GOAL blue: any blue on flag
WAIT 2
EXPECT outcome=unfinished
MOVE 1 0 0
EXPECT outcome=victory
SET 1 x=4
WAIT 2
EXPECT outcome=unfinished
)");
}

TEST_CASE("goals that are counted unit by unit agree with a fresh count") {
  int met = 0;
  for (uint64_t seed = 0; seed < 30; ++seed) {
    Random random(seed);
    const std::string text = random_map(random, seed % 2 == 0 ? "army" : "skirmish", 10, 10, "......fs!l") +
                             fmt::format(R"(SEED {}
RULE infection_converts on
DEFINE unit chief from wizard: aura warded for allies within 1
SCATTER chief 1 0 0 9 9 team=blue order=advance
SCATTER vampire 3 0 0 9 9 team=blue order=advance
SCATTER warlock 2 0 0 9 9 team=red order=advance
SCATTER warrior 3 0 0 9 9 team=red order=advance
GOAL blue: count of red with chilled + count of enemies on flag + count of blue with {} > 4
GOAL red: not any blue with chief or count of red with demon > 2
)",
                                         seed, seed % 3 == 0 ? "warded" : "wolf");
    INFO(text);
    const Battle battle = engine_tests::passes(text, 12).battle;
    const auto holds_now = [&](const Goal& goal) {
      return holds(battle, goal) && battle.teams.living(battle.teams.find(goal.team)) != 0;
    };
    CHECK(battle.muster.met.has_value() == std::ranges::any_of(goals_of(battle), holds_now));
    met += battle.muster.met ? 1 : 0;
  }
  CHECK(met > 5);
}

TEST_CASE("a goal is put in words") {
  for (const auto& [condition, words] : std::vector<std::pair<std::string, std::string>>{
           {"any red on bridge with archer and round <= 6",
            "red has an Archer on the bridge and it is round 6 at the latest"},
           {"not any enemies with undead", "the enemy has no unit with Undead left"},
           {"count of red on hill > 1", "red has at least 2 units on the hill"},
           {"count of blue without undead < 2", "blue has at most 1 unit without Undead"},
           {"count of red > count of blue", "number of units of Red > number of units of Blue"},
       }) {
    const Script script = parse("RULESET army\nGOAL red: " + condition);
    CHECK(goal_phrase(*script.catalog, script.catalog->goals.at(0)).english() == words);
  }
}

TEST_CASE("what is wrong with a goal is said") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"GOAL red any red on flag", "\":\""},
      {"GOAL red: round", "not a condition"},
      {"GOAL red: hp > 5", "belongs to no one unit"},
      {"GOAL red: any enemies within 2", "no unit to measure from"},
      {"GOAL red: any red on flga", "did you mean flag"},
      {"GOAL red: d6 > 3", "dice"},
      {"EXPECT REFUSED GOAL red: round > 2", "never refuse"},
  };
  for (const auto& [line, message] : cases) {
    const std::string errors = engine_tests::errors_of(engine_tests::opening("army") + line + '\n');
    INFO(line, " gave ", errors);
    CHECK(errors.contains(message));
  }
  CHECK(engine_tests::army("SPAWN dummy 1 0 0 team=green\nGOAL grean: round > 2\n")
            .messages(Diagnostic::Severity::kWarning)
            .contains("did you mean green"));
}

}  // namespace
}  // namespace sandtable::world_tests
