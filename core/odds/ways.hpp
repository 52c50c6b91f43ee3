#pragma once

#include <map>
#include <unordered_map>

#include "core/odds/key.hpp"
#include "core/rules/play.hpp"

namespace sandtable::odds {

// Takes one stretch of play through every way that its dice can fall:
//
//   for (ways.begin(); ways.more();) { ways.watch(a Play on a fresh copy, with dice()); play it; ways.end_run(); }
//
// Ways that reach a milestone in the same state go on as one, so ten strikes of a d12 are not 12¹⁰ runs.
class Ways final : public Milestones {
 public:
  struct Run {
    double odds = 1;
    // It stands for what happened after it had passed `from` milestones, and before it had passed `until`.
    uint32_t from = 0;
    uint32_t until = kToTheEnd;

    [[nodiscard]] bool whole() const { return until == kToTheEnd; }
  };
  static constexpr uint32_t kToTheEnd = std::numeric_limits<uint32_t>::max();

  void begin();
  [[nodiscard]] bool more() const { return more_; }

  // For the next run, whose Play must be watched.
  Dice dice() { return Dice::loaded(fall_).telling(*this); }
  void watch(const Play& play) { play_ = &play; }

  void reach(std::span<const uint32_t> progress) override;
  Run end_run();

  // Held for the runs to come.
  [[nodiscard]] size_t bytes() const { return bytes_; }

 private:
  // The rolls of one of the ways to a milestone, and the chance of them all.
  struct Lead {
    std::vector<Fall::Roll> rolls;
    double odds = 1;
    Atlas atlas;  // whose charts its key names
  };

  struct Layer {
    std::vector<Lead> leads;
    std::unordered_map<Key, size_t> places;
  };

  struct Cut {
    size_t rolls = 0;
    uint32_t milestones = 0;
  };

  void merge(Cut cut, double odds);
  bool next_lead();

  Fall fall_;
  const Play* play_ = nullptr;
  bool more_ = false;
  size_t given_ = 0;  // rolls of the lead that is being followed
  double odds_ = 1;   // of that lead
  uint32_t layer_ = 0;
  uint32_t milestones_ = 0;
  std::optional<Cut> cut_;  // at this run's first milestone after a roll of its own
  Key key_;                 // there
  Atlas atlas_;
  std::map<uint32_t, Layer> layers_;  // by the number of milestones passed
  std::vector<Lead> leads_;           // of the layer under way
  size_t bytes_ = 0;
};

}  // namespace sandtable::odds
