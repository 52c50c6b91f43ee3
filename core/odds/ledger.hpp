#pragma once

#include <map>
#include <unordered_map>

#include "core/odds/odds.hpp"

namespace sandtable::odds {

// Adds up what happens, each with its weight: a chance, or 1 for a sample.
class Ledger {
 public:
  // Names the battle's teams and units as they are now.
  void introduce(const Battle& battle);
  void add_ending(const Battle& battle, double weight);
  void add_claim(size_t statement, bool holds, double weight);
  void add_refusal(size_t statement, const Text& why, double weight);

  [[nodiscard]] double total() const { return total_; }
  [[nodiscard]] std::vector<LineOdds> claims() const;
  [[nodiscard]] std::vector<LineOdds> refusals(double total) const;
  [[nodiscard]] Odds odds() const;

 private:
  struct Account {
    UnitOdds unit;
    std::map<uint32_t, double> left;
    double present = 0;
  };

  struct Claim {
    double held = 0;
    double total = 0;
  };

  TeamOdds& team_named(const std::string& name);
  Account* account_of(const Battle& battle, UnitIndex unit);

  Odds sums_;
  double total_ = 0;
  std::unordered_map<std::string, size_t> team_places_;
  std::vector<Account> accounts_;
  std::unordered_map<UnitId, size_t> unit_places_;
  std::map<size_t, Claim> claims_;
  std::map<size_t, LineOdds> refusals_;
};

}  // namespace sandtable::odds
