#include "core/check/remedies.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <map>

#include "core/script/draft.hpp"
#include "core/words/phrases.hpp"

namespace sandtable::checking {
namespace {

constexpr std::array kSwitchedRules{Rule::kDeadAct,   Rule::kTargetLock,  Rule::kDistance, Rule::kSteps,
                                    Rule::kTurnOrder, Rule::kArcherOrder, Rule::kEdges,    Rule::kMarchOutside};
// The task does not say when these are logged, and the battle is the same without them.
constexpr std::array kIgnorable{Deed::kMarchStarted, Deed::kMarchEnded};
constexpr size_t kSwitches = kSwitchedRules.size() + kIgnorable.size();

// One bit for each rule, and then for each event.
using Switches = uint32_t;

class RemedySearch {
 public:
  RemedySearch(std::string_view scenario, const ForeignLog& log, const Conditions& conditions)
      : scenario_(scenario), log_(log), conditions_(conditions), rules_(parse(scenario, conditions.overrides).rules) {}

  // Two switches may be needed for one line, so all pairs are tried. Past that, only those that have helped are added
  // to.
  Remedies run() {
    const size_t as_given = reach_of(0);
    std::map<Switches, size_t> promising{{0, as_given}};
    while (!promising.empty()) {
      std::map<Switches, size_t> larger;
      for (const auto& [switches, reach] : promising) widen(switches, reach, larger);
      Remedies remedies;
      for (const auto& [switches, reach] : larger) {
        if (reach == kAll) remedies.fewest.push_back(remedy_of(switches));
      }
      if (!remedies.fewest.empty()) return remedies;
      promising = std::move(larger);
    }
    const auto [best, reach] = *std::ranges::max_element(
        reaches_, {}, [](const auto& tried) { return std::pair(tried.second, -std::popcount(tried.first)); });
    if (reach <= as_given) return {};
    return {.partial = remedy_of(best),
            .partial_line = log_.entries()[std::min(reach, log_.entries().size() - 1)].line};
  }

 private:
  static constexpr size_t kAll = std::numeric_limits<size_t>::max();

  void widen(Switches switches, size_t reach, std::map<Switches, size_t>& larger) {
    for (size_t bit = 0; bit < kSwitches; ++bit) {
      const Switches more = switches | (1U << bit);
      if (more != switches && (reach_of(more) > reach || switches == 0)) larger.emplace(more, reach_of(more));
    }
  }

  [[nodiscard]] Remedy remedy_of(Switches switches) const {
    Remedy remedy;
    for (const Rule rule : kSwitchedRules) {
      if ((std::exchange(switches, switches >> 1U) & 1U) != 0) remedy.rules.push_back({rule, rules_.on(rule) ? 0 : 1});
    }
    for (const Deed deed : kIgnorable) {
      if ((std::exchange(switches, switches >> 1U) & 1U) != 0) remedy.ignored.push_back(deed);
    }
    return remedy;
  }

  // How many of their entries agree.
  size_t reach_of(Switches switches) {
    const auto [known, fresh] = reaches_.try_emplace(switches);
    if (!fresh) return known->second;
    const Conditions tried = remedy_of(switches).applied_to(conditions_);
    const Script script = parse(scenario_, tried.overrides);
    if (!script.valid()) return 0;
    const Comparison comparison = follow(script, log_, tried.ignored);
    return known->second = comparison.agrees() ? kAll : (comparison.refused ? 0 : comparison.matched);
  }

  std::string_view scenario_;
  const ForeignLog& log_;
  const Conditions& conditions_;
  Rules rules_;
  std::map<Switches, size_t> reaches_;
};

}  // namespace

std::string Remedy::flags() const {
  std::vector<std::string> flags;
  flags.reserve(rules.size() + ignored.size());
  for (const command::SetRule& change : rules)
    flags.push_back(fmt::format("--rule {}={}", name_of(change.rule), spelled(change)));
  for (const Deed deed : ignored) flags.push_back(fmt::format("--ignore {}", form_of(deed).name));
  return fmt::format("{}", fmt::join(flags, " "));
}

Conditions Remedy::applied_to(Conditions conditions) const {
  for (const command::SetRule& change : rules) {
    std::erase_if(conditions.overrides.rules, [&](const command::SetRule& given) { return given.rule == change.rule; });
    conditions.overrides.rules.push_back(change);
  }
  conditions.ignored.insert(ignored.begin(), ignored.end());
  return conditions;
}

Text Remedies::sentence() const {
  std::vector<Text> choices;
  choices.reserve(fewest.size());
  for (const Remedy& remedy : fewest) choices.push_back(as_text(remedy.flags()));
  if (!choices.empty()) return say("The logs agree with {0}.", any_of(std::move(choices)));
  if (!partial) return say("No switch of the rules explains it.");
  return say("No switches make the logs agree, but with {0} they do up to line {1}.", partial->flags(), partial_line);
}

Remedies find_remedies(std::string_view scenario, const ForeignLog& log, const Conditions& conditions) {
  return RemedySearch(scenario, log, conditions).run();
}

}  // namespace sandtable::checking
