#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/model/event.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// One row of an exchange.
struct ExplainedStep {
  Record record;     // who it lands on, with the amount and the HP before and after
  Text title;        // "Counterattack"
  Text detail;       // "50% of strength 20"; may be empty
  std::string icon;  // from assets/icons.txt or assets/icons-interface.txt
};

// A row for each record that lands on a unit, explained by the kFactor records before it.
std::vector<ExplainedStep> breakdown(const Battle& battle, std::span<const Record> records);

// One row, for a caller that has gathered the record's factors itself.
ExplainedStep explain(const Battle& battle, const Record& record, std::span<const Factor> factors);

// "10 × 2 blows × 1 = 20 damage; 20 ÷ 4 front defence = 5 dead", or why nobody died.
Text explain(const Strike& strike);

}  // namespace sandtable
