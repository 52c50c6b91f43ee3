#pragma once

#include <functional>

#include "core/script/draft.hpp"

namespace sandtable::experiments {

// The lines of a scenario that an experiment does not play, and why.
class Omissions {
 public:
  // Notes, as `what`, the commands that `drop` takes out of the draft.
  void record(Draft& draft, const Text& what, const std::function<void(Draft&)>& drop);
  // The same, for a draft that was made from another. Tells whether any is gone.
  bool record(const Draft& before, const Draft& after, const Text& what);

  // "Left out of the scenario: its moves (lines 9–14)."; empty if nothing is.
  [[nodiscard]] Text sentence() const;

 private:
  std::vector<Text> parts_;
};

}  // namespace sandtable::experiments
