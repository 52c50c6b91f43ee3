#include "core/rules/short_cuts.hpp"

#include <fmt/format.h>

#include "core/rules/view.hpp"
#include "core/script/log.hpp"
#include "core/script/packed_log.hpp"
#include "core/script/state.hpp"
#include "core/space/sight.hpp"
#include "tests/fuzz/grammar.hpp"
#include "tests/unit/ai/mirror_match.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

std::string whole_story(const Script& script, Tick ticks = 100) {
  std::string log;
  LogWriter writer(LogFormat::kText, [&](std::string_view piece) { log += piece; });
  Playback playback(script);
  playback.run(script, &writer, ticks);
  writer.flush();
  return log + state_json(playback.battle());
}

Script the_long_way(Script script) {
  Catalog catalog = *script.catalog;
  catalog.features.add(Feature::kLongWay);
  script.catalog = std::make_shared<const Catalog>(std::move(catalog));
  return script;
}

void check_both_ways(const std::string& text, Tick ticks) {
  INFO(text);
  const Script script = parse(text);
  REQUIRE_MESSAGE(script.valid(), script.diagnostics[0].line, ": ", script.diagnostics[0].message.english());
  const std::string quick = whole_story(script, ticks);
  REQUIRE(quick.contains("UNIT_SPAWNED"));
  REQUIRE((whole_story(the_long_way(script), ticks) == quick));
}

// Large enough for the rules to keep lists, with ranges from a part of the map to all of it.
std::string far_reaching_battle(uint64_t seed) {
  Random random(seed);
  const auto any = [&](std::initializer_list<std::string_view> words) {
    return words.begin()[random.below(static_cast<uint32_t>(words.size()))];
  };
  const auto ability = [&] {
    return fmt::format("range={} min_range={} pick={} lock={} {} {}", any({"9", "16", "99", "99", "99"}),
                       any({"0", "0", "0", "3", "12", "40"}),
                       any({"nearest", "weakest", "wounded", "random", "random"}), any({"on", "off", "off"}),
                       any({"", "", "", "unless=glow"}),
                       any({"attack=shot: damage target by 30",
                            "attack=shot: damage target by 9 if target hp > 60",
                            ": damage target by 2d20",
                            ": damage target by strength - 10",
                            "target=other: damage target by 25",
                            ": damage target by target hp / 2",
                            "target=ally: heal target by 7",
                            "target=ally: heal target by d6",
                            "target=other: give target glow",
                            "target=ally: cure target of glow, heal target by 5",
                            ": give target bulk, damage target by 20",
                            "target=cell: damage enemies within 1 by 15",
                            ": infect target",
                            ": push target 3, summon pawn",
                            ": turn target into pawn",
                            "target=other: watch target",
                            ": kill target if target hp < target max_hp / 2 + 1",
                            ": damage target by d9 if target has bulk or target is pawn",
                            "attack=shot: damage target by 40 if not target has glow",
                            ": give target bulk if target on forest",
                            "target=ally: set target max_hp to 120"}));
  };
  const auto clause = [&] {
    return any({"speed +1",
                "speed +1",
                "take 0%",
                "ignore spells",
                "deal 0% against glow",
                "cast battle 150%",
                "aura glow for allies within 5",
                "aura glow for enemies within 7",
                "aura glow for others within 4 if hp < 80",
                "on enemy within 6, damage target by 4",
                "deal +(count of enemies within 99 with glow)",
                "deal +(count of other allies without glow)",
                "deal +(count of allies with pawn)",
                "take 50% if any enemies within 5 with first",
                "take 50% if any other allies within 4",
                "deal +(count of blue within 99)",
                "deal +(count of other allies on forest) if any enemies on forest",
                "deal +(count of other allies on forest with pawn + count of enemies on none without bulk)",
                "deal +(count of allies on forest with glow)",
                "take 50% if any enemies with bulk",
                "on hurt, watch everyone within 3; on watched_death, heal self by 9"});
  };
  std::string text = fmt::format("RULESET {}\nSEED {}\n", seed % 10 == 0 ? "army" : "skirmish", seed);
  text += "DEFINE status glow turns=2: strength +5\nDEFINE status bulk turns=2: max_hp 150%\nDEFINE unit pawn\n";
  for (const std::string_view name : {"first", "second"}) {
    const std::string body = ability();
    text += fmt::format("DEFINE {} {}_use {}\n", body.contains("attack") ? "ability" : any({"ability", "spell"}), name,
                        body);
    text += fmt::format("DEFINE unit {0} can={0}_use,melee: {1}\n", name, clause());
  }
  text += fmt::format(
      "RULE turn_order {}\nRULE dead_act {}\nRULE distance {}\nRULE infection_converts on\nCREATE_MAP 24 18\n{}\n",
      any({"normal", "reversed"}), any({"on", "off"}), any({"chebyshev", "euclidean"}),
      any({"", "", "PATCHES forest 15%", "PATCHES forest 45% size=2"}));
  for (const std::string_view team : {"team=blue", "team=red", "team=green"}) {
    for (const std::string_view type : {"first", "second", "pawn"}) {
      text += fmt::format("SCATTER {} {} 0 0 23 17 {} order=advance\n", type, any({"1", "12", "25"}),
                          seed % 4 == 3 ? "" : team);
    }
  }
  return text + "SCATTER pawn 40 0 0 23 17 team=blue hp=50 max_hp=100\n";
}

