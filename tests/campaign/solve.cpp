// campaign_solve MISSION [GAMES [SEED]]: prints a game in which the first team beats the mission's own controllers.
// It starts from the game that `greedy` would play, changes one order at a time, and keeps what turns out no worse.
// After its first win it tries GAMES more, for a better one.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "core/ai/greedy.hpp"
#include "core/ai/plan.hpp"
#include "core/public/battle.hpp"
#include "core/public/scenario.hpp"
#include "core/public/session.hpp"
#include "core/rules/options.hpp"

namespace sandtable::testing {
namespace {

constexpr TeamIndex kPlayer = 0;
constexpr uint32_t kMostRounds = 20;
constexpr uint64_t kMostGamesToWin = 50'000;
constexpr int64_t kWin = 1'000'000;
constexpr int64_t kByGoal = 10'000;  // a win that shows the goal to be within reach is the better proof

using Round = std::vector<Task>;

struct Game {
  std::vector<Round> rounds;
  std::string moves;
  int64_t score = 0;

  [[nodiscard]] bool won() const { return score > kWin / 2; }
};

int steps_to_terrain(const Battle& battle, Cell from, TerrainIndex terrain) {
  int least = kEverywhere;
  Region::round(battle.board, {}, kEverywhere).for_each([&](Cell cell) {
    if (battle.ground.at(cell) == terrain)
      least = std::min(least, std::abs(cell.x - from.x) + std::abs(cell.y - from.y));
  });
  return least;
}

// How near the player has come to the places and the enemies that goals name.
int64_t headway(const Battle& battle) {
  int64_t sum = 0;
  for (const Crowd& crowd : std::span(battle.catalog->crowds).subspan(battle.catalog->first_goal_crowd)) {
    const bool ours = on_side_of(battle, crowd, kPlayer);
    if (!crowd.narrowed() || ours != (crowd.where == Crowd::Where::kOnTerrain)) continue;
    int64_t left = ours ? 3000 : 0;
    battle.for_each_living([&](UnitIndex index) {
      const Unit& unit = battle.units[index];
      if (!is_of(battle, crowd, index)) return;
      left = ours ? std::min<int64_t>(left, int64_t{150} * steps_to_terrain(battle, unit.cell, crowd.terrain))
                  : left + 2000 * int64_t{unit.hp()} / unit.stats[Stat::kMaxHp];
    });
    sum -= left;
  }
  return sum;
}

int64_t score_of(const Battle& battle) {
  int64_t health = 0;
  battle.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle.units[index];
    health += (unit.team == kPlayer ? 1 : -1) * (200 + 500 * int64_t{unit.hp()} / unit.stats[Stat::kMaxHp]);
  });
  if (battle.outcome == Outcome::kVictory && battle.winner == kPlayer)
    return kWin + health + (battle.muster.met ? kByGoal : 0) - 100 * int64_t{battle.round};
  const bool holds_out = std::ranges::any_of(
      goals_of(battle), [&](const Goal& goal) { return goal.timed && battle.teams.find(goal.team) == kPlayer; });
  return health + headway(battle) + (holds_out ? 500 * int64_t{battle.round} : 0);
}

// Plays the orders of another game up to one of them, something new in its place, and on to the end.
class Variation {
 public:
  Variation(Battle start, Random& random) : battle_(std::move(start)), random_(random) {}

  Game of(std::vector<Round> rounds) {
    const size_t changed = random_.below(std::max<uint32_t>(static_cast<uint32_t>(rounds.size()), 1));
    if (random_.below(3) != 0) rounds.resize(std::min(rounds.size(), changed + 1 + random_.below(2)));
    for (size_t at = 0; at < kMostRounds && !battle_.over(); ++at) {
      Round round = at < rounds.size() ? std::move(rounds[at]) : Round();
      const bool varies = at == changed && !round.empty();
      if (varies && random_.below(4) == 0) std::swap(any_of(round), any_of(round));
      play_round(round, varies ? any_of(round).unit : kNobody);
    }
    game_.score = score_of(battle_) - std::ranges::count(game_.moves, '\n');
    return std::move(game_);
  }

 private:
  template <typename Item>
  Item& any_of(std::vector<Item>& items) {
    return items[random_.below(static_cast<uint32_t>(items.size()))];
  }

  void play_round(const Round& round, UnitIndex varied) {
    game_.rounds.emplace_back();
    bool free = false;  // the units after a change may have to follow it
    for (const Task& task : round) {
      const bool varies = task.unit == varied || (varied != kNobody && random_.below(6) == 0);
      if (!is_ready(task.unit)) continue;
      play_unit(task.unit, varies ? random_plan(task.unit) : free ? greedy(task.unit) : task.plan);
      free = free || (varies && random_.below(2) == 0);
    }
    for (const UnitIndex unit : std::vector(battle_.rosters[kPlayer])) {
      if (is_ready(unit) && !std::ranges::contains(round, unit, &Task::unit)) play_unit(unit, greedy(unit));
    }
    if (!battle_.over()) give(command::Wait{1}, "END_TURN");
    if (!battle_.over()) give(command::Wait{1}, "WAIT 1");
  }

