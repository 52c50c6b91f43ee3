#include "web/play/adviser.hpp"

#include <algorithm>
#include <utility>

#include "web/app/app.hpp"
#include "web/app/slice.hpp"
#include "web/app/turn.hpp"

namespace sandtable::web {

Adviser::Adviser(const App& app)
    : revision_(app.session.battle_revision()),
      selected_(app.selection.single()),
      unit_(is_ready(app.battle(), selected_) ? selected_ : next_ready(app.battle(), kNobody)) {}

bool Adviser::is_outdated(const App& app) const {
  return app.session.busy() || app.session.battle_revision() != revision_ || app.selection.single() != selected_;
}

bool Adviser::think(const Battle& battle) {
  constexpr int kMostUnitsAsked = 12;
  for (const Slice slice(Slice::kWaiting); asked_ < kMostUnitsAsked && unit_ != kNobody;) {
    if (!slice.lasts()) return false;
    // Thinking takes a while, so it is not done again for those that it has just left standing.
    if (std::ranges::count(others_, Task{unit_, {}}) == 0) {
      if (!orders_) orders_.emplace(battle, unit_, Mode{.kind = Mode::Kind::kMove});
      if (orders_->ponder(battle, thoughts_)) continue;
      advice_ = orders_->hint(battle, &others_, std::exchange(thoughts_, {}));
      if (advice_) break;
    }
    orders_.reset();
    unit_ = next_ready(battle, unit_);
    ++asked_;
  }
  return true;
}

}  // namespace sandtable::web
