#pragma once

#include "core/experiments/experiment.hpp"
#include "core/experiments/roster.hpp"
#include "core/script/draft.hpp"

namespace sandtable::experiments {

bool sets_turn_order(const Draft::Line& line);

// Who plays an experiment's battles, in what order and how often: what its question left open, decided.
class Terms {
 public:
  Terms() = default;
  // `script` is what is left of the scenario to play.
  Terms(const Experiment& experiment, const Script& script, bool has_order);

  // Takes in one of the largest or smallest battles. One controller plays them all, so that rows can be compared.
  void allow_for(uint64_t units, const Roster& roster);
  // So that two versions are played alike.
  void agree_with(const Terms& other);

  [[nodiscard]] bool both_orders() const { return order_ == Order::kBoth; }
  // Of the teams that the scenario leaves open; nothing if there are none.
  [[nodiscard]] std::optional<Controller> controller() const;
  [[nodiscard]] bool compared_with_greedy() const {
    return compares_skill_ && looks_ahead(controller().value_or(Controller::kGreedy));
  }
  // Whether a battle takes milliseconds, and not microseconds.
  [[nodiscard]] bool slow() const;
  // Whether it takes tenths of a second.
  [[nodiscard]] bool very_slow() const;
  // For a row that stops once it is settled.
  [[nodiscard]] uint64_t most_seeds() const;

  // A matrix has a sentence of its own for its teams.
  [[nodiscard]] std::vector<Text> sentences(bool with_teams) const;

 private:
  enum class Order : uint8_t { kBoth, kOneAsAsked, kOneByRule, kOneByMoves };

  Order order_ = Order::kBoth;
  std::optional<Controller> asked_;
  bool compares_skill_ = true;
  bool has_moves_ = false;
  bool old_play_ = false;
  uint64_t most_units_ = 0;
  Roster roster_;
};

}  // namespace sandtable::experiments
