#pragma once

#include <deque>
#include <unordered_map>

#include "core/rules/options.hpp"
#include "core/rules/turns.hpp"

namespace sandtable::testing {

// Solves a duel with no chance in it: it lists every position that the rules can lead to, and works back from the
// ends. It shares nothing with the controllers. A turn is two steps, the move and the action.
class DuelSolver {
 public:
  // Adds what can come of this start. False if that is over `most` positions in all, or somebody is summoned.
  bool explore(const Battle& start, size_t most) {
    places_ = static_cast<uint32_t>(start.board.width() * start.board.height()) * (start.has_facing() ? 8 : 1);
    Battle battle;
    auto next = static_cast<uint32_t>(nodes_.size());
    for (number_of(start); next < nodes_.size(); ++next) {
      if (nodes_[next].winner != kNoTeam) continue;
      if (nodes_.size() > most || conditions_.back().units.size() > 2) return false;
      restore(battle, nodes_[next]);
      if (battle.over()) continue;
      for_each_step(battle, [&](const Battle& after) {
        const uint32_t to = number_of(after);
        ways_.push_back({next, std::exchange(nodes_[to].last_way_in, static_cast<uint32_t>(ways_.size()))});
        ++nodes_[next].open_ways;
      });
    }
    return true;
  }

  // A position is won if its mover has a step to a won one, and lost once all of its steps lead to lost ones.
  void solve() {
    std::deque<uint32_t> settled;
    for (uint32_t number = 0; number < nodes_.size(); ++number) {
      if (nodes_[number].winner != kNoTeam) settled.push_back(number);
    }
    for (; !settled.empty(); settled.pop_front()) {
      const Node& child = nodes_[settled.front()];
      for (uint32_t way = child.last_way_in; way != kNone; way = ways_[way].earlier) {
        const uint32_t number = ways_[way].from;
        Node& parent = nodes_[number];
        if (parent.winner != kNoTeam || (parent.mover != child.winner && --parent.open_ways != 0)) continue;
        parent.winner = child.winner;
        parent.steps = child.steps + 1;
        settled.push_back(number);
      }
    }
  }

  // kNoTeam where neither can force a win.
  [[nodiscard]] TeamIndex winner(const Battle& battle) { return nodes_[number_of(battle)].winner; }

  // The quickest win, or else a draw, or else the slowest loss.
  void play_turn(Battle& battle) {
    const TeamIndex team = active_team(battle);
    for (int step = 0; step < 2; ++step) {
      std::optional<Battle> best;
      std::pair<int, int64_t> best_rank;
      for_each_step(battle, [&](const Battle& next) {
        const Node& node = nodes_[number_of(next)];
        const int result = node.winner == kNoTeam ? 0 : (node.winner == team ? 1 : -1);
        const std::pair rank(result, -result * int64_t{node.steps});
        if (best && rank <= best_rank) return;
        best = next;
        best_rank = rank;
      });
      battle = best.value_or(battle);
    }
  }

 private:
  static constexpr uint32_t kNone = 0xffffffff;

  // A position is a condition, which is all but where the two stand and face, and a place for each.
  struct Node {
    uint32_t condition = 0;
    std::array<uint32_t, 2> places{};
    TeamIndex mover = kNoTeam;
    TeamIndex winner = kNoTeam;
    uint32_t steps = 0;  // to the end
    uint32_t open_ways = 0;
    uint32_t last_way_in = kNone;
  };
  struct Way {
    uint32_t from;
    uint32_t earlier;  // into the same position
  };

  static uint64_t condition_of(const Battle& battle) {
    if (battle.over()) return battle.winner;
    uint64_t key = 0;
    const auto add = [&](uint64_t high, uint64_t low) { key = Random(key ^ (high << 32 | low)).next(); };
    for (UnitIndex index = 0; index < battle.units.size(); ++index) {
      const Unit& unit = battle.units[index];
      add(unit.type, 4 * active_team(battle) + (unit.moved ? 2 : 0) + (unit.charging ? 1 : 0));
      add(unit.hp(), battle.base_stat(index, battle.squads() ? Stat::kAmmo : Stat::kMana));
      battle.states.for_each(index, [&](const State& state) { add(state.trait, state.turns_left); });
    }
    return key;
  }

  uint32_t number_of(const Battle& battle) {
    const auto [known, fresh] = keys_.try_emplace(condition_of(battle), static_cast<uint32_t>(conditions_.size()));
    if (fresh) {
      conditions_.push_back(battle);
      numbers_.emplace_back(places_ * places_, kNone);
    }
    Node node{.condition = known->second, .mover = active_team(battle), .winner = battle.winner};
    for (UnitIndex index = 0; index < 2 && !battle.over(); ++index) {
      const Unit& unit = battle.units[index];
      const auto cell = static_cast<uint32_t>(unit.cell.y * battle.board.width() + unit.cell.x);
      node.places.at(index) = battle.has_facing() ? 8 * cell + std::to_underlying(unit.facing) : cell;
    }
    uint32_t& number = numbers_[node.condition][node.places[0] * places_ + node.places[1]];
    if (number == kNone) {
      number = static_cast<uint32_t>(nodes_.size());
      nodes_.push_back(node);
    }
    return number;
  }

  void restore(Battle& battle, const Node& node) const {
    battle = conditions_[node.condition];
    // The second may have stood where the first goes, so the first is put down twice.
    for (const UnitIndex index : {0, 1, 0}) {
      const uint32_t place = node.places.at(index);
      const auto cell = static_cast<int>(battle.has_facing() ? place / 8 : place);
      if (battle.has_facing()) battle.units[index].facing = static_cast<Direction>(place % 8);
      if (!battle.over()) battle.move(index, cell_at(cell % battle.board.width(), cell / battle.board.width()));
    }
  }

  // The first unit is of the first team. Nobody keeps watch, so a move only changes the mover.
  template <typename Visit>
  void for_each_step(const Battle& battle, Visit visit) {
    const UnitIndex index = active_team(battle);
    Battle& next = scratch_ = battle;
    Unit& unit = next.units[index];
    if (!unit.moved) {
      unit.moved = true;
      visit(next);
      for (size_t way = 0; battle.has_facing() && way < kCompass.size(); ++way) {
        unit.facing = static_cast<Direction>(way);
        visit(next);
      }
      for (const Move& move : moves_of(battle, index)) {
        next.move(index, move.end.cell);
        unit.facing = move.end.facing;
        unit.charging = move.end.charging;
        visit(next);
      }
      return;
    }
    const auto end_turn_after = [&](const std::optional<Action>& action) {
      next = battle;
      Play play(next);
      if (action) act(play, index, *action);
      if (!next.over()) close_turn(play);
      visit(next);
    };
    end_turn_after(std::nullopt);
    if (battle.squads()) std::ranges::for_each(actions_of(battle, index, std::nullopt), end_turn_after);
    for (const AbilityIndex ability : battle.catalog->types[battle.units[index].type].abilities) {
      std::ranges::for_each(actions_of(battle, index, ability), end_turn_after);
    }
  }

  uint32_t places_ = 0;
  std::unordered_map<uint64_t, uint32_t> keys_;  // of the conditions
  std::vector<Battle> conditions_;
  std::vector<std::vector<uint32_t>> numbers_;  // of the nodes, by condition and places
  std::vector<Way> ways_;
  Battle scratch_;
  std::vector<Node> nodes_;
};

}  // namespace sandtable::testing
