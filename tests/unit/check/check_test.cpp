#include <doctest/doctest.h>

#include "core/check/remedies.hpp"
#include "core/check/specimen.hpp"
#include "core/script/log.hpp"
#include "core/script/playback.hpp"
#include "core/syntax/lexer.hpp"

namespace sandtable::checking {
namespace {

constexpr std::array kEditions{Edition::kEarly, Edition::kLate, Edition::kHunters};

std::string log_of(std::string_view scenario, const Overrides& overrides = {}) {
  const Script script = parse(scenario, overrides);
  REQUIRE_MESSAGE(script.valid(), scenario);
  std::string text;
  LogWriter writer(LogFormat::kText, [&](std::string_view piece) { text += piece; });
  REQUIRE(Playback(script).run(script, &writer));
  writer.flush();
  return text;
}

Verdict verdict_on(std::string_view scenario, const std::string& log, const Conditions& conditions = {}) {
  const auto verdict = judge_log(scenario, ForeignLog::read(log).value(), conditions);
  REQUIRE(verdict.has_value());
  return *verdict;
}

std::string reason_for(std::string_view scenario, const std::string& log) {
  const Verdict verdict = verdict_on(scenario, log);
  return verdict.difference ? verdict.difference->reason.english() : "";
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  REQUIRE_MESSAGE(text.contains(old), text);
  return text.replace(text.find(old), old.size(), with);
}

// Why the scenario's own log is wrong with one change in it.
std::string reason_with(std::string_view scenario, std::string_view old, std::string_view with) {
  return reason_for(scenario, replaced(log_of(scenario), old, with));
}

std::vector<std::string> log_lines(std::string_view log) {
  std::vector<std::string> lines;
  while (!log.empty()) lines.emplace_back(take_line(log));
  return lines;
}

std::string log_from(const std::vector<std::string>& lines) {
  std::string log;
  for (const std::string& line : lines) log += line + '\n';
  return log;
}

constexpr std::string_view kArchery = R"(CREATE_MAP 9 9
SPAWN_ARCHER 2 0 0 9 3 1 3
SPAWN_WARRIOR 5 2 0 5 2
SPAWN_WARRIOR 3 0 4 4 2
SPAWN_WARRIOR 4 3 3 2 2
SPAWN_WARRIOR 6 0 1 9 1
MARCH 3 0 6
)";

constexpr std::string_view kBothFall = "CREATE_MAP 4 4\nSPAWN_WARRIOR 1 0 0 4 5\nSPAWN_WARRIOR 2 1 1 4 5\n";

}  // namespace

