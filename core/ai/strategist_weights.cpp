// What each piece is worth.
#include <algorithm>

#include "core/ai/strategist_forces.hpp"
#include "core/rules/combat.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

constexpr int kLongestUsefulRange = 8;
constexpr float kTurnsOfSpending = 4.0F;  // over which it uses up its mana
constexpr float kWorthOfRange = 0.2F;     // of each cell, as a share of the harm
constexpr float kWorthOfPace = 0.06F;
constexpr float kWorthOfAid = 0.8F;
constexpr float kWorthOfPromise = 0.8F;
constexpr float kShareBetweenRests = 0.6F;
constexpr float kLeastPower = 0.15F;  // of its friends' mean, since even the harmless draw blows
constexpr float kMostToughness = 60.0F;
constexpr std::array kShareOfEachSide{0.6F, 0.3F, 0.1F};

}  // namespace

// A unit that can change its own form or type for the better is worth most of that already.
void Forces::foresee(const Battle& battle, const Piece& piece) {
  for (const AbilityIndex index : battle.catalog->types[battle.units[piece.unit].type].abilities) {
    const Ability& ability = battle.catalog->abilities[index];
    const EffectKind kind = ability.main_effect().kind;
    if (ability.aim != Aim::kSelf || (kind != EffectKind::kToggle && kind != EffectKind::kTurn) ||
        check_usable(battle, piece.unit, index))
      continue;
    Battle changed = battle;
    Play rehearsal(changed, nullptr, Dice::expected());
    use_ability(rehearsal, piece.unit, aimed_at(battle, index, piece.unit));
    Position after;
    foreseeing_ = true;
    read(changed, after);
    foreseeing_ = false;
    for (const Piece& other : after.side(battle.units[piece.unit].team == team_ ? 0 : 1)) {
      if (other.unit != piece.unit) continue;
      const float gain = 1 + kWorthOfPromise * (other.weight * other.bulk / (piece.weight * piece.bulk) - 1);
      float& promise = known_[piece.profile].profile.promise;
      promise = std::max(promise, gain * std::abs(gain));
    }
  }
}

void Forces::prize(const Piece& piece, float value) {
  const float gain = 1 + value / (piece.weight * piece.bulk);
  known_[piece.profile].profile.promise *= gain * gain;
}

float Forces::harm_of(const Piece& actor, size_t arm, const Piece& target) const {
  const auto& harm = matchup(actor, target).harm;
  if (!squads_) return std::min(harm[arm], profile(target).most_hp);
  return kShareOfEachSide[0] * harm[3 * arm] + kShareOfEachSide[1] * harm[3 * arm + 1] +
         kShareOfEachSide[2] * harm[3 * arm + 2];
}

float Forces::best_harm(const Piece& actor, const Piece& target) const {
  float best = 0;
  for (size_t arm = 0; arm < profile(actor).arm_count; ++arm) {
    if (profile(actor).arms[arm].price <= actor.mana) best = std::max(best, harm_of(actor, arm, target));
  }
  return best;
}

// Its power is what it does to the average enemy, and its toughness how much less they do to it than to its friends.
void Forces::weigh(const Piece& piece, std::span<const Piece> enemies, std::span<const Piece> friends) {
  constexpr float kTrace = 1e-6F;
  Profile& kind = known_[piece.profile].profile;
  float taken = kTrace;
  float taken_by_friends = kTrace;
  float dealt_by_friends = kTrace;
  for (const Piece& enemy : enemies) {
    const float share = squads_ ? enemy.hp : 1;
    taken += share * best_harm(enemy, piece);
    for (const Piece& other : friends) {
      taken_by_friends += share * best_harm(enemy, other) / static_cast<float>(friends.size());
      dealt_by_friends += best_harm(other, enemy) / static_cast<float>(friends.size() * enemies.size());
    }
  }
  kind.toughness = std::min<float>(taken_by_friends / taken, kMostToughness);

  std::array<float, Profile::kMostArms> powers{};
  kind.free_power = kLeastPower * dealt_by_friends;
  for (size_t i = 0; i < kind.arm_count; ++i) {
    const Arm& arm = kind.arms[i];
    const std::span<const Piece> targets = arm.aids ? friends : enemies;
    for (const Piece& target : targets) powers[i] += harm_of(piece, i, target) / static_cast<float>(targets.size());
    powers[i] *= (arm.aids ? -kWorthOfAid
                           : 1 + kWorthOfRange * static_cast<float>(std::min(arm.ring.max, kLongestUsefulRange))) *
                 (1 + kWorthOfPace * static_cast<float>(kind.pace)) * (arm.rests ? +kShareBetweenRests : 1);
    if (arm.price == 0) kind.free_power = std::max(kind.free_power, powers[i]);
  }
  for (size_t i = 0; i < kind.arm_count; ++i) {
    const float surplus = powers[i] - kind.free_power;
    if (surplus <= 0) continue;
    kind.paid_power = std::max(kind.paid_power, surplus);
    kind.power_of_mana = std::max(kind.power_of_mana, surplus / kind.arms[i].price / kTurnsOfSpending);
  }
}

}  // namespace sandtable
