#include "core/rules/shortlist.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/rules/states.hpp"

namespace sandtable {
namespace {

bool is_lent(const Catalog& catalog, int32_t status) {
  for (const Trait& trait : catalog.traits.items) {
    for (const Aura& aura : trait.auras) {
      if (aura.status == status) return true;
    }
  }
  return false;
}

// Whether it reads nothing but what the lists follow of its target: HP, type, own traits and ground.
bool follows_from_the_target(const Catalog& catalog, const Formula& formula) {
  switch (formula.op) {
    case Op::kStat:
      return formula.of_target && (formula.stat == Stat::kHp || formula.stat == Stat::kMaxHp);
    case Op::kHas:
      return formula.of_target && !is_lent(catalog, formula.value);
    case Op::kIs:
    case Op::kOn:
      return formula.of_target;
    default:
      if (formula.op != Op::kNumber && (formula.op < Op::kIf || formula.op == Op::kAny)) return false;
  }
  for (size_t which = 0; which < formula.part_count; ++which) {
    if (!follows_from_the_target(catalog, catalog.part(formula, which))) return false;
  }
  return true;
}

// Nothing where that depends on the actor, or on more than the unit's own HP and states.
std::optional<bool> is_of_use_on(const Battle& battle, const Effect& effect, UnitIndex unit) {
  if (harms_all_alike(effect)) return may_have(battle, unit, Hook::kTake) ? std::nullopt : std::optional(true);
  if (effect.recipients.who != Recipients::Who::kTarget) return std::nullopt;
  const std::optional<bool> as_long_as_it_lands = effect.settled() ? std::optional(true) : std::nullopt;
  switch (effect.kind) {
    case EffectKind::kHeal:
      if (battle.units[unit].hp() != stat_of(battle, unit, Stat::kMaxHp)) return as_long_as_it_lands;
      break;
    case EffectKind::kGive:
    case EffectKind::kCure:
      if (States::held(battle, unit, effect.state) == (effect.kind == EffectKind::kCure)) return as_long_as_it_lands;
      break;
    case EffectKind::kTurn:
      if (battle.units[unit].type != effect.type) return as_long_as_it_lands;
      break;
    default:
      return std::nullopt;
  }
  // Where the ways of the dice are only sampled, anything counts as of use.
  const bool rolls = effect.amount.depends(kOnDice | kOnLets) || effect.when.depends(kOnDice | kOnLets);
  return rolls ? std::nullopt : std::optional(false);
}

}  // namespace

bool harms_all_alike(const Effect& effect) {
  constexpr int kOnOthers = kOnTarget | kOnPlaces | kOnLets;
  return (effect.kind == EffectKind::kDamage || effect.kind == EffectKind::kKill) &&
         effect.recipients.who == Recipients::Who::kTarget && !effect.amount.depends(kOnOthers) &&
         !effect.when.depends(kOnOthers);
}

Shortlist::Shortlist(const Battle& battle, const Ability& ability, TeamIndex team)
    : ability_(&ability),
      team_(team),
      room_(std::bit_ceil(battle.units.size() + 2 * kUnitsInALeaf)),
      mirrored_(battle.mirrored_units() != 0),
      listed_(room_ - 1),
      doubtful_(room_ - 1) {
  for (uint32_t bit = 1; const Effect& effect : ability.effects) {
    if (effect.recipients.who == Recipients::Who::kTarget && !effect.amount.depends(kOnLets) &&
        follows_from_the_target(*battle.catalog, effect.when))
      foreseen_ |= bit;
    bit <<= 1;
  }
  battle.for_each_living([&](UnitIndex unit) { list(battle, unit); });
  if (ability.pick != Pick::kWeakest && ability.pick != Pick::kWounded) return;
  best_.resize(2 * room_ / kUnitsInALeaf);
  for (size_t node = best_.size() - 1; node != 0; --node) rank(battle, node);
}

bool Shortlist::fits(const Battle& battle) const {
  return battle.units.size() <= room_ && mirrored_ == (battle.mirrored_units() != 0);
}

void Shortlist::update(const Battle& battle, UnitIndex unit) {
  const bool was_listed = listed_.has(unit);
  list(battle, unit);
  if (best_.empty() || (!was_listed && !listed_.has(unit))) return;
  for (size_t node = (room_ + unit) / kUnitsInALeaf; node != 0; node /= 2) rank(battle, node);
}

void Shortlist::list(const Battle& battle, UnitIndex unit) {
  const Interest interest = interest_in(battle, unit);
  listed_.set(unit, interest != Interest::kNone);
  doubtful_.set(unit, interest == Interest::kDoubtful);
}

Shortlist::Interest Shortlist::interest_in(const Battle& battle, UnitIndex unit) const {
  const Ability& ability = *ability_;
  if (!battle.units[unit].alive()) return Interest::kNone;
  if (team_ != kNoTeam && (battle.units[unit].team == team_) == seeks_enemies(ability)) return Interest::kNone;
  if (has_own_trait(battle, unit, ability.unless)) return Interest::kNone;
  if (ability.attack && !ability.conditional) return Interest::kSure;
  Interest interest = Interest::kNone;
  for (uint32_t foreseen = foreseen_; const Effect& effect : ability.effects) {
    if ((std::exchange(foreseen, foreseen >> 1) & 1) != 0 && !in_force({battle, unit, unit}, effect.when)) continue;
    const std::optional<bool> of_use = is_of_use_on(battle, effect, unit);
    interest = std::max(interest, !of_use ? Interest::kDoubtful : *of_use ? Interest::kSure : Interest::kNone);
  }
  return ability.spell && may_have(battle, unit, Hook::kQuirk) ? std::min(interest, Interest::kDoubtful) : interest;
}

Shortlist::Rank Shortlist::rank_of(const Battle& battle, size_t unit) const {
  const auto index = static_cast<UnitIndex>(unit);
  if (!listed_.has(index)) return {};
  const Unit& listed = battle.units[index];
  return {lead_of(battle, ability_->pick, index) << 32 | listed.hp(), in_acting_order(battle, index, listed.id)};
}

void Shortlist::rank(const Battle& battle, size_t node) {
  if (2 * node < best_.size()) {
    best_[node] = std::min(best_[2 * node], best_[2 * node + 1]);
    return;
  }
  best_[node] = {};
  const size_t first = node * kUnitsInALeaf - room_;
  for (size_t unit = first; unit < first + kUnitsInALeaf; ++unit)
    best_[node] = std::min(best_[node], rank_of(battle, unit));
}

bool Shortlist::search(const Battle& battle, int64_t patience, const std::function<bool(UnitIndex)>& visit) const {
  Rank found;
  std::array<size_t, 32> pending{1};
  for (size_t count = 1; count != 0 && patience > 0;) {
    const size_t node = pending[--count];
    if (best_[node] >= found) continue;
    if (2 * node < best_.size()) {
      const size_t better = 2 * node + (best_[2 * node + 1] < best_[2 * node] ? 1 : 0);
      pending[count++] = better ^ 1;
      pending[count++] = better;
      continue;
    }
    const size_t first = node * kUnitsInALeaf - room_;
    for (size_t unit = first; unit < first + kUnitsInALeaf; ++unit, --patience) {
      if (const Rank rank = rank_of(battle, unit); rank < found && visit(static_cast<UnitIndex>(unit))) found = rank;
    }
  }
  return patience > 0;
}

}  // namespace sandtable
