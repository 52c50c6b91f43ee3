#include "core/ai/tactician_extract.hpp"

#include <algorithm>

#include "core/rules/goals.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/turns.hpp"

namespace sandtable {
namespace {

constexpr int kSide = 32;
constexpr Tick kRoundsOfAChart = 4;
constexpr int kEffortOfAHardTurn = 5;
constexpr size_t kMostOfASide = 14;  // friends, and as many enemies

// An even side has no middle, so the window leans to the top left of the team's map.
Cell window_corner(const Battle& battle, const Unit& unit) {
  const Cell lean = battle.bearing(unit.team).on_map({1, 1});
  const auto start = [](int centre, int sense, int length) {
    return std::clamp(centre - kSide / 2 + (sense < 0 ? 1 : 0), 0, std::max(length - kSide, 0));
  };
  return cell_at(start(unit.cell.x, lean.x, battle.board.width()), start(unit.cell.y, lean.y, battle.board.height()));
}

template <typename Item>
uint32_t place_in(const std::vector<Item>& sorted, Item item) {
  return static_cast<uint32_t>(std::ranges::lower_bound(sorted, item) - sorted.begin());
}

// Whether `greedy` weighs many cells for this unit: it can shoot on the run, or aim a blast.
bool hard_to_play(const Battle& battle, UnitIndex unit) {
  if (battle.squads()) return pace_of(battle, unit) > 1 && striking_range(battle, unit) > 0;
  return std::ranges::any_of(battle.catalog->types[battle.units[unit].type].abilities,
                             [&](AbilityIndex index) { return battle.catalog->abilities[index].aim == Aim::kCell; });
}

}  // namespace

bool is_a_long_way(const Battle& battle, UnitIndex unit, const Plan& obvious) {
  constexpr int64_t kTurnsOfWarning = 3;
  constexpr int64_t kLeastWarning = 12;  // the nearest enemy need not be the one that shoots farthest
  const int pace = pace_of(battle, unit);
  if (obvious.steps_left <= static_cast<uint32_t>(pace) || obvious.action) return false;
  if (!battle.ground.painted() && !battle.influence.flyers && battle.muster.goals == 0) return true;
  // Here every approach goes by a chart, so only those count that no enemy could soon disturb.
  const Cell cell = battle.units[unit].cell;
  const UnitIndex enemy = nearest_enemy(battle, cell, battle.units[unit].team);
  const int64_t warning = std::max(striking_range(battle, unit), striking_range(battle, enemy)) +
                          kTurnsOfWarning * std::max(pace, pace_of(battle, enemy));
  return king_steps(battle.units[enemy].cell - cell) > std::max(warning, kLeastWarning);
}

Extract::Extract(const Battle& whole, UnitIndex unit) {
  const Unit& self = whole.units[unit];
  corner_ = window_corner(whole, self);
  battle_.board = Board(std::min(whole.board.width(), kSide), std::min(whole.board.height(), kSide));
  copy_circumstances(whole);
  choose_members(whole, unit);
  const std::vector<TeamIndex> teams = copy_teams(whole);
  battle_.turn = {.team = place_in(teams, self.team), .open = true, .begun = true};
  for (const UnitIndex member : members_) {
    Unit copy = whole.units[member];
    copy.team = place_in(teams, copy.team);
    copy.cell = copy.cell - corner_;
    copy.goal = battle_.board.nearest_cell(as_point(copy.goal - corner_));
    copy.last_target = inside(copy.last_target);
    battle_.add(copy, whole.fields_designs() ? whole.arms[member] : SquadArms{});
    battle_.cold.set_row(inside(member), whole.cold.row(member));
    copy_lists(whole, member);
  }
  // Before the goals, since a runner's chart has to be fresh: it must see a blocker leave its bridge.
  if (battle_.ground.painted()) draw_charts();
  // A goal may hold only because of who is left out, and then they all have to go.
  battle_.muster.goals = whole.muster.goals;
  if (meets_a_goal(battle_, Occasion::kNewRound)) battle_.muster = {};
}

// Drawing them anew in every turn of every trial would take half of the time.
void Extract::draw_charts() {
  Work work;
  battle_.atlas.keeping = true;
  battle_.for_each_living([&](UnitIndex unit) { plan_turn(battle_, unit, Controller::kGreedy, work); });
  battle_.atlas.keeping = false;
  for (Atlas::Page& page : battle_.atlas.pages) page.kept_until += kRoundsOfAChart * battle_.ticks_in_a_round();
}

// A new field of Battle stops the build here, until it is either carried over or knowingly left behind.
void Extract::copy_circumstances(const Battle& whole) {
  const auto& [catalog, format, ruleset, rules, random, tick, round, turn, outcome, winner, activity, influence, timed,
               units, arms, present, rosters, corpses, cold, living, first_summoned, highest_id, ids, teams, states,
               watchers, minions, board, ground, muster, stacks, lull, atlas, enemy_index_cache, bearings_taken,
               listings] = whole;
  battle_.catalog = catalog;
  battle_.format = format;
  battle_.ruleset = ruleset;
  battle_.rules = rules;
  battle_.rules.set(Rule::kDamageSpread, 0);  // every blow does its expected damage
  battle_.tick = tick;
  battle_.round = round;
  battle_.activity = activity;
  battle_.influence = influence;
  battle_.ground = ground.cropped(corner_, battle_.board);
  battle_.bearings_taken = true;
}

void Extract::choose_members(const Battle& whole, UnitIndex unit) {
  const Unit& self = whole.units[unit];
  std::array<std::vector<std::pair<int, UnitIndex>>, 2> sides;
  whole.for_each_living([&](UnitIndex index) {
    const Unit& other = whole.units[index];
    if (!battle_.board.contains(other.cell - corner_)) return;
    sides[other.team == self.team ? 0 : 1].emplace_back(index == unit ? -1 : squared_length(other.cell - self.cell),
                                                        index);
  });
  for (auto& side : sides) {
    std::ranges::sort(side);
    side.resize(std::min(side.size(), kMostOfASide));
    for (const auto& [remoteness, index] : side) members_.push_back(index);
  }
  std::ranges::sort(members_);
}

// They keep their order, and so their turns.
std::vector<TeamIndex> Extract::copy_teams(const Battle& whole) {
  std::vector<TeamIndex> teams;
  teams.reserve(members_.size());
  for (const UnitIndex member : members_) teams.push_back(whole.units[member].team);
  std::ranges::sort(teams);
  teams.erase(std::ranges::unique(teams).begin(), teams.end());
  // Only formulas and goals ask for them, and numbers are quicker to copy.
  const bool keeps_names = whole.muster.goals != 0 || (!whole.catalog->crowds.empty() && whole.format != Format::kOne);
  for (const TeamIndex team : teams) {
    const TeamIndex copy =
        keeps_names ? battle_.teams.named(whole.teams.name(team)) : battle_.teams.numbered(battle_.teams.size());
    battle_.teams.set_bearing(copy, whole.bearing(team));
    const Controller who = whole.teams.controller(team);
    const bool stands = (who == Controller::kPassive || who == Controller::kHold) && team != active_team(whole);
    battle_.teams.set_controller(battle_.teams.name(copy), stands ? who : Controller::kGreedy);
  }
  return teams;
}

void Extract::copy_lists(const Battle& whole, UnitIndex member) {
  const UnitIndex copy = inside(member);
  whole.states.for_each(member, [&](const State& state) {
    battle_.states.append(copy, {state.trait, state.turns_left, inside(state.giver)});
  });
  for (const UnitIndex watcher : whole.watchers.of(member)) {
    if (inside(watcher) != kNobody) battle_.watchers.add(copy, inside(watcher));
  }
  whole.minions.for_each(member, [&](const Minion& minion) {
    if (inside(minion.unit) != kNobody) battle_.minions.append(copy, {inside(minion.unit), minion.summoned_as});
  });
}

UnitIndex Extract::inside(UnitIndex unit) const {
  return std::ranges::binary_search(members_, unit) ? place_in(members_, unit) : kNobody;
}

std::optional<Plan> Extract::inside(Plan plan) const {
  if (plan.move) {
    plan.move = *plan.move - corner_;
    if (!battle_.board.contains(*plan.move)) return std::nullopt;
  }
  if (!plan.action) return plan;
  const Action action{plan.action->ability, inside(plan.action->target), plan.action->cell - corner_};
  if (action.target == kNobody && (plan.action->target != kNobody || !battle_.board.contains(action.cell)))
    return std::nullopt;
  plan.action = action;
  return plan;
}

int Extract::effort_of_a_round() const {
  int effort = 0;
  battle_.for_each_living([&](UnitIndex unit) {
    effort += hard_to_play(battle_, unit) || battle_.influence.of_auras.any() ? kEffortOfAHardTurn : 1;
  });
  return effort;
}

void Extract::pass_over(UnitIndex member) {
  Unit& copy = battle_.units[inside(member)];
  if (copy.team == battle_.turn.team) copy.moved = copy.acted = true;
}

void Extract::carry_into(Scheme& scheme) const {
  for (Task& task : scheme.tasks) task = {inside(task.unit), inside(task.plan).value_or(Plan{})};
  std::erase_if(scheme.tasks, [](const Task& task) { return task.unit == kNobody; });
}

void Extract::carry_out_of(Scheme& scheme) const {
  for (auto& [unit, plan] : scheme.tasks) {
    unit = members_[unit];
    if (plan.move) plan.move = *plan.move + corner_;
    if (!plan.action) continue;
    plan.action->cell = plan.action->cell + corner_;
    UnitIndex& target = plan.action->target;
    if (target < members_.size()) {
      target = members_[target];
    } else if (target != kNobody) {
      plan.action.reset();  // it was summoned in a trial
    }
  }
}

}  // namespace sandtable
