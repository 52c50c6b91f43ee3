// How one piece plays its turn in a sketch.
#include <algorithm>

#include "core/ai/strategist_sketch.hpp"
#include "core/rules/squad_combat.hpp"
#include "core/space/sight.hpp"

namespace sandtable {
namespace {

constexpr float kFearOfAnswers = 0.9F;
constexpr float kWorthOfDisarming = 0.5F;
constexpr float kAppealOfFocus = 8.0F;
constexpr int kTriesOfAPiece = 3;

// A squad's last step is along the longer axis.
Cell last_step_back(Cell from, Cell to) {
  const Cell way = from - to;
  const int longer = king_steps(way);
  return cell_at(std::abs(way.x) == longer ? sign(way.x) : 0, std::abs(way.y) == longer ? sign(way.y) : 0);
}

// From a squad to where an attack on it comes from. A charge comes along its last step, which is on the longer axis.
Cell origin_of(const Piece& piece, Cell from, const Piece& target) {
  if (from != target.cell) return from - target.cell;
  return last_step_back(piece.cell, target.cell);
}

}  // namespace

// The steps by which the enemy falls short of striking this cell in one turn.
int Sketch::slack(const Piece& enemy, Cell cell) const {
  return gaits_[0].steps_to_range(cell - enemy.cell, enemy.range) - enemy.pace;
}

bool Sketch::play_piece(Piece& piece, Bent bent) {
  const bool asleep = piece.asleep != 0;
  if (asleep) --piece.asleep;
  if (asleep && piece.pace == 0) return false;
  const Piece* menace = nullptr;
  int least = kEverywhere;
  for (const Piece& enemy : now_.side(1 - side_)) {
    const int steps = lives(enemy) ? slack(enemy, piece.cell) : kEverywhere;
    if (steps < least) menace = &enemy;
    least = std::min(least, steps);
  }
  if (menace == nullptr) return false;
  Flood reach(board_of(piece), piece.cell, piece.pace, gaits_[side_]);
  for (int step = 0; step < piece.pace; ++step) reach.grow();
  uint64_t ruled_out = 0;
  for (int tries = 0; tries < kTriesOfAPiece && !asleep; ++tries) {
    const Blow blow = choose_blow(piece, ruled_out);
    if (blow.target == nullptr) break;
    if (const std::optional<Cell> post = choose_post(piece, blow, reach, *menace)) {
      const bool harms = !forces_.profile(piece).arms[blow.arm].aids;
      strike(piece, *post, blow);
      return harms;
    }
    ruled_out |= uint64_t{1} << blow.target->profile;
  }
  approach(piece, reach, *menace, bent);
  return false;
}

// As if nothing stood in the way.
Sketch::Blow Sketch::choose_blow(Piece& piece, uint64_t ruled_out) {
  const Profile& profile = forces_.profile(piece);
  Blow best;
  for (size_t index = 0; index < profile.arm_count; ++index) {
    const Arm& arm = profile.arms[index];
    if (arm.price > piece.mana || (piece.resting >> index & 1) != 0) continue;
    const float cost = arm.price == 0 ? 0 : (piece.weight - profile.weight(piece.mana - arm.price)) * piece.bulk / 2;
    const std::span<Piece> targets = now_.side(arm.aids ? side_ : 1 - side_);
    for (size_t i = 0; i < targets.size(); ++i) {
      Piece& target = targets[i];
      const Cell offset = piece.cell - target.cell;
      if (gaits_[0].steps_to_range(offset, arm.ring.max) > piece.pace || !lives(target) ||
          (ruled_out >> target.profile & 1) != 0)
        continue;
      const float gain = arm.aids ? gain_of_aid(piece, index, target) - cost
                                  : gain_of_blow(piece, index, target, cost) * (i == focus_ ? +kAppealOfFocus : 1);
      if (gain > best.gain) best = {gain, &target, index};
    }
  }
  return best;
}

float Sketch::gain_of_aid(const Piece& piece, size_t arm, const Piece& target) const {
  const float hp =
      std::clamp(target.hp - forces_.matchup(piece, target).harm[arm], 0.0F, forces_.profile(target).most_hp);
  return target.weight * (forces_.bulk_of(hp) - target.bulk);
}

// From as far off as it can be struck. It gains more if the target could strike the piece in its own turn.
float Sketch::gain_of_blow(const Piece& piece, size_t arm, const Piece& target, float cost) {
  const Cell offset = piece.cell - target.cell;
  const int away = std::min(king_steps(offset) + piece.pace, forces_.profile(piece).arms[arm].ring.max);
  const int stretch = std::max(king_steps(offset), 1);
  const Cell from =
      target.cell + (squads_ ? cell_at(offset.x * away / stretch, offset.y * away / stretch) : cell_at(away, 0));
  const Exchange blows = exchange(piece, from, arm, target);
  if (blows.dealt <= 0) return 0;
  float gain = gain_of(piece, target, blows) - cost;
  if (slack(target, from) <= 0) {
    const auto& harm = forces_.matchup(target, piece).harm;
    const auto feared = [&](float hp) {
      return std::min(squads_ ? hp * std::max({harm[0], harm[3], harm[6]}) : (hp > 0 ? harm[0] : 0), piece.hp);
    };
    gain += kWorthOfDisarming * piece.weight * piece.bulk / piece.hp *
            (feared(target.hp) - feared(target.hp - blows.dealt));
  }
  // An individual that holds back is struck all the same.
  return squads_ ? gain : std::max(gain, blows.dealt * 1e-6F);
}

// Out of reach of the nearest threat if it can be, and far from the enemy's heart.
std::optional<Cell> Sketch::choose_post(const Piece& piece, const Blow& blow, const Flood& reach, const Piece& menace) {
  const Arm& arm = forces_.profile(piece).arms[blow.arm];
  const Piece& target = *blow.target;
  const bool place_tells = full_answers_ && !arm.aids && arm.ring.max != 0;
  std::optional<Cell> best;
  std::pair<float, int64_t> best_rank;
  const auto offer = [&](Cell cell) {
    if (&target != &piece && !arm.ring.holds(metric_, target.cell - cell)) return;
    if (!arm.engaged && king_steps(menace.cell - cell) <= 1) return;
    if (squads_ && !arm.melee && cell == menace.cell) return;
    if (ground_.painted() && !ground_allows(piece, cell, arm, target)) return;
    const int safety = (arm.melee ? 0 : std::min(slack(menace, cell), 1) * (1 << 21)) +
                       squared_length(cell_at(enemies_ * cell.x - heart_.x, enemies_ * cell.y - heart_.y));
    const std::pair rank(place_tells ? gain_of(piece, target, exchange(piece, cell, blow.arm, target)) : 0,
                         (int64_t{safety} << 32) - gaits_[side_].bearing.order(cell));
    if (best && rank <= best_rank) return;
    best = cell;
    best_rank = rank;
  };
  reach.for_each_near(target.cell, &target == &piece ? piece.pace : arm.ring.max, offer);
  return best;
}

// Of the way there, only the last cell's toll counts.
bool Sketch::ground_allows(const Piece& piece, Cell post, const Arm& arm, const Piece& target) const {
  const int steps = gaits_[0].steps(post - piece.cell);
  if (steps > 1 && steps - 1 + static_cast<int>(ground_.cost(post, piece.travel)) > piece.pace) return false;
  return arm.melee || !ground_.hides() || piece.travel == Travel::kFly || target.travel == Travel::kFly ||
         !screen_between(ground_, post, target.cell);
}

void Sketch::approach(Piece& piece, const Flood& reach, const Piece& menace, Bent bent) {
  if (piece.pace == 0) return;
  const Piece* quarry = &menace;
  int least = std::numeric_limits<int>::max();
  for (const Piece& enemy : now_.side(1 - side_)) {
    const int away = squared_length(enemy.cell - piece.cell);
    if (away >= least || !lives(enemy)) continue;
    least = away;
    quarry = &enemy;
  }
  Cell to = reach.closest_to(quarry->cell);
  if (bent == Bent::kLurk && slack(menace, to) <= 0) {
    int64_t best_rank = std::numeric_limits<int64_t>::min();
    reach.for_each_near(piece.cell, piece.pace, [&](Cell cell) {
      const int64_t rank =
          (int64_t{(slack(menace, cell) > 0 ? 1 << 16 : 0) - squared_length(quarry->cell - cell)} << 32) -
          gaits_[side_].bearing.order(cell);
      if (rank > best_rank) to = cell;
      best_rank = std::max(best_rank, rank);
    });
  }
  if (record_ != nullptr)
    record_->push_back({piece.unit, {.move = to == piece.cell ? std::nullopt : std::optional(to)}});
  if (squads_ && to != piece.cell) piece.facing = direction_of(Cell{} - last_step_back(piece.cell, to));
  if (squads_ && to == piece.cell && quarry->cell != to) piece.facing = direction_of(quarry->cell - to);
  walk(piece, to);
}

int Sketch::rivals_in(Cell cell, size_t side) {
  int count = 0;
  for (const Piece& piece : now_.side(side)) count += piece.cell == cell && lives(piece) ? 1 : 0;
  return count;
}

Sketch::Exchange Sketch::exchange(const Piece& piece, Cell from, size_t arm, const Piece& target) {
  const Matchup& attack = forces_.matchup(piece, target);
  const Matchup& answer = forces_.matchup(target, piece);
  const Arm& used = forces_.profile(piece).arms[arm];
  const Profile& defender = forces_.profile(target);
  const auto members = [](float killed) { return std::floor(killed + 0.5F); };
  Exchange result;
  result.dealt = attack.harm[arm];
  if (squads_) {
    const Side side = side_struck(target.facing, origin_of(piece, from, target));
    result.dealt = members(piece.hp * attack.harm[3 * arm + std::to_underlying(side)]);
  }
  result.dealt = std::min(result.dealt, target.hp);
  const float survivors = target.hp - result.dealt;
  if (survivors > 0 && used.attack) {
    const Cell offset = from - target.cell;
    if (!full_answers_ && used.melee && king_steps(offset) <= defender.reach) result.taken = answer.counter;
    for (size_t i = 0; full_answers_ && i < defender.arm_count; ++i) {
      const Arm& reply = defender.arms[i];
      if (!reply.attack || reply.price > target.mana || !reply.ring.holds(metric_, offset)) continue;
      const float taken = squads_ ? members(survivors * answer.harm[3 * i]) : answer.harm[i];
      if (taken <= result.taken || (squads_ && !reply.melee && rivals_in(target.cell, side_) != 0)) continue;
      result.taken = taken;
      result.price_of_answer = reply.price;
    }
  }
  if (used.attack) result.taken -= attack.leech * result.dealt;
  result.dealt = std::min(result.dealt - answer.leech * std::max(result.taken, 0.0F), target.hp);
  result.taken = std::min(result.taken, piece.hp);
  return result;
}

float Sketch::gain_of(const Piece& piece, const Piece& target, const Exchange& exchange) const {
  const float gain = target.weight * (target.bulk - forces_.bulk_of(target.hp - exchange.dealt));
  if (exchange.taken == 0) return gain;
  return gain - kFearOfAnswers * piece.weight * (piece.bulk - forces_.bulk_of(piece.hp - exchange.taken));
}

void Sketch::strike(Piece& piece, Cell from, const Blow& blow) {
  const Arm& arm = forces_.profile(piece).arms[blow.arm];
  Piece& target = *blow.target;
  if (record_ != nullptr) {
    record_->push_back({piece.unit,
                        {.move = from == piece.cell ? std::nullopt : std::optional(from),
                         .action = Action{arm.ability, target.unit, target.cell}}});
  }
  const Exchange blows =
      arm.aids ? Exchange{forces_.matchup(piece, target).harm[blow.arm]} : exchange(piece, from, blow.arm, target);
  if (const Cell origin = squads_ ? origin_of(piece, from, target) : Cell{}; origin != Cell{}) {
    piece.facing = direction_of(Cell{} - origin);
    if (rivals_in(target.cell, side_) == 0) target.facing = direction_of(origin);
  }
  walk(piece, from);
  wound(target, blows.dealt);
  if (blows.taken != 0) wound(piece, blows.taken);
  if (arm.rests) piece.resting |= 1U << blow.arm;
  for (const auto& [payer, price] : {std::pair(&piece, arm.price), std::pair(&target, blows.price_of_answer)}) {
    if (price == 0) continue;
    payer->mana -= price;
    forces_.rearm(*payer);
  }
}

void Sketch::walk(Piece& piece, Cell to) {
  if (fills_a_cell(piece) && to != piece.cell) {
    board_of(piece).clear(piece.cell);
    board_of(piece).put(to, 0);
  }
  piece.cell = to;
}

void Sketch::wound(Piece& piece, float harm) {
  piece.hp = std::clamp(piece.hp - harm, 0.0F, std::max(piece.hp, forces_.profile(piece).most_hp));
  piece.bulk = forces_.bulk_of(piece.hp);
  if (!lives(piece) && fills_a_cell(piece)) board_of(piece).clear(piece.cell);
}

}  // namespace sandtable