  [[nodiscard]] bool is_ready(UnitIndex unit) const {
    return unit < battle_.units.size() && !battle_.over() && battle_.units[unit].alive() && !check_ready(battle_, unit);
  }

  [[nodiscard]] Plan greedy(UnitIndex unit) const {
    Work work;
    return plan_turn(battle_, unit, Controller::kGreedy, work);
  }

  Plan random_plan(UnitIndex unit) {
    std::vector<AbilityIndex> abilities = battle_.catalog->types[battle_.units[unit].type].abilities;
    const bool skilled = !battle_.fields_designs() && !abilities.empty() && random_.below(2) == 0;
    if (random_.below(3) == 0) {
      std::vector<Option> options =
          options_of(battle_, unit, skilled ? std::optional(any_of(abilities)) : std::nullopt);
      if (!options.empty()) {
        const Option& option = any_of(options);
        return {.move = option.move ? std::optional(option.move->goal) : std::nullopt, .action = option.action};
      }
    }
    std::vector<Move> moves = moves_of(battle_, unit);
    if (moves.empty() || random_.below(6) == 0) return {};
    return {.move = any_of(moves).goal};
  }

  void play_unit(UnitIndex unit, Plan plan) {
    const UnitId id = battle_.units[unit].id;
    if (plan.move && !move(id, *plan.move)) {
      plan = greedy(unit);
      if (plan.move && !move(id, *plan.move)) plan.move.reset();
    }
    if (is_ready(unit) && !(plan.action && act(unit, *plan.action))) {
      plan.action = greedy_action_from(battle_, unit, battle_.units[unit].cell);
      if (plan.action && !act(unit, *plan.action)) plan.action.reset();
    }
    game_.rounds.back().push_back({unit, plan});
  }

  bool move(UnitId id, Cell to) {
    return give(command::Move{id, as_point(to)}, fmt::format("MOVE {} {} {}", id, to.x, to.y));
  }

  bool act(UnitIndex unit, const Action& action) {
    const UnitId id = battle_.units[unit].id;
    const Ability& ability = battle_.catalog->abilities[action.ability];
    const std::string use = fmt::format("USE {} {}", id, ability.name);
    if (action.target == kNobody) {
      return give(command::Use{id, action.ability, {}, as_point(action.cell)},
                  fmt::format("{} {} {}", use, action.cell.x, action.cell.y));
    }
    if (action.target >= battle_.units.size()) return false;
    const UnitId target = battle_.units[action.target].id;
    if (battle_.fields_designs() || ability.attack)
      return give(command::Attack{id, target}, fmt::format("ATTACK {} {}", id, target));
    if (ability.aim == Aim::kSelf) return give(command::Use{id, action.ability}, use);
    return give(command::Use{id, action.ability, target}, fmt::format("{} {}", use, target));
  }

  bool give(const Command& command, std::string_view line) {
    if (apply(battle_, command)) return false;
    game_.moves.append(line).push_back('\n');
    return true;
  }

  Battle battle_;
  Random& random_;
  Game game_;
};

Game search(const Battle& start, uint64_t games_after_a_win, Random random) {
  constexpr uint32_t kSlack = 250;  // a slightly worse game may lead to a better one
  Game best = Variation(start, random).of({});
  Game current = best;
  const auto vary = [&] {
    Game next = Variation(start, random).of(current.rounds);
    const uint32_t slack = random.below(2) == 0 ? 0 : random.below(kSlack);
    if (next.score + slack >= current.score) current = std::move(next);
    if (current.score > best.score) best = current;
  };
  uint64_t played = 1;
  for (; !best.won() && played < kMostGamesToWin; ++played) vary();
  fmt::print(stderr, "{} {}\n", best.won() ? "the first win is game" : "no win by game", played);
  for (uint64_t more = 0; best.won() && more < games_after_a_win; ++more) vary();
  return best;
}

// With the enemy's turns written out.
std::string recorded(const std::string& mission, const std::string& moves) {
  Session session;
  session.load(with_version(mission + moves, kNewestFormat));
  session.settle();
  return session.text_to_keep().substr(session.setup_text().size());
}

int solve(const std::vector<std::string>& arguments) {
  std::ostringstream text;
  if (!arguments.empty()) text << std::ifstream(arguments[0]).rdbuf();
  const Script script = parse(text.str());
  Playback setup(script);
  if (!script.valid() || !setup.run(script, nullptr, 0) || !setup.battle().turn_based()) {
    fmt::print(stderr, "usage: campaign_solve MISSION [GAMES [SEED]], with a mission that `sandtable run` accepts\n");
    return 2;
  }
  const Game game = search(setup.battle(), arguments.size() > 1 ? std::stoull(arguments[1]) : 10'000,
                           Random(arguments.size() > 2 ? std::stoull(arguments[2]) : 0));
  fmt::print("{}", recorded(text.str(), game.moves));
  return game.won() ? 0 : 1;
}

}  // namespace
}  // namespace sandtable::testing

int main(int count, char** arguments) { return sandtable::testing::solve({arguments + 1, arguments + count}); }