constexpr std::string_view kCrowd = R"(RULESET skirmish
CREATE_MAP 170 170
SCATTER warrior 1500 0 0 169 169 hp=50
SCATTER archer 700 0 0 169 169 hp=50
)";

std::string marching_crowd(std::string_view rules) {
  std::string text = std::string(kCrowd) + std::string(rules);
  for (int id = 1; id <= 2200; ++id) text += fmt::format("MARCH {} {} {}\n", id, id * 7 % 170, id * 13 % 170);
  return text;
}

constexpr std::string_view kStandOff = R"(CREATE_MAP 30 9
CONTROL blue passive
SPAWN soldier 1 0 0 team=blue
SPAWN soldier 2 29 8 team=red speed=0
)";

constexpr std::array<std::string_view, 11> kQuietSpells{
    "",
    "GOAL red: round >= 31",
    "SET 2 speed=3\nPAINT flag 29 8 29 8\nGOAL red: round is 25 and any red on flag and any blue on flag",
    "WAIT 40\nSET 2 x=1 y=1 speed=3",
    "WAIT 40\nMARCH 1 20 0",
    "DEFINE unit soldier: on turn if round is 33, damage self by 5",
    "DEFINE status fuse turns=35\nDEFINE unit soldier: on turn if hp is max_hp, damage self by 1, give self fuse",
    "DEFINE unit soldier: on turn, damage self by 1 with chance 3%",
    "DEFINE unit soldier: on turn, damage self by 0",
    "DEFINE stat _age\nDEFINE unit soldier: on turn, set self _age to _age + 1",
    "PAINT water 9 0 9 8\nSET 2 speed=3 order=advance"};

TEST_CASE("short cuts: random battles agree with them on and off") {
  constexpr std::array kShortCuts{short_cut::kPlainMarch, short_cut::kBareBlow, short_cut::kBareAmount,
                                  short_cut::kEvenHarm, short_cut::kTrades};
  std::array<int, kShortCuts.size()> taken{};
  for (const char* ruleset : {"skirmish", "army", "squads"}) {
    for (uint64_t seed = 0; seed < 120; ++seed) {
      const std::string text = Grammar(seed).scenario(ruleset);
      INFO(text);
      Script script = parse(text);
      REQUIRE_MESSAGE(script.valid(), script.diagnostics[0].line, ": ", script.diagnostics[0].message.english());
      const std::string quick = whole_story(script);
      for (size_t i = 0; i < taken.size(); ++i) taken.at(i) += allows(script.start(), kShortCuts.at(i)) ? 1 : 0;
      script = the_long_way(script);
      for (const Features short_cut : kShortCuts) REQUIRE(!allows(script.start(), short_cut));
      REQUIRE(whole_story(script) == quick);
    }
  }
  for (const int battles : taken) CHECK(battles > 40);
}

TEST_CASE("short cuts: lists of a large battle's units give the choices that looking at everybody does") {
  for (uint64_t seed = 0; seed < 80; ++seed) check_both_ways(far_reaching_battle(seed), 3);
}

TEST_CASE("short cuts: crowded armies and squads are played alike with them on and off") {
  for (const Ruleset ruleset : testing::kTurnBased) {
    for (uint64_t seed = 0; seed < 24; ++seed) {
      const std::array rules{"", "RULE distance euclidean\n", "RULE steps 8\n", "PATCHES forest 15%\n"};
      check_both_ways(testing::mirrored_armies(ruleset, seed, 6 + seed % 3 * 6, 8) + rules.at(seed % rules.size()), 30);
    }
  }
}

TEST_CASE("short cuts: a marching crowd agrees with them on and off") {
  for (const char* rules : {"", "RULE turn_order reversed\nRULE dead_act off\n"})
    check_both_ways(marching_crowd(rules), 25);
}

