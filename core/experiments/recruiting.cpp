#include "core/experiments/recruiting.hpp"

#include <algorithm>

namespace sandtable::experiments {

uint32_t Recruiter::unspent(const Armies& army) const {
  return budget_ - static_cast<uint32_t>(cost_of(army, camp_.recruits()));
}

void Recruiter::buy(Armies& army, uint32_t type, uint32_t money) const {
  const uint32_t count = money / cost(type);
  auto lot = std::ranges::lower_bound(army, type, {}, &Lot::type);
  const bool fresh = lot == army.end() || lot->type != type;
  if (count == 0 || (fresh && army.size() >= camp_.most_types())) return;
  if (fresh) lot = army.insert(lot, {type});
  lot->count += count;
}

// A quarter, a half or all of one type.
void Recruiter::sell(Armies& army) {
  const auto lot = army.begin() + random_.below(static_cast<uint32_t>(army.size()));
  lot->count -= std::max(lot->count >> random_.below(3), 1U);
  if (lot->count == 0) army.erase(lot);
}

// With more of what it has, and then with anybody. A squad of what the change buys would only waste a place.
Armies Recruiter::topped_up(Armies army) {
  const uint32_t start = any_type();
  for (size_t i = 0; i < army.size(); ++i) buy(army, army[(start + i) % army.size()].type, unspent(army));
  const auto types = static_cast<uint32_t>(camp_.squads() ? 0 : camp_.recruits().size());
  for (uint32_t i = 0; i < types; ++i) buy(army, (start + i) % types, unspent(army));
  return army;
}

Armies Recruiter::pure(uint32_t type) { return topped_up({{type, 1}}); }

Armies Recruiter::any() {
  Armies army;
  for (uint32_t parts = 2 + random_.below(3); parts > 0; --parts) {
    const uint32_t type = any_type();
    buy(army, type, std::min(unspent(army), std::max(unspent(army) / parts, cost(type))));
  }
  return topped_up(std::move(army));
}

Armies Recruiter::varied(const Armies& army) {
  Armies child = army;
  const uint32_t type = any_type();
  sell(child);
  while (unspent(child) < cost(type)) sell(child);
  buy(child, type, unspent(child));
  return topped_up(std::move(child));
}

}  // namespace sandtable::experiments
