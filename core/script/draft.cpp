#include "core/script/draft.hpp"

#include <algorithm>

#include "core/script/verbs.hpp"
#include "core/syntax/rewording.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

Draft::Line added_line(std::string text) {
  const Verb* verb = find_verb(first_word(text));
  return {.text = std::move(text), .verb = verb};
}

}  // namespace

std::string spelled(const command::SetRule& change) {
  Rules rules;
  rules.set(change.rule, change.value);
  return rules.spelled(change.rule);
}

std::string Draft::Line::word(size_t index) const {
  return folded(index == 0 && verb != nullptr ? verb->term.word : nth_word(text, index));
}

void Draft::Line::replace_word(size_t index, std::string_view word) { replace_words(text, index, index, word); }

bool Draft::Line::is_move() const { return verb != nullptr && verb->reading.moves; }

void Draft::Line::strike_out() {
  text = std::string(trimmed(remark_of(text)));
  verb = nullptr;
  struck_out = text.empty();
}

Draft::Draft(std::string_view scenario, std::string_view preamble) {
  while (!preamble.empty()) lines_.push_back({std::string(take_line(preamble))});
  for (uint32_t number = 1; !scenario.empty(); ++number) lines_.push_back({std::string(take_line(scenario)), number});
  find_verbs();
}

void Draft::find_verbs() {
  Lets lets;
  for (Line& line : lines_) line.verb = find_verb(lets.verb_of(line.text));
}

void Draft::impose(const Overrides& overrides) {
  for (const auto& [name, value] : overrides.parameters) declare("LET " + name, value);
  for (const command::SetRule& change : overrides.rules) {
    declare("RULE " + std::string(name_of(change.rule)), spelled(change));
  }
  if (overrides.seed) declare("SEED", std::to_string(*overrides.seed));
}

void Draft::declare(std::string_view head, std::string_view value) {
  Line declaration = added_line(std::string(head) + ' ' + as_prose(value));
  const bool parameter = head.starts_with("LET ");
  const std::string name = folded(first_word(head.substr(first_word(head).size())));
  const auto beaten = [&](const Line& line) {
    return line.verb == declaration.verb && (name.empty() || line.word(1) == name);
  };
  if (const auto old = std::ranges::find_if(lines_, beaten); old != lines_.end()) {
    const std::string_view remark = remark_of(old->text);
    if (!remark.empty()) declaration.text.append(is_blank(remark.front()) ? "" : " ").append(remark);
  }
  drop_if(beaten);
  static const Verb* const kRuleset = find_verb("RULESET");
  const auto ruleset = std::ranges::find(lines_, kRuleset, &Line::verb);
  auto place = ruleset == lines_.end() ? lines_.begin() : ruleset + 1;
  if (parameter) place = std::find_if(lines_.begin(), place, [](const Line& line) { return line.text.contains('$'); });
  lines_.insert(place, std::move(declaration));
  const auto names_its_verb = [](const Line& line) {
    return !line.text.contains('$') || !first_word(line.text).contains('$');
  };
  if (parameter && !std::ranges::all_of(lines_, names_its_verb)) find_verbs();
}

void Draft::append(std::string line) { lines_.push_back(added_line(std::move(line))); }

void Draft::append_to_setup(std::string line) {
  lines_.insert(std::ranges::find_if(lines_, &Line::is_move), added_line(std::move(line)));
}

// Lines are mostly added, so one is seldom before its own number, or far after it.
std::vector<Draft::Line>::iterator Draft::find(uint32_t origin) {
  const auto likely = lines_.begin() + std::min<ptrdiff_t>(origin - 1, std::ssize(lines_));
  const auto found = std::ranges::find(likely, lines_.end(), origin, &Line::origin);
  return found != lines_.end() ? found : std::ranges::find(lines_, origin, &Line::origin);
}

Draft::Line& Draft::insert_after(uint32_t origin, std::string line) {
  const auto next = std::find_if(origin == 0 ? lines_.begin() : find(origin) + 1, lines_.end(),
                                 [](const Line& later) { return later.origin != 0; });
  return *lines_.insert(next, added_line(std::move(line)));
}

void Draft::drop_if(const std::function<bool(const Line&)>& unwanted) { std::erase_if(lines_, unwanted); }

void Draft::drop_moves() {
  const auto is_play = [](const Line& line) {
    const std::string verb = line.word(0);
    if (verb == "rule") return line.word(1) != name_of(Rule::kEdges) && line.word(1) != name_of(Rule::kArcherOrder);
    return line.verb == nullptr || !line.verb->declares() || verb == "note";
  };
  lines_.erase(std::remove_if(std::ranges::find_if(lines_, &Line::is_move), lines_.end(), is_play), lines_.end());
}

void Draft::drop_checks_and_finish() {
  drop_if([](const Line& line) { return line.word(0) == "expect"; });
  while (!lines_.empty() && (lines_.back().word(0).empty() || lines_.back().word(0) == "finish")) lines_.pop_back();
}

Draft::Line* Draft::scatter(uint64_t number) {
  for (Line& line : lines_) {
    if (line.word(0) == "scatter" && --number == 0) return &line;
  }
  return nullptr;
}

bool Draft::uses_parameter(std::string_view name) const {
  return std::ranges::any_of(
      lines_, [&](const Line& line) { return parameters_used_in(line.text).contains(std::string(name)); });
}

std::string Draft::text() const {
  size_t size = 0;
  for (const Line& line : lines_) size += line.text.size() + 1;
  std::string text;
  text.reserve(size);
  for (const Line& line : lines_) {
    if (!line.struck_out) text.append(line.text).push_back('\n');
  }
  return text;
}

Diagnostic Draft::traced(Diagnostic diagnostic) const {
  const bool has_line = diagnostic.line >= 1 && diagnostic.line <= lines_.size();
  diagnostic.line = has_line ? lines_[diagnostic.line - 1].origin : 0;
  return diagnostic;
}

}  // namespace sandtable
