#include "core/experiments/solve.hpp"

#include <algorithm>
#include <set>

#include "core/experiments/settling.hpp"
#include "core/words/names.hpp"

namespace sandtable::experiments {
namespace {

constexpr uint64_t kFirstSteps = 32;
constexpr uint64_t kFinerSteps = 4;
// Among dozens of rates, two 95% intervals that fail to overlap are no rarity.
constexpr double kZBeyondChance = 3;

struct Point {
  uint64_t index = 0;
  Estimate rate;
  Estimate wide_rate;
  bool meets = false;
  bool order_decides = false;
};

struct Reading {
  Solution solution;
  std::vector<std::pair<uint64_t, uint64_t>> gaps;  // between tried values, where a boundary lies
};

void spread(std::set<uint64_t>& indices, uint64_t first, uint64_t last, uint64_t steps) {
  for (uint64_t step = 0; step <= steps; ++step) {
    indices.insert(first + static_cast<uint64_t>(Wide{last - first} * step / steps));
  }
}

bool is_monotonic(const std::vector<Point>& points) {
  bool rises = false;
  bool falls = false;
  double lowest_high = 1;
  double highest_low = 0;
  for (const Point& point : points) {
    rises |= point.wide_rate.low > lowest_high;
    falls |= point.wide_rate.high < highest_low;
    lowest_high = std::min(lowest_high, point.wide_rate.high);
    highest_low = std::max(highest_low, point.wide_rate.low);
  }
  return !(rises && falls);
}

// `points` run from the side that misses the target, and the one at `crossing` meets it.
void bracket(const std::vector<Point>& points, size_t crossing, double target, Reading& reading) {
  const auto gap_before = [&](size_t at) {
    reading.gaps.emplace_back(std::minmax(points[at - 1].index, points[at].index));
    return points[at].index;
  };
  reading.solution.value = gap_before(crossing);
  size_t possible = crossing;
  while (possible > 0 && points[possible - 1].rate.high >= target) --possible;
  if (possible > 0) reading.solution.low = gap_before(possible);
  size_t certain = crossing;
  while (certain < points.size() && points[certain].rate.low < target) ++certain;
  if (certain < points.size()) reading.solution.high = gap_before(certain);
  size_t decided = crossing;
  while (decided < points.size() && points[decided].order_decides) ++decided;
  if (decided == crossing) return;
  reading.solution.order_decides_to = points[decided - 1].index;
  if (decided < points.size()) gap_before(decided);
}

Reading read(const Study& study, const Tallies& tallies, const std::set<uint64_t>& tried) {
  const Experiment& experiment = study.experiment();
  Reading reading;
  Solution& solution = reading.solution;
  const std::vector<TeamTally>& teams = tallies.at(0).teams;
  solution.team = experiment.team.empty() && !teams.empty() ? teams.front().name : experiment.team;
  std::vector<Point> points;
  for (const uint64_t index : tried) {
    const Tally& tally = tallies.at(index);
    const Count& wins = tally.team(solution.team).wins;
    points.push_back({.index = index,
                      .rate = tally.rate(wins),
                      .wide_rate = tally.rate(wins, kZBeyondChance),
                      .meets = tally.share(wins) >= experiment.target / 100.0,
                      .order_decides = tally.exact && wins.runs * 2 == tally.runs});
    solution.exact &= !tally.has_ranges();
  }
  solution.monotonic = is_monotonic(points);

  const bool starts_met = points.front().meets;
  const auto change = static_cast<size_t>(std::ranges::find(points, !starts_met, &Point::meets) - points.begin());
  if (change == points.size()) {
    const auto [worst, best] = std::ranges::minmax(points, {}, [](const Point& point) { return point.rate.value; });
    solution.found = starts_met ? Solution::Found::kAlways : Solution::Found::kNever;
    solution.value = starts_met ? worst.index : best.index;
    return reading;
  }
  solution.found = starts_met ? Solution::Found::kUpTo : Solution::Found::kFrom;
  if (starts_met) std::ranges::reverse(points);
  bracket(points, starts_met ? points.size() - change : change, experiment.target / 100.0, reading);
  if (starts_met) std::swap(solution.low, solution.high);
  return reading;
}

Text describe_answer(const Study& study, const Solution& solution, std::string_view name) {
  const Axis& axis = study.axes().front();
  const Text team = team_name(solution.team);
  const uint32_t target = study.experiment().target;
  const std::string value = axis.value(solution.value);
  switch (solution.found) {
    case Solution::Found::kFrom:
      return say("{0} wins at least {1}% from {2} = {3}.", team, target, name, value);
    case Solution::Found::kUpTo:
      return say("{0} wins at least {1}% up to {2} = {3}.", team, target, name, value);
    case Solution::Found::kAlways:
      return say("No break-even: {0} wins at least {1}% at every {2} tried from {3} to {4}.", team, target, name,
                 axis.value(0), axis.value(axis.size() - 1));
    case Solution::Found::kNever:
      break;
  }
  return say("No break-even: {0} wins less than {1}% at every {2} tried from {3} to {4}.", team, target, name,
             axis.value(0), axis.value(axis.size() - 1));
}

Text describe_uncertainty(const Axis& axis, const Solution& solution) {
  if (solution.low && solution.low == solution.high) return say("The 95% intervals leave no other value possible.");
  const auto end = [&](std::optional<uint64_t> index) {
    return index ? Text::verbatim(axis.value(*index)) : say("beyond the range");
  };
  return say("With 95% confidence the break-even is from {0} to {1}.", end(solution.low), end(solution.high));
}

}  // namespace

Search search(const Study& study, const Tallies& tallies) {
  std::set<uint64_t> tried;
  spread(tried, 0, study.cases() - 1, kFirstSteps);
  for (;;) {
    Search state{{tried.begin(), tried.end()}};
    for (const uint64_t index : tried) {
      const auto found = tallies.find(index);
      if (found == tallies.end() || !is_finished(study, found->second)) state.wanted.push_back(index);
    }
    if (!state.wanted.empty()) return state;
    const Reading reading = read(study, tallies, tried);
    for (const auto& [first, last] : reading.gaps) spread(tried, first, last, kFinerSteps);
    if (tried.size() == state.tried.size() || tried.size() > kMostTriedValues) {
      state.solution = reading.solution;
      return state;
    }
  }
}

std::vector<Text> describe(const Study& study, const Search& search) {
  if (!search.solution) return {};
  const Solution& solution = *search.solution;
  std::vector<Text> sentences{describe_answer(study, solution, study.label(0))};
  if (solution.order_decides_to) {
    const Axis& axis = study.axes().front();
    const auto [first, last] = std::minmax(solution.value, *solution.order_decides_to);
    sentences.push_back(first == last
                            ? say("At {0} the move order decides.", axis.value(first))
                            : say("From {0} to {1} the move order decides.", axis.value(first), axis.value(last)));
  }
  if (solution.breaks_even() && !solution.exact)
    sentences.push_back(describe_uncertainty(study.axes().front(), solution));
  if (!solution.monotonic) {
    sentences.push_back(solution.breaks_even()
                            ? say("The response is not monotonic: the win rate both rises and falls, and this is only "
                                  "its first crossing.")
                            : say("The response is not monotonic: the win rate both rises and falls."));
  }
  if (search.tried.size() < study.cases()) {
    sentences.push_back(say("Values tried: {0} of {1}.", search.tried.size(), study.cases()));
  }
  return sentences;
}

}  // namespace sandtable::experiments
