#include "core/rules/targeting.hpp"

#include <algorithm>

#include "core/rules/combat.hpp"
#include "core/rules/far_targets.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/spawning.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/squad_combat.hpp"

namespace sandtable {
namespace {

constexpr size_t kCellsCloseBy = size_t{2 * Board::kMargin + 1} * (2 * Board::kMargin + 1);

// The search for one ability's target.
class Chooser {
 public:
  Chooser(const Battle& battle, UnitIndex actor, AbilityIndex index)
      : battle_(battle),
        unit_(battle.units[actor]),
        ability_(battle.catalog->abilities[index]),
        actor_(actor),
        index_(index),
        ring_(ring_of(battle, actor, ability_)),
        metric_(battle.rules.metric()) {}

  std::optional<Choice> choose(Dice& dice) const {
    if (ability_.aim == Aim::kSelf)
      return choice_of(suits(battle_, actor_, ability_, actor_) && useful(actor_) ? actor_ : kNobody);
    if (ability_.aim == Aim::kEmpty) return first_empty_cell();
    if (locked()) return Choice{aimed_at(battle_, index_, unit_.last_target), true};
    if (ring_.max > Board::kMargin && worth_listing(battle_)) [[unlikely]]
      return choose_far_and_wide(dice);
    return choose_by_looking(dice);
  }

 private:
  using Rank = uint64_t;  // lower is better
  static constexpr Rank kNoRank = std::numeric_limits<Rank>::max();

  [[gnu::always_inline]] std::optional<Choice> choose_by_looking(Dice& dice) const {
    if (ability_.pick == Pick::kRandom) return at_random(dice);
    return choice_of(ability_.pick == Pick::kNearest ? nearest() : best_in(ring_));
  }

  [[gnu::noinline]] std::optional<Choice> choose_far_and_wide(Dice& dice) const {
    const FarTargets far(battle_, actor_, index_, ring_);
    if (ability_.pick == Pick::kRandom) {
      const std::optional<Lottery> lottery = far.lottery([&](UnitIndex target) { return eligible(target); });
      if (!lottery) return at_random(dice);
      if (lottery->size() == 0) return std::nullopt;
      const UnitIndex chosen = (*lottery)[dice.pick(lottery->size())];
      bool lucky = false;
      for (uint32_t i = 0; lottery->size() > 1 && i < lottery->size() && !lucky; ++i) lucky = useful((*lottery)[i]);
      return Choice{aimed_at(battle_, index_, chosen), false, lucky};
    }
    UnitIndex best = kNobody;
    Rank rank = kNoRank;
    const bool settled = far.search([&](UnitIndex target) {
      offer(target, best, rank);
      return best == target;
    });
    return settled ? choice_of(best) : choose_by_looking(dice);
  }

  [[nodiscard]] std::optional<Choice> choice_of(UnitIndex target) const {
    return target == kNobody ? std::nullopt : std::optional(Choice{aimed_at(battle_, index_, target)});
  }

  [[gnu::noinline, nodiscard]] bool useful(UnitIndex target) const {
    return would_matter(battle_, cause_of(*battle_.catalog, actor_, aimed_at(battle_, index_, target)),
                        ability_.effects);
  }

  [[gnu::always_inline, nodiscard]] bool eligible(UnitIndex target) const {
    if (!suits(battle_, actor_, ability_, target)) return false;
    if (ability_.aim == Aim::kCell && seeks_enemies(ability_) == (battle_.units[target].team == unit_.team))
      return false;
    if (screen_before(battle_, actor_, unit_.cell, aimed_at(battle_, index_, target))) return false;
    return (ability_.attack && !ability_.conditional) || useful(target);
  }

  [[nodiscard]] bool locked() const {
    const UnitIndex target = unit_.last_target;
    return target != kNobody && ability_.lock && ability_.aim == Aim::kEnemy && battle_.rules.on(Rule::kTargetLock) &&
           battle_.units[target].alive() && ring_.holds(metric_, battle_.units[target].cell - unit_.cell) &&
           eligible(target);
  }

  [[nodiscard]] Rank rank_of(UnitIndex target) const {
    const Unit& other = battle_.units[target];
    const uint64_t lead = ability_.pick == Pick::kNearest
                              ? static_cast<uint64_t>(remoteness(metric_, other.cell - unit_.cell))
                              : lead_of(battle_, ability_.pick, target);
    return lead << 32 | other.hp();
  }

  [[nodiscard]] int64_t in_turn(UnitIndex target, int64_t number) const {
    return in_acting_order(battle_, target, number);
  }

  void offer(UnitIndex target, UnitIndex& best, Rank& best_rank) const {
    const Rank rank = rank_of(target);
    if (rank > best_rank) return;
    if (rank == best_rank && in_turn(target, battle_.units[target].id) >= in_turn(best, battle_.units[best].id)) return;
    if (!eligible(target)) return;
    best = target;
    best_rank = rank;
  }

  [[nodiscard]] UnitIndex best_in(Ring ring) const {
    UnitIndex best = kNobody;
    Rank rank = kNoRank;
    for_each_within(battle_, unit_.cell, ring, [&](UnitIndex target) { offer(target, best, rank); });
    return best;
  }

