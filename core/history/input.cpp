#include "core/history/input.hpp"

#include <algorithm>

#include "core/rules/actions.hpp"
#include "core/script/apply.hpp"
#include "core/text/unicode.hpp"

namespace sandtable::history {
namespace {

// The unit that a command names first, if it has to exist already.
std::optional<UnitId> subject_of(const Command& any) {
  return std::visit(
      []<typename Kind>(const Kind& given) -> std::optional<UnitId> {
        if constexpr (requires { given.id; } && !requires { given.at; }) return given.id;
        return std::nullopt;
      },
      any);
}

// The unit if it cannot be given this command at all, else what it was told, else the whole command.
std::span<const std::string_view> words_at_fault(const Battle& battle, const Command& any,
                                                 std::span<const std::string_view> words) {
  const std::optional<UnitId> id = subject_of(any);
  if (!id || words.size() < 2) return words;
  const UnitIndex unit = battle.find(*id);
  const bool unfit = unit == kNobody || !battle.units[unit].alive() || (is_move(any) && check_ready(battle, unit));
  return unfit || words.size() == 2 ? words.subspan(1, 1) : words.subspan(2);
}

}  // namespace

Input::Input(const Script& script, std::string_view lines) {
  for_each_line(lines, [&](std::string_view line, uint32_t number) {
    const auto parsed = parse_line(script, line, number);
    if (!parsed && !declares) errors.push_back(parsed.error());
    if (!parsed || parsed->statement) ++commands;
    if (parsed && !first) first = parsed->statement;
    declares = declares || (parsed && parsed->declaration);
    return errors.size() < limits::kDiagnostics;
  });
}

std::optional<Diagnostic> refusal_of(const Battle& battle, const Statement& statement, std::string_view line) {
  Refusal refusal = statement.expect_refusal ? std::nullopt : check(battle, statement.command);
  if (!refusal) return std::nullopt;
  const bool expectation = is_expectation(statement);
  const std::vector<std::string_view> words = words_of(line);
  const auto blamed = words_at_fault(battle, statement.command, words);
  const size_t start = start_in(line, blamed.front());
  const size_t end = end_in(line, blamed.back());
  return Diagnostic{.severity = expectation ? Diagnostic::Severity::kFailedExpectation : Diagnostic::Severity::kError,
                    .line = statement.line,
                    .column = static_cast<uint32_t>(count_characters(line.substr(0, start))) + 1,
                    .length = static_cast<uint32_t>(count_characters(line.substr(start, end - start))),
                    .message = std::move(*refusal)};
}

bool starts_afresh(const Battle& battle, std::string_view lines) {
  size_t commands = 0;
  bool has_ruleset = false;
  bool has_map = false;
  for_each_line(lines, [&](std::string_view line, uint32_t) {
    const std::string_view verb = first_word(line);
    if (verb.empty()) return true;
    ++commands;
    has_ruleset = has_ruleset || same_ascii_word(verb, "ruleset");
    has_map = has_map || same_ascii_word(verb, "create_map");
    return !has_map || commands == 1;
  });
  // A lone RULESET or CREATE_MAP is more likely a slip than a wish to lose the battle.
  return commands > 1 ? has_ruleset || has_map : has_ruleset && !battle.board.exists();
}

std::vector<Diagnostic> counted_after(uint32_t skipped, std::vector<Diagnostic> diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) diagnostic.line -= std::min(diagnostic.line, skipped);
  return diagnostics;
}

}  // namespace sandtable::history
