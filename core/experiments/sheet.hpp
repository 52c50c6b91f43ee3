#pragma once

#include "core/experiments/findings.hpp"

namespace sandtable::experiments {

// One value of a row, as CSV and JSON give it.
struct Entry {
  enum class Type : uint8_t { kText, kLiteral, kNone };  // a literal is a number, true or false

  std::string column;
  Type type = Type::kNone;
  std::string value;
};

// The links that replay the battles of a sweep, a solve or a matrix.
class Replays {
 public:
  // The study and the page's address must outlive it.
  Replays(const Study& study, std::string_view base);

  // Empty if the scenario is too large for a link.
  std::string link(uint64_t index, Run run);

 private:
  const Study& study_;
  std::string_view base_;
  Precedent precedent_;
  LinkSeries series_;
};

// Calls `visit` with each row of the results, or each cell of a matrix. All have the same columns. `base` is the
// page's address, for the links.
void for_each_record(const Findings& findings, std::string_view base,
                     const std::function<void(const std::vector<Entry>&)>& visit);

// A spreadsheet runs text that starts like a formula, unless an apostrophe comes first.
std::string csv_text(std::string text);

std::string to_csv(const Findings& findings, std::string_view base);

}  // namespace sandtable::experiments
