#include "shell/terminal/check/report.hpp"

#include <fmt/format.h>

#include "core/public/answers.hpp"
#include "shell/terminal/board.hpp"

namespace sandtable::terminal {

std::string allowances_line(const checking::Verdict& verdict) {
  return verdict.allowances.empty() ? "" : verdict.allowances.english() + '\n';
}

std::string difference_report(std::string_view scenario, const checking::ForeignLog& log,
                              const checking::Conditions& conditions, const checking::Verdict& verdict,
                              std::string_view base) {
  const checking::Difference& difference = *verdict.difference;
  std::string text = verdict.headline().english() + "\n\n";
  text += fmt::format("  ours:  {}\n  yours: {}\n\n{}\n\n", difference.ours.empty() ? "(nothing)" : difference.ours,
                      difference.line == 0 ? "(nothing)" : printable(difference.theirs),
                      printable(difference.reason.english()));
  if (difference.battle.living != 0) {
    // Its heading counts ticks as we do.
    const std::string board = draw_board(difference.battle, screen());
    text += "Just before it:" + board.substr(board.find('\n')) + '\n';
  }
  if (const auto link = write_link(difference.link, base)) {
    text += fmt::format("{}: {}\n", difference.position ? "This position" : "That tick", *link);
  }
  return text + allowances_line(verdict) + checking::find_remedies(scenario, log, conditions).sentence().english() +
         '\n';
}

}  // namespace sandtable::terminal
