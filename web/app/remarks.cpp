#include "web/app/remarks.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/public/scenario.hpp"
#include "web/platform/window.hpp"

namespace sandtable::web {
namespace {

constexpr size_t kMostRemarks = 500;

// The start of each line that a diagnostic is about, from one walk through what may be a huge text.
std::map<uint32_t, std::string_view> lines_at_fault(std::string_view text, std::span<const Diagnostic> diagnostics) {
  constexpr size_t kLongestShown = 400;
  std::map<uint32_t, std::string_view> lines{{0, {}}};
  for (const Diagnostic& each : diagnostics) lines.try_emplace(each.line);
  auto wanted = std::next(lines.begin());
  for_each_line(text, [&](std::string_view line, uint32_t number) {
    if (wanted != lines.end() && wanted->first == number) (wanted++)->second = line.substr(0, kLongestShown);
    return wanted != lines.end();
  });
  return lines;
}

}  // namespace

void Remarks::add(const Journal& journal, LogLine line) {
  if (remarks_.size() == kMostRemarks) remarks_.pop_front();
  remarks_.push_back({.line = std::move(line), .before_entry = journal.end()});
  ++revision_;
  window::request_frame();
}

void Remarks::add(const Journal& journal, std::string_view text, std::span<const Diagnostic> diagnostics) {
  const bool many_lines = text.substr(0, text.find_last_not_of(" \t\r\n")).contains('\n');
  const std::map<uint32_t, std::string_view> lines = lines_at_fault(text, diagnostics);
  for (const Diagnostic& each : diagnostics) {
    const bool error = each.severity >= Diagnostic::Severity::kFailedExpectation;
    add(journal, {.tone = error ? LogLine::Tone::kError : LogLine::Tone::kWarning,
                  .code = std::string(lines.at(each.line)),
                  .words = many_lines && each.line > 0 ? say("Line {0}: {1}", each.line, each.message) : each.message,
                  .fault_start = each.column - 1,
                  .fault_length = each.length});
  }
}

void Remarks::clear() {
  remarks_.clear();
  ++revision_;
}

void Remarks::follow(const Journal& journal) {
  for (Remark& remark : remarks_) remark.before_entry = std::min(remark.before_entry, journal.end());
}

}  // namespace sandtable::web
