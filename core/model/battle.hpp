#pragma once

#include <memory>
#include <vector>

#include "core/model/board.hpp"
#include "core/model/columns.hpp"
#include "core/model/dice.hpp"
#include "core/model/enemy_index.hpp"
#include "core/model/format.hpp"
#include "core/model/ground.hpp"
#include "core/model/id_map.hpp"
#include "core/model/listings.hpp"
#include "core/model/lull.hpp"
#include "core/model/muster.hpp"
#include "core/model/plan.hpp"
#include "core/model/rules.hpp"
#include "core/model/seldom.hpp"
#include "core/model/stacks.hpp"
#include "core/model/teams.hpp"
#include "core/model/unit.hpp"
#include "core/model/unit_lists.hpp"
#include "core/model/watchers.hpp"

namespace sandtable {

struct Catalog;

enum class Outcome : uint8_t { kUnfinished, kVictory, kDraw, kIdle, kStalemate, kTickLimit };
inline constexpr std::array<std::string_view, 6> kOutcomeNames{"unfinished", "victory",   "draw",
                                                               "idle",       "stalemate", "tick_limit"};
constexpr std::string_view name_of(Outcome outcome) { return kOutcomeNames[std::to_underlying(outcome)]; }

// The last tick of each kind of activity, from which the end of a battle is judged.
struct Activity {
  Tick change = 1;  // or a roll, or a player, that could have made one
  Tick progress = 1;
  Tick attack = 0;
  Tick upheaval = 0;  // a death or an edit, after which any step toward an enemy is closing in again
};

struct Turn {
  TeamIndex team = 0;
  bool open = false;    // its upkeep has run; only a battle's first turn waits for this until somebody acts
  bool begun = false;   // somebody has acted in it
  uint32_t cursor = 0;  // how far a suspended tick has come in its list of units
  uint32_t length = 0;  // of that list when the tick began
  Agenda agenda{};
};

// What most battles do without, as far as it has appeared in this one.
struct Influence {
  Hooks of_auras;
  int aura_radius = -1;  // while there is none
  int sense_radius = 0;
  bool flyers = false;
  bool rough = false;  // terrain, flyers or "on enter": a step is more than a change of cell
};

// The whole state of a battle, as a value: a copy is a snapshot. Its methods keep the indices in step and know no
// rules.
struct Battle {
  std::shared_ptr<const Catalog> catalog;
  Format format = Format::kOne;
  Ruleset ruleset = Ruleset::kSkirmish;
  Rules rules;
  Random random;
  Tick tick = 1;       // the last one finished
  uint32_t round = 1;  // the one under way
  Turn turn;
  Outcome outcome = Outcome::kUnfinished;
  TeamIndex winner = kNoTeam;
  Activity activity;
  Influence influence;
  bool timed = false;  // a WAIT or FINISH has been played, so the set-up is over

  std::vector<Unit> units;                      // all that ever were, in creation order
  SeldomList<SquadArms> arms;                   // beside `units`, in squads
  std::vector<UnitIndex> present;               // the living in creation order, and some of the recently dead
  std::vector<std::vector<UnitIndex>> rosters;  // the same for each team, where teams take turns
  SeldomList<UnitIndex> corpses;                // dead, and on the board until the tick ends
  Columns cold;
  uint32_t living = 0;
  UnitIndex first_summoned = kNobody;
  UnitId highest_id = 0;
  IdMap ids;
  Teams teams;
  UnitLists<State> states;
  Watchers watchers;
  UnitLists<Minion> minions;  // that each unit has summoned
  Board board;
  Ground ground;
  Muster muster;
  Stacks stacks;
  Lull lull;
  mutable Atlas atlas;

  [[nodiscard]] bool squads() const { return ruleset == Ruleset::kSquads; }
  // A ruleset is these choices, and its rules' defaults.
  [[nodiscard]] bool turn_based() const { return ruleset != Ruleset::kSkirmish; }
  [[nodiscard]] bool shares_cells() const { return ruleset == Ruleset::kSquads; }
  [[nodiscard]] bool has_facing() const { return ruleset == Ruleset::kSquads; }
  // Its units are so many members of a design, and fight with the weapons of its parts.
  [[nodiscard]] bool fields_designs() const { return ruleset == Ruleset::kSquads; }

