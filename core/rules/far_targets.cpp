#include "core/rules/far_targets.hpp"

#include <algorithm>

#include "core/rules/combat.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kTeamsWithShortlists = 16;
// A unit on a list costs about as much as so many on the board.
constexpr uint32_t kCostOfAListed = 4;
// Where the range takes in less than this part of the battle, the best are seldom in it.
constexpr uint32_t kLeastPartInRange = 16;

bool minds_its_victim(const Trait& trait) {
  return std::ranges::any_of(trait.deals, [](const auto& deal) { return !deal.fixed() || deal.against != kNoTrait; }) ||
         !std::ranges::all_of(trait.schools, &Modifier::fixed);
}

}  // namespace

Lottery::Lottery(const Battle& battle, const UnitSet& units, std::vector<UnitIndex> left_out)
    : units_(&units), left_out_(std::move(left_out)), mirrored_(units.count_below(battle.mirrored_units())) {
  for (UnitIndex& unit : left_out_) unit = units.count_below(unit);
  std::ranges::sort(left_out_);
  left_out_.erase(std::ranges::unique(left_out_).begin(), left_out_.end());
  mirrored_ -= static_cast<uint32_t>(std::ranges::lower_bound(left_out_, mirrored_) - left_out_.begin());
}

UnitIndex Lottery::operator[](uint32_t place) const {
  if (place < mirrored_) place = mirrored_ - 1 - place;
  for (const uint32_t gap : left_out_) place += gap <= place ? 1 : 0;
  return (*units_)[place];
}

FarTargets::FarTargets(const Battle& battle, UnitIndex actor, AbilityIndex ability, Ring ring)
    : battle_(battle), actor_(actor), index_(ability), ability_(battle.catalog->abilities[ability]), ring_(ring) {
  const Unit& unit = battle.units[actor];
  beyond_all_ = ring.min > Board::kMargin && takes_in_all(battle, unit.cell, ring.min - 1);
  // The enemy index finds the nearest of those sooner.
  const bool for_any_enemy = ability_.attack && !ability_.conditional && ability_.unless == kNoTrait;
  if (ability_.pick == Pick::kNearest && for_any_enemy) return;
  likely_in_range_ = likely_within(battle, ring.max);
  if (likely_in_range_ < kFewestWorthListing) return;
  by_team_ = ability_.aim != Aim::kOther &&
             (battle.teams.standing() <= kTeamsWithShortlists || battle.teams.living(unit.team) >= kFewestWorthListing);
  shortlist_ = shortlist_of(battle, ability, by_team_ ? unit.team : kNoTeam);
}

bool FarTargets::in_ring(UnitIndex unit) const {
  return ring_.holds(battle_.rules.metric(), battle_.units[unit].cell - battle_.units[actor_].cell);
}

bool FarTargets::search(const Test& offer) const {
  if (shortlist_ == nullptr) return beyond_all_;
  const UnitSet& listed = shortlist_->listed();
  const auto offer_if_in_ring = [&](UnitIndex unit) { return in_ring(unit) && offer(unit); };
  if (ability_.pick != Pick::kNearest && likely_in_range_ >= battle_.living / kLeastPartInRange)
    return beyond_all_ || shortlist_->search(battle_, likely_in_range_, offer_if_in_ring);
  // A search for the nearest ends at the first that it meets.
  const uint32_t to_look_at =
      ability_.pick == Pick::kNearest
          ? std::min(likely_in_range_, kFewestWorthListing * battle_.living / (listed.size() + 1))
          : likely_in_range_;
  if (kCostOfAListed * listed.size() > to_look_at) return beyond_all_;
  for (uint32_t place = 0; place < listed.size(); ++place) offer_if_in_ring(listed[place]);
  return true;
}

bool FarTargets::harms_the_defenceless() const {
  bool minds = false;
  for_each_own_trait(battle_, actor_,
                     [&](TraitIndex trait) { minds |= minds_its_victim(battle_.catalog->traits[trait]); });
  const UnitSet& listed = shortlist_->listed();
  for (uint32_t place = 0; place < listed.size() && !minds; ++place) {
    const UnitIndex unit = listed[place];
    if (unit == actor_ || shortlist_->doubtful().has(unit) || may_have(battle_, unit, Hook::kTake)) continue;
    const Cause cause = cause_of(*battle_.catalog, actor_, aimed_at(battle_, index_, unit));
    return std::ranges::any_of(ability_.effects, [&](const Effect& effect) {
      return harms_all_alike(effect) && would_matter_to(battle_, cause, effect, unit);
    });
  }
  return false;
}

bool FarTargets::only_the_doubtful_can_fail() const {
  const Unit& unit = battle_.units[actor_];
  const bool alone = battle_.teams.living(unit.team) == (unit.alive() ? 1U : 0U);
  if (!by_team_ && ability_.aim != Aim::kOther && !(alone && seeks_enemies(ability_))) return false;
  if (battle_.ground.hides() || !takes_in_all(battle_, unit.cell, ring_.max)) return false;
  const bool auras = battle_.influence.aura_radius >= 0;
  if (ability_.attack && !ability_.conditional) return !auras || ability_.unless == kNoTrait;
  return !auras && (std::ranges::none_of(ability_.effects, harms_all_alike) || harms_the_defenceless());
}

std::optional<Lottery> FarTargets::lottery(const Test& eligible) const {
  if (shortlist_ == nullptr) return std::nullopt;
  const UnitSet& listed = shortlist_->listed();
  const UnitSet& to_ask = only_the_doubtful_can_fail() ? shortlist_->doubtful() : listed;
  if (kCostOfAListed * to_ask.size() > likely_in_range_) return std::nullopt;
  std::vector<UnitIndex> left_out;
  const auto ask = [&](UnitIndex unit) {
    if (listed.has(unit) && !(in_ring(unit) && eligible(unit))) left_out.push_back(unit);
  };
  for (uint32_t place = 0; place < to_ask.size(); ++place) ask(to_ask[place]);
  ask(actor_);
  if (ring_.min > 1) for_each_within(battle_, battle_.units[actor_].cell, {1, ring_.min - 1}, ask);
  return Lottery(battle_, listed, std::move(left_out));
}

}  // namespace sandtable
