#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/history/splice.hpp"
#include "core/script/script.hpp"

namespace sandtable::history {

// A scenario's text, in which every line ends with "\n", and the script that it parses to.
class Document {
 public:
  // It gets the script's preamble, and so states its format. The script's diagnostics count the lines of `text` as it
  // was given.
  Document(std::string_view text, Overrides overrides);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const Script& script() const { return script_; }
  [[nodiscard]] const Overrides& overrides() const { return overrides_; }
  [[nodiscard]] uint32_t preamble_lines() const { return preamble_lines_; }
  [[nodiscard]] uint32_t line_count() const { return static_cast<uint32_t>(starts_.size() - 1); }
  // From 1; empty for a line that does not exist.
  [[nodiscard]] std::string_view line(uint32_t number) const;
  [[nodiscard]] bool declares(uint32_t number) const;

  // What puts `lines` in the place of line `first` and all that follow.
  [[nodiscard]] Splice new_tail(uint32_t first, std::string lines) const;
  // Of well-formed lines. It parses no others, unless there is a declaration among the old, or among the new one that
  // annotate() does not take.
  void replace_tail(const Splice& splice);

 private:
  friend class DocumentReader;

  Document() = default;
  bool index_lines(Work& work);
  bool parse_from(uint32_t first);

  std::string text_;
  std::vector<size_t> starts_{0};  // of each line, and then of the one to come
  Overrides overrides_;
  Script script_;
  uint32_t preamble_lines_ = 0;
};

// Makes a document a few lines at a time.
class DocumentReader {
 public:
  DocumentReader(std::string_view text, Overrides overrides);

  // Tells whether the document is ready.
  bool advance(Work& work);
  [[nodiscard]] Document& document() { return document_; }

 private:
  void take(Script script);

  Document document_;
  std::optional<Parser> parser_;  // of the document's text
  std::vector<Diagnostic> guesses_;
};

// With a last "\n", unless there is nothing to end.
std::string whole_lines(std::string_view text);

// The place of the first move among the statements, or their number.
size_t setup_length(const Script& script);

}  // namespace sandtable::history
