#include "core/rules/distributions.hpp"

#include <map>

namespace sandtable {
namespace {

constexpr int64_t kStepsForOdds = 400'000;
constexpr int64_t kStepsForAForecast = 16'000;
constexpr size_t kMostWays = 4096;
constexpr int kSampleSize = 64;
constexpr size_t kMostRemembered = 1 << 18;  // values, in keys and in answers

template <typename Value>
using Ways = std::map<Value, double>;

template <typename Value>
Distribution<Value> listed(const Ways<Value>& ways, bool exact) {
  Distribution<Value> result{.exact = exact};
  for (const auto& [value, odds] : ways) {
    if (odds == 0) continue;
    result.values.push_back(value);
    result.odds.push_back(odds);
  }
  return result;
}

void forget_unneeded(LetValues& lets, uint64_t needed) {
  lets.resize(static_cast<size_t>(std::bit_width(needed)));
  for (size_t slot = 0; slot < lets.size(); ++slot) {
    if ((needed >> slot & 1) == 0) lets[slot] = 0;
  }
}

// The parts of a formula roll apart from each other, so the ways of the whole follow from the ways of its parts.
class Enumeration {
 public:
  Enumeration(const Scene& scene, Purpose purpose)
      : scene_(scene),
        catalog_(*scene.battle.catalog),
        steps_left_(purpose == Purpose::kOdds ? kStepsForOdds : kStepsForAForecast) {}

  [[nodiscard]] bool gave_up() const { return steps_left_ < 0; }

  Ways<Fraction> of(const Formula& formula) {
    if (!formula.depends(kOnDice)) return {{value_in(scene_, formula), 1}};
    Ways<Fraction> result;
    if (formula.op == Op::kIf) {
      for (const auto& [test, odds] : of(catalog_.part(formula, 2))) {
        for (const auto& [value, given] : of(catalog_.part(formula, test != 0 ? 0 : 1))) result[value] += odds * given;
      }
    } else if (formula.op == Op::kDice) {
      const std::array kept{Kept{0, formula.rank}};
      for (const auto& [values, odds] : of_roll(formula, kept)) result[values[0]] += odds;
    } else if (formula.op == Op::kCount || formula.op == Op::kAny) {
      steps_left_ = -1;  // a radius that is rolled
    } else {
      for_each_pair(formula, [&](const Fraction& a, const Fraction& b, double odds) {
        result[combine(formula.op, a, b)] += odds;
      });
    }
    return result;
  }

  Ways<LetValues> of(std::span<const Effect> lets) {
    Ways<LetValues> result{{scene_.lets != nullptr ? *scene_.lets : LetValues(), 1}};
    for (const Effect& let : lets) {
      const Ways<LetValues> earlier = std::exchange(result, {});
      for (const auto& [before, odds] : earlier) {
        scene_.lets = &before;
        for (const auto& [values, given] : of_let(let)) {
          if (!spend(1)) return {};
          LetValues after = before;
          if (!let.kept.empty())
            after.resize(std::max<size_t>(after.size(), std::ranges::max(let.kept, {}, &Kept::slot).slot + 1));
          for (size_t i = 0; i < let.kept.size(); ++i) after[let.kept[i].slot] = values[i];
          forget_unneeded(after, let.slots_needed);
          result[after] += odds * given;
        }
      }
    }
    return result;
  }

 private:
  bool spend(int64_t steps) {
    steps_left_ -= steps;
    return !gave_up();
  }

  template <typename Visit>
  void for_each_pair(const Formula& formula, Visit visit) {
    const Ways<Fraction> first = of(catalog_.part(formula, 0));
    const Ways<Fraction> second = formula.part_count > 1 ? of(catalog_.part(formula, 1)) : Ways<Fraction>{{0, 1}};
    if (!spend(std::ssize(first) * int64_t{std::ssize(second)})) return;
    for (const auto& [a, odds] : first) {
      for (const auto& [b, given] : second) visit(a, b, odds * given);
    }
  }

  // These give a value for each that is kept.

