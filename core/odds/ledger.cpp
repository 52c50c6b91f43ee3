#include "core/odds/ledger.hpp"

namespace sandtable::odds {

TeamOdds& Ledger::team_named(const std::string& name) {
  const auto [place, fresh] = team_places_.try_emplace(name, sums_.teams.size());
  if (fresh) sums_.teams.push_back({name});
  return sums_.teams[place->second];
}

Ledger::Account* Ledger::account_of(const Battle& battle, UnitIndex unit) {
  const Unit& own = battle.units[unit];
  if (unit < accounts_.size() && accounts_[unit].unit.id == own.id) return &accounts_[unit];
  if (const auto place = unit_places_.find(own.id); place != unit_places_.end()) return &accounts_[place->second];
  if (accounts_.size() == kMostListed) {
    sums_.all_listed = false;
    return nullptr;
  }
  unit_places_.emplace(own.id, accounts_.size());
  return &accounts_.emplace_back(Account{{own.id, own.type, battle.teams.name(own.team)}});
}

void Ledger::introduce(const Battle& battle) {
  sums_.squads = battle.squads();
  for (TeamIndex team = 0; team < battle.teams.size() && team < kMostListed; ++team) {
    team_named(battle.teams.name(team));
  }
  for (UnitIndex unit = 0; unit < battle.units.size() && sums_.all_listed; ++unit) account_of(battle, unit);
}

void Ledger::add_ending(const Battle& battle, double weight) {
  introduce(battle);
  total_ += weight;
  sums_.outcomes[std::to_underlying(battle.outcome)] += weight;
  if (battle.outcome == Outcome::kVictory) team_named(battle.teams.name(battle.winner)).wins += weight;
  if (battle.squads()) {
    battle.for_each_living([&](UnitIndex index) {
      const Unit& squad = battle.units[index];
      if (squad.team < kMostListed) team_named(battle.teams.name(squad.team)).survivors += weight * squad.hp();
    });
  }
  for (TeamIndex team = 0; !battle.squads() && team < battle.teams.size() && team < kMostListed; ++team) {
    team_named(battle.teams.name(team)).survivors += weight * battle.teams.living(team);
  }
  for (Account& account : accounts_) {
    const UnitIndex unit = battle.find(account.unit.id);
    if (unit == kNobody) continue;
    account.left[battle.units[unit].hp()] += weight;
    account.present += weight;
  }
}

void Ledger::add_claim(size_t statement, bool holds, double weight) {
  Claim& claim = claims_[statement];
  claim.held += holds ? weight : 0;
  claim.total += weight;
}

void Ledger::add_refusal(size_t statement, const Text& why, double weight) {
  refusals_.try_emplace(statement, LineOdds{.statement = statement, .refusal = why}).first->second.chance += weight;
}

std::vector<LineOdds> Ledger::claims() const {
  std::vector<LineOdds> lines;
  lines.reserve(claims_.size());
  for (const auto& [statement, claim] : claims_) lines.push_back({statement, claim.held / claim.total});
  return lines;
}

std::vector<LineOdds> Ledger::refusals(double total) const {
  std::vector<LineOdds> lines;
  lines.reserve(refusals_.size());
  for (const auto& [statement, line] : refusals_) {
    lines.push_back({statement, std::min(line.chance / total, 1.0), true, line.refusal});
  }
  return lines;
}

Odds Ledger::odds() const {
  Odds odds = sums_;
  for (double& chance : odds.outcomes) chance /= total_;
  for (TeamOdds& team : odds.teams) {
    team.wins /= total_;
    team.survivors /= total_;
  }
  for (Account account : accounts_) {
    if (account.present != total_) account.left[0] += total_ - account.present;
    for (const auto& [value, weight] : account.left) account.unit.left.push_back({value, weight / total_});
    odds.units.push_back(std::move(account.unit));
  }
  odds.claims = claims();
  odds.refusals = refusals(total_);
  return odds;
}

}  // namespace sandtable::odds
