#include "core/ai/strategist_sketch.hpp"

#include <algorithm>

#include "core/rules/combat.hpp"

namespace sandtable {
namespace {

constexpr float kWorthOfRoles = 0.2F;
constexpr float kWorthOfGoals = 0.3F;  // as a share of the stakes
constexpr int kTurnsOfArmies = 2;
constexpr int kTurnsOfSquads = 4;
constexpr int kTurnsOfDuels = 6;
constexpr int kTurnsOfApproach = 1;  // that do not count while nobody has struck
constexpr float kWeightOfNow = 0.5F;
constexpr float kPull = 0.001F;  // the share of a piece's value that each step to the enemy costs

}  // namespace

Sketch::Sketch(const Battle& battle, TeamIndex team, float urgency)
    : forces_(battle, team),
      ground_(battle.ground),
      gaits_{gait_of(battle, team), gait_of(battle, team == 0 ? 1 : 0)},
      metric_(battle.rules.metric()),
      squads_(battle.squads()),
      full_answers_(squads_ || answers_are_full(battle)),
      mana_regen_(squads_ ? 0 : static_cast<float>(battle.rules[Rule::kManaRegen])),
      urgency_(urgency),
      meter_(team) {
  if (battle.influence.rough) survey(battle);
  if (!boards_[0].exists()) boards_[0] = Board(battle.board.width(), battle.board.height());
  forces_.read(battle, start_);
  for (const size_t side : {0, 1}) {
    for (const Piece& piece : start_.side(side)) stakes_ += piece.weight * piece.bulk;
  }
  // A king or a runner is worth what the goals would be without it.
  for (size_t side = 0; side < 2 && battle.muster.goals != 0; ++side) {
    for (const Piece& piece : start_.side(side))
      forces_.prize(piece, kWorthOfRoles * stakes_ * std::abs(meter_.lead(battle) - meter_.lead(battle, piece.unit)));
  }
}

void Sketch::survey(const Battle& battle) {
  std::vector<Cell> enemies;
  forces_.read(battle, start_);
  for (const Piece& enemy : start_.side(1)) enemies.push_back(enemy.cell);
  for (size_t way = 0; way < boards_.size(); ++way) {
    const auto travel = static_cast<Travel>(way);
    const bool used = std::ranges::any_of(battle.units, [&](const Unit& unit) { return unit.travel == travel; });
    boards_[way] = Board(battle.board.width(), battle.board.height());
    ways_in_.push_back(chart_to(battle, used ? enemies : std::vector<Cell>{}, travel));
    if (!used) continue;
    Region::round(battle.board, {}, kEverywhere).for_each([&](Cell cell) {
      if (!ground_.bears(cell, travel)) boards_[way].put(cell, 0);
    });
  }
}

float Sketch::judge(const Battle& battle, Bent theirs) {
  forces_.read(battle, start_);
  effort_ += static_cast<int64_t>(start_.counts[0] + start_.counts[1]) / 2;
  return play_out(theirs) + lead_in_goals(battle) - pull() * kPull * (1 + 20 * urgency_ * urgency_);
}

float Sketch::standing(const Battle& battle) {
  forces_.read(battle, now_, false);
  return lead() + lead_in_goals(battle);
}

float Sketch::lead_in_goals(const Battle& battle) {
  return battle.muster.goals == 0 ? 0 : kWorthOfGoals * stakes_ * meter_.lead(battle);
}

// The team's steps from the enemy, each piece counting by its value.
float Sketch::pull() {
  float total = 0;
  for (const Piece& piece : start_.side(0)) {
    int gap = start_.counts[1] == 0 ? 0 : kEverywhere;
    for (const Piece& enemy : start_.side(1))
      gap = std::min(gap, gaits_[0].steps_to_range(enemy.cell - piece.cell, piece.range));
    const uint32_t way =
        ways_in_.empty() ? Reach::kNoWay : ways_in_[std::to_underlying(piece.travel)].cost_to(piece.cell);
    total += piece.weight * piece.bulk * (way == Reach::kNoWay ? static_cast<float>(gap) : static_cast<float>(way));
  }
  return total;
}

std::vector<Task> Sketch::suggest(const Battle& battle, Bent bent, size_t focus) {
  std::vector<Task> tasks;
  forces_.read(battle, start_);
  for (Piece& piece : start_.side(0)) {
    if (battle.units[piece.unit].acted) piece.asleep = 1;
    if (battle.units[piece.unit].moved) piece.pace = 0;
  }
  set_out();
  record_ = &tasks;
  focus_ = focus;
  play_turn(0, bent);
  record_ = nullptr;
  focus_ = Position::kMostOfASide;
  clear_away();
  return tasks;
}

// The mean lead over some turns of fighting.
float Sketch::play_out(Bent theirs) {
  set_out();
  float last = lead();
  float total = kWeightOfNow * last;
  const bool duel = now_.counts[0] == 1 && now_.counts[1] == 1;
  const int turns = duel ? kTurnsOfDuels : (squads_ ? kTurnsOfSquads : kTurnsOfArmies);
  int counted = 0;
  bool met = false;
  for (int turn = 0; counted < turns && (met || counted == 0); ++turn) {
    if (turn % 2 == 0 ? play_turn(1, theirs) : play_turn(0, Bent::kCharge)) {
      met = true;
      last = lead();
    }
    if (!met && turn < kTurnsOfApproach) continue;
    total += last;
    ++counted;
  }
  clear_away();
  return total / (kWeightOfNow + static_cast<float>(counted));
}

float Sketch::lead() {
  std::array<float, 2> values{};
  for (const size_t side : {0, 1}) {
    for (const Piece& piece : now_.side(side)) values[side] += piece.weight * piece.bulk;
  }
  return values[0] - values[1] * (1 + urgency_ / 2);
}

void Sketch::set_out() {
  now_.counts = start_.counts;
  for (const size_t side : {0, 1}) {
    std::ranges::copy(start_.side(side), now_.pieces[side].begin());
    for (const Piece& piece : now_.side(side)) {
      if (fills_a_cell(piece)) board_of(piece).put(piece.cell, 0);
    }
  }
}

void Sketch::clear_away() {
  for (size_t side = 0; side < 2 && !squads_; ++side) {
    for (const Piece& piece : now_.side(side)) {
      if (lives(piece) && fills_a_cell(piece)) board_of(piece).clear(piece.cell);
    }
  }
}

// Tells whether anybody struck.
bool Sketch::play_turn(size_t side, Bent bent) {
  side_ = side;
  Point sum;
  int count = 0;
  for (const Piece& enemy : now_.side(1 - side)) {
    if (!lives(enemy)) continue;
    sum = {sum.x + enemy.cell.x, sum.y + enemy.cell.y};
    ++count;
  }
  if (count == 0) return false;
  heart_ = sum;
  enemies_ = count;
  bool fought = false;
  for (Piece& piece : now_.side(side)) {
    if (!lives(piece)) continue;
    if (mana_regen_ != 0 && record_ == nullptr) {
      piece.mana += mana_regen_;
      forces_.rearm(piece);
    }
    ++effort_;
    fought |= play_piece(piece, bent);
  }
  return fought;
}

}  // namespace sandtable
