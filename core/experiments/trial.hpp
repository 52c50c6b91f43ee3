#pragma once

#include <expected>
#include <functional>

#include "core/experiments/tally.hpp"
#include "core/script/playback.hpp"

namespace sandtable::experiments {

// One case of a study, parsed once and ready to be played with any seed.
class Trial {
 public:
  // Asked between rounds, and only now and then when they are short.
  using Stop = std::function<bool()>;
  enum class IfExact : uint8_t { kPlayOnce, kPlayAll };

  struct Single {
    Tally tally;  // which counts no round and no seed
    Run run;
    bool rolled = false;
  };

  // Of no case yet. The study must outlive the trial.
  explicit Trial(const Study& study) : study_(&study) {}
  static std::expected<Trial, Diagnostic> prepare(const Study& study, uint64_t index);

  // Makes it the trial of this case, unless it is that already.
  std::optional<Diagnostic> turn_to(uint64_t index, const Armies& armies);

  [[nodiscard]] uint64_t index() const { return index_; }
  // Plays at least one of `count` rounds, starting at round `first`. The tally tells how many it did.
  std::expected<Tally, Diagnostic> play(uint64_t first, uint64_t count, const Stop& stop = {},
                                        IfExact if_exact = IfExact::kPlayOnce);
  std::expected<Single, Diagnostic> play_one(Run run);

 private:
  // The case in one staging.
  struct Setting {
    Run first;           // of the first round
    uint64_t seeds = 1;  // of a round, which follow each other: near budgets often buy the same units
    Draft draft;
    Script script;
    Playback start;
    bool staged = false;            // the script only places units and rolls nothing, so `start` is past it
    std::optional<Single> certain;  // what play_one() found, if it rolled nothing
  };

  std::optional<Diagnostic> add_setting(Run first, const Armies& armies);
  [[nodiscard]] std::optional<Text> check_teams(const Battle& battle) const;
  void note_abilities(const Battle& battle);
  // Tells whether any die was rolled.
  std::expected<bool, Diagnostic> play_setting(const Setting& setting, uint64_t round, Tally& tally);
  std::optional<Diagnostic> fight(const Setting& setting, Run& run);
  void record(Tally& tally, const Setting& setting, const Count& battles) const;
  void record_uses(Tally& tally) const;
  void add_exact_odds(Tally& tally) const;
  void record_warnings(Tally& tally, const Setting& setting, Run run) const;

  const Study* study_;
  uint64_t index_ = 0;
  Precedent precedent_;  // its own, as threads that share a catalog contend for its count of owners
  std::vector<Setting> settings_;
  Playback playback_;  // reused, so that a battle allocates nothing
  std::vector<uint64_t> uses_;
  std::vector<bool> held_;  // abilities that somebody has at the start
};

}  // namespace sandtable::experiments
