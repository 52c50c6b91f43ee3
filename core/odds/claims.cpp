#include "core/odds/claims.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sandtable::odds {
namespace {

using Severity = Diagnostic::Severity;

// With enough digits to tell it from `other`, as far as they are known.
std::string percentage(double chance, double other) {
  constexpr int kMostDecimals = 7;
  int decimals = 2;
  while (decimals < kMostDecimals && std::abs(chance - other) * 100 < std::pow(10, 1 - decimals)) ++decimals;
  std::string digits = fmt::format("{:.{}f}", chance * 100, decimals);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits + '%';
}

// A slip in a name would pass for a chance of 0.
Refusal check_names(const Odds& odds, const command::OddsClaim& claim) {
  if (!odds.all_listed) return std::nullopt;
  if (const auto* unit = std::get_if<command::ExpectUnit>(&claim.subject)) {
    if (std::ranges::count(odds.units, unit->id, &UnitOdds::id) == 0) return say("there is no unit {0}", unit->id);
  } else if (const Boxed<std::string>& winner = std::get<command::ExpectOutcome>(claim.subject).winner) {
    if (*winner != "none" && std::ranges::count(odds.teams, *winner, &TeamOdds::name) == 0)
      return say("there is no team {0}", *winner);
  }
  return std::nullopt;
}

std::optional<Diagnostic> judge_claim(const Odds& odds, const LineOdds& found, const command::OddsClaim& claim) {
  const auto failure = [](Text why) {
    return Diagnostic{.severity = Severity::kFailedExpectation, .message = std::move(why)};
  };
  if (Refusal refusal = check_names(odds, claim)) return failure(*std::move(refusal));
  const auto fits = [&](double chance) {
    return chance >= claim.least - kTolerance && chance <= claim.most + kTolerance;
  };
  if (found.exact) {
    if (fits(found.chance)) return std::nullopt;
    const std::string chance = percentage(found.chance, std::clamp(found.chance, claim.least, claim.most));
    return failure(say("the chance is {0} where {1} was expected", chance, claim.typed));
  }
  const Estimate estimate = odds.estimate(found.chance);
  const auto rough = [](double chance) { return fmt::format("{:.1f}%", chance * 100); };
  const Text sampled = say("{0} {0|sample gives|samples give} {1}, with a 95% interval of {2}..{3}", odds.samples,
                           rough(estimate.value), rough(estimate.low), rough(estimate.high));
  if (!claim.range)
    return failure(say("there are too many states for exact odds, so only a range can pass: {0}", sampled));
  if (!fits(estimate.value)) return failure(say("{0} was expected, but {1}", claim.typed, sampled));
  if (fits(estimate.low) && fits(estimate.high)) return std::nullopt;
  return Diagnostic{.severity = Severity::kWarning, .message = say("this may have passed by luck: {0}", sampled)};
}

}  // namespace

std::vector<Diagnostic> check_claims(const Script& script, const Budget& budget) {
  std::span<const Statement> lines = script.statements;
  while (!lines.empty() && !is<command::ExpectOdds>(lines.back().command)) lines = lines.first(lines.size() - 1);
  if (lines.empty()) return {};
  return remarks_on(odds_of({script.start(), lines, 0, script.seed}, budget), lines);
}

std::vector<Diagnostic> remarks_on(const Odds& odds, std::span<const Statement> statements) {
  std::vector<Diagnostic> remarks;
  const auto add = [&](const LineOdds& about, Diagnostic remark) {
    remark.line = statements[about.statement].line;
    remark.column = statements[about.statement].column;
    remarks.push_back(std::move(remark));
  };
  for (const LineOdds& refused : odds.refusals) {
    if (refused.chance > 1 - kTolerance || remarks.size() == limits::kDiagnostics) continue;
    add(refused, {.severity = Severity::kWarning,
                  .message = say("the odds skip this line on the {0} of rolls that refuse it: {1}",
                                 percentage(refused.chance, std::round(refused.chance)), refused.refusal)});
  }
  for (const LineOdds& found : odds.claims) {
    const command::OddsClaim& claim = *std::get<command::ExpectOdds>(statements[found.statement].command).claim;
    if (std::optional<Diagnostic> remark = judge_claim(odds, found, claim)) add(found, *std::move(remark));
  }
  std::ranges::stable_sort(remarks, {}, &Diagnostic::line);
  return remarks;
}

}  // namespace sandtable::odds
