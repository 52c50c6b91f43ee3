#include "core/check/specimen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/dice.hpp"

namespace sandtable::checking {
namespace {

using Fighter = Specimen::Fighter;

constexpr int kMostFighters = 10;
constexpr int kLongestSide = 12;
constexpr uint64_t kSeedsOfEachSize = 5;

bool same_cell(Point one, Point other) { return one.x == other.x && one.y == other.y; }

std::string spawn_text(const Fighter& fighter, Edition edition) {
  const bool hunters = edition == Edition::kHunters;
  const std::string start = fmt::format("{} {} {} {}", fighter.id, fighter.at.x, fighter.at.y, fighter.hp);
  if (!fighter.shoots)
    return fmt::format("SPAWN_{} {} {}\n", hunters ? "SWORDSMAN" : "WARRIOR", start, fighter.strength);
  if (edition == Edition::kEarly) {
    return fmt::format("SPAWN_ARCHER {} {} {} {}\n", start, fighter.strength, fighter.range, fighter.agility);
  }
  return fmt::format("SPAWN_{} {} {} {} {}\n", hunters ? "HUNTER" : "ARCHER", start, fighter.agility, fighter.strength,
                     fighter.range);
}

// Onto the smallest map that holds it.
Specimen cropped(Specimen specimen) {
  std::vector<Point*> cells;
  for (Fighter& fighter : specimen.fighters) {
    cells.push_back(&fighter.at);
    if (fighter.goal) cells.push_back(&*fighter.goal);
  }
  for (const auto axis : {&Point::x, &Point::y}) {
    const auto [least, most] = std::ranges::minmax(cells, {}, [&](const Point* cell) { return cell->*axis; });
    const int first = least->*axis;
    specimen.size.*axis = most->*axis - first + 1;
    for (Point* cell : cells) cell->*axis -= first;
  }
  return specimen;
}

// Each is one step simpler, with the largest steps first.
std::vector<Specimen> simpler_than(const Specimen& specimen) {
  std::vector<Specimen> simpler;
  const size_t count = specimen.fighters.size();
  for (size_t at = 0; at < count && count > 2; ++at) {
    std::vector<Fighter>& left = simpler.emplace_back(specimen).fighters;
    left.erase(left.begin() + static_cast<ptrdiff_t>(at));
  }
  const auto each = [&](const auto& simplify) {
    for (size_t at = 0; at < count; ++at) simplify(simpler.emplace_back(specimen).fighters[at]);
  };
  each([](Fighter& fighter) { fighter.goal.reset(); });
  each([](Fighter& fighter) { fighter.shoots = false; });
  simpler.push_back(cropped(specimen));
  for (const auto number : {&Fighter::hp, &Fighter::strength, &Fighter::agility}) {
    each([&](Fighter& fighter) { fighter.*number = 1; });
    each([&](Fighter& fighter) { fighter.*number = (fighter.*number + 1) / 2; });
  }
  each([](Fighter& fighter) { fighter.range = std::max(fighter.range - 1, 2); });
  std::erase_if(simpler, [text = specimen.text()](const Specimen& other) { return other.text() == text; });
  return simpler;
}

}  // namespace

Specimen Specimen::generate(Edition edition, uint64_t seed) {
  Random random(seed);
  const auto between = [&](int least, int most) {
    return least + static_cast<int>(random.below(static_cast<uint32_t>(most - least + 1)));
  };
  const int scale = static_cast<int>(std::min<uint64_t>(seed / kSeedsOfEachSize, kLongestSide));
  const int longest = std::min(4 + scale, kLongestSide);
  Specimen specimen{edition, {between(4, longest), between(4, longest)}};
  const auto cell = [&] { return Point{between(0, specimen.size.x - 1), between(0, specimen.size.y - 1)}; };
  const auto count = static_cast<size_t>(between(2, std::min(2 + scale, kMostFighters)));
  while (specimen.fighters.size() < count) {
    // Ids are out of order, which tells the lowest id from the first created.
    Fighter fighter{between(1, 2 * kMostFighters),
                    between(0, 1) == 1,
                    cell(),
                    between(1, 12),
                    between(1, 5),
                    between(1, 5),
                    between(2, 5)};
    const Point goal = cell();
    if (between(0, 3) != 0 && !same_cell(goal, fighter.at)) fighter.goal = goal;
    const auto clashes = [&](const Fighter& other) {
      return other.id == fighter.id || same_cell(other.at, fighter.at);
    };
    if (std::ranges::none_of(specimen.fighters, clashes)) specimen.fighters.push_back(fighter);
  }
  return specimen;
}

Specimen Specimen::plainest(Edition edition) {
  return {edition, {2, 2}, {{.id = 1, .at = {0, 0}, .hp = 9}, {.id = 2, .at = {1, 0}}}};
}

std::string Specimen::text() const {
  std::string text = fmt::format("CREATE_MAP {} {}\n", size.x, size.y);
  for (const Fighter& fighter : fighters) text += spawn_text(fighter, edition);
  for (const Fighter& fighter : fighters) {
    if (fighter.goal) text += fmt::format("MARCH {} {} {}\n", fighter.id, fighter.goal->x, fighter.goal->y);
  }
  return edition == Edition::kEarly ? text + "WAIT 1\n" : text;
}

Specimen shrunk(Specimen specimen, const std::function<bool(const Specimen&)>& still_fails) {
  for (bool helped = true; std::exchange(helped, false);) {
    // It goes on from the same place in the list, since the steps before it are likely to fail again.
    for (size_t at = 0;;) {
      const std::vector<Specimen> simpler = simpler_than(specimen);
      while (at < simpler.size() && !still_fails(simpler[at])) ++at;
      if (at >= simpler.size()) break;
      specimen = simpler[at];
      helped = true;
    }
  }
  return specimen;
}

}  // namespace sandtable::checking
