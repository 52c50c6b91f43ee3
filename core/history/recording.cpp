#include "core/history/recording.hpp"

#include <fmt/format.h>

#include "core/rules/turns.hpp"

namespace sandtable::history {
namespace {

std::string control_line(const Battle& battle, TeamIndex team, Controller who) {
  return fmt::format("CONTROL {} {}\n", battle.teams.name(team), name_of(who));
}

// A CONTROL line for each human team.
std::string humans_to(const Battle& battle, Controller who) {
  std::string lines;
  for (TeamIndex team = 0; battle.turn_based() && team < battle.teams.size(); ++team) {
    if (battle.teams.controller(team) == Controller::kHuman) lines += control_line(battle, team, who);
  }
  return lines;
}

}  // namespace

Amendment drop_later_moves(const Document& document, const Cursor& cursor) {
  const std::vector<Statement>& statements = document.script().statements;
  size_t index = cursor.upcoming(document.script());
  if (index == statements.size()) return append_lines(document, cursor, "");

  const uint32_t first = statements[index].line;
  Moment fork = cursor.moment();
  std::string tail;
  if (const uint32_t ticks = cursor.ticks_in(document.script()); ticks > 0) {
    for (uint32_t left = ticks; left > 0;) {
      const uint32_t part = std::min<uint32_t>(left, limits::kWait);
      tail += fmt::format("WAIT {}{}\n", part, left == ticks ? remark_of(document.line(first)) : "");
      left -= part;
    }
    // Under FINISH greedy stands in for humans, and under WAIT they would pass.
    const bool finishing = std::holds_alternative<command::Finish>(statements[index].command);
    const std::string stand_ins = finishing ? humans_to(cursor.battle(), Controller::kGreedy) : "";
    if (!stand_ins.empty()) tail = stand_ins + tail + humans_to(cursor.battle(), Controller::kHuman);
    if (!stand_ins.empty() || ticks > limits::kWait) fork.tick -= ticks;
  }
  for (uint32_t number = first; number <= document.line_count(); ++number) {
    if (index < statements.size() && statements[index].line == number) {
      ++index;
    } else {
      tail.append(document.line(number)).push_back('\n');
    }
  }
  return {.splice = document.new_tail(first, std::move(tail)), .fork = fork};
}

Amendment append_lines(const Document& document, const Cursor& cursor, std::string lines) {
  return {.splice = document.new_tail(document.line_count() + 1, std::move(lines)), .fork = cursor.moment()};
}

Amendment append_wait(const Document& document, const Cursor& cursor, uint32_t ticks) {
  const std::vector<Statement>& statements = document.script().statements;
  uint32_t first = document.line_count() + 1;
  if (!statements.empty() && statements.back().line == document.line_count() && !statements.back().expect_refusal &&
      is_plain(document.line(document.line_count())) && !cursor.battle().over()) {
    const auto* last = std::get_if<command::Wait>(&statements.back().command);
    if (last != nullptr && last->ticks > 0 && last->ticks + ticks <= limits::kWait) {
      ticks += last->ticks;
      --first;
    }
  }
  return {.splice = document.new_tail(first, fmt::format("WAIT {}\n", ticks)), .fork = cursor.moment()};
}

std::optional<std::string> handover_line(const Battle& battle, const Statement& statement) {
  if (!is_move(statement.command) || takes_time(statement.command) || statement.expect_refusal) return std::nullopt;
  const TeamIndex team = active_team(battle);
  if (team == kNoTeam || battle.teams.controller(team) == Controller::kHuman) return std::nullopt;
  return control_line(battle, team, Controller::kHuman);
}

std::string text_without_moves(const Document& document) {
  const size_t length = setup_length(document.script());
  if (length == document.script().statements.size()) return document.text();
  const uint32_t first = document.script().statements[length].line;
  std::string declarations;
  for (uint32_t number = first; number <= document.line_count(); ++number) {
    if (document.declares(number)) declarations.append(document.line(number)).push_back('\n');
  }
  return document.new_tail(first, std::move(declarations)).applied_to(document.text());
}

bool is_plain(std::string_view line) { return line.find_first_of("#/$") == std::string_view::npos; }

}  // namespace sandtable::history
