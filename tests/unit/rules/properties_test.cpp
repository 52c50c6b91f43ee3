#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/rules/squad_combat.hpp"
#include "core/rules/traits.hpp"
#include "core/script/apply.hpp"
#include "core/script/log.hpp"
#include "core/script/state.hpp"
#include "tests/unit/history/fixtures.hpp"
#include "tests/unit/random_battles.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

// What must hold between any two ticks or commands.
class Watchdog {
 public:
  std::string fault(const Battle& battle) {
    std::set<int> cells;
    uint32_t living = 0;
    for (UnitIndex index = 0; index < battle.units.size(); ++index) {
      const Unit& unit = battle.units[index];
      if (index == last_hp_.size()) last_hp_.push_back(unit.hp());
      const uint32_t before = std::exchange(last_hp_[index], unit.hp());
      if (unit.hp() > before && (before == 0 || battle.squads())) return fmt::format("{} came back or grew", unit.id);
      if (!unit.alive()) continue;
      ++living;
      if (!battle.board.contains(unit.cell)) return fmt::format("{} is off the map", unit.id);
      if (battle.squads()) continue;
      if (!cells.insert(reading_order(unit.cell)).second || battle.board.at(unit.cell) != index) {
        return fmt::format("{} does not have its cell to itself", unit.id);
      }
      if (unit.hp() > stat_of(battle, index, Stat::kMaxHp) ||
          unit.stats[Stat::kMana] > stat_of(battle, index, Stat::kMaxMana)) {
        return fmt::format("{} has too much HP or mana", unit.id);
      }
    }
    return living == battle.living ? "" : "the living are miscounted";
  }

 private:
  std::vector<uint32_t> last_hp_;
};

std::string rest_of_log(Playback& playback, int64_t quantum) {
  std::string log;
  LogWriter writer(LogFormat::kText, [&](std::string_view piece) { log += piece; });
  for (auto status = Playback::Status::kWorking; status == Playback::Status::kWorking;) {
    Work work(quantum);
    status = playback.finish(&writer, work);
  }
  writer.flush();
  return log + state_hash(playback.battle());
}

TEST_CASE("properties: every battle keeps its bounds, and ends before the tick limit") {
  for_random_battles(60, [](const Script& /*script*/, Playback& playback, uint64_t /*seed*/) {
    Watchdog watchdog;
    Work work;
    while (!playback.battle().over()) {
      playback.finish(nullptr, work, playback.battle().now());
      REQUIRE(watchdog.fault(playback.battle()) == "");
    }
    CHECK(playback.battle().outcome != Outcome::kTickLimit);
  });
}

TEST_CASE("properties: a refused command changes nothing, and an accepted one keeps the bounds") {
  int refused = 0;
  int accepted = 0;
  for_random_battles(20, [&](const Script& script, Playback& playback, uint64_t seed) {
    Battle& battle = playback.battle();
    Watchdog watchdog;
    Random random(seed);
    for (int i = 0; i < 120 && !battle.over() && battle.living != 0; ++i) {
      const std::string line = i % 12 == 11 ? "WAIT 1" : history_tests::random_order(battle, random);
      const auto parsed = parse_line(script, line, 1);
      if (!parsed) continue;
      INFO(line);
      const std::string before = state_hash(battle);
      const bool is_refused = sandtable::apply(battle, parsed->statement->command).has_value();
      if (is_refused) REQUIRE(state_hash(battle) == before);
      REQUIRE(watchdog.fault(battle) == "");
      ++(is_refused ? refused : accepted);
    }
  });
  CHECK(refused > 500);
  CHECK(accepted > 300);
}

TEST_CASE("properties: a copy made at any moment plays the same, in any quantum of work") {
  for_random_battles(25, [](const Script& /*script*/, Playback& playback, uint64_t seed) {
    Work some(static_cast<int64_t>(seed) * 17);
    playback.finish(nullptr, some);
    Playback copy = playback;
    const std::string whole = rest_of_log(playback, Work().left());
    REQUIRE(rest_of_log(copy, static_cast<int64_t>(1 + seed * seed % 90)) == whole);
  });
}

TEST_CASE("properties: against a given squad, more attackers never kill fewer") {
  Random random(1);
  int kills = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const uint32_t most = trial % 3 == 0 ? 1'000'000'000 : 12;
    SquadArms arms;
    SquadArms::for_each_stat([&](Stat stat) { arms[stat] = 1 + random.below(most); });
    const uint32_t defenders = 1 + random.below(most);
    const auto weapon = static_cast<Weapon>(random.below(3));
    const auto side = static_cast<Side>(random.below(3));
    uint32_t killed = 0;
    for (uint32_t count = 1; count < 1'000'000'000; count += 1 + count / 2) {
      const Strike strike = strike_between(Rules(Ruleset::kSquads), {arms, count}, weapon, {arms, defenders}, side);
      REQUIRE((strike.killed >= killed && strike.killed <= defenders));
      killed = strike.killed;
    }
    kills += killed == defenders ? 1 : 0;
  }
  CHECK(kills > 200);
}

// Enough units for their neighbours to be fetched ahead, on a map that ends in the middle of a tile both ways.
TEST_CASE("properties: on a full map every unit strikes once a tick, in either order") {
  for (const char* order : {"normal", "reversed"}) {
    const Run played = passes(fmt::format(R"(RULESET skirmish
CREATE_MAP 141 139
RULE turn_order {}
SCATTER warrior 19599 0 0 140 138 hp=100 strength=1
WAIT 2)",
                                          order));
    CHECK(played.count("[2] UNIT_ATTACKED") == 141 * 139);
    CHECK(played.count("[3] UNIT_ATTACKED") == 141 * 139);
  }
}

}  // namespace
}  // namespace sandtable::engine_tests
