#include "core/script/chances.hpp"

#include <algorithm>

#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

constexpr size_t kMostDigitsOfAChance = 18;

struct TypedChance {
  double value = 0;
  double slack = 0;  // half of a percentage's last digit
};

std::optional<double> whole_number(std::string_view digits) {
  if (digits.empty() || digits.size() > kMostDigitsOfAChance || !std::ranges::all_of(digits, is_digit)) return {};
  uint64_t number = 0;
  for (const char digit : digits) number = 10 * number + static_cast<uint64_t>(digit - '0');
  return static_cast<double>(number);
}

std::optional<TypedChance> chance_in(std::string_view word) {
  if (!word.ends_with('%')) {
    const size_t slash = word.find('/');
    const std::optional<double> above = whole_number(word.substr(0, slash));
    if (slash == std::string_view::npos)
      return above && *above <= 1 ? std::optional(TypedChance{*above}) : std::nullopt;
    const std::optional<double> below = whole_number(word.substr(slash + 1));
    return above && below > 0 ? std::optional(TypedChance{*above / *below}) : std::nullopt;
  }
  std::string digits(word.substr(0, word.size() - 1));
  double whole = 100;
  if (const size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    for (size_t at = point; at < digits.size(); ++at) whole *= 10;
  }
  const std::optional<double> number = whole_number(digits);
  return number ? std::optional(TypedChance{*number / whole, 0.5 / whole}) : std::nullopt;
}

}  // namespace

command::OddsClaim read_chance(Reader& reader) {
  const std::string typed = reader.word([] { return say("chance"); });
  const size_t dots = typed.find("..");
  const bool range = dots != std::string::npos;
  const std::optional<TypedChance> least = chance_in(typed.substr(0, dots));
  const std::optional<TypedChance> most = range ? chance_in(typed.substr(dots + 2)) : least;
  if (!least || !most) reader.fail(say("a chance is written as 3/8, 21.6% or 45%..55%, not {0}", quoted(typed)));
  if (std::max(least->value, most->value) > 1) reader.fail(say("a chance is at most 100%"));
  if (least->value > most->value) reader.fail(say("a range of chances starts with the lower one"));
  const double slack = range ? 0 : least->slack;
  return {.typed = typed, .least = least->value - slack, .most = most->value + slack, .range = range};
}

}  // namespace sandtable
