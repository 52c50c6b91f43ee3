#pragma once

#include <array>
#include <string>

#include "shell/terminal/output.hpp"

namespace sandtable::terminal {

enum class ReportFormat : uint8_t { kText, kJunit, kTap };
inline constexpr std::array<std::string_view, 3> kReportFormatNames{"text", "junit", "tap"};

struct TestResult {
  std::string path;
  Complaints complaints{};
  size_t expectations = 0;
  double seconds = 0;

  [[nodiscard]] bool passed() const { return complaints.status == Status::kSuccess; }
};

// Prints what `sandtable test` has found, as soon as the format allows.
class TestReport {
 public:
  TestReport(ReportFormat format, size_t files);

  void add(const TestResult& result);
  void close() const;

 private:
  [[nodiscard]] size_t count(Status status) const;

  ReportFormat format_;
  std::vector<Status> statuses_;
  std::string junit_cases_;  // they follow the totals
  double seconds_ = 0;
};

}  // namespace sandtable::terminal
