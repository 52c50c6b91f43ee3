// Times the engine alone on the scenario given as standard input, with nobody listening, and prints JSON.
//
//   bench_engine ticks N      the first N ticks after the script, or as many as the battle lasts
//   bench_engine battles N    N whole battles, each from a copy of the set-up and with a seed of its own
#include <fmt/format.h>

#include <chrono>
#include <iostream>
#include <iterator>

#include "core/ai/autoplay.hpp"
#include "core/rules/ending.hpp"
#include "core/script/playback.hpp"

namespace sandtable {
namespace {

struct Totals {
  uint64_t ticks = 0;
  uint64_t actions = 0;  // one for each unit alive at the start of each tick
};

Totals play_ticks(Battle& battle, uint64_t ticks) {
  Play play(battle);
  Work work;
  Totals totals;
  for (; totals.ticks < ticks && !judge(battle); ++totals.ticks) {
    totals.actions += battle.living;
    run_tick(play, work, Humans::kReplaced);
  }
  return totals;
}

Totals play_battles(const Battle& set_up, uint64_t battles) {
  Battle battle;
  Totals totals;
  for (uint64_t seed = 0; seed < battles; ++seed) {
    battle = set_up;
    battle.random = Random(seed);
    Play play(battle);
    play_to_end(play);
    totals.ticks += battle.tick - set_up.tick;
  }
  return totals;
}

int run(std::string_view mode, uint64_t count) {
  const Script script = parse(std::string(std::istreambuf_iterator<char>(std::cin), {}));
  if (!script.valid()) return 2;
  Playback playback(script);
  if (!playback.run(script, nullptr, 0)) return 2;
  const auto start = std::chrono::steady_clock::now();
  const Totals totals = mode == "ticks" ? play_ticks(playback.battle(), count) : play_battles(playback.battle(), count);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  fmt::print("{{\"seconds\": {}, \"ticks\": {}, \"actions\": {}}}\n", elapsed.count(), totals.ticks, totals.actions);
  return 0;
}

}  // namespace
}  // namespace sandtable

int main(int argc, char** argv) { return argc == 3 ? sandtable::run(argv[1], std::stoull(argv[2])) : 2; }
