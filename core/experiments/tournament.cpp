#include "core/experiments/tournament.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/experiments/knob.hpp"
#include "core/text/unicode.hpp"
#include "core/words/names.hpp"

namespace sandtable::experiments {
namespace {

constexpr std::array<std::string_view, 2> kSides{"blue", "red"};
constexpr uint32_t kSquadSize = 10;
constexpr uint32_t kMostUnitsASide = 10'000;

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
  for (const UnitType* type : *types) tournament.enter(*type);
  const std::vector<Entrant>& entrants = tournament.entrants_;
  if (entrants.empty() || (!duels.one.empty() && entrants.front().name != types->front()->name)) {
    return std::unexpected(say("a cost of {0} buys no {1}", duels.cost, types->front()->name));
  }
  const Entrant& largest = *std::ranges::max_element(entrants, {}, &Entrant::count);
  const uint32_t room = std::min((tournament.front(0) + 1) * duels.board, kMostUnitsASide);
  if (script.ruleset != Ruleset::kSquads && largest.count > room) {
    return std::unexpected(
        say("{0} × {1} is too many for a side, which has room for {2}: lower the cost or widen the board",
            largest.count, largest.name, room));
  }
  return tournament;
}

void Tournament::enter(const UnitType& type) {
  if (duels_.cost == 0) {
    entrants_.push_back({type.name, type.icon, type.squad() ? kSquadSize : 1});
  } else if (type.cost == 0 || type.cost > duels_.cost) {
    left_out_.push_back(Text::verbatim(type.name));
  } else {
    entrants_.push_back({type.name, type.icon, duels_.cost / type.cost});
  }
}

void Tournament::clear_board(Draft& draft) {
  draft.drop_moves();
  draft.drop_if([](const Draft::Line& line) {
    constexpr std::array<std::string_view, 6> kKept{"version", "ruleset", "rule", "seed", "let", "define"};
    return std::ranges::find(kKept, line.word(0)) == kKept.end();
  });
}

Tournament::Pairing Tournament::pairing(size_t row, size_t column) const {
  const auto [first, second] = std::minmax(row, column);
  return {first_case(first) + second - first, row <= column ? 0U : 1U};
}

uint32_t Tournament::front(size_t side) const {
  return (duels_.board - 1 - duels_.distance) / 2 + (side == 0 ? 0 : duels_.distance);
}

// In ranks that face each other, each filled from the middle.
void Tournament::deploy(Draft& draft, const Entrant& entrant, size_t side, UnitId& id) const {
  const bool squad = ruleset_ == Ruleset::kSquads;
  const uint32_t units = squad ? 1 : entrant.count;
  const std::string extra = squad ? fmt::format(" count={}", entrant.count) : "";
  if (ruleset_ != Ruleset::kSkirmish)
    draft.append(fmt::format("CONTROL {} {}", kSides[side], name_of(duels_.controller)));
  for (uint32_t i = 0; i < units; ++i) {
    const uint32_t rank = i / duels_.board;
    const uint32_t width = std::min(duels_.board, units - rank * duels_.board);
    draft.append(fmt::format("SPAWN {} {} {} {} team={}{}", entrant.name, ++id,
                             side == 0 ? front(side) - rank : front(side) + rank,
                             (duels_.board - width) / 2 + i % duels_.board, kSides[side],
                             ruleset_ == Ruleset::kSkirmish ? " order=advance" : extra));
  }
}

std::array<const Tournament::Entrant*, 2> Tournament::sides(uint64_t index) const {
  size_t row = 0;
  while (first_case(row + 1) <= index) ++row;
  return {&entrants_[row], &entrants_[row + index - first_case(row)]};
}

void Tournament::stage(Draft& draft, uint64_t index) const {
  const auto [first, second] = sides(index);
  draft.declare("TITLE",
                fmt::format("{} – {}", display_name(first->name).english(), display_name(second->name).english()));
  draft.append(fmt::format("CREATE_MAP {0} {0}", duels_.board));
  UnitId id = 0;
  deploy(draft, *first, 0, id);
  deploy(draft, *second, 1, id);
}

std::vector<Text> Tournament::terms() const {
  const Text forces = duels_.cost != 0               ? say("at a cost of {0} a side", duels_.cost)
                      : ruleset_ == Ruleset::kSquads ? say("{0} against {0}", kSquadSize)
                                                     : say("one on one");
  const Text played = ruleset_ == Ruleset::kSkirmish ? say("every unit advancing")
                                                     : say("both sides played by {0}", name_of(duels_.controller));
  std::vector<Text> terms{
      say("Duels under RULESET {0}, {1}, on a board of {2}×{2} at a distance of {3}, with {4}, in both move orders.",
          name_of(ruleset_), forces, duels_.board, duels_.distance, played)};
  if (!left_out_.empty())
    terms.push_back(say("Left out, with no cost or too high a one: {0}.", Text::joined(left_out_, ", ")));
  return terms;
}

}  // namespace sandtable::experiments
