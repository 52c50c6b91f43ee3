#pragma once

#include <vector>

#include "core/history/moment.hpp"
#include "core/history/tally.hpp"

namespace sandtable {

// Each team's strength and losses over the whole battle, the moves after the moment shown included.
class Chart {
 public:
  static constexpr size_t kMostSamples = 512;

  struct Sample {
    Tick tick = 1;
    Moment moment;
    ByTeam<uint64_t> strength{};  // total HP or count
    ByTeam<uint32_t> fallen{};    // so far
  };

  struct Deaths {
    Tick tick = 0;
    TeamIndex team = 0;  // a chart_slot()
    uint32_t count = 0;
  };

  // By tick: every one in a short battle, evenly thinned in a long one, and always the first and the last.
  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
  // At the first sample that shows them.
  [[nodiscard]] std::vector<Deaths> deaths() const;

  // Whether a sample of this tick would be kept once there are later ones.
  [[nodiscard]] bool keeps(Tick tick) const { return (tick - 1) % stride_ == 0; }
  void add(Tick tick, Moment moment, const Battle& battle, const Tally& tally);
  void forget_after(Moment moment);

 private:
  std::vector<Sample> samples_;
  Tick stride_ = 1;
};

}  // namespace sandtable
