#include "core/rules/far_targets.hpp"

#include <algorithm>

#include "core/rules/combat.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/view.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kTeamsWithShortlists = 16;
// A unit on a list costs about as much as so many on the board.
constexpr uint32_t kCostOfAListed = 4;
// Where the range takes in less than this part of the battle, the best are seldom in it.
constexpr uint32_t kLeastPartInRange = 16;
// A look at so many cells costs about as much as following one line of sight.
constexpr int64_t kCellsForALine = 64;
constexpr int64_t kFirstPatience = 8;

bool minds_its_victim(const Trait& trait) {
  return std::ranges::any_of(trait.deals, [](const auto& deal) { return !deal.fixed() || deal.against != kNoTrait; }) ||
         !std::ranges::all_of(trait.schools, &Modifier::fixed);
}

}  // namespace

Lottery::Lottery(const Battle& battle, const UnitSet& units, std::vector<UnitIndex> left_out)
    : units_(&units), named_(std::move(left_out)) {
  for (UnitIndex& unit : named_) unit = units.count_below(unit);
  const uint32_t mirrored = units.count_below(battle.mirrored_units());
  take_in_order(mirrored);
  mirrored_ = mirrored - mirrored_;
}

Lottery::Lottery(const Battle& battle, std::vector<UnitIndex> units) : named_(std::move(units)) {
  take_in_order(battle.mirrored_units());
}

void Lottery::take_in_order(UnitIndex mirrored_below) {
  std::ranges::sort(named_);
  named_.erase(std::ranges::unique(named_).begin(), named_.end());
  mirrored_ = static_cast<uint32_t>(std::ranges::lower_bound(named_, mirrored_below) - named_.begin());
}

UnitIndex Lottery::operator[](uint32_t place) const {
  if (place < mirrored_) place = mirrored_ - 1 - place;
  if (units_ == nullptr) return named_[place];
  for (const uint32_t gap : named_) place += gap <= place ? 1 : 0;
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

bool FarTargets::may_suit(UnitIndex unit) const {
  return (!seeks_enemies(ability_) || battle_.units[unit].team != battle_.units[actor_].team) && in_ring(unit);
}

bool FarTargets::may_see_little() const {
  return battle_.ground.hides() && !battle_.influence.flyers && !ability_.melee() && !beyond_all_ &&
         likely_within(battle_, ring_.max) >= kFewestWorthListing;
}

// Nothing tells beforehand whether few are hidden or few are seen, so it tries both ways, for ever longer.
bool FarTargets::search_among_screens(const Test& offer) const {
  const Unit& actor = battle_.units[actor_];
  bool found = false;
  const Test offer_if_in_ring = [&](UnitIndex unit) {
    const bool best = may_suit(unit) && offer(unit);
    found |= best;
    return best;
  };
  for (int64_t patience = kFirstPatience; patience < battle_.living; patience *= 4) {
    if (ability_.pick == Pick::kNearest) {
      int64_t left = patience;
      const auto ends_it = [&](UnitIndex unit) { return offer_if_in_ring(unit) || --left == 0; };
      if (!any_enemy_within(battle_, actor.cell, ring_.max, actor.team, ends_it)) return true;
      if (found) return false;
    } else if (shortlist_->search(battle_, patience, offer_if_in_ring)) {
      return true;
    }
    if (for_each_in_view(battle_, actor.cell, ring_.max, kCellsForALine * patience, offer_if_in_ring)) return true;
  }
  return false;
}

bool FarTargets::search(const Test& offer) const {
  const bool has_a_lead = ability_.pick == Pick::kNearest ? seeks_enemies(ability_) : shortlist_ != nullptr;
  const bool few_listed = shortlist_ != nullptr && shortlist_->listed().size() < kFewestWorthListing;
  if (has_a_lead && !few_listed && may_see_little() && search_among_screens(offer)) return true;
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

std::optional<Lottery> FarTargets::lottery_in_view(const Test& eligible) const {
  std::vector<UnitIndex> seen;
  const auto ask = [&](UnitIndex unit) {
    if (may_suit(unit) && eligible(unit)) seen.push_back(unit);
    return false;
  };
  if (!may_see_little() ||
      !for_each_in_view(battle_, battle_.units[actor_].cell, ring_.max, kCellsForALine * likely_in_range_, ask))
    return std::nullopt;
  return Lottery(battle_, std::move(seen));
}

std::optional<Lottery> FarTargets::lottery(const Test& eligible) const {
  if (shortlist_ == nullptr) return std::nullopt;
  const UnitSet& listed = shortlist_->listed();
  const UnitSet& to_ask = only_the_doubtful_can_fail() ? shortlist_->doubtful() : listed;
  if (kCostOfAListed * to_ask.size() > likely_in_range_) return lottery_in_view(eligible);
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
