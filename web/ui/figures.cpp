#include "web/ui/figures.hpp"

#include <array>
#include <cstdlib>

namespace sandtable::web {

std::string abbreviated(std::uint64_t number) {
  constexpr std::array kSuffixes{"", "k", "M", "G", "T", "P", "E"};
  size_t power = 0;
  for (; number >= 10'000; number /= 1000) ++power;
  return std::to_string(number) + kSuffixes.at(power);
}

std::string signed_figure(std::int64_t number) {
  return (number == 0 ? "±" : (number > 0 ? "+" : "−")) + std::to_string(std::abs(number));
}

}  // namespace sandtable::web
