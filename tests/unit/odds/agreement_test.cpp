// The odds against what `run` plays, on random battles.
#include <cmath>
#include <map>

#include "core/ai/autoplay.hpp"
#include "core/odds/key.hpp"
#include "core/rules/ending.hpp"
#include "tests/unit/odds/support.hpp"

namespace sandtable::odds_tests {
namespace {

// Few HP and little patience keep the states few, and bring every way of ending within reach.
constexpr std::string_view kGamblers = R"(
DEFINE stat rage
DEFINE status stunned turns=1: cannot move; cannot act
DEFINE status burning turns=2 credit=giver: on turn, damage self by 1 with chance 50%
DEFINE ability jab attack=melee chance=30: damage target by 1
DEFINE ability swing attack=melee: let r be d3, damage target by r - 1 + rage, set self rage to 1 if r is 1
DEFINE ability flurry attack=melee strikes=2 chance=40: damage target by 1
DEFINE ability dart attack=shot range=3 cooldown=1: damage target by 1 if d4 > 2
DEFINE ability daze range=2 chance=60: give target stunned
DEFINE ability torch attack=melee: give target burning if d2 is 1
DEFINE ability shove attack=melee: damage target by 1 if d3 is 1, push target 1
DEFINE unit jabber can=jab
DEFINE unit brute can=swing
DEFINE unit fencer can=flurry: dodge 30%
DEFINE unit darter can=dart,jab
DEFINE unit mesmer can=daze,jab
DEFINE unit burner can=torch
DEFINE unit bully can=shove
DEFINE unit mender can=jab: on turn, heal self by 1 with chance 30%
DEFINE unit drop hp=1 can=jab
DEFINE unit blob can=jab: on death, summon 1 drop with chance 50%
DEFINE unit post speed=0 can=none
)";

std::string gamble(uint64_t seed) {
  Random random(seed);
  const auto one_of = [&](std::initializer_list<std::string_view> words) {
    return std::data(words)[random.below(static_cast<uint32_t>(words.size()))];
  };
  const std::string_view ruleset = one_of({"army", "army", "army", "skirmish", "skirmish", "squads"});
  const bool squads = ruleset == "squads";
  std::string text = fmt::format("VERSION {}\nRULESET {}\n{}CREATE_MAP 4 2\n", one_of({"1", "2", "2", "2"}), ruleset,
                                 squads ? "RULE damage_spread 20\n" : kGamblers);
  text += fmt::format("RULE patience {}\nRULE tick_limit {}\n", one_of({"2", "3", "5", "8"}),
                      one_of({"12", "25", "100000"}));
  for (const char* rule : {"turn_order reversed", "target_lock off", "dead_act on", "counterattack full"}) {
    if (!squads && random.below(4) == 0) text += fmt::format("RULE {}\n", rule);
  }
  const uint32_t units = 2 + random.below(2);
  for (uint32_t id = 1; id <= units; ++id) {
    const std::string_view team = id == 1 ? "a" : (id == 2 ? "b" : one_of({"a", "b", "c"}));
    const std::string_view type = squads ? "clubman"
                                         : one_of({"jabber", "brute", "fencer", "darter", "mesmer", "burner", "bully",
                                                   "mender", "mender", "blob", "post"});
    text += fmt::format("CONTROL {} {}\n", team, one_of({"greedy", "greedy", "greedy", "hold", "human"}));
    text += fmt::format("SPAWN {} {} {} ", type, id, id == 3 ? 3 : id - 1);
    text += fmt::format("{} team={} order=advance ", random.below(2), team);
    text += squads ? fmt::format("count={}\n", 6 + random.below(6)) : fmt::format("hp={}\n", 1 + random.below(3));
  }
  return text + std::string(one_of({"", "", "", "WAIT 2\n", "WAIT 3\nRULE patience 4\n"}));
}

// The chance of each ending, and of each unit's each HP.
using Figures = std::map<std::string, double>;

void count_in(Figures& figures, const Battle& battle, double weight) {
  const bool won = battle.outcome == Outcome::kVictory;
  figures[won ? battle.teams.name(battle.winner) : std::string(name_of(battle.outcome))] += weight;
  battle.for_each_living([&](UnitIndex unit) {
    figures[fmt::format("{} has {}", battle.units[unit].id, battle.units[unit].hp())] += weight;
  });
}

Figures figures_of(const odds::Odds& odds) {
  Figures figures;
  for (const odds::TeamOdds& team : odds.teams) figures[team.name] = team.wins;
  for (const Outcome outcome : odds::kUndecided) figures[std::string(name_of(outcome))] = odds.of(outcome);
  for (const odds::UnitOdds& unit : odds.units) {
    for (const auto [value, chance] : unit.left) {
      if (value != 0) figures[fmt::format("{} has {}", unit.id, value)] = chance;
    }
  }
  return figures;
}

template <typename Margin>
void check_alike(Figures found, Figures truth, Margin margin) {
  for (const auto& figure : truth) found.try_emplace(figure.first);
  for (const auto& figure : found) {
    INFO(figure.first, ": ", figure.second, " against ", truth[figure.first]);
    CHECK(std::abs(figure.second - truth[figure.first]) <= margin(figure.second));
  }
}

// Tick by tick, merging only battles whose every clock and detail is the same. Nothing if that takes too long.
std::optional<Figures> the_slow_way(const Battle& start) {
  constexpr int kMostRuns = 6000;
  Figures figures;
  std::map<odds::Key, std::pair<Battle, double>> now{{{}, {start, 1}}};
  for (int runs = 0; !now.empty();) {
    for (auto& [key, state] : std::exchange(now, {})) {
      auto& [before, chance] = state;
      if (judge(before)) {
        count_in(figures, before, chance);
        continue;
      }
      Fall fall;
      do {
        if (++runs > kMostRuns) return std::nullopt;
        Battle after = before;
        fall.used = 0;
        Play play(after, nullptr, Dice::loaded(fall));
        Work work;
        after.timed = true;
        run_tick(play, work, Humans::kReplaced);
        odds::Key next{after.activity.progress};
        odds::write_key(next, after, {.peaks = true, .mid_action = true});
        now.try_emplace(next, after, 0).first->second.second += chance * fall.odds();
      } while (fall.turn_over());
    }
  }
  return figures;
}

constexpr odds::Budget kQuickly{.work = 1'000'000};

}  // namespace

