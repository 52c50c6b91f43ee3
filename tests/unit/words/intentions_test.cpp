#include "core/words/intentions.hpp"

#include "core/rules/turns.hpp"
#include "core/script/state.hpp"
#include "core/words/names.hpp"
#include "tests/unit/scenario.hpp"
#include "tests/unit/words/stage.hpp"

namespace sandtable::words_test {
namespace {

std::string first_units_intent(std::string_view opening, const Lines& lines) {
  return explain_intent(stage(opening, lines).battle, 0).english();
}

TEST_CASE("a skirmisher says what it will do and why") {
  const auto intent = [](const Lines& lines) { return first_units_intent(kSkirmish, lines); };
  CHECK(intent({"SPAWN warrior 1 1 1", "SPAWN warrior 2 0 1", "SPAWN archer 3 2 1 hp=5"}) ==
        "Will attack Archer 3: it has the least HP of those in range.");
  CHECK(intent({"SPAWN archer 1 0 0", "SPAWN warrior 2 3 0", "WAIT 1", "SPAWN warrior 3 2 2"}) ==
        "Will shoot Warrior 2: it keeps to its last target.");
  CHECK(intent({"SPAWN warrior 1 0 0", "SPAWN warrior 2 9 9", "MARCH 1 5 0"}) ==
        "Will step to (1, 0) on its march to (5, 0): it has no target in range.");
  CHECK(intent({"SPAWN warrior 1 0 0 order=advance", "SPAWN warrior 2 9 9"}) ==
        "Will step to (1, 1), toward the nearest enemy, Warrior 2.");
  CHECK(intent({"SPAWN warrior 1 0 0 team=a", "SPAWN warrior 2 1 0 team=a", "MARCH 1 5 0"}) ==
        "Will wait: its way through (1, 0) is blocked.");
  CHECK(intent({"SPAWN warrior 1 0 0", "SPAWN warrior 2 9 9"}) ==
        "Will wait: it has no target in range, and no order to move.");
}

TEST_CASE("an intent gives no roll away") {
  for (const char* seed : {"SEED 1", "SEED 2", "SEED 3"}) {
    CHECK(first_units_intent(kSkirmish, {seed, "SPAWN swordsman 1 1 1", "SPAWN warrior 2 0 1",
                                         "SPAWN warrior 3 2 1"}) == "Will use Slash on a random target in range.");
  }
}

TEST_CASE("where teams take turns, the intent is the controller's") {
  const auto intent = [](const std::string& line) {
    return first_units_intent(kArmy, {"SPAWN soldier 1 0 0 team=blue", "SPAWN soldier 2 1 0 team=red", line});
  };
  CHECK(intent("CONTROL blue hold") == "Will attack Soldier 2. Hold: Never moves, and attacks in melee when it can.");
  CHECK(intent("CONTROL blue human") == "Waits for orders: it may move, then act.");
  CHECK(intent("ATTACK 1 2") == "Is done for this turn.");
  CHECK(intent("END_TURN").starts_with("Waits for the turn of Blue."));
}

TEST_CASE("an intent allows for those who act first") {
  const Stage scene =
      stage(kSkirmish, {"RULE dead_act off", "SPAWN warrior 1 3 1 team=a", "SPAWN archer 2 0 0 team=a range=9",
                        "SPAWN warrior 3 3 0 team=b hp=1", "SPAWN warrior 4 6 0 team=b"});
  CHECK(explain_intent(scene.battle, 1).english().starts_with("Will shoot Warrior 4"));
  CHECK(explain_intent(scene.battle, 2).english() == "Will fall before its turn comes.");
}

// The words in which an intent names the first thing that the unit did in a tick; empty if it names no such thing.
std::string first_deed(const Battle& battle, UnitIndex unit, const std::vector<Record>& records) {
  for (const Record& record : records) {
    const Event& event = record.event;
    if (event.actor != unit) continue;
    if (event.kind == EventKind::kMoved) return " to " + cell_name(event.to).english();
    const bool blow = event.kind == EventKind::kDamaged && event.origin <= Origin::kShot;
    if (blow || (event.kind == EventKind::kSquadStruck && !event.strike.answer))
      return " " + unit_name(*battle.catalog, record.target).english();
  }
  return {};
}

TEST_CASE("in the examples, every step and blow is the one that was foretold") {
  for (const char* name : {"opening", "champions", "army-8", "ten-against-ten"}) {
    Stage scene(engine_tests::example(name));
    int foretold = 0;
    for (int tick = 0; tick < 10 && !scene.battle.over(); ++tick) {
      std::vector<std::string> intents(scene.battle.units.size());
      for (UnitIndex unit = 0; unit < intents.size(); ++unit)
        intents[unit] = explain_intent(scene.battle, unit).english();
      const std::vector<Record> records = scene.play("WAIT 1");
      for (UnitIndex unit = 0; unit < intents.size(); ++unit) {
        const std::string deed = first_deed(scene.battle, unit, records);
        if (deed.empty() || intents[unit].contains("random target")) continue;
        CHECK_MESSAGE(intents[unit].contains(deed), name, ", unit ", unit, ": ", intents[unit], " but:", deed);
        ++foretold;
      }
    }
    CHECK(foretold > 3);
  }
}

TEST_CASE("a plan's lines do what the plan does") {
  const Lines army{"SCATTER archer 2 0 0 3 5 team=a", "SCATTER warlock 2 0 0 3 5 team=a",
                   "SCATTER healer 2 0 0 3 5 team=a", "SCATTER werewolf 3 5 0 8 5 team=b",
                   "SCATTER wizard 3 5 0 8 5 team=b"};
  const Lines squads{"SCATTER knight 3 0 0 3 5 team=a", "SCATTER bowman 4 5 0 8 5 team=b"};
  for (Stage scene : {stage(kArmy, army), stage(kSquads, squads)}) {
    size_t lines_played = 0;
    for (int turn = 0; turn < 6; ++turn) {
      for (UnitIndex unit = 0; unit < scene.battle.units.size() && !scene.battle.over(); ++unit) {
        if (!scene.battle.units[unit].alive() || check_ready(scene.battle, unit)) continue;
        Work work;
        const Plan plan = plan_turn(scene.battle, unit, Controller::kGreedy, work);
        Battle direct = scene.battle;
        Play play(direct);
        carry_out(play, unit, plan);
        for (const std::string& line : plan_lines(scene.battle, unit, plan)) {
          scene.play(line);
          ++lines_played;
        }
        CHECK(state_hash(scene.battle) == state_hash(direct));
      }
      scene.play("END_TURN");
    }
    CHECK(lines_played > 10);
  }
}

}  // namespace
}  // namespace sandtable::words_test
