#include "core/assist/usage.hpp"

#include <algorithm>
#include <array>

#include "core/catalog/effect.hpp"

namespace sandtable {
namespace {

constexpr std::array<std::string_view, 12> kFixedWords{"against", "be", "by", "chance", "for",  "from",
                                                       "into",    "of", "to", "up",     "with", "within"};

// Removes and returns everything before `end`, and drops `end` and any space after it.
std::string_view cut(std::string_view& text, char end) {
  const std::string_view head = text.substr(0, text.find(end));
  text.remove_prefix(std::min(text.size(), head.size() + 1));
  if (text.starts_with(' ')) text.remove_prefix(1);
  return head;
}

std::string spaced(std::string_view first, std::string_view second) {
  return std::string(first) + (first.empty() || second.empty() ? "" : " ") + std::string(second);
}

bool fits(std::string_view slot, std::string_view word) {
  if (slot == "count") return word.find_first_not_of("0123456789") == std::string_view::npos;
  if (slot == "damage_kind") return word.find_first_of("(+-0123456789") != 0 && word != "with";
  const std::vector<std::string_view> choices = Usage::choices(slot);
  return choices.empty() || std::ranges::find(choices, word) != choices.end();
}

// The slots that this word brings with it.
std::string_view continuation(std::string_view slot, std::string_view word) {
  if (slot == Usage::kSettings) return Usage::kSettings;
  if (slot == "who") {
    const auto areas = std::span(kRecipientNames).subspan(std::to_underlying(Recipients::Who::kEnemies));
    return std::ranges::find(areas, word) == areas.end() ? "" : "within cells";
  }
  if (slot == "moment") return word == "enemy" ? "within cells" : "";
  if (slot != "amount") return "";
  return word.ends_with('%') ? "of amount" : word == "target" ? "stat" : "";
}

}  // namespace

std::vector<std::string_view> Usage::choices(std::string_view slot) {
  std::vector<std::string_view> words;
  if (!slot.contains('|') && std::ranges::find(kFixedWords, slot) == kFixedWords.end()) return words;
  while (!slot.empty()) words.push_back(cut(slot, '|'));
  return words;
}

std::string Usage::take(std::string_view word) {
  std::string_view rest = rest_;
  std::string_view group;
  while (rest.starts_with('[') && group.empty()) {
    group = cut(rest, ']').substr(1);
    if (!fits(group.substr(0, group.find(' ')), word)) group = {};
  }
  std::string slot(cut(group.empty() ? rest : group, ' '));
  rest_ = spaced(continuation(slot, word), spaced(group, rest));
  return slot;
}

std::vector<std::string> Usage::next_slots() const {
  std::vector<std::string> slots;
  std::string_view rest = rest_;
  while (rest.starts_with('[')) {
    std::string_view group = cut(rest, ']').substr(1);
    slots.emplace_back(cut(group, ' '));
  }
  if (!rest.empty()) slots.emplace_back(cut(rest, ' '));
  return slots;
}

}  // namespace sandtable
