#include "core/odds/ways.hpp"

namespace sandtable::odds {

void Ways::begin() {
  fall_.rolls.clear();
  fall_.used = given_ = bytes_ = 0;
  odds_ = 1;
  layer_ = milestones_ = 0;
  cut_.reset();
  layers_.clear();
  leads_.clear();
  more_ = true;
}

void Ways::reach(std::span<const uint32_t> progress) {
  ++milestones_;
  if (cut_ || fall_.used <= given_) return;
  cut_ = Cut{fall_.used, milestones_};
  const Battle& battle = play_->battle;
  key_.assign(progress.begin(), progress.end());
  key_ += {battle.tick, battle.activity.progress, static_cast<char32_t>(play_->triggers_fired)};
  write_key(key_, battle, {.peaks = true, .mid_action = true});
  atlas_ = battle.atlas;
}

Ways::Run Ways::end_run() {
  const std::optional<Cut> cut = std::exchange(cut_, std::nullopt);
  const bool whole = !cut || cut->rolls == fall_.used;
  if (!whole) fall_.rolls.resize(cut->rolls);
  const Run run{odds_ * fall_.odds(given_), layer_, whole ? kToTheEnd : cut->milestones};
  if (!whole) merge(*cut, run.odds);
  fall_.used = milestones_ = 0;
  more_ = fall_.turn_over(given_) || next_lead();
  return run;
}

void Ways::merge(Cut cut, double odds) {
  constexpr size_t kOverhead = 96;
  Layer& layer = layers_[cut.milestones];
  const auto [place, fresh] = layer.places.try_emplace(key_, layer.leads.size());
  if (fresh) {
    layer.leads.push_back({fall_.rolls, 0, atlas_});
    bytes_ += kOverhead + sizeof(Lead) + key_.size() * sizeof(char32_t) + cut.rolls * sizeof(Fall::Roll);
  }
  layer.leads[place->second].odds += odds;
}

bool Ways::next_lead() {
  if (leads_.empty()) {
    if (layers_.empty()) return false;
    layer_ = layers_.begin()->first;
    leads_ = std::move(layers_.extract(layers_.begin()).mapped().leads);
  }
  fall_.rolls = std::move(leads_.back().rolls);
  given_ = fall_.rolls.size();
  odds_ = leads_.back().odds;
  leads_.pop_back();
  return true;
}

}  // namespace sandtable::odds
