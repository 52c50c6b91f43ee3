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

  void add_row() { rows_.push_back({fields_.size()}); }
  void add(std::string_view text, std::string_view style = {}) {
    const size_t column = fields_.size() - rows_.back().first;
    const std::string words = printable(text);
    const size_t width = count_characters(words);
    if (column == widths_.size()) widths_.emplace_back();
    widths_[column] = std::max(widths_[column], width);
    (words_ += style) += words;
    fields_.push_back(
        {static_cast<uint32_t>(style.size()), static_cast<uint32_t>(words.size()), static_cast<uint32_t>(width)});
  }
  // Follows the row, outside the columns.
  void add_tail(std::string_view text) { rows_.back().tail += "  " + printable(text); }

  [[nodiscard]] std::string text() const {
    std::string text;
    std::string_view unread = words_;
    for (size_t row = 0; row < rows_.size(); ++row) {
      const size_t first = rows_[row].first;
      const size_t end = row + 1 < rows_.size() ? rows_[row + 1].first : fields_.size();
      for (size_t i = 0; first + i < end; ++i) {
        const auto [style, bytes, width] = fields_[first + i];
        if (i != 0) text += "  ";
        if (style != 0) text += fmt::format("\x1b[{}m", unread.substr(0, style));
        if (i >= labels_) text.append(widths_[i] - width, ' ');
        text += unread.substr(style, bytes);
        if (i < labels_) text.append(widths_[i] - width, ' ');
        if (style != 0) text += "\x1b[0m";
        unread.remove_prefix(style + bytes);
      }
      text += rows_[row].tail;
      text.erase(text.find_last_not_of(' ') + 1);
      text += '\n';
    }
    return text;
  }

 private:
  struct Field {
    uint32_t style_bytes;
    uint32_t text_bytes;
    uint32_t width;
  };

  struct Row {
    size_t first;  // of its fields
    std::string tail{};
  };

  size_t labels_;
  std::vector<Row> rows_;
  std::vector<Field> fields_;
  std::string words_;  // the style and then the text of each field
  std::vector<size_t> widths_;
};

}  // namespace sandtable::terminal