TEST_CASE("short cuts: a packed log reads as one that is written at once") {
  const Script script = parse(marching_crowd(""));
  for (const LogFormat format : {LogFormat::kText, LogFormat::kJsonLines}) {
    std::string at_once;
    std::string unpacked;
    LogWriter direct(format, [&](std::string_view piece) { at_once += piece; });
    LogWriter later(format, [&](std::string_view piece) { unpacked += piece; });
    int pieces = 0;
    PackedLog packed(format, [&](PackedLog::Piece& piece) {
      ++pieces;
      PackedLog::unpack(piece, later);
    });
    Playback(script).run(script, &direct, 25);
    Playback(script).run(script, &packed, 25);
    packed.flush();
    later.flush();
    direct.flush();
    CHECK(pieces > 2);
    CHECK((unpacked == at_once));
  }
}

TEST_CASE("short cuts: a long WAIT agrees with them on and off") {
  for (const std::string ruleset : {"skirmish", "army", "squads"}) {
    for (uint64_t seed = 0; seed < 25; ++seed) check_both_ways(Grammar(seed).scenario(ruleset) + "WAIT 150\n", 0);
  }
  for (const std::string_view ruleset : {"skirmish", "army"}) {
    for (const std::string_view who : {"passive", "human", "hold", "greedy"}) {
      for (const std::string_view lines : kQuietSpells) {
        check_both_ways(fmt::format("RULESET {}\n{}CONTROL red {}\n{}\nWAIT 101\n", ruleset, kStandOff, who, lines), 3);
      }
    }
  }
}

TEST_CASE("short cuts: a long WAIT agrees with them on and off where a team looks ahead") {
  for (const std::string_view who : {"tactician", "strategist"}) {
    for (const std::string_view lines :
         {"", "RULE patience 9\nGOAL blue: round > 5 and any red on flag", "GOAL red: round >= 31",
          "GOAL blue: round < 9 and any red on flag", "RULE patience 9\nGOAL red: round * round is 1600",
          "WAIT 70\nSET 2 speed=3", "PAINT water 5 0 5 8\nSET 2 speed=3"}) {
      check_both_ways(fmt::format("RULESET army\n{}DEFINE unit soldier\nSET 2 x=6 y=2\nCONTROL red {}\n{}\nWAIT 101\n",
                                  kStandOff, who, lines),
                      3);
    }
  }
}

TEST_CASE("short cuts: a look round misses nobody who is in sight") {
  for (uint64_t seed = 0; seed < 12; ++seed) {
    const Script script = parse(fmt::format(
        "RULESET skirmish\nSEED {}\nCREATE_MAP 19 13\nPATCHES forest {}% size=1\nSCATTER soldier 247 0 0 18 12\n", seed,
        3 + 4 * seed));
    Playback playback(script);
    REQUIRE(playback.run(script, nullptr, 0));
    const Battle& battle = playback.battle();
    for (UnitIndex viewer = seed % 5; viewer < battle.units.size(); viewer += 5) {
      const Cell from = battle.units[viewer].cell;
      std::vector<bool> visited(battle.units.size());
      REQUIRE(for_each_in_view(battle, from, 99, 9999, [&](UnitIndex unit) { return visited[unit] = true; }));
      for (UnitIndex unit = 0; unit < battle.units.size(); ++unit) {
        if (!visited[unit]) REQUIRE(screen_between(battle.ground, from, battle.units[unit].cell));
      }
      if (seed > 6) CHECK(std::ranges::count(visited, false) > 100);
    }
  }
}

TEST_CASE("short cuts: a WAIT passes over those who look ahead, once they have tried everything") {
  for (const std::string_view goal : {"", "GOAL red: round > 5 and any red on flag"}) {
    const Script script =
        parse(fmt::format("RULESET army\n{}DEFINE unit soldier\nSET 1 speed=0\nSET 2 x=6 y=2\nRULE patience 20\n"
                          "CONTROL blue tactician\nCONTROL red strategist\n{}\nWAIT 20000\n",
                          kStandOff, goal));
    Playback playback(script);
    Work work(1'000'000);
    CHECK(playback.advance(script, nullptr, work) == Playback::Status::kDone);
    CHECK(playback.battle().tick == 20001);
  }
}

TEST_CASE("short cuts: a WAIT in which nothing can happen passes the units over") {
  for (const std::string_view setup : {"skirmish", "army\nCONTROL a passive\nCONTROL b human"}) {
    const Script script = parse(fmt::format(
        "RULESET {}\nCREATE_MAP 99 99\nSCATTER soldier 500 0 0 30 98 team=a\nSCATTER soldier 500 60 0 98 98 team=b\n"
        "GOAL b: round >= 9000\nWAIT 1000000\n",
        setup));
    Playback playback(script);
    Work work(100'000);
    CHECK(playback.advance(script, nullptr, work) == Playback::Status::kDone);
    CHECK(playback.battle().outcome == Outcome::kVictory);
    CHECK(playback.battle().round == 9000);
  }
}

}  // namespace
}  // namespace sandtable::engine_tests
