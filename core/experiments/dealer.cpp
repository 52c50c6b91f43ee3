#include "core/experiments/dealer.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace sandtable::experiments {
namespace {

// The second army is up to this much stronger or weaker, which shows how much a difference matters.
constexpr double kUnevenness = 0.1;
constexpr double kNearEnough = 0.1;
constexpr uint32_t kTriesForAnArmy = 24;
constexpr double kEscortOfDearest = 1.4;
constexpr double kMembersOfCheapestSquad = 20;
constexpr double kMembersOfDearestSquad = 3;

}  // namespace

Dealer::Dealer(const Tournament& tournament, uint32_t units, std::span<const Estimate> worth, uint64_t seed)
    : tournament_(tournament), units_(units), random_(seed) {
  for (const Estimate& each : worth) worth_.push_back(each.value);
  const std::multiset<double> sorted(worth_.begin(), worth_.end());
  median_ = *std::next(sorted.begin(), std::ssize(sorted) / 2);
}

double Dealer::around_one(double spread) { return 1 + (spread * ((random_.below(1001) / 500.0) - 1)); }

double Dealer::worth_of(const Armies& army) const {
  double worth = 0;
  for (const Lot& lot : army) worth += lot.count * worth_[lot.type];
  return worth;
}

uint32_t Dealer::count_for(double money, uint32_t type, uint32_t least, uint32_t most) const {
  return static_cast<uint32_t>(std::clamp<double>(std::round(money / worth_[type]), least, most));
}

// A few each of two types, and a third to make up the sum. Were all bought by a share of the money, a banner would come
// by the dozen, add no more than one does, and so get ever cheaper. Crowds are slow to play, so they are the last
// resort.
Armies Dealer::individuals(double budget, std::optional<uint32_t> leader) {
  Armies best;
  const auto miss = [&](const Armies& army) { return std::abs(std::log(worth_of(army) / budget)); };
  for (uint32_t tries = 0; tries < kTriesForAnArmy && (best.empty() || miss(best) > kNearEnough); ++tries) {
    Armies army;
    for (const std::optional<uint32_t> given : {leader, {}}) {
      const uint32_t type = given.value_or(any_type());
      const uint32_t few = 1 + random_.below((units_ + 1) / 2);
      const uint32_t count = count_for(0.7 * (budget - worth_of(army)), type, given ? 1 : 0, few);
      if (count != 0) army.push_back({type, count});
    }
    const uint32_t type = any_type();
    const uint32_t most = std::min(units_ * (tries < kTriesForAnArmy / 2 ? 2 : 6), tournament_.room() - units_ - 1);
    const uint32_t count = count_for(budget - worth_of(army), type, army.empty() ? 1 : 0, most + 1);
    if (count > most && !best.empty()) continue;
    const auto place = army.begin() + random_.below(static_cast<uint32_t>(army.size()) + 1);
    if (count != 0) army.insert(place, {type, std::min(count, most)});
    if (best.empty() || miss(army) < miss(best)) best = army;
  }
  return best;
}

Armies Dealer::squads(double budget, std::span<const uint32_t> types) {
  Armies army;
  for (size_t left = types.size(); left > 0; --left) {
    const double part = left == 1 ? 1 : around_one(0.5) / static_cast<double>(left);
    const uint32_t type = types[left - 1];
    army.push_back({type, count_for(part * (budget - worth_of(army)), type, 1, limits::kTypedNumber)});
  }
  std::swap(army.back(), army[random_.below(static_cast<uint32_t>(army.size()))]);
  return army;
}

Armies Dealer::deal(uint64_t turn) {
  const auto leader = static_cast<uint32_t>(turn % worth_.size());
  Armies first;
  Armies second;
  if (tournament_.squads()) {
    std::vector<uint32_t> types{leader};
    while (types.size() < size_t{2} * units_) types.push_back(any_type());
    const auto [cheapest, dearest] = std::ranges::minmax(types, {}, [&](uint32_t type) { return worth_[type]; });
    const double squad = std::max(kMembersOfCheapestSquad * worth_[cheapest], kMembersOfDearestSquad * worth_[dearest]);
    first = squads(units_ * squad * around_one(0.3), std::span(types).first(units_));
    second = squads(worth_of(first) * around_one(kUnevenness), std::span(types).last(units_));
  } else {
    first = individuals(std::max(units_ * median_, kEscortOfDearest * worth_[leader]) * around_one(0.2), leader);
    second = individuals(worth_of(first) * around_one(kUnevenness), {});
  }
  for (const Lot& lot : second) first.push_back({lot.type, lot.count, 1});
  return first;
}

}  // namespace sandtable::experiments
