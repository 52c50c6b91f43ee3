#include "core/experiments/terms.hpp"

#include <algorithm>

#include "core/words/names.hpp"

namespace sandtable::experiments {
namespace {

constexpr uint64_t kSeedsOfQuickBattles = 400;
constexpr uint64_t kSeedsOfSlowBattles = 100;
constexpr uint64_t kMostUnitsOfQuickBattle = 200;
constexpr uint64_t kMostUnitsOfSlowBattle = 14;
constexpr size_t kMostNamedTeams = 6;

Text played_by(Controller who, const std::vector<std::string>& teams, bool after_moves) {
  std::vector<Text> names;
  for (const std::string& team : teams) {
    if (names.size() <= kMostNamedTeams)
      names.push_back(names.size() < kMostNamedTeams ? team_name(team) : as_text("…"));
  }
  const Text list = Text::joined(names, ", ");
  return after_moves ? say("Played by {0} after the scenario's moves: {1}.", name_of(who), list)
                     : say("Played by {0}: {1}.", name_of(who), list);
}

bool is_classic(const Script& script) {
  return std::ranges::any_of(script.statements, is<command::ClassicSpawn>, &Statement::command);
}

}  // namespace

bool sets_turn_order(const Draft::Line& line) {
  return line.word(0) == "rule" && line.word(1) == name_of(Rule::kTurnOrder);
}

Terms::Terms(const Experiment& experiment, const Script& script, bool has_order)
    : asked_(experiment.controller == Controller::kHuman ? Controller::kGreedy : experiment.controller),
      compares_skill_(!experiment.lists()),
      has_moves_(std::ranges::any_of(script.statements, is_move, &Statement::command)),
      old_play_(script.format == Format::kOne && !is_classic(script)) {
  if (experiment.brings_board() || experiment.both_orders == true) return;
  if (has_moves_) order_ = Order::kOneByMoves;
  if (has_order) order_ = Order::kOneByRule;
  if (experiment.both_orders == false) order_ = Order::kOneAsAsked;
}

void Terms::allow_for(uint64_t units, const Roster& roster) {
  most_units_ = std::max(most_units_, units);
  for (const std::string& team : roster.open) {
    if (std::ranges::find(roster_.open, team) == roster_.open.end()) roster_.open.push_back(team);
  }
  // A controller that is itself varied goes unnamed.
  for (const auto& [team, who] : roster.controlled) {
    const auto [known, fresh] = roster_.controlled.emplace(team, who);
    if (!fresh && known->second != who) known->second = Controller::kHuman;
  }
}

void Terms::agree_with(const Terms& other) {
  allow_for(other.most_units_, other.roster_);
  order_ = std::max(order_, other.order_);
}

std::optional<Controller> Terms::controller() const {
  if (roster_.open.empty()) return {};
  return asked_.value_or(most_units_ <= kMostUnitsForStrategist ? Controller::kStrategist : Controller::kGreedy);
}

uint64_t Terms::most_seeds() const { return slow() ? kSeedsOfSlowBattles : kSeedsOfQuickBattles; }

bool Terms::slow() const {
  const auto thinks = [](const auto& team) { return looks_ahead(team.second); };
  return looks_ahead(controller().value_or(Controller::kGreedy)) || std::ranges::any_of(roster_.controlled, thinks) ||
         most_units_ > kMostUnitsOfQuickBattle;
}

bool Terms::very_slow() const { return slow() && most_units_ > kMostUnitsOfSlowBattle; }

std::vector<Text> Terms::sentences(bool with_teams) const {
  std::map<Controller, std::vector<std::string>> teams;
  if (controller()) teams[*controller()] = roster_.open;
  for (const auto& [team, who] : roster_.controlled) {
    if (who != Controller::kHuman) teams[who].push_back(team);
  }
  std::vector<Text> sentences;
  for (const auto& [who, names] : teams) {
    if (with_teams) sentences.push_back(played_by(who, names, has_moves_));
  }
  if (!asked_ && controller() == Controller::kGreedy) {
    sentences.push_back(
        say("A battle here has up to {0} units, and past {1} the slower strategist plays only when it is "
            "chosen. A stronger player may get another result.",
            most_units_, kMostUnitsForStrategist));
  }
  if (old_play_) {
    sentences.push_back(
        say("The scenario is of VERSION 1, whose play favours some sides of the board. VERSION 2 does not."));
  }
  if (order_ == Order::kOneAsAsked) sentences.push_back(say("Only one move order is played."));
  if (order_ == Order::kOneByRule) sentences.push_back(say("The move order is that of RULE turn_order."));
  if (order_ == Order::kOneByMoves)
    sentences.push_back(say("Only one move order is played, as the scenario has moves."));
  return sentences;
}

}  // namespace sandtable::experiments
