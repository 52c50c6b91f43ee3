#include "core/experiments/figures.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sandtable::experiments {
namespace {

constexpr int kMostDecimals = 15;

bool is_whole(double value) { return !std::signbit(value) && value < 1e15 && value == std::floor(value); }

bool rounds_to(double edge, double value, int decimals) {
  return value != edge && std::abs(std::abs(value) - edge) < 1 &&
         fixed_point(std::abs(value), decimals) == fixed_point(edge, decimals);
}

}  // namespace

// The figures of a battle with no dice are whole, and a sweep may have millions.
std::string fixed_point(double value, int decimals) {
  if (!is_whole(value)) return fmt::format("{:.{}f}", value, decimals);
  std::string digits = std::to_string(static_cast<uint64_t>(value));
  if (decimals != 0) (digits += '.').append(static_cast<size_t>(decimals), '0');
  return digits;
}

std::string percent(double share, int decimals) {
  const auto step = [&] { return std::pow(10, -decimals); };
  if (rounds_to(0, share * 100, decimals)) return '<' + fixed_point(step(), decimals);
  if (rounds_to(100, share * 100, decimals)) return '>' + fixed_point(100 - step(), decimals);
  return fixed_point(share * 100, decimals);
}

std::string percent_range(const Estimate& estimate, int decimals) {
  return fraction(estimate.low * 100, decimals, 100) + "–" + fraction(estimate.high * 100, decimals, 100);
}

std::string fraction(double value, int decimals, double whole) {
  const double size = std::abs(value);
  while (decimals < kMostDecimals && (rounds_to(0, size, decimals) || rounds_to(whole, size, decimals))) ++decimals;
  return fixed_point(value, decimals);
}

std::string points(double difference) {
  const double size = std::abs(difference) * 100;
  if (rounds_to(0, size, 0)) return "+0";
  return (difference < 0 ? '-' : '+') + fraction(size, 0, 100);
}

Text undecided_name(Outcome outcome) {
  if (outcome == Outcome::kDraw) return say("All fall");
  if (outcome == Outcome::kIdle) return say("Nobody acts");
  return outcome == Outcome::kStalemate ? say("Stalemate") : say("Out of ticks");
}

}  // namespace sandtable::experiments
