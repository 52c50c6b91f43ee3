#include "core/experiments/pricing.hpp"

#include <algorithm>
#include <cmath>

#include "core/experiments/dealer.hpp"
#include "core/experiments/regression.hpp"
#include "core/words/names.hpp"

namespace sandtable::experiments {
namespace {

constexpr uint64_t kEarlyPairingsOfType = 12;
constexpr uint64_t kLastPairingsOfType = 80;
constexpr uint64_t kTimesAsManyIfQuick = 5;
// Fewer types than the first get as many battles in all, and so do more than the second.
constexpr uint64_t kFewTypes = 6;
constexpr uint64_t kManyTypes = 30;
constexpr uint64_t kLeastEarlyStages = 2;
constexpr uint64_t kMostEarlyStages = 8;
// The first stages may be far from even, where the fitted curve is least to be trusted.
constexpr size_t kFittedStages = 3;
constexpr double kSettledRatio = 1.35;
constexpr double kLooseRatio = 2;

constexpr std::array<std::string_view, 7> kPriceColumns{"type", "cost", "fair_cost", "low", "high", "runs", "link"};

uint64_t pairings_of(const Study& study, uint64_t for_each_type) {
  const uint64_t types = std::clamp<uint64_t>(study.tournament().entrants().size(), kFewTypes, kManyTypes);
  // Squads hunt each other for several times as long as individuals do.
  return for_each_type * types / (study.terms().slow() && study.tournament().squads() ? 2 : 1);
}

uint64_t last_pairings(const Study& study) {
  return study.experiment().seeds.value_or(
      pairings_of(study, kLastPairingsOfType * (study.terms().slow() ? 1 : kTimesAsManyIfQuick)));
}

// A scenario's own types are priced on the scale of the built-in ones that take part, if there are several.
bool has_anchors(const Study& study) {
  const std::vector<Entrant>& types = study.tournament().entrants();
  const auto anchors = std::ranges::count_if(types, &Entrant::built_in);
  return anchors > 1 && anchors < std::ssize(types);
}

// From the latest stages before this one.
std::vector<Estimate> worth_before(const Study& study, const Tallies& tallies, uint64_t stage) {
  std::vector<Bout> bouts;
  size_t stages = 0;
  for (auto at = tallies.lower_bound(stage * kCasesOfStage); at != tallies.begin();) {
    const auto& [index, tally] = *--at;
    if (std::exchange(stage, stage_of(index)) != stage_of(index) && ++stages > kFittedStages) break;
    bouts.push_back({&tally.armies, tally.mean_lead().value});
  }
  const bool anchored = has_anchors(study);
  std::vector<Listing> types;
  for (const Entrant& type : study.tournament().entrants()) {
    types.push_back({static_cast<double>(type.cost), type.cost != 0 && (type.built_in || !anchored)});
  }
  return fit_worth(bouts, types);
}

// A type that still moves, by more than its noise, has met armies that were too uneven.
bool has_settled(std::span<const Estimate> earlier, std::span<const Estimate> now) {
  return std::ranges::equal(earlier, now, [](const Estimate& was, const Estimate& is) {
    return was.value >= std::min(is.value / kSettledRatio, is.low) &&
           was.value <= std::max(is.value * kSettledRatio, is.high);
  });
}

uint32_t as_cost(double worth) { return static_cast<uint32_t>(std::clamp<double>(worth, 1, limits::kTypedNumber)); }

// What the battles of one type come to.
struct Service {
  uint64_t runs = 0;
  int telling = -1;
  Answer::Example example;
};

// A type's example is a late and close battle in which only one side has it, among others.
std::vector<Service> services_of(const Study& study, const Tallies& tallies) {
  std::vector<Service> services(study.tournament().entrants().size());
  for (const auto& [index, tally] : tallies) {
    std::map<uint32_t, uint32_t> sides;
    for (const Lot& lot : tally.armies) sides[lot.type] |= 1U << lot.side;
    for (const auto& [type, on] : sides) {
      Service& service = services[type];
      service.runs += tally.runs;
      const int telling = (on == 3 ? 0 : 8) + (stage_of(index) == kLastStage ? 4 : 0) + (sides.size() > 2 ? 2 : 0) +
                          (std::abs(tally.mean_lead().value) < 0.5 ? 1 : 0);
      if (telling > service.telling)
        service = {service.runs, telling, {{}, &study, index, tally.typical(), tally.armies}};
    }
  }
  return services;
}

Answer::Row price_row(const Entrant& entrant, const Estimate& worth, const Service& service) {
  const uint32_t fair = as_cost(std::round(worth.value));
  const uint32_t low = as_cost(std::floor(worth.low));
  const uint32_t high = as_cost(std::ceil(worth.high));
  const auto gain = [&](double value) { return (value - entrant.cost) / std::max<double>(value, entrant.cost); };
  const Text range = as_text(std::to_string(low) + "–" + std::to_string(high));
  Answer::Row row{.id = entrant.name,
                  .label = display_name(entrant.name),
                  .icon = entrant.icon,
                  .given = std::to_string(entrant.cost),
                  .figure = std::to_string(fair),
                  .detail = entrant.cost < low    ? say("{0}, so it is too cheap", range)
                            : entrant.cost > high ? say("{0}, so it is too dear", range)
                                                  : range,
                  .bar = {gain(worth.value), gain(low), gain(high)},
                  .examples = {service.example}};
  row.add(entrant.name);
  for (const uint64_t number : std::array<uint64_t, 5>{entrant.cost, fair, low, high, service.runs}) row.add(number);
  return row;
}

// By how large a share its cost is surely off; not above 0 if it may be right.
double surely_off(const Answer::Row& row) { return std::max(row.bar.low, -row.bar.high); }

Text verdict_on(const std::vector<Answer::Row>& rows) {
  const Answer::Row& worst = *std::ranges::max_element(rows, {}, surely_off);
  if (surely_off(worst) <= 0) return say("Every cost is within its fair range.");
  return say("{0} is the furthest off: it costs {1} and is worth about {2}.", worst.label, worst.given, worst.figure);
}

}  // namespace

Stage next_pairings(const Study& study, const Tallies& tallies) {
  const uint64_t played = coming_stage(tallies);
  const std::vector<Estimate> worth = worth_before(study, tallies, played);
  const bool last = played == kMostEarlyStages ||
                    (played >= kLeastEarlyStages && has_settled(worth_before(study, tallies, played - 1), worth));
  const uint64_t stage = last ? kLastStage : played;
  const uint64_t early = pairings_of(study, kEarlyPairingsOfType);
  Dealer dealer(study.tournament(), study.experiment().duels.units, worth, Random(study.seed_of({})).next() + stage);
  Stage next{.later_rounds = last ? 0 : last_pairings(study) + (played == 0 ? early : 0)};
  for (uint64_t turn = 0; turn < (last ? last_pairings(study) : early); ++turn) {
    next.pieces.push_back({(stage * kCasesOfStage) + turn, tallies.size() + turn, 1, dealer.deal(turn)});
  }
  return next;
}

Answer prices(const Study& study, const Tallies& tallies) {
  Answer answer{.titles = {say("type"), say("cost"), say("fair cost"), say("range")}, .columns = kPriceColumns};
  const std::vector<Entrant>& entrants = study.tournament().entrants();
  const std::vector<Estimate> worth = worth_before(study, tallies, kLastStage + 1);
  const std::vector<Service> services = services_of(study, tallies);
  std::vector<Text> loose;
  for (size_t type = 0; type < entrants.size(); ++type) {
    if (services[type].runs == 0) continue;
    answer.rows.push_back(price_row(entrants[type], worth[type], services[type]));
    if (worth[type].high > kLooseRatio * worth[type].value) loose.push_back(answer.rows.back().label);
  }
  const auto played = std::distance(tallies.lower_bound(kLastStage * kCasesOfStage), tallies.end());
  answer.complete = std::cmp_equal(played, last_pairings(study));
  answer.headline = {answer.complete ? verdict_on(answer.rows) : say("Rough prices, from the battles so far.")};
  answer.notes = {
      say("At fair costs, armies of equal cost are even on average."),
      has_anchors(study)
          ? say("Only ratios can be measured, so the built-in types set the scale.")
          : say("Only ratios can be measured, so the middle half of the types keep their costs on average."),
      say("Pairs of armies: {0}, each on a seed of its own. Ranges are 95% intervals.", tallies.size())};
  if (!loose.empty() && answer.complete) {
    answer.notes.push_back(
        say("The battles say little of {0}: next to the others, that is worth almost nothing, or "
            "more than an army can match, or it takes more seeds.",
            Text::joined(loose, ", ")));
  }
  return answer;
}

}  // namespace sandtable::experiments