  Ways<LetValues> of_let(const Effect& let) {
    const Formula& formula = catalog_.part(let.amount, 0);
    if (let.kept.empty()) return {{LetValues(), 1}};
    if (formula.op == Op::kDice && formula.rank == 0) return of_roll(formula, let.kept);
    Ways<LetValues> result;
    for (const auto& [value, odds] : of(formula)) result[LetValues{value}] = odds;
    return result;
  }

  Ways<LetValues> of_roll(const Formula& roll, std::span<const Kept> kept) {
    const bool only_summed = kept.size() == 1 && kept[0].rank == 0;
    Ways<LetValues> result;
    for_each_pair(roll, [&](const Fraction& count, const Fraction& faces, double odds) {
      const uint32_t sides = sides_in(faces);
      const uint32_t dice = sides == 0 ? 0 : dice_in(count);
      for (const auto& [values, given] : only_summed ? sums(dice, sides) : ranks(dice, sides, kept))
        result[values] += odds * given;
    });
    return result;
  }

  Ways<LetValues> sums(uint32_t dice, uint32_t sides) {
    constexpr int64_t kAdditionsInAStep = 32;
    const int64_t sum_count = int64_t{dice} * (sides - int64_t{1}) + 1;
    if (!spend(dice + sum_count + (dice - int64_t{1}) * sum_count / 2 * sides / kAdditionsInAStep)) return {};
    std::vector<double> odds{1};  // of each sum, from the least
    for (uint32_t die = 0; die < dice; ++die) {
      std::vector<double> next(odds.size() + sides - 1);
      for (size_t sum = 0; sum < odds.size(); ++sum) {
        const double each = odds[sum] / sides;
        for (uint32_t face = 0; face < sides; ++face) next[sum + face] += each;
      }
      odds = std::move(next);
    }
    Ways<LetValues> result;
    for (size_t sum = 0; sum < odds.size(); ++sum)
      result.emplace_hint(result.end(), LetValues{static_cast<int64_t>(dice + sum)}, odds[sum]);
    return result;
  }

  // From the highest face down, by how many of the dice that are left show it.
  Ways<LetValues> ranks(uint32_t dice, uint32_t sides, std::span<const Kept> kept) {
    Ways<std::pair<uint32_t, LetValues>> partial{{{0, LetValues(kept.size())}, 1}};
    for (uint32_t face = dice == 0 ? 0 : sides; face > 0; --face) {
      for (const auto& [state, odds] : std::exchange(partial, {})) {
        const auto& [placed, values] = state;
        if (!spend(1 + dice - placed)) return {};
        const std::vector<double> showing = binomial(dice - placed, face);
        for (uint32_t count = 0; count < showing.size(); ++count) {
          if (showing[count] != 0)
            partial[{placed + count, with_face(values, kept, {dice, placed, count, face})}] += odds * showing[count];
        }
      }
    }
    Ways<LetValues> result;
    for (const auto& [state, odds] : partial) result[state.second] += odds;
    return result;
  }

  // Of so many dice, `count` show `face`, after `placed` higher ones.
  struct Tie {
    uint32_t dice, placed, count, face;
  };

  static LetValues with_face(LetValues values, std::span<const Kept> kept, Tie tie) {
    for (size_t i = 0; i < kept.size(); ++i) {
      const int64_t place = kept[i].rank > 0 ? kept[i].rank : int64_t{tie.dice} + kept[i].rank + 1;
      if (kept[i].rank == 0) {
        values[i] = values[i] + int64_t{tie.count} * tie.face;
      } else if (place > tie.placed && place <= tie.placed + tie.count) {
        values[i] = tie.face;
      }
    }
    return values;
  }

  // The odds of each number of highest faces among so many dice.
  static std::vector<double> binomial(uint32_t dice, uint32_t sides) {
    std::vector<double> odds(dice + 1);
    if (sides == 1) {
      odds.back() = 1;
      return odds;
    }
    odds[0] = 1;
    for (uint32_t die = 0; die < dice; ++die) odds[0] *= (sides - 1.0) / sides;
    for (uint32_t count = 1; count <= dice; ++count)
      odds[count] = odds[count - 1] * (dice - count + 1) / count / (sides - 1);
    return odds;
  }

