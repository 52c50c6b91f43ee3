#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/model/geometry.hpp"

namespace sandtable::checking {

// The editions of the classic task: WAIT with warriors and archers, those two alone, and swordsmen and hunters.
enum class Edition : uint8_t { kEarly, kLate, kHunters };
inline constexpr std::array<std::string_view, 3> kEditionNames{"early", "late", "hunters"};

// A small classic file that every solution of its edition should take.
struct Specimen {
  struct Fighter {
    int id = 0;
    bool shoots = false;
    Point at;
    int hp = 1;
    int strength = 1;
    int agility = 1;
    int range = 2;
    std::optional<Point> goal;
  };

  // Low seeds give the smallest.
  static Specimen generate(Edition edition, uint64_t seed);
  // Two that meet, which shows whether a program reads the edition at all.
  static Specimen plainest(Edition edition);

  [[nodiscard]] std::string text() const;

  Edition edition = Edition::kHunters;
  Point size;
  std::vector<Fighter> fighters;
};

// Takes away and lowers whatever it can while `still_fails` holds.
Specimen shrunk(Specimen specimen, const std::function<bool(const Specimen&)>& still_fails);

}  // namespace sandtable::checking
