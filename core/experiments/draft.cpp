#include "core/experiments/draft.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace sandtable::experiments {
namespace {

// Unlike Reader, this leaves $parameters as they are typed.
std::string_view nth_word(std::string_view line, size_t index) {
  constexpr std::string_view kBetween = " \t=,;:";
  line = line.substr(0, std::min(line.find('#'), line.find("//")));
  for (size_t start = line.find_first_not_of(kBetween); start != std::string_view::npos; --index) {
    const size_t end = line.find_first_of(kBetween, start);
    if (index == 0) return line.substr(start, end - start);
    start = line.find_first_not_of(kBetween, end);
  }
  return line.substr(line.size());
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool ends_a_parameter(std::string_view rest) { return rest.empty() || !continues_parameter(rest.front()); }

}  // namespace

std::string spelled(const command::SetRule& change) {
  Rules rules;
  rules.set(change.rule, change.value);
  return rules.spelled(change.rule);
}

std::string Draft::Line::word(size_t index) const { return folded(nth_word(text, index)); }

void Draft::Line::replace_word(size_t index, std::string_view word) {
  const std::string_view old = nth_word(text, index);
  text.replace(static_cast<size_t>(old.data() - text.data()), old.size(), word);
}

bool Draft::Line::is_move() const {
  return is_one_of(word(0), {"move", "face", "attack", "use", "cast", "wait", "end_turn", "finish"});
}

Draft::Draft(std::string_view scenario, std::string_view preamble) {
  for_each_line(preamble, [&](std::string_view line, uint32_t) {
    append(std::string(line));
    return true;
  });
  for_each_line(scenario, [&](std::string_view line, uint32_t number) {
    lines_.push_back({std::string(line), number});
    return true;
  });
}

void Draft::impose(const Overrides& overrides) {
  for (const auto& [name, value] : overrides.parameters) declare("LET " + name, value);
  for (const command::SetRule& change : overrides.rules) {
    declare("RULE " + std::string(name_of(change.rule)), spelled(change));
  }
  if (overrides.seed) declare("SEED", std::to_string(*overrides.seed));
}

void Draft::declare(std::string_view head, std::string_view value) {
  const std::string command = folded(nth_word(head, 0));
  const std::string_view name = nth_word(head, 1);
  drop_if([&](const Line& line) { return line.word(0) == command && (name.empty() || line.word(1) == name); });
  const auto ruleset = std::ranges::find_if(lines_, [](const Line& line) { return line.word(0) == "ruleset"; });
  lines_.insert(ruleset == lines_.end() ? lines_.begin() : ruleset + 1, {std::string(head) + ' ' + std::string(value)});
}

void Draft::append(std::string line) { lines_.push_back({std::move(line)}); }

void Draft::append_to_setup(std::string line) {
  lines_.insert(std::ranges::find_if(lines_, &Line::is_move), {std::move(line)});
}

void Draft::drop_if(const std::function<bool(const Line&)>& unwanted) { std::erase_if(lines_, unwanted); }

void Draft::drop_moves() {
  const auto is_play = [](const Line& line) {
    const std::string verb = line.word(0);
    if (verb == "rule") return !is_one_of(line.word(1), {name_of(Rule::kEdges), name_of(Rule::kArcherOrder)});
    return !is_one_of(verb, {"ruleset", "version", "define", "let", "seed", "title"});
  };
  lines_.erase(std::remove_if(std::ranges::find_if(lines_, &Line::is_move), lines_.end(), is_play), lines_.end());
}

void Draft::drop_checks_and_finish() {
  drop_if([](const Line& line) { return line.word(0) == "expect"; });
  while (!lines_.empty() && is_one_of(lines_.back().word(0), {"", "finish"})) lines_.pop_back();
}

Draft::Line* Draft::scatter(uint64_t number) {
  for (Line& line : lines_) {
    if (line.word(0) == "scatter" && --number == 0) return &line;
  }
  return nullptr;
}

bool Draft::uses_parameter(std::string_view name) const {
  const std::string wanted = '$' + std::string(name);
  return std::ranges::any_of(lines_, [&](const Line& line) {
    if (!line.text.contains('$') || line.word(0).empty()) return false;
    const std::string text = folded(line.text);
    for (size_t at = text.find(wanted); at != std::string::npos; at = text.find(wanted, at + 1)) {
      if (ends_a_parameter(std::string_view(text).substr(at + wanted.size()))) return true;
    }
    return false;
  });
}

std::string Draft::text() const {
  std::string text;
  for (const Line& line : lines_) text.append(line.text).push_back('\n');
  return text;
}

Diagnostic Draft::traced(Diagnostic diagnostic) const {
  const bool has_line = diagnostic.line >= 1 && diagnostic.line <= lines_.size();
  diagnostic.line = has_line ? lines_[diagnostic.line - 1].origin : 0;
  return diagnostic;
}

}  // namespace sandtable::experiments
