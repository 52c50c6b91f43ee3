// bench_strategist: times turns of ten units against the tactician's in the same positions, as one JSON object.
// bench_strategist match built-in|invented|terrain [ARMIES [FIRST_SEED]]: plays mirrored armies against the tactician.
// bench_strategist duels [PAIRS [FIRST_SEED]]: plays solved duels from the winning side, against perfect defence.
// The last two fail if it misses its target.
#include <ctime>

#include "tests/bench/duels.hpp"
#include "tests/unit/ai/invented_armies.hpp"

namespace sandtable::testing {
namespace {

struct TurnTimes {
  double total = 0;
  double slowest_turn = 0;
  double slowest_step = 0;
  int turns = 0;

  // Processor time, which other programs disturb less. With so little work allowed, each call is one step.
  void add_turn(Battle& battle, Controller who) {
    battle.teams.set_controller(battle.teams.name(active_team(battle)), who);
    Play play(battle);
    double turn = 0;
    for (bool finished = false; !finished;) {
      const std::clock_t start = std::clock();
      Work work(1);
      finished = run_tick(play, work, Humans::kReplaced);
      const double step = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      slowest_step = std::max(slowest_step, step);
      turn += step;
    }
    total += turn;
    slowest_turn = std::max(slowest_turn, turn);
    ++turns;
  }

  [[nodiscard]] std::string json() const {
    return fmt::format(R"({{"mean_ms": {:.2f}, "slowest_ms": {:.2f}, "slowest_step_ms": {:.2f}}})", total / turns,
                       slowest_turn, slowest_step);
  }
};

// The first five rounds of five battles, for as long as the team has its ten units.
std::string times_in(Ruleset ruleset) {
  TurnTimes strategist;
  TurnTimes tactician;
  for (uint64_t seed = kFirstHeldOutSeed; seed < kFirstHeldOutSeed + 5; ++seed) {
    Battle battle = battle_from(mirrored_armies(ruleset, seed, 10, 16));
    for (int tick = 0; tick < 10 && !battle.over() && battle.teams.living(active_team(battle)) >= 10; ++tick) {
      Battle copy = battle;
      tactician.add_turn(copy, Controller::kTactician);
      strategist.add_turn(battle, Controller::kStrategist);
    }
  }
  return fmt::format(R"("{}": {{"strategist": {}, "tactician": {}}})", name_of(ruleset), strategist.json(),
                     tactician.json());
}

bool print_match(Armies scenario, uint64_t armies, uint64_t first_seed) {
  bool met = true;
  for (const Ruleset ruleset : kTurnBased) {
    const MatchResult result =
        play_match(ruleset, Controller::kTactician, first_seed, armies, Controller::kStrategist, scenario);
    fmt::print("{}: won {}, lost {}, undecided {}\n", name_of(ruleset), result.won, result.lost,
               result.games - result.decided());
    met = met && 100 * result.won >= 70 * result.decided();
  }
  return met;
}

bool print_duels(uint64_t pairs, uint64_t first_seed) {
  constexpr size_t kMostPositions = 2'000'000;
  constexpr uint32_t kStartsOfAPair = 10;
  constexpr std::array kPlayers{Controller::kGreedy, Controller::kTactician, Controller::kStrategist};
  std::array<int, kPlayers.size()> won{};
  int proved = 0;
  int solved_pairs = 0;
  for (uint64_t seed = first_seed; seed < first_seed + pairs; ++seed) {
    std::vector<Battle> duels;
    for (const std::string& text : small_duels(seed, kStartsOfAPair)) {
      Play play(duels.emplace_back(battle_from(text)));
      open_turn(play);
    }
    DuelSolver solver;
    if (!std::ranges::all_of(duels, [&](const Battle& duel) { return solver.explore(duel, kMostPositions); })) continue;
    solver.solve();
    ++solved_pairs;
    for (const Battle& duel : duels) {
      if (solver.winner(duel) == kNoTeam) continue;
      ++proved;
      for (size_t i = 0; i < kPlayers.size(); ++i) won.at(i) += converts(solver, duel, kPlayers.at(i)) ? 1 : 0;
    }
  }
  fmt::print("{} of {} pairs solved, with {} won duels: greedy wins {}, tactician {}, strategist {}\n", solved_pairs,
             pairs, proved, won[0], won[1], won[2]);
  return 100 * won[2] >= 99 * proved;
}

int run(const std::vector<std::string>& words) {
  const auto number = [&](size_t at, uint64_t usual) { return at < words.size() ? std::stoull(words[at]) : usual; };
  if (words.empty()) {
    fmt::print("{{{}, {}}}\n", times_in(Ruleset::kArmy), times_in(Ruleset::kSquads));
    return 0;
  }
  if (words[0] == "duels") return print_duels(number(1, 60), number(2, kFirstHeldOutSeed)) ? 0 : 1;
  const std::map<std::string, Armies> families{
      {"built-in", mirrored_armies}, {"invented", invented_armies}, {"terrain", armies_on_terrain}};
  if (words[0] == "match" && words.size() > 1 && families.contains(words[1]))
    return print_match(families.at(words[1]), number(2, 100), number(3, kFirstHeldOutSeed)) ? 0 : 1;
  fmt::print(stderr,
             "usage: bench_strategist [match built-in|invented|terrain [ARMIES [SEED]] | duels [PAIRS [SEED]]]\n");
  return 2;
}

}  // namespace
}  // namespace sandtable::testing

int main(int argc, char** argv) { return sandtable::testing::run({argv + 1, argv + argc}); }