TEST_SUITE_BEGIN("odds");

TEST_CASE("exact odds agree with sampled runs") {
  constexpr int kRuns = 300;
  int compared = 0;
  for (uint64_t seed = 0; seed < 60; ++seed) {
    const std::string text = gamble(seed);
    INFO(text);
    Script script = parsed(text);
    const Tick ticks = seed % 4 == 0 ? 6 : Playback::kNever;
    const std::optional<odds::Odds> odds = odds::exact_odds_of(odds::question_of(script, ticks), kQuickly);
    if (!odds || !odds->rolls) continue;
    ++compared;
    Figures sampled;
    for (script.seed = 0; script.seed < kRuns; ++script.seed) {
      Playback playback(script);
      playback.run(script, nullptr, ticks);
      count_in(sampled, playback.battle(), 1.0 / kRuns);
    }
    // What cannot happen must not, and the rest is within about five standard deviations.
    check_alike(figures_of(*odds), sampled, [](double chance) {
      return chance == 0 ? 0 : 4.5 * std::sqrt(std::abs(chance * (1 - chance)) / kRuns) + 2.0 / kRuns;
    });
  }
  CHECK(compared >= 40);
}

TEST_CASE("carrying the clocks beside the states changes no chance") {
  std::map<std::string, int> seen;
  for (uint64_t seed = 1000; seed < 1120; ++seed) {
    const std::string text = gamble(seed);
    INFO(text);
    const Script script = parsed(text);
    Playback playback(script);
    playback.run(script, nullptr, 0);
    const std::optional<Figures> truth = the_slow_way(playback.battle());
    if (!truth) continue;
    const odds::Odds odds = odds::odds_of({playback.battle()});
    REQUIRE(odds.exact());
    check_alike(figures_of(odds), *truth, [](double /*chance*/) { return odds::kTolerance; });
    for (const auto& [name, chance] : *truth) seen[name] += chance < 0.999 ? 1 : 0;
  }
  for (const char* ending : {"a", "b", "draw", "stalemate", "tick_limit"}) CHECK_MESSAGE(seen[ending] >= 3, ending);
}

TEST_SUITE_END();

}  // namespace sandtable::odds_tests