  [[nodiscard]] bool over() const { return outcome != Outcome::kUnfinished; }
  [[nodiscard]] Tick now() const { return tick + 1; }
  [[nodiscard]] uint32_t ticks_in_a_round() const { return turn_based() ? teams.standing() : 1; }
  [[nodiscard]] UnitIndex find(UnitId id) const { return ids.find(id); }

  // A skirmish in reverse is the mirror image of one in order: the units below this act from the last to the first,
  // and ties between them go to the highest id. Those that were summoned still follow.
  [[nodiscard]] UnitIndex mirrored_units() const {
    return rules.on(Rule::kTurnOrder) && format != Format::kOne && !turn_based() ? first_summoned : 0;
  }

  // Teams take their bearings from where everybody stands after an edit, before anybody moves on.
  void settle_bearings() const {
    if (!bearings_taken) take_bearings();
  }
  [[nodiscard]] Bearing bearing(TeamIndex team) const {
    settle_bearings();
    return teams.bearing(team);
  }

  // Before modifiers.
  [[gnu::always_inline, nodiscard]] uint32_t base_stat(UnitIndex unit, Stat stat) const {
    if (stat <= Stat::kCount) return units[unit].stats[stat == Stat::kCount ? Stat::kHp : stat];
    return is_own(stat) ? cold.get(unit, Columns::of(stat)) : arms[unit][stat];
  }
  void set_stat(UnitIndex unit, Stat stat, uint32_t value);

  template <typename Visit>
  void for_each_living(Visit visit) const {
    for (const UnitIndex unit : present) {
      if (units[unit].alive()) visit(unit);
    }
  }

  // Everyone in a taken cell, in no fixed order.
  template <typename Visit>
  void for_each_in(Cell cell, Visit visit) const {
    for (UnitIndex unit = board.occupant(cell); unit != kNobody; unit = shares_cells() ? stacks.below(unit) : kNobody) {
      visit(unit);
    }
  }

  // The living enemies of `team` in a cell of the map, or just off it.
  [[gnu::always_inline, nodiscard]] Rivals rivals(Cell cell, TeamIndex team) const {
    if (!board.taken(cell)) return {};
    const UnitIndex top = board.occupant(cell);
    if (shares_cells()) return stacks.rivals(units, top, team);
    return units[top].team != team && units[top].alive() ? Rivals{1, top} : Rivals{};
  }

  [[nodiscard]] const EnemyIndex& enemy_index() const {
    if (!enemy_index_cache.usable()) rebuild_enemy_index();
    return enemy_index_cache;
  }

  void reserve(size_t unit_count);
  UnitIndex add(const Unit& unit, const SquadArms& squad_arms);
  void set_team(UnitIndex unit, TeamIndex team);

  [[gnu::always_inline]] void move(UnitIndex index, Cell to) {
    Unit& unit = units[index];
    if (shares_cells()) {
      stacks.leave(board, unit, index);
      unit.cell = to;
      stacks.enter(board, unit, index);
    } else {
      board.move(std::exchange(unit.cell, to), to, index);
    }
    enemy_index_cache.note(to, unit.team);
  }

  // To a value above 0.
  void set_hp(UnitIndex index, uint32_t hp) {
    if (shares_cells()) stacks.unrank(units[index], index);
    units[index].stats[Stat::kHp] = hp;
    if (shares_cells()) stacks.rank(units[index], index);
    listings.note(index);
  }

  void mark_dead(UnitIndex index, bool linger);
  void clear_the_dead();

  mutable EnemyIndex enemy_index_cache;
  mutable bool bearings_taken = false;
  mutable Listings listings;

 private:
  void place(UnitIndex index) {
    Unit& unit = units[index];
    if (shares_cells()) {
      stacks.enter(board, unit, index);
    } else {
      board.put(unit.cell, index);
    }
    enemy_index_cache.note(unit.cell, unit.team);
  }

  void lift(UnitIndex index) {
    if (shares_cells()) {
      stacks.leave(board, units[index], index);
    } else {
      board.clear(units[index].cell);
    }
  }

  void enlist(UnitIndex index);
  void rebuild_enemy_index() const;
  void take_bearings() const;
};

}  // namespace sandtable
