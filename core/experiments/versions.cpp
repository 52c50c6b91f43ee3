// The planning of a comparison.
#include <algorithm>

#include "core/experiments/study.hpp"

namespace sandtable::experiments {
namespace {

Experiment changed(Experiment experiment) {
  Overrides& overrides = experiment.overrides;
  overrides.rules.insert(overrides.rules.end(), experiment.change.rules.begin(), experiment.change.rules.end());
  for (const auto& [name, value] : experiment.change.parameters) overrides.parameters[name] = value;
  return experiment;
}

bool enters(const Study& study, const std::string& type) {
  return std::ranges::count(study.tournament().entrants(), type, &Entrant::name) != 0;
}

}  // namespace

Diagnostic of_earlier_version(const Diagnostic& diagnostic) {
  return {.message = diagnostic.line == 0
                         ? say("in the earlier version: {0}", diagnostic.message)
                         : say("in line {0} of the earlier version: {1}", diagnostic.line, diagnostic.message)};
}

std::expected<Study, Diagnostic> Study::plan_both(std::string_view scenario, const Experiment& experiment) {
  Experiment asked = experiment;
  asked.earlier.reset();
  std::vector<std::string> unmatched;
  // Matrices of different types are planned a second time, with those that both have.
  for (;;) {
    auto later = plan_one(scenario, changed(asked));
    if (!later) return later;
    auto earlier = plan_one(experiment.earlier ? *experiment.earlier : scenario, asked);
    if (!earlier) return std::unexpected(of_earlier_version(earlier.error()));
    if (experiment.matrix && asked.duels.types == experiment.duels.types) {
      asked.duels.types.clear();
      for (const Entrant& entrant : later->tournament().entrants()) {
        (enters(*earlier, entrant.name) ? asked.duels.types : unmatched).push_back(entrant.name);
      }
      for (const Entrant& entrant : earlier->tournament().entrants()) {
        if (!enters(*later, entrant.name)) unmatched.push_back(entrant.name);
      }
      if (asked.duels.types.size() < 2) {
        return std::unexpected(Diagnostic{.message = say("the two matrices need at least two types in common")});
      }
      if (asked.duels.types != experiment.duels.types) continue;
    }
    later->terms_.agree_with(earlier->terms_);
    earlier->terms_ = later->terms_;
    later->first_seed_ = earlier->first_seed_;
    later->experiment_ = experiment;
    later->unmatched_ = std::move(unmatched);
    later->earlier_ = std::make_shared<const Study>(*std::move(earlier));
    return later;
  }
}

}  // namespace sandtable::experiments
