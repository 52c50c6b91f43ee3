#include "web/laboratory/bench.hpp"

#include "web/platform/window.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {

void Bench::refresh(const std::shared_ptr<const Catalog>& catalog) {
  if (catalog == catalog_ && blueprint == worked_out_ && language_ == language()) return;
  catalog_ = catalog;
  if (!prototype_ && blueprint.parts.empty()) start_from(*designs_in(*catalog).front());
  prototype_.emplace(*catalog, blueprint);
  worked_out_ = blueprint;
  language_ = language();
  window::request_frame();
}

const UnitType& Bench::opponent() const {
  const UnitType* picked = find_design(*catalog_, opponent_name);
  return picked != nullptr ? *picked : *designs_in(*catalog_).front();
}

void Bench::start_from(const UnitType& design) {
  blueprint = Blueprint::of(*catalog_, design);
  count = design.stats[Stat::kCount];
  before_.reset();
}

void Bench::toggle(const Part& part) {
  if (prototype_->assembly) before_ = *prototype_->assembly;
  blueprint = blueprint.toggled(*catalog_, part);
}

}  // namespace sandtable::web
