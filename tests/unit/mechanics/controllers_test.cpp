#include <fmt/format.h>

#include "core/rules/harm.hpp"
#include "core/script/apply.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

// Blue's turn, by each controller that thinks.
void both_play(const std::string& lines, std::string_view expected) {
  for (const char* who : {"greedy", "tactician"}) {
    INFO(who);
    army(fmt::format("DEFINE unit post can=none speed=0\nCONTROL red passive\nCONTROL blue {}\n{}\nWAIT 1\n{}", who,
                     lines, expected));
  }
}

TEST_CASE("controllers: they take the attack with the better mean, whatever the next roll is") {
  for (int seed = 0; seed < 5; ++seed) {
    both_play(
        fmt::format("SEED {}\nDEFINE ability wild attack=melee mana=1: damage target by 40 if d20 is 20\n"
                    "DEFINE ability sure attack=melee: damage target by d4 + 2\nDEFINE unit hero mana=1 can=wild,sure\n"
                    "SPAWN hero 1 1 1 team=blue\nSPAWN post 2 2 1 team=red",
                    seed),
        "EXPECT 1 mana=1");
  }
  both_play(
      "DEFINE stat uses\nDEFINE ability once attack=melee: damage target by 10\n"
      "DEFINE ability flurry attack=melee strikes=4 chance=90: set self uses to 1, damage target by 4\n"
      "DEFINE unit hero can=once,flurry\nSPAWN hero 1 1 1 team=blue\nSPAWN post 2 2 1 team=red",
      "EXPECT 1 uses=1");
}

TEST_CASE("controllers: they prefer a target that a condition favours, or whose answer is weak") {
  const std::string three = "SPAWN hero 1 1 1 team=blue\nSPAWN foe 2 2 1 team=red\nSPAWN post 3 1 2 team=red\n";
  both_play("DEFINE unit foe from post\nDEFINE unit hero: deal 300% if target is post\n" + three, "EXPECT 3 hp=70");
  both_play(
      "RULE counterattack full\nDEFINE ability claws attack=melee strikes=3: damage target by 2d6\n"
      "DEFINE unit foe can=claws\nDEFINE unit hero\n" +
          three,
      "EXPECT 3 hp=90");
}

TEST_CASE("controllers: they walk round to a backstab") {
  both_play(
      "DEFINE unit thief speed=5: deal 300% if any allies behind target\n"
      "SPAWN thief 1 4 3 team=blue\nSPAWN post 2 5 5 team=red\nSPAWN post 3 4 5 team=blue",
      "EXPECT 1 x=6 y=5\nEXPECT 2 hp=70");
}

TEST_CASE("controllers: they push an enemy into a wall") {
  both_play(
      "DEFINE unit bug from post: on bump, damage self by 30\nDEFINE ability shove attack=melee: push target 1\n"
      "DEFINE unit hero speed=5 can=melee,shove\nSPAWN hero 1 3 5 team=blue\nSPAWN bug 2 5 5 team=red\nSPAWN post 3 5 "
      "6 team=red",
      "EXPECT 1 x=5 y=4\nEXPECT 2 hp=70");
}

TEST_CASE("controllers: they use an ability with a cooldown when it is ready, and not where a plain blow kills") {
  const std::string ogre =
      "DEFINE ability smash attack=melee cooldown=1: damage target by 30\nDEFINE unit ogre can=smash,melee\nSPAWN ogre "
      "1 1 1 team=blue\n";
  both_play(ogre + "SPAWN post 2 2 1 team=red\nWAIT 4", "EXPECT 2 hp=30");
  both_play(ogre + "SPAWN post 2 2 1 team=red hp=5\nSPAWN post 3 4 1 team=red\nWAIT 2", "EXPECT 3 hp=70");
}

TEST_CASE("controllers: they reload when they have to, and fight a duel of dice at a loss") {
  both_play(
      "DEFINE stat shots\nDEFINE ability gun attack=shot range=9: damage target by 10 if shots > 0, set self shots to "
      "0\n"
      "DEFINE ability reload target=self: set self shots to 1\nDEFINE unit hero speed=0 can=gun,reload\n"
      "SPAWN hero 1 1 1 team=blue\nSPAWN post 2 5 1 team=red\nWAIT 6",
      "EXPECT 2 hp=80");
  army(
      "DEFINE ability melee attack=melee: let r be d6, damage target by 1 if r > 4, damage self by 1 if r <= 4\n"
      "RULE counterattack 0\nSPAWN dummy 1 1 1 team=blue\nSPAWN dummy 2 2 1 team=red hp=3\nCONTROL red "
      "passive\nFINISH\nEXPECT 2 dead");
}

TEST_CASE("controllers: an attack could wound whenever some roll would") {
  const auto could = [](std::string_view effects) {
    const Battle battle =
        duel(fmt::format("DEFINE unit foe: take -10\nDEFINE ability melee attack=melee: {}", effects)).battle;
    return can_wound(battle, 0, 1);
  };
  CHECK(could("damage target by d11"));
  CHECK(could("let r be d20, damage target by 11 if r is 20"));
  CHECK(could("damage target by 11 if d1000000 is 1"));
  CHECK(could("damage target by 11 if distance > 1"));
  CHECK(!could("damage target by d10"));
  CHECK(!could("let r be d20, damage target by 11 if r is 21"));
}

TEST_CASE("controllers: a look-ahead plays the mean of a chance, a dodge and the dice") {
  const Script script =
      parse(duel_of("DEFINE unit foe: dodge 50%\nDEFINE ability melee attack=melee chance=40 strikes=2: damage target "
                    "by 2d9 + 40\nRULE counterattack 0"));
  Playback playback(script);
  REQUIRE(playback.run(script, nullptr, 0));
  Battle battle = playback.battle();
  Play play(battle, nullptr, Dice::expected());
  REQUIRE(!apply(play, command::Attack{1, 2}));
  CHECK(battle.units[1].hp() == 80);
}

TEST_CASE("controllers: the tactician's look-ahead knows a unit's own stats") {
  army(
      "DEFINE stat armour\nDEFINE ability melee attack=melee: damage target by 30 - target armour\nDEFINE unit post "
      "can=none\n"
      "CONTROL red passive\nCONTROL blue tactician\nSPAWN dummy 1 1 1 team=blue\n"
      "SPAWN post 2 2 1 team=red hp=30 armour=29\nSPAWN post 3 1 2 team=red\nWAIT 1\nEXPECT 3 hp=70");
}

}  // namespace
}  // namespace sandtable::engine_tests
