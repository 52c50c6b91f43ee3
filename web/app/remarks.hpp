#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>

#include "core/public/session.hpp"
#include "core/public/text.hpp"

namespace sandtable::web {

struct LogLine {
  enum class Tone : std::uint8_t { kPlain, kHeading, kWarning, kError };

  Tone tone = Tone::kPlain;
  std::string code;
  Text words;
  // The characters of `code` that are at fault.
  size_t fault_start = 0;
  size_t fault_length = 0;
};

// The console's own answers, each with its place among the battle's events.
class Remarks {
 public:
  struct Remark {
    LogLine line;
    uint64_t before_entry = 0;
  };

  void add(const Journal& journal, LogLine line);
  // Each diagnostic beside its line of `text`, with the word at fault marked.
  void add(const Journal& journal, std::string_view text, std::span<const Diagnostic> diagnostics);
  void clear();
  // Those that came after events which the journal no longer has move up to its end.
  void follow(const Journal& journal);

  [[nodiscard]] const std::deque<Remark>& all() const { return remarks_; }
  [[nodiscard]] uint64_t revision() const { return revision_; }

 private:
  std::deque<Remark> remarks_;
  uint64_t revision_ = 0;
};

}  // namespace sandtable::web
