#include <fmt/format.h>

#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

// "1 2 1" for blows by those units.
std::string strikers(const Run& played) {
  constexpr std::string_view kKey = "attackerUnitId=";
  std::string ids;
  for (size_t at = played.log.find(kKey); at != std::string::npos; at = played.log.find(kKey, at + 1)) {
    ids += (ids.empty() ? "" : " ") + played.log.substr(at + kKey.size(), 1);
  }
  return ids;
}

std::string exchange(std::string_view ours, std::string_view theirs, std::string_view more = "") {
  return strikers(
      duel(fmt::format("RULE counterattack full\nDEFINE ability ours attack=melee {}: damage target by 10\n"
                       "DEFINE ability theirs attack=melee {}: damage target by 10\nDEFINE unit hero can=ours\nDEFINE "
                       "unit foe can=theirs\n{}\nATTACK 1 2",
                       ours, theirs, more)));
}

TEST_CASE("exchanges: strikes alternate, whoever has some left goes on alone, and a death ends it") {
  CHECK(exchange("strikes=3", "strikes=2") == "1 2 1 2 1");
  CHECK(exchange("", "strikes=3") == "1 2 2 2");
  CHECK(exchange("strikes=3", "strikes=3", "SET 2 hp=20") == "1 2 1");
  CHECK(exchange("strikes=3", "strikes=3", "SET 1 hp=10") == "1 2");
  CHECK(exchange("strikes=3", "strikes=2", "RULE counterattack 50") == "1 2 1 1");
}

TEST_CASE("exchanges: a first strike comes first even when it answers, unless both have it") {
  CHECK(exchange("strikes=2", "strikes=2 first=on") == "2 1 2 1");
  CHECK(exchange("strikes=2 first=on", "strikes=2 first=on") == "1 2 1 2");
  CHECK(exchange("", "first=on", "SET 1 hp=10") == "2");
}

TEST_CASE("exchanges: a full answer is the first attack that reaches, with its effects and its price") {
  const std::string archers =
      "RULE counterattack full\nDEFINE ability bow attack=shot range=3 mana=4: damage target by 7, give target "
      "chilled\n"
      "DEFINE unit hero mana=4 can=bow\nSET 2 x=4\n";
  CHECK(duel(archers + "DEFINE unit foe mana=5 can=melee,bow\nATTACK 1 2\nEXPECT 1 hp=93\nEXPECT 2 mana=1")
            .count("name=chilled") == 2);
  duel(archers + "DEFINE unit foe mana=3 can=melee,bow\nATTACK 1 2\nEXPECT 1 hp=100");
  duel(archers +
       "DEFINE unit hero from hero: on struck, kill self\nDEFINE unit foe mana=5 can=bow\nATTACK 1 2\nEXPECT 1 hp=93");
}

TEST_CASE("cooldowns: an ability sits out so many of its user's turns, in any ruleset") {
  const std::string smash =
      "DEFINE ability smash attack=melee cooldown=2: damage target by 20\nDEFINE unit hero can=smash,melee\n";
  CHECK(errors_of(duel_of(smash + "USE 1 smash 2\nWAIT 2\nUSE 1 smash 2")) ==
        "smash is cooling down; unit 1 can use it again in 2 turns");
  skirmish(smash + "SPAWN hero 1 0 0\nSPAWN dummy 2 1 0 strength=0\nWAIT 3\nEXPECT 2 hp=60\nWAIT 1\nEXPECT 2 hp=40");
}

TEST_CASE("pushes: a unit stops one with a bump for both, and the map's edge with none") {
  const std::string shove =
      "RULE counterattack 0\nDEFINE unit foe: on bump, damage self by 1\nDEFINE ability melee attack=shot range=9: "
      "push target ";
  duel(shove + "3\nATTACK 1 2\nEXPECT 2 x=5 y=1 hp=100");
  duel(shove + "30\nATTACK 1 2\nEXPECT 2 x=11 hp=100");
  duel(shove + "3\nSPAWN foe 3 4 1 team=red\nATTACK 1 2\nEXPECT 2 x=3 hp=99\nEXPECT 3 x=4 hp=99");
  duel(shove + "-9\nSET 2 x=5 y=5\nATTACK 1 2\nEXPECT 2 x=2 y=2 hp=99");
}

TEST_CASE("hooks: those that share a bit are still told apart") {
  duel(
      "DEFINE unit foe: on watched_death, kill self\nSPAWN dummy 3 3 1 team=red\n"
      "DEFINE ability melee attack=melee: push target 1\nATTACK 1 2\nEXPECT 2 hp=100");
}

TEST_CASE("conditions: a skirmisher passes over an attack that would do nothing") {
  skirmish(
      "DEFINE stat darts default=2\nDEFINE ability dart attack=shot: damage target by 20 if darts > 0, set self darts "
      "to darts - 1 if darts > 0\n"
      "DEFINE unit hero can=dart,melee\nSPAWN hero 1 0 0\nSPAWN dummy 2 1 0\nWAIT 3\nEXPECT 2 hp=50\nEXPECT 1 darts=0");
}

