#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/public/text.hpp"
#include "shell/terminal/output.hpp"

namespace sandtable::terminal {

// Columns that line up: the first `labels` of them to the left, and the rest to the right.
class Grid {
 public:
  explicit Grid(size_t labels = 0) : labels_(labels) {}

  void add_row() { rows_.emplace_back(); }
  void add(std::string_view text, std::string style = {}) {
    rows_.back().cells.push_back({printable(text), std::move(style)});
  }
  // Follows the row, outside the columns.
  void add_tail(std::string_view text) { rows_.back().tail += "  " + printable(text); }

  [[nodiscard]] std::string text() const {
    std::vector<size_t> widths;
    for (const Row& row : rows_) {
      widths.resize(std::max(widths.size(), row.cells.size()));
      for (size_t i = 0; i < row.cells.size(); ++i) widths[i] = std::max(widths[i], row.cells[i].width());
    }
    std::string text;
    for (const Row& row : rows_) {
      for (size_t i = 0; i < row.cells.size(); ++i) {
        const Field& cell = row.cells[i];
        const std::string padding(widths[i] - cell.width(), ' ');
        const std::string padded = i < labels_ ? cell.text + padding : padding + cell.text;
        text += i == 0 ? "" : "  ";
        text += cell.style.empty() ? padded : fmt::format("\x1b[{}m{}\x1b[0m", cell.style, padded);
      }
      text += row.tail;
      text.erase(text.find_last_not_of(' ') + 1);
      text += '\n';
    }
    return text;
  }

 private:
  struct Field {
    std::string text;
    std::string style;

    [[nodiscard]] size_t width() const { return count_characters(text); }
  };

  struct Row {
    std::vector<Field> cells;
    std::string tail;
  };

  size_t labels_;
  std::vector<Row> rows_;
};

}  // namespace sandtable::terminal
