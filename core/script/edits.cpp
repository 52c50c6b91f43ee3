#include "core/script/edits.hpp"

#include <bit>
#include <numeric>

#include "core/catalog/stat_keys.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/spawning.hpp"
#include "core/rules/states.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {
namespace {

constexpr int64_t kCellsInAStep = 256;
constexpr int64_t kWorkOfPlacing = 4;

// After an edit, only a whole new round can show that nothing changes.
void note_edit(Battle& battle) {
  Activity& activity = battle.activity;
  activity.change = std::max(activity.change, battle.tick);
  activity.progress = std::max(activity.progress, battle.tick);
  activity.upheaval = std::max(activity.upheaval, battle.tick);
}

// How a unit would travel with these settings. `states` are those that it has.
Travel travel_with(const Catalog& catalog, Travel own, std::vector<TraitIndex> states, const Settings& settings) {
  for (const DefinitionKind kind : {DefinitionKind::kMount, DefinitionKind::kForm}) {
    const std::optional<TraitIndex> wanted = kind == DefinitionKind::kMount ? settings.mount : settings.form;
    if (!wanted || std::ranges::count(states, *wanted) != 0) continue;
    std::erase_if(states, [&](TraitIndex state) { return catalog.traits[state].kind == kind; });
    if (wanted != kNoTrait) states.push_back(*wanted);
  }
  Travel travel = settings.travel.value_or(own);
  for (const TraitIndex state : states) travel = catalog.traits[state].travel.value_or(travel);
  return travel;
}

Travel travel_of_new(const Battle& battle, TypeIndex type, const Settings& settings) {
  return travel_with(*battle.catalog, battle.catalog->types[type].travel, {}, settings);
}

Refusal check_newcomer(const Battle& battle, UnitId id, Point at, Travel travel) {
  if (battle.find(id) != kNobody) return say("id {0} is already in use", id);
  if (Refusal refusal = worded(battle, check_vacant(battle, at))) return refusal;
  if (Refusal refusal = worded(battle, check_footing(battle, as_cell(at), travel))) return refusal;
  return worded(battle, check_room(battle, 1));
}

void set_state(Battle& battle, UnitIndex unit, DefinitionKind kind, std::optional<TraitIndex> wanted) {
  if (!wanted) return;
  const Activity activity = battle.activity;
  Play unheard(battle);
  if (*wanted == kNoTrait) {
    States(unheard, unit).remove_kind(kind);
  } else {
    States(unheard, unit).give(*wanted, kNobody);
  }
  battle.activity = activity;
}

void set_manner(Battle& battle, UnitIndex index, const Settings& settings) {
  if (settings.travel) {
    const Standing before = standing_of(battle, index);
    battle.units[index].own_travel = *settings.travel;
    Play unheard(battle);
    States(unheard, index).take_new_ground(before);
  }
  set_state(battle, index, DefinitionKind::kMount, settings.mount);
  set_state(battle, index, DefinitionKind::kForm, settings.form);
  Unit& unit = battle.units[index];
  unit.facing = settings.facing.value_or(Direction{unit.facing});
  unit.advancing = settings.advance.value_or(bool{unit.advancing});
}

void announce(Play& play, UnitIndex unit) {
  reopen(play.battle);
  play.emit_edit({.kind = EventKind::kSpawned, .actor = unit, .to = as_point(play.battle.units[unit].cell)});
}

// Makes units of one type with the same settings.
class Mould {
 public:
  Mould(Play& play, TypeIndex type, const Settings& settings)
      : play_(play), settings_(settings), stats_(play.catalog.types[type].stats), type_(type) {
    assign_stats(stats_, settings.stats);
  }

  void cast(UnitId id, Cell cell) {
    Battle& battle = play_.battle;
    if (settings_.team && team_ == kNoTeam) team_ = battle.teams.named(*settings_.team);
    const UnitIndex unit =
        create_unit(battle, type_, id, settings_.team ? team_ : battle.teams.numbered(id), cell, stats_);
    set_manner(battle, unit, settings_);
    announce(play_, unit);
  }

