#include "core/history/document.hpp"

#include <algorithm>

namespace sandtable::history {

Document::Document(std::string_view text, Overrides overrides) {
  Work unlimited;
  DocumentReader reader(text, std::move(overrides));
  reader.advance(unlimited);
  *this = std::move(reader.document());
}

DocumentReader::DocumentReader(std::string_view text, Overrides overrides) {
  document_.text_ = whole_lines(text);
  document_.overrides_ = std::move(overrides);
  parser_.emplace(document_.text_, document_.overrides_);
}

bool DocumentReader::advance(Work& work) {
  while (parser_) {
    std::optional<Script> script = parser_->advance(work);
    if (!script) return false;
    parser_.reset();
    take(*std::move(script));
  }
  return document_.index_lines(work);
}

// The diagnostics are those of the text as it was given. Only a classic file's RULE lines call for a second parse.
void DocumentReader::take(Script script) {
  if (document_.preamble_lines_ != 0) {
    script.diagnostics = std::move(guesses_);
  } else if (script.valid() && !script.preamble.empty()) {
    const std::string preamble = std::exchange(script.preamble, {});
    document_.preamble_lines_ = static_cast<uint32_t>(std::ranges::count(preamble, '\n'));
    document_.text_.insert(0, preamble);
    if (preamble.contains("RULE ")) {
      guesses_ = std::move(script.diagnostics);
      parser_.emplace(document_.text_, document_.overrides_);
      return;
    }
    for (Statement& statement : script.statements) statement.line += document_.preamble_lines_;
  }
  document_.script_ = std::move(script);
}

std::string_view Document::line(uint32_t number) const {
  if (number == 0 || number > line_count()) return {};
  return std::string_view(text_).substr(starts_[number - 1], starts_[number] - starts_[number - 1] - 1);
}

bool Document::declares(uint32_t number) const {
  return !std::ranges::binary_search(script_.statements, number, {}, &Statement::line) &&
         !first_word(line(number)).empty();
}

Splice Document::new_tail(uint32_t first, std::string lines) const {
  const size_t offset = starts_[first - 1];
  return {offset, text_.substr(offset), std::move(lines)};
}

void Document::replace_tail(const Splice& splice) {
  const auto first = static_cast<uint32_t>(std::ranges::lower_bound(starts_, splice.offset) - starts_.begin()) + 1;
  // A GOAL is a statement, and is in the catalog too.
  const auto tail = std::ranges::lower_bound(script_.statements, first, {}, &Statement::line);
  bool declared = std::any_of(tail, script_.statements.end(),
                              [](const Statement& statement) { return is<command::SetGoal>(statement.command); });
  for (uint32_t number = first; number <= line_count() && !declared; ++number) declared = declares(number);

  text_.resize(splice.offset);
  text_ += splice.inserted;
  starts_.resize(first);
  Work unlimited;
  index_lines(unlimited);
  if (declared || !parse_from(first)) script_ = parse(text_, overrides_);
}

bool Document::index_lines(Work& work) {
  for (; starts_.back() < text_.size(); work.spend(1)) {
    if (work.exhausted()) return false;
    starts_.push_back(text_.find('\n', starts_.back()) + 1);
  }
  return true;
}

bool Document::parse_from(uint32_t first) {
  std::vector<Statement>& statements = script_.statements;
  statements.erase(std::ranges::lower_bound(statements, first, {}, &Statement::line), statements.end());
  for (uint32_t number = first; number <= line_count(); ++number) {
    const auto parsed = parse_line(script_, line(number), number);
    if (!parsed || (parsed->declaration && !annotate(script_, overrides_, line(number), number))) return false;
    if (parsed->statement) statements.push_back(*parsed->statement);
  }
  return true;
}

std::string whole_lines(std::string_view text) {
  std::string lines(text);
  if (!lines.empty() && lines.back() != '\n') lines += '\n';
  return lines;
}

size_t setup_length(const Script& script) {
  const auto moves = [](const Statement& statement) { return is_move(statement.command); };
  return static_cast<size_t>(std::ranges::find_if(script.statements, moves) - script.statements.begin());
}

}  // namespace sandtable::history
