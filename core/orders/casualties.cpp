#include "core/orders/casualties.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>

namespace sandtable {
namespace {

std::vector<Casualty> counted_together(std::span<const Preview::Fate> fates, TeamIndex own, Casualty::Scope ours,
                                       Casualty::Scope theirs) {
  using Scope = Casualty::Scope;
  std::map<std::tuple<bool, Harm, TeamIndex, uint32_t>, Casualty> lines;
  for (const Preview::Fate& fate : fates) {
    const bool is_own = fate.party.team == own;
    const Scope scope = is_own ? ours : theirs;
    const uint32_t within_team = scope == Scope::kUnit ? fate.unit : fate.party.type;
    const bool whole_side = scope == Scope::kSide;
    const auto [line, is_new] =
        lines.try_emplace({!is_own, harm_of(fate), whole_side ? 0 : fate.party.team, whole_side ? 0 : within_team},
                          Casualty{.fate = fate, .own = is_own});
    if (is_new) continue;
    line->second.scope = scope;
    ++line->second.count;
  }
  std::vector<Casualty> listed;
  listed.reserve(lines.size());
  for (const auto& [key, line] : lines) listed.push_back(line);
  return listed;
}

}  // namespace

Harm harm_of(const Preview::Fate& fate) {
  if (fate.after.most == 0) return Harm::kDies;
  if (fate.after.least == 0) return Harm::kMayDie;
  return fate.after.least < fate.before ? Harm::kHurt : Harm::kNone;
}

std::vector<Casualty> list_casualties(std::span<const Preview::Fate> fates, TeamIndex own, size_t lines) {
  using enum Casualty::Scope;
  constexpr std::array<std::pair<Casualty::Scope, Casualty::Scope>, 5> kScopes{
      {{kUnit, kUnit}, {kUnit, kType}, {kType, kType}, {kType, kSide}, {kSide, kSide}}};
  std::vector<Casualty> listed;
  for (const auto& [ours, theirs] : kScopes) {
    listed = counted_together(fates, own, ours, theirs);
    if (listed.size() <= lines) break;
  }
  return listed;
}

}  // namespace sandtable