 private:
  Play& play_;
  const Settings& settings_;
  AllStats stats_;
  TypeIndex type_;
  TeamIndex team_ = kNoTeam;
};

int64_t area_of(const command::Scatter& scatter) {
  return int64_t{scatter.last.x - scatter.first.x + 1} * (scatter.last.y - scatter.first.y + 1);
}

// Whether the ground may keep the scattered units off some free cells.
bool is_choosy(const Battle& battle, const command::Scatter& scatter) {
  return battle.ground.painted() || travel_of_new(battle, scatter.type, *scatter.settings) == Travel::kSail;
}

// Row by row through the rectangle. Bit i of a run tells whether the cell i to the right of its first is free.
template <typename Visit>
void for_each_free_run(const Battle& battle, const command::Scatter& scatter, Visit visit) {
  const Travel travel = travel_of_new(battle, scatter.type, *scatter.settings);
  const bool choosy = is_choosy(battle, scatter);
  for (int y = scatter.first.y; y <= scatter.last.y; ++y) {
    for (int x = scatter.first.x; x <= scatter.last.x; x += Board::kRowBits) {
      const int count = std::min(Board::kRowBits, scatter.last.x - x + 1);
      uint64_t free = battle.board.row(cell_at(x, y), count) ^ ((uint64_t{1} << count) - 1);
      for (int i = 0; choosy && i < count; ++i) {
        if (!battle.ground.bears(cell_at(x + i, y), travel)) free &= ~(uint64_t{1} << i);
      }
      visit(cell_at(x, y), free);
    }
  }
}

// Exact unless there are surely `enough`, which spares a thin scatter the walk over a vast rectangle.
int64_t free_cells_in(const Battle& battle, const command::Scatter& scatter, int64_t enough) {
  const int64_t at_least = area_of(scatter) - battle.living - std::ssize(battle.corpses);
  if (at_least >= enough && !is_choosy(battle, scatter)) return at_least;
  int64_t cells = 0;
  for_each_free_run(battle, scatter, [&](Cell /*first*/, uint64_t free) { cells += std::popcount(free); });
  return cells;
}

Point destination_of(const Unit& unit, const Settings& settings) {
  return {settings.x.value_or(unit.cell.x), settings.y.value_or(unit.cell.y)};
}

// To the least that holds the pool once a form or a trait has had its say; unchanged if nothing would.
void raise_maximum(Battle& battle, UnitIndex index, Stat pool) {
  UnitStats& stats = battle.units[index].stats;
  const uint32_t old = stats[pool + 1];
  const auto holds = [&](uint32_t maximum) {
    stats[pool + 1] = maximum;
    return stat_of(battle, index, pool + 1) >= stats[pool];
  };
  uint32_t too_small = old;
  auto enough = static_cast<uint32_t>(limits::kComputedStat);
  if (holds(old) || !holds(enough)) enough = old;
  while (enough - too_small > 1) {
    const uint32_t middle = std::midpoint(too_small, enough);
    (holds(middle) ? enough : too_small) = middle;
  }
  stats[pool + 1] = enough;
}

void set_stats(Battle& battle, UnitIndex index, const std::vector<StatValue>& values) {
  for (const auto [stat, value] : values) battle.set_stat(index, stat, value);
  if (value_of(values, Stat::kHp)) battle.cold.set(index, Columns::kHpShortfall, 0);
  // Setting HP wounds or heals; it raises the maximum only where it must.
  for (const Stat pool : {Stat::kHp, Stat::kMana}) {
    if (!value_of(values, pool + 1)) raise_maximum(battle, index, pool);
  }
  clamp_pools(battle, index);
}

}  // namespace

void reopen(Battle& battle) {
  battle.outcome = Outcome::kUnfinished;
  battle.winner = kNoTeam;
  battle.muster.met.reset();
  battle.muster.sizes.clear();
  battle.bearings_taken = false;
  note_edit(battle);
}

