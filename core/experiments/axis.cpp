#include "core/experiments/axis.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "core/text/suggest.hpp"
#include "core/text/unicode.hpp"

namespace sandtable::experiments {
namespace {

constexpr int64_t kLargestValue = 10'000'000'000'000;

bool is_one_word(std::string_view text) {
  const auto splits = [](unsigned char c) {
    return c <= ' ' || std::string_view("=;:#/$\x7f").contains(static_cast<char>(c));
  };
  return !text.empty() && std::ranges::none_of(text, splits);
}

}  // namespace

std::optional<int64_t> whole_number(std::string_view text) {
  int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool whole = error == std::errc() && end == text.data() + text.size();
  return whole && number >= -kLargestValue && number <= kLargestValue ? std::optional(number) : std::nullopt;
}

std::expected<Axis::Stretch, Text> Axis::read_stretch(std::string_view text) {
  if (const auto number = whole_number(text)) return Stretch{.first = *number};
  const size_t dots = text.find("..");
  if (dots == std::string_view::npos && is_one_word(text)) return Stretch{.word = folded(text)};

  const std::string_view tail = dots == std::string_view::npos ? "" : text.substr(dots + 2);
  const size_t colon = tail.find(':');
  const auto first = whole_number(trimmed(text.substr(0, dots)));
  const auto last = whole_number(trimmed(tail.substr(0, colon)));
  const auto step = colon == std::string_view::npos ? 1 : whole_number(trimmed(tail.substr(colon + 1)));
  if (!first || !last || !step || *step < 1) {
    return std::unexpected(say("{0} is neither a value nor a range such as 1..20 or 0..100:5", quoted(text)));
  }
  if (*last < *first) return std::unexpected(say("the range {0} ends before it starts", quoted(text)));
  return Stretch{.first = *first, .step = *step, .size = static_cast<uint64_t>((*last - *first) / *step) + 1};
}

std::expected<Axis, Text> Axis::read(std::string_view text) {
  const size_t equals = text.find('=');
  std::string_view name = trimmed(text.substr(0, equals));
  if (name.starts_with('$')) name.remove_prefix(1);
  if (equals == std::string_view::npos || !is_one_word(name)) {
    return std::unexpected(say("{0} does not say what to vary and how, as n=1..20 does", quoted(text)));
  }
  Axis axis;
  axis.name_ = folded(name);
  for (size_t at = equals; at != std::string_view::npos;) {
    const size_t comma = text.find(',', at + 1);
    const auto stretch = read_stretch(trimmed(text.substr(at + 1, comma - at - 1)));
    if (!stretch) return std::unexpected(stretch.error());
    axis.size_ = std::min(axis.size_ + stretch->size, uint64_t{1} << 62);
    axis.stretches_.push_back(*stretch);
    at = comma;
  }
  return axis;
}

std::string Axis::value(uint64_t index) const {
  for (const Stretch& stretch : stretches_) {
    if (index < stretch.size) return stretch.word.empty() ? std::to_string(stretch.at(index)) : stretch.word;
    index -= stretch.size;
  }
  return {};
}

std::set<uint64_t> Axis::extremes() const {
  std::map<int64_t, uint64_t> ends;
  uint64_t start = 0;
  for (const Stretch& stretch : stretches_) {
    if (stretch.word.empty()) {
      for (const uint64_t index : {uint64_t{0}, stretch.size - 1}) ends.emplace(stretch.at(index), start + index);
    }
    start += stretch.size;
  }
  if (ends.empty()) return {0, size_ - 1};
  return {0, size_ - 1, ends.begin()->second, ends.rbegin()->second};
}

bool Axis::rising() const {
  const auto falls = [](const Stretch& a, const Stretch& b) { return a.at(a.size - 1) >= b.first; };
  return std::ranges::all_of(stretches_, &std::string::empty, &Stretch::word) &&
         std::ranges::adjacent_find(stretches_, falls) == stretches_.end();
}

}  // namespace sandtable::experiments
