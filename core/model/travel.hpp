#pragma once

#include <array>
#include <string_view>

#include "core/model/basics.hpp"

namespace sandtable {

enum class Travel : uint8_t { kWalk, kSail, kFly };
inline constexpr std::array<std::string_view, 3> kTravelNames{"walk", "sail", "fly"};
constexpr std::string_view name_of(Travel travel) { return kTravelNames[std::to_underlying(travel)]; }

using TerrainIndex = uint8_t;
inline constexpr TerrainIndex kBare = 0;

// What a terrain is to those who move and look through it.
struct Going {
  std::array<uint16_t, kTravelNames.size()> costs{1, 0, 1};  // 0 where that way of travel cannot enter
  bool hides = false;                                        // sight=off
  bool hurts = false;                                        // whoever enters it, so that routes keep off it

  [[nodiscard]] constexpr uint32_t cost(Travel travel) const { return costs[std::to_underlying(travel)]; }
  [[nodiscard]] constexpr bool hurts_on(Travel travel) const { return hurts && travel != Travel::kFly; }
};

}  // namespace sandtable