void perform(Play& play, const command::SetGoal& goal) {
  Battle& battle = play.battle;
  battle.muster.goals = std::min(goal.index + 1, static_cast<uint32_t>(play.catalog.goals.size()));
  battle.muster.sizes.clear();
  if (!battle.over()) note_edit(battle);
}

void perform(Play& play, const command::SetRule& rule) {
  play.battle.rules.set(rule.rule, rule.value);
  if (!play.battle.over()) note_edit(play.battle);
}

void perform(Play& play, const command::Control& control) {
  play.battle.teams.set_controller(*control.team, control.who);
  if (!play.battle.over()) note_edit(play.battle);
}

Refusal check(const Battle& battle, const command::CreateMap& /*map*/) {
  if (battle.board.exists()) return say("there is already a map");
  return std::nullopt;
}

void perform(Play& play, const command::CreateMap& map) {
  const int extra = play.battle.rules.on(Rule::kEdges) ? 1 : 0;
  play.battle.board = Board(map.size.x + extra, map.size.y + extra);
  play.emit_edit({.kind = EventKind::kMapCreated, .to = map.size});
}

Refusal check(const Battle& battle, const command::Spawn& spawn) {
  return check_newcomer(battle, spawn.id, spawn.at, travel_of_new(battle, spawn.type, *spawn.settings));
}

void perform(Play& play, const command::Spawn& spawn) {
  Mould(play, spawn.type, *spawn.settings).cast(spawn.id, as_cell(spawn.at));
}

Refusal check(const Battle& battle, const command::ClassicSpawn& spawn) {
  return check_newcomer(battle, spawn.id, spawn.at, battle.catalog->types[spawn.type].travel);
}

void perform(Play& play, const command::ClassicSpawn& spawn) {
  AllStats stats = play.catalog.types[spawn.type].stats;
  stats[Stat::kHp] = stats[Stat::kMaxHp] = spawn.hp;
  stats[Stat::kStrength] = spawn.strength;
  if (spawn.shoots) {
    stats[Stat::kAgility] = spawn.agility;
    stats[Stat::kRange] = spawn.range;
  }
  Battle& battle = play.battle;
  announce(play, create_unit(battle, spawn.type, spawn.id, battle.teams.numbered(spawn.id), as_cell(spawn.at), stats));
}

Refusal check(const Battle& battle, const command::Scatter& scatter) {
  if (Refusal refusal = worded(battle, check_on_map(battle, as_point(scatter.last)))) return refusal;
  if (Refusal refusal = worded(battle, check_room_and_ids(battle, scatter.count))) return refusal;
  if (const int64_t room = free_cells_in(battle, scatter, scatter.count); room < scatter.count) {
    if (is_choosy(battle, scatter)) {
      return say(
          "{0} {0|unit does|units do} not fit: the rectangle has {1} free {1|cell|cells} that such a unit can enter",
          scatter.count, room);
    }
    return say("{0} {0|unit does|units do} not fit: the rectangle has {1} free {1|cell|cells}", scatter.count, room);
  }
  return std::nullopt;
}

// Throws darts while at least a quarter of the cells stay free, and otherwise deals from a list of the free ones.
// Only real dice throw darts: others could miss for ever.
Scattering::Scattering(const Play& play, const command::Scatter& scatter, Work& work) : left_(scatter.count) {
  const Battle& battle = play.battle;
  work.spend(area_of(scatter) / kCellsInAStep);
  const int64_t roomy = scatter.count + ((area_of(scatter) + 3) / 4);
  if (play.dice.is_real() && free_cells_in(battle, scatter, roomy) >= roomy) return;
  for_each_free_run(battle, scatter, [&](Cell first, uint64_t free) {
    for (; free != 0; free &= free - 1) deck_.push_back(first + cell_at(std::countr_zero(free), 0));
  });
}

