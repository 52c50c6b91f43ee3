#include "core/check/foreign_log.hpp"

#include <algorithm>
#include <charconv>

#include "core/script/verbs.hpp"
#include "core/syntax/lexer.hpp"
#include "core/text/decode.hpp"

namespace sandtable::checking {
namespace {

// A log has no grammar that its writers agree on, so only its words and numbers count.
std::string_view take_log_word(std::string_view& rest) {
  const auto in_word = [](char c) {
    return is_digit(c) || c == '_' || c == '-' || ((c | ' ') >= 'a' && (c | ' ') <= 'z') || (c & 0x80) != 0;
  };
  const auto first = std::ranges::find_if(rest, in_word);
  const std::string_view word(first, std::find_if_not(first, rest.end(), in_word));
  rest.remove_prefix(end_in(rest, word));
  return word;
}

// A 64-bit number that has wrapped round reads as the negative one that it came of.
std::optional<int64_t> logged_number(std::string_view word) {
  const bool negative = word.starts_with('-');
  uint64_t size = 0;
  const char* const last = word.data() + word.size();
  const auto [end, error] = std::from_chars(word.data() + (negative ? 1 : 0), last, size);
  if (error != std::errc() || end != last) return {};
  return static_cast<int64_t>(negative ? 0 - size : size);
}

std::optional<Deed> deed_named(std::string_view word) {
  const auto found = std::ranges::find_if(kForms, [&](const Form& form) { return same_ascii_word(word, form.name); });
  if (found != kForms.end()) return static_cast<Deed>(found - kForms.begin());
  if (same_ascii_word(word, "UNIT_DAMAGED") || same_ascii_word(word, "UNIT_COUNTERATTACKED")) return Deed::kAttacked;
  return {};
}

// Tells whether there is any.
bool read_fields(Entry& entry, std::string_view rest) {
  const auto& fields = form_of(entry.deed).fields;
  std::ranges::transform(fields, entry.values.begin(), [](auto field) { return field.empty() ? 0 : Entry::kAbsent; });
  bool any = false;
  for (std::string_view key = take_log_word(rest); !key.empty(); key = take_log_word(rest)) {
    if (same_ascii_word(key, "sourceUnitId")) key = form_of(Deed::kAttacked).fields[0];
    const auto field = std::ranges::find_if(fields, [&](std::string_view name) { return same_ascii_word(key, name); });
    if (field == fields.end()) continue;
    const std::string_view value = take_log_word(rest);
    if (*field == kTypeField) entry.type = value;
    entry.values[field - fields.begin()] = *field == kTypeField ? 0 : logged_number(value).value_or(Entry::kAbsent);
    any = true;
  }
  return any;
}

std::optional<Entry> entry_in(std::string_view rest) {
  std::optional<int64_t> tick;
  for (std::string_view word = take_log_word(rest); !word.empty(); word = take_log_word(rest)) {
    if (const auto number = logged_number(word); number && std::in_range<int32_t>(*number)) tick = number;
    const std::optional<Deed> deed = tick ? deed_named(word) : std::nullopt;
    if (!deed) continue;
    Entry entry{.deed = *deed, .tick = *tick};
    return read_fields(entry, rest) ? std::optional(entry) : std::nullopt;
  }
  return {};
}

std::string without_blanks(std::string_view line) {
  std::string packed(line);
  std::erase_if(packed, is_blank);
  return packed;
}

}  // namespace

std::expected<ForeignLog, Diagnostic> ForeignLog::read(std::string bytes) {
  ForeignLog log;
  log.habits_.line_ends = bytes.contains('\r');
  auto text = decode(std::move(bytes));
  if (!text) return std::unexpected(text.error());
  log.text_ = std::make_shared<const std::string>(*std::move(text));
  for_each_line(*log.text_, [&](std::string_view line, uint32_t number) {
    log.read_line(line, number);
    return true;
  });
  log.habits_.deaths_apart = put_deaths_at_blows(log.entries_);
  return log;
}

void ForeignLog::read_line(std::string_view line, uint32_t number) {
  std::optional<Entry> entry = entry_in(line);
  if (!entry) {
    const bool blank = std::ranges::all_of(line, is_blank);
    habits_.white_space |= blank;
    habits_.other_lines += blank ? 0 : 1;
    return;
  }
  entry->line = number;
  entries_.push_back(*entry);
  const std::string usual = entry->text();
  if (line == usual) return;
  const std::string packed = without_blanks(line);
  const std::string usual_packed = without_blanks(usual);
  if (same_ascii_word(packed, usual_packed)) {
    habits_.letter_case |= packed != usual_packed;
    habits_.white_space |= !same_ascii_word(line, usual);
  } else {
    habits_.punctuation = true;
  }
}

std::string_view ForeignLog::line(uint32_t number) const { return line_of(*text_, number); }

bool looks_like_log(std::string_view text) {
  constexpr size_t kMostBytesLookedAt = size_t{1} << 16U;
  for (text = text.substr(0, kMostBytesLookedAt); !text.empty();) {
    std::string_view line = take_line(text);
    line.remove_suffix(remark_of(line).size());
    if (find_verb(first_word(line)) == nullptr && entry_in(line)) return true;
  }
  return false;
}

}  // namespace sandtable::checking