  Scene scene_;
  const Catalog& catalog_;
  int64_t steps_left_;
};

// Adds the value of each largest part that depends on nothing in `unknown`: all that the battle has to say about it.
void add_inputs(const Scene& scene, const Formula& formula, int unknown, LetValues& key) {
  if (formula.op == Op::kNumber) return;
  if (!formula.depends(unknown)) {
    key.push_back(value_in(scene, formula));
    return;
  }
  // Who stands within a radius that is not known yet is no number, so this question is never asked again.
  if (formula.op == Op::kCount || formula.op == Op::kAny) key[0] = -1;
  for (size_t which = 0; which < formula.part_count; ++which)
    add_inputs(scene, scene.battle.catalog->part(formula, which), unknown, key);
}

size_t size_of(const Fraction& /*value*/) { return 1; }
size_t size_of(const LetValues& value) { return 1 + value.size(); }

// The answer is a function of the key, so remembering it changes no result. Each thread has a memory of its own.
template <typename Value, typename Enumerate, typename Sample>
std::shared_ptr<const Distribution<Value>> remembered(const Scene& scene, Purpose purpose, LetValues key,
                                                      Enumerate enumerate, Sample sample) {
  thread_local std::map<LetValues, std::shared_ptr<const Distribution<Value>>> memory;
  thread_local size_t held = 0;
  key.emplace_back(std::to_underlying(purpose));
  if (const auto found = memory.find(key); found != memory.end()) return found->second;
  Enumeration enumeration(scene, purpose);
  Ways<Value> ways = enumerate(enumeration);
  const bool exact = !enumeration.gave_up() && ways.size() <= kMostWays;
  if (!exact) {
    ways.clear();
    Random own_numbers;
    Dice own_dice = Dice::real(own_numbers);
    for (int i = 0; i < kSampleSize; ++i) ways[sample(own_dice)] += 1.0 / kSampleSize;
  }
  auto answer = std::make_shared<const Distribution<Value>>(listed(ways, exact));
  if (key[0] < 0) return answer;
  held += key.size() + answer->values.size() * size_of(answer->values[0]);
  if (held > kMostRemembered) {
    memory.clear();
    held = 0;
  }
  return memory[std::move(key)] = std::move(answer);
}

LetValues key_for(const Scene& scene, const Formula& formula) {
  return {static_cast<int64_t>(scene.battle.catalog->serial), formula.place};
}

}  // namespace

std::shared_ptr<const Distribution<Fraction>> distribution_of(const Scene& scene, const Formula& formula,
                                                              Purpose purpose) {
  LetValues key = key_for(scene, formula);
  add_inputs(scene, formula, kOnDice, key);
  return remembered<Fraction>(
      scene, purpose, std::move(key), [&](Enumeration& enumeration) { return enumeration.of(formula); },
      [&](Dice& dice) { return roll(scene, formula, dice); });
}

std::shared_ptr<const Distribution<LetValues>> distribution_of(const Scene& scene, std::span<const Effect> lets,
                                                               Purpose purpose) {
  const LetValues before = scene.lets != nullptr ? *scene.lets : LetValues();
  LetValues key = key_for(scene, lets[0].amount);
  key.emplace_back(std::ssize(lets));
  for (const Effect& let : lets) add_inputs(scene, let.amount, kOnDice | kOnLets, key);
  key.insert(key.end(), before.begin(), before.end());
  const auto sample = [&](Dice& dice) {
    LetValues values = before;
    Scene rolled = scene;
    rolled.lets = &values;
    for (const Effect& let : lets) roll(rolled, let, values, dice);
    forget_unneeded(values, lets.back().slots_needed);
    return values;
  };
  return remembered<LetValues>(
      scene, purpose, std::move(key), [&](Enumeration& enumeration) { return enumeration.of(lets); }, sample);
}

Likelihood odds_that(const Scene& scene, const Formula& condition) {
  if (!condition.depends(kOnDice)) return {condition.empty() || value_in(scene, condition) != 0 ? 1.0 : 0.0};
  const auto ways = distribution_of(scene, condition, Purpose::kForecast);
  return {ways->values.back() != 0 ? ways->odds.back() : 0, ways->exact};
}

}  // namespace sandtable