Cell Scattering::draw(Play& play, const command::Scatter& scatter) {
  const int width = scatter.last.x - scatter.first.x + 1;
  const Travel travel = travel_of_new(play.battle, scatter.type, *scatter.settings);
  while (deck_.empty()) {
    const auto n = static_cast<int>(play.dice.deal(static_cast<uint32_t>(area_of(scatter))));
    const Cell cell = scatter.first + cell_at(n % width, n / width);
    if (!play.battle.board.taken(cell) && play.battle.ground.bears(cell, travel)) return cell;
  }
  const Cell cell = std::exchange(deck_[play.dice.deal(static_cast<uint32_t>(deck_.size()))], Cell(deck_.back()));
  deck_.pop_back();
  return cell;
}

bool Scattering::advance(Play& play, const command::Scatter& scatter, Work& work) {
  Mould mould(play, scatter.type, *scatter.settings);
  for (; left_ > 0 && !work.exhausted(); --left_) {
    mould.cast(play.battle.highest_id + 1, draw(play, scatter));
    work.spend(kWorkOfPlacing);
  }
  return left_ == 0;
}

Refusal check(const Battle& battle, const command::Set& set) {
  if (Refusal refusal = worded(battle, check_living(battle, set.id))) return refusal;
  const Unit& unit = battle.units[battle.find(set.id)];
  const Point to = destination_of(unit, *set.settings);
  if (Refusal refusal = to == as_point(unit.cell) ? std::nullopt : worded(battle, check_vacant(battle, to)))
    return refusal;
  const Settings& settings = *set.settings;
  if (to == as_point(unit.cell) && !settings.travel && !settings.mount && !settings.form) return std::nullopt;
  std::vector<TraitIndex> states;
  battle.states.for_each(battle.find(set.id), [&](const State& state) { states.push_back(state.trait); });
  const Travel travel = travel_with(*battle.catalog, unit.own_travel, std::move(states), settings);
  return worded(battle, check_footing(battle, as_cell(to), travel));
}

void perform(Play& play, const command::Set& set) {
  Battle& battle = play.battle;
  const Settings& settings = *set.settings;
  const UnitIndex index = battle.find(set.id);
  Unit& unit = battle.units[index];
  const Cell from = unit.cell;
  const Point to = destination_of(unit, settings);
  if (to != as_point(from)) relocate(battle, index, as_cell(to));
  if (const TeamIndex team = settings.team ? battle.teams.named(*settings.team) : unit.team; team != unit.team) {
    battle.set_team(index, team);
    unit.moved = unit.acted = unit.charging = false;
  }
  if (settings.advance) unit.marching = false;
  set_manner(battle, index, settings);
  set_stats(battle, index, settings.stats);
  reopen(battle);
  play.emit_edit({.kind = EventKind::kEdited, .actor = index, .from = from, .to = to});
}

Refusal check(const Battle& battle, const command::Remove& remove) {
  return worded(battle, check_living(battle, remove.id));
}

void perform(Play& play, const command::Remove& remove) {
  const UnitIndex unit = play.battle.find(remove.id);
  play.battle.mark_dead(unit, false);
  if (!play.battle.over()) note_edit(play.battle);
  play.emit_edit({.kind = EventKind::kRemoved, .actor = unit});
}

Refusal check(const Battle& battle, const command::March& march) {
  if (Refusal refusal = worded(battle, check_living(battle, march.id))) return refusal;
  if (Refusal refusal = worded(battle, check_not_over(battle))) return refusal;
  if (!battle.rules.on(Rule::kMarchOutside) && !battle.board.contains(march.to))
    return worded(battle, check_on_map(battle, march.to));
  if (!battle.ground.painted()) return std::nullopt;
  return worded(battle, check_way(battle, battle.find(march.id), battle.board.nearest_cell(march.to)));
}

void perform(Play& play, const command::March& march) {
  const UnitIndex index = play.battle.find(march.id);
  Unit& unit = play.battle.units[index];
  unit.goal = play.battle.board.nearest_cell(march.to);
  unit.marching = true;
  note_edit(play.battle);
  play.emit_edit({.kind = EventKind::kMarchStarted, .actor = index, .from = unit.cell, .to = march.to});
}

}  // namespace sandtable
