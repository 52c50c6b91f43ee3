// bench_tactician: times a tactician's turn of 20 units, as one JSON object.
// bench_tactician match [OPPONENT [ARMIES [FIRST_SEED]]]: plays mirrored armies, and fails if it misses its targets.
#include <algorithm>
#include <ctime>

#include "tests/unit/ai/mirror_match.hpp"

namespace sandtable::testing {
namespace {

constexpr uint64_t kArmies = 200;
constexpr uint64_t kTimedBattles = 5;
constexpr int kTimedRounds = 5;

// Of processor time, which other programs disturb less.
double milliseconds_since(std::clock_t start) {
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

struct Slowest {
  double turn = 0;
  double unit = 0;
};

// With so little work allowed, each call of run_tick() plays one unit.
void time_turn(Play& play, Slowest& slowest) {
  const std::clock_t turn_start = std::clock();
  for (bool finished = false; !finished;) {
    const std::clock_t start = std::clock();
    Work work(1);
    finished = run_tick(play, work, Humans::kReplaced);
    slowest.unit = std::max(slowest.unit, milliseconds_since(start));
  }
  slowest.turn = std::max(slowest.turn, milliseconds_since(turn_start));
}

Slowest time_battles(Ruleset ruleset) {
  Slowest slowest;
  for (uint64_t seed = kFirstHeldOutSeed; seed < kFirstHeldOutSeed + kTimedBattles; ++seed) {
    Battle battle = battle_from(mirrored_armies(ruleset, seed, 20, 16) + "CONTROL red tactician\n");
    Play play(battle);
    for (int tick = 0; tick < 2 * kTimedRounds && !battle.over(); ++tick) time_turn(play, slowest);
  }
  return slowest;
}

void print_times() {
  const Slowest army = time_battles(Ruleset::kArmy);
  const Slowest squads = time_battles(Ruleset::kSquads);
  fmt::print(R"({{"army_turn_ms": {:.1f}, "army_unit_ms": {:.1f}, "squads_turn_ms": {:.1f}, "squads_unit_ms": {:.1f}}})"
             "\n",
             army.turn, army.unit, squads.turn, squads.unit);
}

bool print_matches(Controller opponent, uint64_t armies, uint64_t first_seed) {
  bool met = true;
  for (const Ruleset ruleset : kTurnBased) {
    const MatchResult result = play_match(ruleset, opponent, first_seed, armies);
    fmt::print("{} against {}: won {}, lost {}, undecided {}\n", name_of(ruleset), name_of(opponent), result.won,
               result.lost, result.games - result.decided());
    met = met && result.meets_targets();
  }
  return met;
}

int run(const std::vector<std::string>& words) {
  if (words.empty()) {
    print_times();
    return 0;
  }
  const std::string name = words.size() > 1 ? words[1] : "greedy";
  const ptrdiff_t opponent = std::ranges::find(kControllerNames, name) - kControllerNames.begin();
  if (words[0] != "match" || opponent == std::ssize(kControllerNames)) {
    fmt::print(stderr, "usage: bench_tactician [match [OPPONENT [ARMIES [FIRST_SEED]]]]\n");
    return 2;
  }
  const auto number = [&](size_t at, uint64_t usual) { return at < words.size() ? std::stoull(words[at]) : usual; };
  return print_matches(static_cast<Controller>(opponent), number(2, kArmies), number(3, kFirstHeldOutSeed)) ? 0 : 1;
}

}  // namespace
}  // namespace sandtable::testing

int main(int argc, char** argv) { return sandtable::testing::run({argv + 1, argv + argc}); }
