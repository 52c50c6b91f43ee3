#include "core/script/apply.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

TEST_CASE("SPAWN: hp and mana set their maximums unless those are given, and a maximum alone fills them") {
  army(R"(
    SPAWN dummy 0 0 0 hp=7 mana=8
    SPAWN dummy 1 1 0 hp=7 max_hp=9 mana=0 max_mana=3
    SPAWN dummy 2 2 0 max_hp=500 mount=horse
    EXPECT 0 max_hp=7 max_mana=8 team=0
    EXPECT 1 hp=7 max_hp=9 mana=0 max_mana=3
    EXPECT 2 hp=500 speed=5)");
}

TEST_CASE("SET: hp wounds or heals, and raises max_hp only if it must") {
  duel(R"(
    SET 1 hp=30
    EXPECT 1 hp=30 max_hp=100
    SET 1 hp=130
    EXPECT 1 hp=130 max_hp=130
    SET 1 max_hp=20
    EXPECT 1 hp=20 max_hp=20
    SET 2 form=wolf hp=150
    EXPECT 2 hp=150 max_hp=200
    SET 2 hp=300
    EXPECT 2 hp=300 max_hp=300)");
}

TEST_CASE("SET: hp holds under a trait that lowers the maximum") {
  duel("DEFINE unit hero: max_hp 50%\nSET 1 hp=80\nEXPECT 1 hp=80 max_hp=80");
}

TEST_CASE("SET: moves a unit to any free cell, changes its team, and cancels its march with order") {
  const Run played = duel(R"(
    EXPECT REFUSED SET 1 x=2
    EXPECT REFUSED SET 1 y=12
    EXPECT REFUSED SET 3 hp=1
    MARCH 1 0 0
    SET 1 x=11 y=11 order=none
    SET 2 team=blue
    MOVE 2 1 1
    END_TURN
    EXPECT 1 x=11 y=11)");
  CHECK(played.battle.teams.standing() == 1);
}

TEST_CASE("REMOVE: frees the cell, sets off nothing, and the id is never used again") {
  const Run played = duel(R"(
    DEFINE unit foe: on death, kill others within 5
    REMOVE 2
    EXPECT REFUSED REMOVE 2
    EXPECT REFUSED SET 2 hp=5
    EXPECT REFUSED SPAWN dummy 2 5 5
    SCATTER dummy 1 2 1 2 1
    EXPECT 3 x=2 y=1
    EXPECT 1 hp=100)");
  CHECK(played.count("UNIT_DIED") == 0);
}

TEST_CASE("SCATTER: takes free cells of the rectangle, corners included, and the next ids") {
  const Run full =
      duel("EXPECT REFUSED SCATTER dummy 11 0 0 3 2\nSCATTER dummy 10 3 2 0 0 team=red hp=4\nEXPECT 12 hp=4 team=red");
  for (const Unit& unit : full.battle.units) CHECK((unit.cell.x <= 3 && unit.cell.y <= 2));
  for (int cell = 0; cell < 12; ++cell) CHECK(full.battle.board.taken(cell_at(cell % 4, cell / 4)));
  duel("EXPECT REFUSED SCATTER dummy 1 0 0 12 5\nSCATTER dummy 2 5 5 9 9\nEXPECT 3 team=3\nEXPECT 4 team=4");
}

TEST_CASE("SCATTER: follows the seed, and favours no cell") {
  const std::string text = opening("army") + "SCATTER dummy 20 0 0 11 11\nSEED 5";
  CHECK(passes(text).log == passes(text + "0", 0, {.seed = 5}).log);
  CHECK(passes(text).log != passes(text + "0").log);
  std::string throws;
  for (int id = 1; id <= 800; ++id) throws += "SCATTER dummy 1 0 0 1 1\nREMOVE " + std::to_string(id) + "\n";
  const Run thrown = army(throws);
  // 200 are expected in each, with a standard deviation of 12.
  for (const char* cell : {"x=0 y=0", "x=1 y=0", "x=0 y=1", "x=1 y=1"}) CHECK(thrown.count(cell) > 160);
}

TEST_CASE("after a WAIT, a march of the dead and a spawn on a taken cell are only warnings") {
  const std::string fight = opening("skirmish") + "SPAWN dummy 1 0 0\nSPAWN dummy 2 1 0 hp=1\n";
  CHECK(errors_of(fight + "SPAWN dummy 3 0 0") == "(0, 0) is taken by unit 1");
  CHECK(errors_of(fight + "WAIT 1\nMARCH 3 0 0") == "there is no unit 3");
  CHECK(passes(fight + "WAIT 1\nMARCH 2 5 5\nSPAWN dummy 3 0 0").messages(Diagnostic::Severity::kWarning) ==
        "unit 2 is dead, so this line is skipped\n(0, 0) is taken by unit 1, so this line is skipped");
}

TEST_CASE("EXPECT fails when it is wrong, and says how") {
  const auto failure = [](std::string_view line) {
    return run(duel_of(line)).messages(Diagnostic::Severity::kFailedExpectation);
  };
  CHECK(failure("EXPECT 1 hp=99 x=1") == "unit 1 has hp=100 where 99 was expected");
  CHECK(failure("EXPECT 1 dead") == "unit 1 is alive");
  CHECK(failure("EXPECT outcome=draw") == "the battle has outcome=unfinished where draw was expected");
  CHECK(failure("EXPECT REFUSED ATTACK 1 2") == "the rules allow this command");
  for (const char* wrong : {"type=foe", "team=red", "x=0", "y=0", "mount=horse", "form=wolf", "order=advance"}) {
    CHECK(failure(std::string("EXPECT 1 ") + wrong).ends_with("was expected"));
  }
}

TEST_CASE("a refusal is in the player's terms") {
  const std::string caster = "DEFINE unit hero mana=20 can=fireball\n";
  CHECK(errors_of(duel_of(caster + "SET 2 x=6\nCAST 1 fireball 2")) == "fireball reaches 3 cells; unit 2 is 5 away");
  CHECK(errors_of(duel_of(caster + "SET 1 mana=19\nCAST 1 fireball 2")) == "fireball costs 20 mana; unit 1 has 19");
  CHECK(errors_of(duel_of("ATTACK 2 1")) == "it is the turn of blue; unit 2 plays for red");
  CHECK(errors_of(duel_of("MOVE 1 3 1")) == "unit 1 has no free path of 3 steps to (3, 1)");
}

TEST_CASE("SCATTER rolls the dice of the play") {
  const Script script = parse("RULESET army\nCREATE_MAP 3 1\nSCATTER soldier 2 0 0 2 0");
  Battle empty = script.start();
  REQUIRE_FALSE(apply(empty, script.statements[0].command));
  std::set<std::pair<int, int>> placings;
  Fall fall;
  do {
    Battle battle = empty;
    fall.used = 0;
    Play play(battle, nullptr, Dice::loaded(fall));
    REQUIRE_FALSE(apply(play, script.statements[1].command));
    CHECK(battle.random.state() == empty.random.state());
    CHECK(placings.emplace(battle.units[0].cell.x, battle.units[1].cell.x).second);
  } while (fall.turn_over());
  CHECK(placings.size() == 6);
}

}  // namespace
}  // namespace sandtable::engine_tests