TEST_CASE("conditions: a battle is not over while a roll or a later round could change it") {
  for (const char* condition : {"d20 is 20", "round > 5"}) {
    skirmish(fmt::format(
        "DEFINE ability melee attack=melee: kill target if {}\nSPAWN dummy 1 0 0\nDEFINE unit post can=none\n"
        "SPAWN post 2 1 0\nFINISH\nEXPECT 2 dead",
        condition));
  }
}

TEST_CASE("squads: they take clauses, statuses and triggers as individuals do") {
  const auto clash = [](std::string_view ours, std::string_view theirs, std::string_view expected) {
    return squads(
        fmt::format("DEFINE design ours from clubman{}\nDEFINE design theirs from clubman{}\n"
                    "SPAWN ours 1 0 0 team=blue\nSPAWN theirs 2 0 0 team=red\nATTACK 1 2\n{}",
                    ours, theirs, expected));
  };
  clash("", "", "EXPECT 2 count=5\nEXPECT 1 count=7");
  clash("", ": take -8", "EXPECT 2 count=7");
  clash(": melee_frequency 50%", "", "EXPECT 2 count=7");
  clash("", ": near_front +1 if count > 5", "EXPECT 2 count=6 near_front=5");
  clash("", ": dodge 100%", "EXPECT 2 count=10");
  clash(": ignore counterattacks", "", "EXPECT 1 count=10");
  clash(": on hit, damage target by dealt - 1", "", "EXPECT 2 count=1");
  clash(": on hit, give target chilled", "", "EXPECT 2 speed=0");
  clash("", ": on turn, heal self by 2", "END_TURN\nEXPECT 2 count=7");
  clash("", ": on struck, turn self into bowman", "EXPECT 2 type=bowman count=5");
  CHECK(clash(": on hit, summon 2 clubman", "", "").battle.living == 4);
}

TEST_CASE("spread: the mean stays within 1% for every amount") {
  const auto mean_of = [](const Run& played, std::string_view key) {
    double sum = 0;
    for (size_t at = played.log.find(key); at != std::string::npos; at = played.log.find(key, at + 1)) {
      sum += std::strtod(&played.log[at + key.size()], nullptr);
    }
    return sum / played.count(key);
  };
  for (const int spread : {1, 50}) {
    for (const int amount : {1, 2, 7}) {
      INFO("spread ", spread, ", amount ", amount);
      const std::string rules = fmt::format("VERSION 2\nRULE damage_spread {}\n", spread);
      const Run blows =
          skirmish(rules + fmt::format("DEFINE ability melee attack=melee strikes=100: damage target by {}\n"
                                       "SPAWN dummy 1 0 0 hp=1000000\nSPAWN dummy 2 1 0 hp=1000000\nWAIT 100",
                                       amount));
      CHECK(mean_of(blows, "damage=") == doctest::Approx(amount).epsilon(0.01).scale(0));
    }
    // Ten clubmen deal 20 against a defence of 8, which with no spread kills 3.
    const Run strikes = squads(
        fmt::format("VERSION 2\nRULE damage_spread {}\nCONTROL blue hold\nCONTROL red passive\nRULE pierce_limit 9\n"
                    "SPAWN clubman 1 0 0 team=blue\nSPAWN clubman 2 0 0 team=red count=1000000 defence=8 "
                    "melee_lethality=0\nWAIT 20000",
                    spread));
    CHECK(mean_of(strikes, "killed=") == doctest::Approx(3).epsilon(0.01).scale(0));
    CHECK(mean_of(strikes, "damage=") == doctest::Approx(20).epsilon(0.01).scale(0));
  }
  skirmish(
      "VERSION 2\nRULE damage_spread 1\nSPAWN warrior 1 0 0 team=light hp=100 strength=1\n"
      "SPAWN warrior 2 1 0 team=heavy hp=8 strength=10\nFINISH\nEXPECT outcome=victory winner=light");
}

TEST_CASE("forms: no series of changes of max_hp heals or wounds") {
  Random random(7);
  for (int trial = 0; trial < 100; ++trial) {
    const uint32_t most = 2 + random.below(200);
    const uint32_t hp = 1 + random.below(most);
    std::string text = fmt::format("VERSION 2\nDEFINE form big: max_hp +{}\n", 1 + random.below(300));
    text += fmt::format("DEFINE form small: max_hp {}%\nDEFINE mount ox: max_hp 133%\nSET 1 hp={} max_hp={}\n",
                        1 + random.below(99), hp, most);
    constexpr std::array kChanges{"form=big", "form=small", "form=none", "mount=ox", "mount=none"};
    for (int change = 0; change < 12; ++change)
      text += fmt::format("SET 1 {}\n", kChanges.at(random.below(kChanges.size())));
    duel(text + fmt::format("SET 1 form=none mount=none\nEXPECT 1 hp={}", hp));
  }
}

}  // namespace
}  // namespace sandtable::engine_tests
