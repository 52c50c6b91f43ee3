#include "core/history/chart.hpp"

#include "core/model/battle.hpp"

namespace sandtable {

std::vector<Chart::Deaths> Chart::deaths() const {
  std::vector<Deaths> deaths;
  ByTeam<uint32_t> earlier{};
  for (const Sample& sample : samples_) {
    for (TeamIndex team = 0; team <= kChartedTeams; ++team) {
      if (sample.fallen[team] > earlier[team])
        deaths.push_back({sample.tick, team, sample.fallen[team] - earlier[team]});
    }
    earlier = sample.fallen;
  }
  return deaths;
}

void Chart::add(Tick tick, Moment moment, const Battle& battle, const Tally& tally) {
  if (!samples_.empty() && samples_.back().moment == moment) return;
  if (!samples_.empty() && (samples_.back().tick == tick || !keeps(samples_.back().tick))) samples_.pop_back();
  if (samples_.size() == kMostSamples) {
    stride_ *= 2;
    std::erase_if(samples_, [&](const Sample& sample) { return !keeps(sample.tick); });
  }
  Sample sample{.tick = tick, .moment = moment, .fallen = tally.fallen()};
  battle.for_each_living(
      [&](UnitIndex index) { sample.strength[chart_slot(battle.units[index].team)] += battle.units[index].hp(); });
  samples_.push_back(sample);
}

void Chart::forget_after(Moment moment) {
  while (!samples_.empty() && samples_.back().moment > moment) samples_.pop_back();
  while (stride_ > 1 && moment.tick / (stride_ / 2) < kMostSamples / 2) stride_ /= 2;
}

}  // namespace sandtable
