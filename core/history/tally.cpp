#include "core/history/tally.hpp"

#include "core/model/battle.hpp"

namespace sandtable {

void Tally::count(const Battle& battle, const Event& event) {
  const bool blow = event.kind == EventKind::kDamaged || event.kind == EventKind::kSquadStruck;
  if (!blow && event.kind != EventKind::kHealed && event.kind != EventKind::kDied) return;
  scores_.resize(battle.units.size());
  if (blow) {
    count_blow(event);
  } else if (event.kind == EventKind::kDied) {
    scores_[event.actor].died = event.tick;
    if (event.target != kNobody && event.target != event.actor) ++scores_[event.target].kills;
    ++fallen_[chart_slot(battle.units[event.actor].team)];
  } else if (event.actor != kNobody) {
    scores_[event.actor].healed += event.amount;
  }
}

void Tally::count_blow(const Event& event) {
  const uint32_t lost = event.before - event.after;
  scores_[event.target].taken += lost;
  if (event.actor != kNobody && event.actor != event.target) scores_[event.actor].dealt += lost;
}

}  // namespace sandtable
