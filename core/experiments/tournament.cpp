#include "core/experiments/tournament.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/experiments/knob.hpp"
#include "core/text/unicode.hpp"
#include "core/words/names.hpp"

namespace sandtable::experiments {
namespace {

constexpr uint32_t kSquadSize = 10;
constexpr uint32_t kMostUnitsASide = 10'000;

// Budgets run evenly from a fifth under the cost to a fifth over it, in thousandths.
constexpr uint64_t kBudgets = 25;
constexpr uint64_t kLeastBudget = 808;
constexpr uint64_t kBudgetStep = 16;
constexpr uint64_t kWholeBudget = 1000;

std::expected<std::vector<const UnitType*>, Text> chosen_types(const Script& script, const Duels& duels) {
  std::vector<const UnitType*> types;
  const auto add = [&](const UnitType* type) {
    if (std::ranges::find(types, type) == types.end()) types.push_back(type);
  };
  std::vector<std::string> names = duels.types;
  if (!duels.one.empty()) names.insert(names.begin(), duels.one);
  for (const std::string& name : names) {
    const auto type = find_type(script, folded(name));
    if (!type) return std::unexpected(type.error());
    add(*type);
  }
  for (const UnitType& type : script.catalog->types.items) {
    if (duels.types.empty() && type.squad() == (script.ruleset == Ruleset::kSquads)) add(&type);
  }
  return types;
}

}  // namespace

std::expected<Tournament, Text> Tournament::arrange(const Script& script, const Duels& duels) {
  if (duels.board < 2 || duels.board > limits::kMapSide) {
    return std::unexpected(say("a duel's board is from 2 to {0} cells a side", limits::kMapSide));
  }
  const uint32_t nearest = script.ruleset == Ruleset::kSquads ? 0 : 1;
  if (duels.distance < nearest || duels.distance >= duels.board) {
    return std::unexpected(say("on this board the distance is from {0} to {1}", nearest, duels.board - 1));
  }
  const auto types = chosen_types(script, duels);
  if (!types) return std::unexpected(types.error());

  Tournament tournament;
  tournament.duels_ = duels;
  tournament.ruleset_ = script.ruleset;
  for (const UnitType* type : *types) {
    tournament.enter(*type, static_cast<TypeIndex>(type - script.catalog->types.items.data()));
  }
  const std::vector<Entrant>& entrants = tournament.entrants_;
  if (entrants.empty() || (!duels.one.empty() && entrants.front().name != types->front()->name)) {
    return std::unexpected(say("a cost of {0} buys no {1}", duels.cost, types->front()->name));
  }
  const Entrant& largest = tournament.most_numerous();
  const uint32_t most = tournament.count(largest, tournament.budgets() - 1);
  const uint32_t room = std::min((tournament.front(0) + 1) * duels.board, kMostUnitsASide);
  if (script.ruleset != Ruleset::kSquads && most > room) {
    return std::unexpected(
        say("{0} × {1} is too many for a side, which has room for {2}: lower the cost or widen the board", most,
            largest.name, room));
  }
  return tournament;
}

void Tournament::enter(const UnitType& type, TypeIndex index) {
  if (duels_.cost == 0) {
    entrants_.push_back({type.name, type.icon, type.squad() ? kSquadSize : 1, type.cost, index});
  } else if (type.cost == 0 || type.cost > duels_.cost) {
    left_out_.push_back(Text::verbatim(type.name));
  } else {
    entrants_.push_back({type.name, type.icon, duels_.cost / type.cost, type.cost, index});
  }
}

bool Tournament::is_of_the_board(const Draft::Line& line) {
  constexpr std::array<std::string_view, 6> kKept{"version", "ruleset", "rule", "seed", "let", "define"};
  return std::ranges::find(kKept, line.word(0)) == kKept.end();
}

// By the catalog, so that not even a colour depends on the order in which types were asked for.
bool Tournament::is_blue(size_t entrant, size_t opponent) const {
  return duels_.both_sides ? entrants_[entrant].type <= entrants_[opponent].type : entrant <= opponent;
}

Tournament::Pairing Tournament::pairing(size_t row, size_t column) const {
  const auto [first, second] = std::minmax(row, column);
  return {first_case(first) + second - first, is_blue(row, column) ? 0U : 1U};
}

std::array<const Tournament::Entrant*, 2> Tournament::sides(uint64_t index) const {
  size_t row = 0;
  while (first_case(row + 1) <= index) ++row;
  auto column = static_cast<size_t>(row + index - first_case(row));
  if (!is_blue(row, column)) std::swap(row, column);
  return {&entrants_[row], &entrants_[column]};
}

uint64_t Tournament::budgets() const { return duels_.cost != 0 && duels_.near_budgets ? kBudgets : 1; }

uint64_t Tournament::budget(uint64_t seed) const {
  return duels_.cost * (kLeastBudget + (seed % kBudgets * kBudgetStep));
}

// To the nearest unit. Rounding down would cost each side half a unit on average, which is more to the dearer type.
uint32_t Tournament::count(const Entrant& entrant, uint64_t seed) const {
  if (budgets() == 1) return entrant.count;
  const uint64_t price = entrant.cost * kWholeBudget;
  return static_cast<uint32_t>(std::min<uint64_t>((budget(seed) + (price / 2)) / price, limits::kTypedNumber));
}

std::array<uint32_t, 2> Tournament::counts(uint64_t index, uint64_t seed) const {
  const auto [blue, red] = sides(index);
  return {count(*blue, seed), count(*red, seed)};
}

const Tournament::Entrant& Tournament::most_numerous() const {
  return *std::ranges::min_element(entrants_, {}, &Entrant::cost);
}

uint64_t Tournament::most_units() const {
  return ruleset_ == Ruleset::kSquads ? 2 : uint64_t{2} * count(most_numerous(), budgets() - 1);
}

Roster Tournament::roster() const {
  return ruleset_ == Ruleset::kSkirmish ? Roster{} : Roster{.open = {kTeams.begin(), kTeams.end()}};
}

uint32_t Tournament::front(size_t side) const {
  return (duels_.board - 1 - duels_.distance) / 2 + (side == 0 ? 0 : duels_.distance);
}

// In ranks that face each other, each filled from the middle.
void Tournament::deploy(Draft& draft, std::string_view type, uint32_t count, std::string_view team, size_t side,
                        UnitId& id) const {
  const bool squad = ruleset_ == Ruleset::kSquads;
  const uint32_t units = squad ? 1 : count;
  const std::string extra = squad ? fmt::format(" count={}", count) : "";
  for (uint32_t i = 0; i < units; ++i) {
    const uint32_t rank = i / duels_.board;
    const uint32_t width = std::min(duels_.board, units - rank * duels_.board);
    draft.append(fmt::format("SPAWN {} {} {} {} team={}{}", type, ++id,
                             side == 0 ? front(side) - rank : front(side) + rank,
                             (duels_.board - width) / 2 + i % duels_.board, team,
                             ruleset_ == Ruleset::kSkirmish ? " order=advance" : extra));
  }
}

void Tournament::stage(Draft& draft, uint64_t index, Run run, Controller who) const {
  const std::array<const Entrant*, 2> types = sides(index);
  draft.declare("TITLE",
                fmt::format("{} – {}", display_name(types[0]->name).english(), display_name(types[1]->name).english()));
  draft.append(fmt::format("CREATE_MAP {0} {0}", duels_.board));
  UnitId id = 0;
  for (size_t side = 0; side < 2; ++side) {
    const size_t team = run.swapped ? 1 - side : side;
    if (ruleset_ != Ruleset::kSkirmish) draft.append(fmt::format("CONTROL {} {}", kTeams[team], name_of(who)));
    deploy(draft, types[team]->name, count(*types[team], run.seed), kTeams[team], side, id);
  }
}

std::vector<Text> Tournament::terms(std::optional<Controller> who) const {
  const Text forces = duels_.cost != 0               ? say("at a cost of {0} a side", duels_.cost)
                      : ruleset_ == Ruleset::kSquads ? say("{0} against {0}", kSquadSize)
                                                     : say("one on one");
  const Text played = who ? say("both sides played by {0}", name_of(*who)) : say("every unit advancing");
  const Text ways = duels_.both_sides ? say("in both move orders and from both sides") : say("in both move orders");
  std::vector<Text> terms{
      say("Duels under RULESET {0}, {1}, on a board of {2}×{2} at a distance of {3}, with {4}, {5}.", name_of(ruleset_),
          forces, duels_.board, duels_.distance, played, ways)};
  if (budgets() > 1) {
    terms.push_back(say("Each is averaged over {0} budgets from {1} to {2}, spent to the nearest unit.", kBudgets,
                        budget(0) / kWholeBudget, budget(kBudgets - 1) / kWholeBudget));
  }
  if (!left_out_.empty())
    terms.push_back(say("Left out, with no cost or too high a one: {0}.", Text::joined(left_out_, ", ")));
  return terms;
}

}  // namespace sandtable::experiments
