#include "core/catalog/goal_reader.hpp"

#include "core/catalog/formula_reader.hpp"
#include "core/model/muster.hpp"

namespace sandtable {

void read_goal(Reader& reader, Catalog& catalog) {
  if (catalog.goals.size() == limits::kGoals) reader.fail(say("a scenario has at most {0} goals", limits::kGoals));
  Goal goal{.team = reader.name([] { return say("team"); }), .line = reader.line_number()};
  goal.mention = reader.blame(Diagnostic::Severity::kWarning, {});
  reader.require(":");
  const size_t first_term = catalog.terms.size();
  goal.condition = read_bare_condition(reader, {.catalog = catalog, .goal = &goal});
  reader.require_end();
  if (catalog.crowds.size() - catalog.first_goal_crowd > Muster::kMostGroups)
    reader.fail(say("the goals ask for any or count of at most {0} times in all", Muster::kMostGroups));
  for (const Formula& term : std::span(catalog.terms).subspan(first_term)) goal.timed |= term.op == Op::kRound;
  catalog.features.add(Feature::kGoals);
  catalog.goals.push_back(std::move(goal));
}

}  // namespace sandtable
