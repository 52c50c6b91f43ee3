#include "shell/terminal/test_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/public/text.hpp"

namespace sandtable::terminal {
namespace {

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string in_xml(std::string_view text) {
  std::string xml;
  for (const char32_t code : code_points(printable(text))) {
    if (std::u32string_view(U"<>&\"\t").contains(code)) {
      xml += fmt::format("&#{};", uint32_t{code});
    } else {
      append_code_point(xml, code == 0xfffe || code == 0xffff ? kReplacement : code);
    }
  }
  return xml;
}

// On one line. After a bare "#", "SKIP" or "TODO" in a file's name would excuse its failure.
std::string in_tap(std::string_view text) {
  std::string line;
  for (const char c : printable(text)) {
    if (c == '#' || c == '\\') line += '\\';
    line += c == '\n' ? ' ' : c;
  }
  return line;
}

std::string text_line(const TestResult& result) {
  if (!result.passed()) return fmt::format("FAIL  {}\n", printable(result.path));
  return fmt::format("ok    {} ({})\n", printable(result.path), counted(result.expectations, "expectation"));
}

std::string tap_point(const TestResult& result, size_t number) {
  std::string point = fmt::format("{} {} - {}\n", result.passed() ? "ok" : "not ok", number, in_tap(result.path));
  for (const std::string& line : result.complaints.lines) point += "# " + in_tap(line) + '\n';
  return point;
}

std::string junit_case(const TestResult& result) {
  const std::string start =
      fmt::format(R"(    <testcase classname="sandtable" name="{0}" file="{0}" assertions="{1}" time="{2:.3f}")",
                  in_xml(result.path), result.expectations, result.seconds);
  const auto& [status, lines] = result.complaints;
  if (lines.empty()) return start + "/>\n";
  const std::string_view element = result.passed() ? "system-err" : status == Status::kBadInput ? "error" : "failure";
  const auto error = std::ranges::find_if(lines, [](const std::string& line) { return line.contains(": error: "); });
  const std::string message = result.passed() || error == lines.end() ? "" : " message=\"" + in_xml(*error) + '"';
  return fmt::format("{0}>\n      <{1}{2}>{3}</{1}>\n    </testcase>\n", start, element, message,
                     in_xml(fmt::format("{}", fmt::join(lines, "\n"))));
}

}  // namespace

TestReport::TestReport(ReportFormat format, size_t files) : format_(format) {
  if (format == ReportFormat::kTap) print(fmt::format("TAP version 13\n1..{}\n", files));
}

void TestReport::add(const TestResult& result) {
  statuses_.push_back(result.complaints.status);
  seconds_ += result.seconds;
  if (format_ == ReportFormat::kText) print(text_line(result));
  if (format_ == ReportFormat::kTap) print(tap_point(result, statuses_.size()));
  if (format_ == ReportFormat::kJunit) junit_cases_ += junit_case(result);
}

size_t TestReport::count(Status status) const { return static_cast<size_t>(std::ranges::count(statuses_, status)); }

void TestReport::close() const {
  const size_t files = statuses_.size();
  const size_t passed = count(Status::kSuccess);
  if (format_ == ReportFormat::kText) {
    print(fmt::format("{}: {} passed, {} failed\n", counted(files, "file"), passed, files - passed));
  } else if (format_ == ReportFormat::kJunit) {
    print(fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="sandtable" tests="{}" failures="{}" errors="{}" time="{:.3f}">
{}  </testsuite>
</testsuites>
)",
                      files, count(Status::kFailedExpectation), count(Status::kBadInput), seconds_, junit_cases_));
  }
}

}  // namespace sandtable::terminal
