#include "core/experiments/tournament.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words/names.hpp"

namespace sandtable::experiments {
namespace {

constexpr uint32_t kMostUnitsASide = 10'000;
constexpr uint32_t kRoomForAUnitOfAMix = 3;

// Budgets run evenly from a fifth under the cost to a fifth over it, in thousandths.
constexpr uint64_t kBudgets = 25;
constexpr uint64_t kLeastBudget = 808;
constexpr uint64_t kBudgetStep = 16;
constexpr uint64_t kWholeBudget = 1000;

}  // namespace

std::expected<Tournament, Text> Tournament::arrange(const Script& script, const Experiment& experiment) {
  const Duels& duels = experiment.duels;
  if (duels.board < 2 || duels.board > limits::kMapSide) {
    return std::unexpected(say("a duel's board is from 2 to {0} cells a side", limits::kMapSide));
  }
  const uint32_t nearest = script.ruleset == Ruleset::kSquads ? 0 : 1;
  if (duels.distance < nearest || duels.distance >= duels.board) {
    return std::unexpected(say("on this board the distance is from {0} to {1}", nearest, duels.board - 1));
  }
  const auto types = entrants_of(script, duels);
  if (!types) return std::unexpected(types.error());

  Tournament tournament;
  tournament.duels_ = duels;
  tournament.ruleset_ = script.ruleset;
  if (const auto water = script.catalog->terrains.find("water")) {
    const Going& going = script.catalog->terrains[*water].going;
    tournament.water_is_open_ = going.cost(Travel::kSail) == 1 && going.cost(Travel::kFly) == 1 && !going.hides;
  }
  tournament.mixed_ = experiment.kind == Kind::kPrice;
  for (const Entrant& type : *types) tournament.enter(type);
  const std::vector<Entrant>& entrants = tournament.entrants_;
  if (entrants.empty() || (!duels.one.empty() && entrants.front().name != types->front().name)) {
    return std::unexpected(say("a cost of {0} buys no {1}", duels.cost, types->front().name));
  }
  if (const auto problem = tournament.check_size()) return std::unexpected(*problem);
  return tournament;
}

std::optional<Text> Tournament::check_size() const {
  if (mixed_) {
    if (entrants_.size() < 2) return say("a price needs at least two types, since it measures one by another");
    const uint32_t most = std::min(room() / kRoomForAUnitOfAMix, kMostUnitsOfMix);
    if (duels_.units >= 1 && duels_.units <= most) return {};
    return say("an army on this board has from 1 to {0} units: ask for fewer, or widen the board", most);
  }
  const Entrant& largest = most_numerous();
  const uint32_t most = count(largest, budgets() - 1);
  if (squads() || most <= room()) return {};
  return say("{0} × {1} is too many for a side, which has room for {2}: lower the cost or widen the board", most,
             largest.name, room());
}

uint32_t Tournament::room() const { return std::min((front(0) + 1) * duels_.board, kMostUnitsASide); }

void Tournament::enter(Entrant entrant) {
  if (duels_.cost != 0 && (entrant.cost == 0 || entrant.cost > duels_.cost)) {
    left_out_.push_back(Text::verbatim(entrant.name));
    return;
  }
  if (duels_.cost != 0) entrant.count = duels_.cost / entrant.cost;
  entrants_.push_back(std::move(entrant));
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

std::array<size_t, 2> Tournament::cell(uint64_t index) const {
  size_t row = 0;
  while (first_case(row + 1) <= index) ++row;
  return {row, static_cast<size_t>(row + index - first_case(row))};
}

std::array<const Entrant*, 2> Tournament::sides(uint64_t index) const {
  auto [row, column] = cell(index);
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

const Entrant& Tournament::most_numerous() const { return *std::ranges::min_element(entrants_, {}, &Entrant::cost); }

uint64_t Tournament::most_units() const {
  if (mixed_) return uint64_t{2} * duels_.units;
  return squads() ? 2 : uint64_t{2} * count(most_numerous(), budgets() - 1);
}

Roster Tournament::roster() const {
  return ruleset_ == Ruleset::kSkirmish ? Roster{} : Roster{.open = {kTeams.begin(), kTeams.end()}};
}

uint32_t Tournament::front(size_t side) const {
  return (duels_.board - 1 - duels_.distance) / 2 + (side == 0 ? 0 : duels_.distance);
}

Armies Tournament::duel(uint64_t index, uint64_t seed) const {
  Armies armies;
  for (const Entrant* entrant : sides(index)) {
    armies.push_back(
        {static_cast<uint32_t>(entrant - entrants_.data()), count(*entrant, seed), armies.empty() ? 0U : 1U});
  }
  return armies;
}

// A ship needs water. Where others are on foot it gets ground that slows neither, so that both can fight.
void Tournament::flood(Draft& draft, const Armies& armies) const {
  const auto any = [&](Travel travel) {
    return std::ranges::any_of(armies, [&](const Lot& lot) { return entrants_[lot.type].travel == travel; });
  };
  if (!any(Travel::kSail)) return;
  const bool deep = water_is_open_ && !any(Travel::kWalk);
  if (!deep) draft.append("DEFINE terrain even_shallows look=shallows walk=1 sail=1");
  draft.append(fmt::format("PAINT {0} 0 0 {1} {1}", deep ? "water" : "even_shallows", duels_.board - 1));
}

// In ranks that face each other, each filled from the middle.
void Tournament::deploy(Draft& draft, const Armies& armies, uint32_t team, size_t side, UnitId& id) const {
  std::vector<const Lot*> units;
  for (const Lot& lot : armies) {
    if (lot.side == team) units.insert(units.end(), squads() ? 1 : lot.count, &lot);
  }
  for (size_t i = 0; i < units.size(); ++i) {
    const size_t rank = i / duels_.board;
    const size_t width = std::min<size_t>(duels_.board, units.size() - (rank * duels_.board));
    const std::string extra = squads() ? fmt::format(" count={}", units[i]->count) : "";
    draft.append(fmt::format("SPAWN {} {} {} {} team={}{}", entrants_[units[i]->type].name, ++id,
                             side == 0 ? front(side) - rank : front(side) + rank,
                             ((duels_.board - width) / 2) + (i % duels_.board), kTeams.at(team),
                             ruleset_ == Ruleset::kSkirmish ? " order=advance" : extra));
  }
}

void Tournament::stage(Draft& draft, const Armies& armies, Run run, Controller who) const {
  const auto name = [&](uint32_t side) {
    return (mixed_ ? army_words(armies, side, entrants_) : display_name(entrants_[armies[side].type].name)).english();
  };
  draft.declare("TITLE", name(0) + " – " + name(1));
  draft.append(fmt::format("CREATE_MAP {0} {0}", duels_.board));
  flood(draft, armies);
  UnitId id = 0;
  for (uint32_t side = 0; side < 2; ++side) {
    const uint32_t team = run.swapped ? 1 - side : side;
    if (ruleset_ != Ruleset::kSkirmish) draft.append(fmt::format("CONTROL {} {}", kTeams[team], name_of(who)));
    deploy(draft, armies, team, side, id);
  }
}

std::vector<Text> Tournament::terms(std::optional<Controller> who) const {
  std::vector<Text> terms = terms_of_battles(who);
  if (std::ranges::count(entrants_, Travel::kSail, &Entrant::travel) != 0) {
    terms.push_back(say("Ships fight on water, or against those on foot in shallows that slow nobody."));
  }
  return terms;
}

std::vector<Text> Tournament::terms_of_battles(std::optional<Controller> who) const {
  const Text forces = duels_.cost != 0 ? say("at a cost of {0} a side", duels_.cost)
                      : squads()       ? say("{0} against {0}", entrants_.front().count)
                                       : say("one on one");
  const Text played = who ? say("both sides played by {0}", name_of(*who)) : say("every unit advancing");
  if (mixed_) {
    return {
        say("Random mixed armies of about {0} {0|unit|units} under RULESET {1}, on a board of {2}×{2} at a distance of "
            "{3}, with "
            "{4}, in both move orders.",
            duels_.units, name_of(ruleset_), duels_.board, duels_.distance, played)};
  }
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