TEST_SUITE("check") {
  TEST_CASE("a log with any legal choices agrees, and is counted whole") {
    size_t followed = 0;
    for (const Edition edition : kEditions) {
      for (uint64_t seed = 0; seed < 100; ++seed) {
        const std::string scenario = Specimen::generate(edition, seed).text();
        const std::string log = log_of(scenario, {.seed = seed + 1});
        const Verdict verdict = verdict_on(scenario, log);
        INFO(scenario);
        REQUIRE_FALSE(verdict.difference.has_value());
        CHECK(verdict.events == log_lines(log).size());
        followed += log != log_of(scenario) ? 1 : 0;
      }
    }
    CHECK(followed > 10);
  }

  TEST_CASE("a log with a line dropped, repeated or changed differs, and no later than there") {
    Random random(7);
    for (uint64_t seed = 0; seed < 300; ++seed) {
      const std::string scenario = Specimen::generate(kEditions.at(seed % 3), seed).text();
      std::vector<std::string> lines = log_lines(log_of(scenario, {.seed = seed}));
      const uint32_t at = random.below(static_cast<uint32_t>(lines.size()));
      const uint32_t change = random.below(3);
      if (change == 0) lines.erase(lines.begin() + at);
      if (change == 1) lines.insert(lines.begin() + at, lines[at]);
      if (change == 2) lines[at].insert(lines[at].rfind('=') + 1, "70");
      INFO(scenario, log_from(lines));
      const Verdict verdict = verdict_on(scenario, log_from(lines));
      REQUIRE(verdict.difference.has_value());
      CHECK(verdict.difference->line <= at + 2);
      CHECK(verdict.difference->reason.english().contains("; your"));
      CHECK(parse(verdict.difference->link.scenario).valid());
    }
  }

  TEST_CASE("a log played under another rule gets that switch") {
    for (const Rule rule : {Rule::kDeadAct, Rule::kTargetLock, Rule::kDistance, Rule::kSteps, Rule::kTurnOrder}) {
      int differing = 0;
      for (uint64_t seed = 40; seed < 140 && differing < 5; ++seed) {
        const std::string scenario = Specimen::generate(Edition::kLate, seed).text();
        const Remedy wanted{{{rule, Rules().on(rule) ? 0 : 1}}};
        const std::string log = log_of(scenario, {.rules = wanted.rules});
        if (!verdict_on(scenario, log).difference) continue;
        ++differing;
        const Remedies remedies = find_remedies(scenario, ForeignLog::read(log).value(), {});
        CHECK(std::ranges::count(remedies.fewest, wanted.flags(), &Remedy::flags) == 1);
      }
      CHECK(differing == 5);
    }
  }

  TEST_CASE("several switches are found together, and a part of the way is named") {
    const auto remedy = [](const std::string& log) {
      return find_remedies(kArchery, ForeignLog::read(log).value(), {}).sentence().english();
    };
    const std::string log = log_of(kArchery, {.rules = {{Rule::kDistance, 1}, {Rule::kTurnOrder, 1}}});
    CHECK(remedy(log) == "The logs agree with --rule distance=euclidean --rule turn_order=reversed.");
    CHECK(remedy(replaced(log, "MARCH_STARTED", "")).contains("turn_order=reversed --ignore MARCH_STARTED."));
    CHECK(remedy(log + "[99] UNIT_DIED unitId=77\n").starts_with("No switches make the logs agree, but with --rule"));
    CHECK(remedy(replaced(log, "width=9", "width=8")) == "No switch of the rules explains it.");
  }

  TEST_CASE("conventions are no difference, and are named") {
    const auto allowed = [](const std::string& log) {
      const Verdict verdict = verdict_on(kBothFall, log);
      if (verdict.difference) return std::string("differs");
      std::string words = verdict.allowances.english();
      if (words.ends_with('.')) words.pop_back();
      return words.substr(words.find(' ', words.find(':')) + 1);
    };
    const std::string log = log_of(kBothFall);
    CHECK(allowed(log).empty());
    CHECK(allowed(replaced(log, "x=0 ", "\tx = 0  ")) == "white space");
    CHECK(allowed(replaced(log, "UNIT_DIED unitId", "unit_died unitid")) == "letter case");
    CHECK(allowed(replaced(log, "Warrior", "WARRIOR")) == "letter case");
    CHECK(allowed(replaced(log, "\n", "\r\n")) == "line ends");
    CHECK(allowed("Commands:\nCREATE_MAP width=4 height=4\nstep 1: UNIT_MOVED next\n" + log) == "3 other lines");
    CHECK(allowed(replaced(log, "[1] MAP_CREATED width=4 ", "12:00:59 tick 1: MAP_CREATED width=4, ")) ==
          "other punctuation or words on a line");
    const std::string death = "[2] UNIT_DIED unitId=2 \n";
    CHECK(allowed(replaced(log, death, "") + death) == "UNIT_DIED apart from its blow");
    CHECK(allowed(replaced(log, death, "") + "[3] UNIT_DIED unitId=2 \n") == "differs");
    const auto counted = [&](char set_up, char actions) {
      std::vector<std::string> lines = log_lines(log);
      for (std::string& line : lines) line[1] = line[1] == '1' ? set_up : actions;
      return allowed(log_from(lines));
    };
    CHECK(counted('0', '1') == "ticks that start at 0");
    CHECK(allowed(replaced(log, "[1]", "[0]")) == "ticks that start at 0");
    CHECK(counted('1', '1') == "first actions in tick 1");
    CHECK(counted('1', '3') == "differs");
    CHECK(counted('2', '3') == "differs");
  }

  TEST_CASE("a wrong target is told with what is wrong with it") {
    const auto shot_at = [](const std::string& id) {
      return reason_with(kArchery, "targetUnitId=5", "targetUnitId=" + id);
    };
    CHECK(shot_at("3") ==
          "Archer 2 shoots 5, since it is nearest; yours attacked 3, which is 4 cells away with a range of 3.");
    CHECK(shot_at("4").ends_with("yours attacked 4, which is 3 cells away, against 2."));
    CHECK(shot_at("6").ends_with("which is adjacent, though a shot comes before a blow."));
    CHECK(shot_at("2").ends_with("which is itself."));
    CHECK(shot_at("99999999999").ends_with("which does not exist."));
    const std::string ring = "CREATE_MAP 3 3\nSPAWN_WARRIOR 1 1 1 50 1\nSPAWN_WARRIOR 3 0 0 4 1\nSPAWN_WARRIOR 2 2 2 ";
    CHECK(reason_with(ring + "4 1\n", "targetUnitId=2", "targetUnitId=3") ==
          "Warrior 1 strikes 2, since it has the lowest id of its equals; yours attacked 3, which has a higher id.");
    CHECK(reason_with(ring + "3 1\n", "targetUnitId=2", "targetUnitId=3").ends_with("which has 4 HP, against 3."));
    const std::string hunt =
        "CREATE_MAP 9 9\nSPAWN_HUNTER 1 0 0 9 1 1 4\nSPAWN_SWORDSMAN 2 3 0 1 1\nSPAWN_SWORDSMAN 3 ";
    CHECK(reason_with(hunt + "0 1 1 1\n", "targetUnitId=3", "targetUnitId=2").ends_with("with an enemy next to it."));
    CHECK(reason_with(hunt + "0 3 1 1\n", "targetUnitId=", "targetUnitId=7")
              .starts_with("Hunter 1 shoots 2 or 3, at random;"));
  }

  TEST_CASE("other differences are told with their reasons") {
    CHECK(reason_with(kArchery, "damage=3", "damage=1") ==
          "The shot of Archer 2 deals its agility, 3; yours dealt its strength, 1.");
    CHECK(
        reason_with(kBothFall, "damage=5", "damage=4").ends_with("yours logs only the 4 HP that Warrior 2 had left."));
    CHECK(reason_with(kBothFall, "targetHp=0", "targetHp=18446744073709551615") ==
          "Warrior 2 has 4 HP and takes 5, which leaves 0; yours logs -1.");
    CHECK(reason_with(kArchery, "unitId=3 x=0 y=5", "unitId=3 x=0 y=6").ends_with("(0, 6), which is 2 cells away."));
    CHECK(reason_with(kArchery, "[3] MARCH_ENDED", "[4] MARCH_ENDED") ==
          "Warrior 3 has reached (0, 6), so its march ends in this tick; yours logs that in tick 4.");
    CHECK(reason_with(kArchery, "damage=3 ", "").ends_with("your line has no number for damage."));
    CHECK(reason_with(kArchery, "[2] UNIT_MOVED", "[2] UNIT_MOVED unitId=5 x=1 y=0\n[2] UNIT_MOVED") ==
          "Warrior 5 waits, with no target in range and no march; yours stepped to (1, 0).");
    CHECK(reason_for(kBothFall, log_of(kBothFall, {.rules = {{Rule::kDeadAct, 0}}})) ==
          "The dead still act in the tick of their death, so Warrior 2 strikes 1, its only target in range; your log "
          "ends here.");
    CHECK(reason_for("RULE dead_act off\n" + std::string(kBothFall), log_of(kBothFall)) ==
          "Warrior 2 has been killed, and does nothing more; yours lets it act.");
    CHECK(reason_for(kBothFall, log_of(kBothFall, {.rules = {{Rule::kTurnOrder, 1}}}))
              .ends_with("yours lets Warrior 2 act first, though units act in the order of their creation."));
    CHECK(reason_with(kArchery, "[3] ", "[2] UNIT_MOVED unitId=2 x=1 y=0\n[3] ") ==
          "Nothing more happens in tick 2; yours logs UNIT_MOVED for Archer 2, whose turn is over.");
    const std::string alone = "CREATE_MAP 4 4\nSPAWN_WARRIOR 1 0 0 4 5\nMARCH 1 3 3\n";
    CHECK(reason_for(alone, log_of(alone) + "[2] UNIT_MOVED unitId=1 x=1 y=1\n") ==
          "The battle is over, since no enemy is left; yours goes on.");
  }

  TEST_CASE("chances are followed, even those that show only later") {
    const std::string scenario = R"(RULESET skirmish
RULE damage_spread 20
DEFINE status venom turns=2: on turn, damage self by 2
DEFINE ability sting range=3 pick=random lock=off chance=60: give target venom
DEFINE unit wasp hp=60 strength=7 can=sting,slash
CREATE_MAP 2 2
SPAWN wasp 1 0 0
SPAWN wasp 2 1 0
SPAWN wasp 3 0 1
)";
    for (uint64_t seed = 1; seed < 20; ++seed) CHECK(reason_for(scenario, log_of(scenario, {.seed = seed})) == "");
    CHECK(reason_with(scenario, "damage=", "damage=9") != "");
    const std::string poisoners = R"(CREATE_MAP 7 7
SPAWN_SWORDSMAN 1 3 3 60 3 300 9
SPAWN_HUNTER 2 0 0 40 2 1 6 400 10
SPAWN_HUNTER 3 6 0 40 3 1 6 1 5
SPAWN_HUNTER 4 3 6 40 4 1 6 700 15
MARCH 1 0 0
)";
    for (uint64_t seed = 1; seed < 20; ++seed) CHECK(reason_for(poisoners, log_of(poisoners, {.seed = seed})) == "");
  }

  TEST_CASE("the link opens at the tick, or holds the position once choices have been followed") {
    const Difference plain = *verdict_on(kArchery, replaced(log_of(kArchery), "[3] MARCH_ENDED", "")).difference;
    CHECK(plain.link.tick == 2);
    CHECK(plain.link.unit == 3);
    CHECK(log_of(plain.link.scenario) == log_of(kArchery));

    const std::string melee =
        "CREATE_MAP 2 2\nSPAWN_SWORDSMAN 1 0 0 50 1\nSPAWN_SWORDSMAN 2 1 0 50 2\nSPAWN_SWORDSMAN 3 0 1 50 3\n";
    const Difference late = *verdict_on(melee, replaced(log_of(melee, {.seed = 5}), "[9]", "[10]")).difference;
    const Script script = parse(late.link.scenario);
    Playback opened(script);
    REQUIRE(opened.run(script, nullptr, 0));
    CHECK(late.position);
    CHECK(std::ranges::equal(opened.battle().units, late.battle.units, {}, &Unit::hp, &Unit::hp));
  }

  TEST_CASE("a log is told from a scenario that quotes one") {
    CHECK(looks_like_log(std::string(kBothFall) + log_of(kBothFall)));
    CHECK_FALSE(looks_like_log(std::string(kBothFall) + "// [2] UNIT_DIED unitId=2\nNOTE [2] UNIT_DIED unitId=1\n"));
  }

  TEST_CASE("shrinking keeps only what the failure needs") {
    const auto fails = [](const Specimen& specimen) {
      return log_of(specimen.text()) != log_of(specimen.text(), {.rules = {{Rule::kDeadAct, 0}}});
    };
    int shrunken = 0;
    for (uint64_t seed = 60; seed < 80; ++seed) {
      const Specimen large = Specimen::generate(Edition::kLate, seed);
      if (!fails(large)) continue;
      const Specimen small = shrunk(large, fails);
      CHECK(fails(small));
      CHECK(small.fighters.size() <= 3);
      ++shrunken;
    }
    CHECK(shrunken > 5);
  }
}

}  // namespace sandtable::checking
