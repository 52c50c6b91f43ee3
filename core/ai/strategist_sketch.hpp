#pragma once

#include "core/ai/goal_meter.hpp"
#include "core/ai/strategist_forces.hpp"
#include "core/space/flood.hpp"

namespace sandtable {

// How a side plays in a sketch. Under each of them, a piece strikes if it can.
enum class Bent : uint8_t {
  kCharge,  // otherwise it closes in
  kLurk,    // otherwise it comes as near as is safe
};

// A rough and quick game that stands in for the rules when the strategist looks ahead. It has moves, blows, answers,
// healing and mana, and both sides focus their fire and keep their distance.
class Sketch {
 public:
  // With some urgency, the team minds its own losses less and its distance from the enemy more.
  Sketch(const Battle& battle, TeamIndex team, float urgency);

  // How well the team stands, if it has just played its turn in a battle that has come of the first.
  float judge(const Battle& battle, Bent theirs);
  // The same from what is left of each side alone.
  float standing(const Battle& battle);

  // The turn that the team would play in the sketch, preferring one of the enemies if there are so many.
  std::vector<Task> suggest(const Battle& battle, Bent bent, size_t focus);

  // The value of everybody in the first battle.
  [[nodiscard]] float stakes() const { return stakes_; }
  // The turns of one piece that it has played.
  [[nodiscard]] int64_t effort() const { return effort_; }

 private:
  struct Blow {
    float gain = 0;
    Piece* target = nullptr;
    size_t arm = 0;
  };
  struct Exchange {
    float dealt = 0;
    float taken = 0;
    float price_of_answer = 0;
  };

  void survey(const Battle& battle);
  float lead_in_goals(const Battle& battle);
  float pull();
  float play_out(Bent theirs);
  [[nodiscard]] float lead();
  void set_out();
  void clear_away();
  bool play_turn(size_t side, Bent bent);
  bool play_piece(Piece& piece, Bent bent);
  Blow choose_blow(Piece& piece, uint64_t ruled_out);
  [[nodiscard]] float gain_of_aid(const Piece& piece, size_t arm, const Piece& target) const;
  float gain_of_blow(const Piece& piece, size_t arm, const Piece& target, float cost);
  std::optional<Cell> choose_post(const Piece& piece, const Blow& blow, const Flood& reach, const Piece& menace);
  [[nodiscard]] bool ground_allows(const Piece& piece, Cell post, const Arm& arm, const Piece& target) const;
  void approach(Piece& piece, const Flood& reach, const Piece& menace, Bent bent);
  [[nodiscard]] Exchange exchange(const Piece& piece, Cell from, size_t arm, const Piece& target);
  [[nodiscard]] float gain_of(const Piece& piece, const Piece& target, const Exchange& exchange) const;
  void strike(Piece& piece, Cell from, const Blow& blow);
  [[nodiscard]] bool fills_a_cell(const Piece& piece) const { return !squads_ && piece.travel != Travel::kFly; }
  Board& board_of(const Piece& piece) { return boards_[std::to_underlying(piece.travel)]; }
  void walk(Piece& piece, Cell to);
  void wound(Piece& piece, float harm);
  [[nodiscard]] int slack(const Piece& enemy, Cell cell) const;
  [[nodiscard]] int rivals_in(Cell cell, size_t side);

  Forces forces_;
  Ground ground_;
  std::array<Board, kTravelNames.size()> boards_;  // where each way of travel cannot go
  std::array<Gait, 2> gaits_;
  Metric metric_;
  bool squads_;
  bool full_answers_;
  float mana_regen_;
  float urgency_;
  GoalMeter meter_;
  float stakes_ = 0;
  std::vector<Reach> ways_in_;  // over painted ground, for each way of travel
  Position start_;
  Position now_;
  size_t side_ = 0;  // whose turn it is
  int enemies_ = 0;  // of that side, as its turn began
  Point heart_;      // the sum of their cells
  size_t focus_ = Position::kMostOfASide;
  std::vector<Task>* record_ = nullptr;
  int64_t effort_ = 0;
};

}  // namespace sandtable