  // Looks in widening rings: in a crowd the first one has the answer.
  [[nodiscard]] UnitIndex nearest() const {
    if (seeks_enemies(ability_) && fought_in_large_teams(battle_)) return nearest_from_afar();
    Ring ring = ring_;
    for (const int limit : {2, Board::kMargin}) {
      ring.max = std::min(ring_.max, limit);
      if (ring.min > ring.max) continue;
      if (const UnitIndex target = nearest_close_by(ring); target != kNobody) return target;
      ring.min = ring.max + 1;
    }
    if (ring.min <= ring_.max && seeks_enemies(ability_)) return nearest_from_afar();
    for (; ring.min <= ring_.max; ring.min = ring.max + 1) {
      ring.max = std::min(ring_.max, 3 * ring.min);
      if (const UnitIndex target = best_in(ring); target != kNobody) return target;
    }
    return kNobody;
  }

  // The bitmap tells which cells are nearest, so only their units are fetched, and the next ones only if none will do.
  [[nodiscard]] UnitIndex nearest_close_by(Ring ring) const {
    struct Sighting {
      int measure;
      int16_t x, y;
    };
    std::array<Sighting, kCellsCloseBy> cells;
    size_t count = 0;
    int least = std::numeric_limits<int>::max();
    battle_.board.for_each_taken_near(unit_.cell, ring.max, [&](Cell cell) {
      if (!ring.holds(metric_, cell - unit_.cell)) return;
      cells[count++] = {remoteness(metric_, cell - unit_.cell), cell.x, cell.y};
      least = std::min(least, cells[count - 1].measure);
    });
    UnitIndex best = kNobody;
    Rank rank = kNoRank;
    while (best == kNobody && least != std::numeric_limits<int>::max()) {
      const int now = std::exchange(least, std::numeric_limits<int>::max());
      for (const auto& [measure, x, y] : std::span(cells.data(), count)) {
        if (measure > now) least = std::min(least, measure);
        if (measure == now) offer_cell({x, y}, best, rank);
      }
    }
    return best;
  }

  void offer_cell(Cell cell, UnitIndex& best, Rank& best_rank) const {
    const UnitIndex target = battle_.board.occupant(cell);
    if (battle_.units[target].alive()) offer(target, best, best_rank);
  }

  [[nodiscard]] UnitIndex nearest_from_afar() const {
    UnitIndex best = kNobody;
    Rank rank = kNoRank;
    auto bound = static_cast<uint64_t>(remoteness_of_range(metric_, ring_.max));
    const auto measure = [&](Cell offset) { return static_cast<uint64_t>(remoteness(metric_, offset)); };
    battle_.enemy_index().search(battle_.board, unit_.cell, unit_.team, bound, measure, [&](Cell cell) {
      if (ring_.holds(metric_, cell - unit_.cell)) offer_cell(cell, best, rank);
      if (best != kNobody) bound = rank >> 32;
    });
    return best;
  }

  std::optional<Choice> at_random(Dice& dice) const {
    std::vector<UnitIndex> targets;
    for_each_within(battle_, unit_.cell, ring_, [&](UnitIndex target) {
      if (eligible(target)) targets.push_back(target);
    });
    if (targets.empty()) return std::nullopt;
    const auto chosen = targets.begin() + dice.pick(static_cast<uint32_t>(targets.size()));
    std::ranges::nth_element(targets, chosen, {}, [&](UnitIndex target) { return in_turn(target, target); });
    const bool lucky = targets.size() > 1 && std::ranges::any_of(targets, [&](UnitIndex any) { return useful(any); });
    return Choice{aimed_at(battle_, index_, *chosen), false, lucky};
  }

  // Clockwise from the top of the team's map, at the shortest distance that the ability allows.
  [[nodiscard]] std::optional<Choice> first_empty_cell() const {
    const int steps = std::max(ring_.min, 1);
    for (const Cell step : battle_.bearing(unit_.team).compass()) {
      const Cell offset = cell_at(step.x * steps, step.y * steps);
      const Action action{index_, kNobody, unit_.cell + offset};
      if (!ring_.holds(metric_, offset) || !battle_.board.free(action.cell)) continue;
      if (screen_before(battle_, actor_, unit_.cell, action) || check_summoning_ground(battle_, ability_, action.cell))
        continue;
      if (would_matter(battle_, cause_of(*battle_.catalog, actor_, action), ability_.effects)) return Choice{action};
    }
    return std::nullopt;
  }

  const Battle& battle_;
  const Unit& unit_;
  const Ability& ability_;
  UnitIndex actor_;
  AbilityIndex index_;
  Ring ring_;
  Metric metric_;
};

}  // namespace

int striking_range(const Battle& battle, UnitIndex unit) {
  if (battle.fields_designs()) {
    const Arms arms(battle, unit);
    return std::max({reach_of(*arms, Weapon::kThrow), reach_of(*arms, Weapon::kShoot), 0});
  }
  int range = 0;
  for (const AbilityIndex index : battle.catalog->types[battle.units[unit].type].abilities) {
    const Ability& ability = battle.catalog->abilities[index];
    if (ability.hostile && SpellBook(battle, unit).affords(ability))
      range = std::max(range, ring_of(battle, unit, ability).max);
  }
  return range;
}

std::optional<Choice> choose_target(const Battle& battle, UnitIndex actor, AbilityIndex ability, Dice& dice) {
  const Unit& unit = battle.units[actor];
  const Ability& used = battle.catalog->abilities[ability];
  if (!SpellBook(battle, actor).affords(used)) return std::nullopt;
  if (!used.engaged && enemy_adjacent(battle, unit.cell, unit.team)) return std::nullopt;
  return Chooser(battle, actor, ability).choose(dice);
}

}  // namespace sandtable
