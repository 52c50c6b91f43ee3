#include "core/experiments/answer.hpp"

#include <fmt/format.h>

#include "core/experiments/comparing.hpp"
#include "core/experiments/drafting.hpp"
#include "core/experiments/figures.hpp"
#include "core/experiments/pricing.hpp"
#include "core/syntax/rewording.hpp"

namespace sandtable::experiments {

void Answer::Row::add(const Estimate& estimate, bool has_range) {
  add(fraction(estimate.value, 4));
  for (const double bound : {estimate.low, estimate.high}) add(has_range ? fraction(bound, 4) : "");
}

Answer answer_of(const Study& study, const Tallies& tallies) {
  const Kind kind = study.experiment().kind;
  if (kind == Kind::kCompare) return changes(study, tallies);
  return kind == Kind::kPrice ? prices(study, tallies) : best_armies(study, tallies);
}

std::string with_costs(std::string_view scenario, const Study& study, const Answer& answer) {
  Draft draft(scenario);
  const Script script = parse(scenario);
  const std::string kind(name_of(study.tournament().squads() ? DefinitionKind::kDesign : DefinitionKind::kUnit));
  uint32_t last_definition = 0;
  for (const Draft::Line& line : draft.lines()) {
    if (line.word(0) == "ruleset" || line.word(0) == "define") last_definition = line.origin;
  }
  for (const Answer::Row& row : answer.rows) {
    const auto type = find_type(script, row.id);
    // A built-in is not defined again for a difference that may be chance.
    if (!type || ((*type)->line == 0 && row.bar.low <= 0 && row.bar.high >= 0)) continue;
    if ((*type)->line == 0) {
      draft.insert_after(last_definition, fmt::format("DEFINE {0} {1} from {1} cost={2}", kind, row.id, row.figure));
    } else if (Draft::Line& line = draft.original((*type)->line); has_key(line.text, "cost")) {
      put_key(line.text, "cost", row.figure);
    } else {
      const size_t head = line.word(3) == "from" ? 4 : 2;
      line.replace_word(head, fmt::format("{} cost={}", nth_word(line.text, head), row.figure));
    }
  }
  return draft.text();
}

std::string with_army(const Study& study, const Answer::Row& army) {
  Draft draft(study.scenario());
  draft.drop_moves();
  draft.drop_checks_and_finish();
  study.camp().muster(draft, army.examples.front().armies);
  return draft.text();
}

}  // namespace sandtable::experiments
