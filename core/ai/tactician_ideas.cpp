#include "core/ai/tactician_ideas.hpp"

#include <algorithm>

#include "core/ai/goal_meter.hpp"
#include "core/ai/worth.hpp"
#include "core/rules/combat.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/options.hpp"
#include "core/rules/targeting.hpp"
#include "core/space/gait.hpp"

namespace sandtable {
namespace {

constexpr int kLongestMove = 6;
constexpr size_t kMostIdeas = 300;  // after which the rest of a long list of abilities is left to `greedy`

// Where the enemies could strike next turn if nobody stood in their way.
class Dangers {
 public:
  Dangers(const Battle& battle, const Unit& self, std::span<const UnitIndex> others)
      : battle_(battle), self_(self), gait_(gait_of(battle)) {
    for (const UnitIndex other : others) {
      if (battle.units[other].team == self.team) continue;
      enemies_.push_back({battle.units[other].cell, pace_of(battle, other), striking_range(battle, other)});
    }
  }

  [[nodiscard]] Post post_at(Cell cell) const {
    Post post{cell, 0, std::numeric_limits<int>::max(), shelter_at(battle_, self_, cell), is_wanted(battle_, cell)};
    for (const Enemy& enemy : enemies_) {
      const Cell offset = cell - enemy.cell;
      post.exposure += gait_.steps_to_range(offset, enemy.range) <= enemy.pace ? 1 : 0;
      post.remoteness = std::min(post.remoteness, squared_length(offset));
    }
    return post;
  }

 private:
  struct Enemy {
    Cell cell;
    int pace;
    int range;
  };

  const Battle& battle_;
  const Unit& self_;
  std::vector<Enemy> enemies_;
  Gait gait_;
};

// Row by row on the team's map.
std::vector<Move> short_moves_of(const Battle& battle, UnitIndex unit) {
  std::vector<Move> moves = moves_of(battle, unit, kLongestMove);
  const Bearing bearing = battle.bearing(battle.units[unit].team);
  std::ranges::sort(moves, {}, [&](const Move& move) { return bearing.order(move.goal); });
  return moves;
}

void keep(std::vector<Idea>& ideas, Idea idea) {
  if (!idea.spent()) ideas.push_back(std::move(idea));
}

// Reads only what an ability aims at and how far, so it serves those that users write.
class IndividualIdeas {
 public:
  IndividualIdeas(const Battle& battle, UnitIndex unit, std::span<const UnitIndex> others)
      : battle_(battle), unit_(unit), self_(battle.units[unit]), others_(others), metric_(battle.rules.metric()) {
    const Dangers dangers(battle, self_, others);
    posts_.push_back(dangers.post_at(self_.cell));
    for (const Move& move : short_moves_of(battle, unit)) posts_.push_back(dangers.post_at(move.goal));
    quarry_ = battle.units[nearest_enemy(battle, self_.cell, self_.team)].cell;
  }

  std::vector<Idea> collect() && {
    ideas_.emplace_back();
    for (const Post& post : posts_) ideas_[0].add(plan_from(post, std::nullopt), post);
    for (const AbilityIndex index : battle_.catalog->types[self_.type].abilities) {
      if (ideas_.size() < kMostIdeas && !check_usable(battle_, unit_, index)) consider(index);
    }
    return std::move(ideas_);
  }

 private:
  [[nodiscard]] const Ability& ability_at(AbilityIndex index) const { return battle_.catalog->abilities[index]; }

  void consider(AbilityIndex index) {
    const Ability& ability = ability_at(index);
    const Ring ring = ring_of(battle_, unit_, ability);
    if (ability.aim == Aim::kEmpty) {
      add(ability, [&](Cell from) { return on_empty_cell(index, ring, from); });
      return;
    }
    if ((ability.aim == Aim::kSelf || ring.min == 0) && suits(battle_, unit_, ability, unit_))
      add(ability, [&](Cell from) { return std::optional(Action{index, unit_, from}); });
    if (ability.aim == Aim::kSelf) return;
    for (const Action& action : aims_of(index)) {
      add(ability, [&](Cell from) {
        const bool reaches = ring.holds(metric_, action.cell - from) && action.cell != from;
        return reaches ? std::optional(action) : std::nullopt;
      });
    }
  }

  // Every other unit that it suits; for a blast, the free cells beside enemies too.
  [[nodiscard]] std::vector<Action> aims_of(AbilityIndex index) const {
    std::vector<Action> actions;
    for (const UnitIndex other : others_) {
      if (other == unit_ || !suits(battle_, unit_, ability_at(index), other)) continue;
      actions.push_back(aimed_at(battle_, index, other));
      if (ability_at(index).aim != Aim::kCell || battle_.units[other].team == self_.team) continue;
      for (const Cell side : battle_.bearing(self_.team).compass()) {
        const Cell cell = battle_.units[other].cell + side;
        if (battle_.board.free(cell) && std::ranges::find(actions, cell, &Action::cell) == actions.end())
          actions.push_back({index, kNobody, cell});
      }
    }
    return actions;
  }

  // Of the cells in the eight compass directions, the nearest to the enemy.
  [[nodiscard]] std::optional<Action> on_empty_cell(AbilityIndex index, Ring ring, Cell from) const {
    std::optional<Action> best;
    for (const Cell step : battle_.bearing(self_.team).compass()) {
      for (int steps = std::max(ring.min, 1); steps <= std::min(ring.max, ring.min + kLongestMove); ++steps) {
        const Cell cell = from + cell_at(step.x * steps, step.y * steps);
        if (!battle_.board.free(cell) || !ring.holds(metric_, cell - from) || !battle_.ground.bears(cell, self_.travel))
          continue;
        if (!best || squared_length(quarry_ - cell) < squared_length(quarry_ - best->cell))
          best = Action{index, kNobody, cell};
      }
    }
    return best;
  }

  template <typename ActionFrom>
  void add(const Ability& ability, ActionFrom action_from) {
    Idea idea;
    std::optional<int64_t> worth;
    bool matters = false;
    for (const Post& post : posts_) {
      const std::optional<Action> action = action_from(post.cell);
      if (!action || (!ability.engaged && enemy_adjacent(battle_, post.cell, self_.team))) continue;
      if (screen_before(battle_, unit_, post.cell, *action)) continue;
      // What follows the unit about, such as healing all round it, is worth more in some cells than in others.
      if (!worth || battle_.catalog->uses(Feature::kPlaces) ||
          (action->target == unit_ && ability.main_effect().recipients.area())) {
        worth = worth_of(battle_, unit_, *action, {post.cell, quarry_, true});
        matters = *worth >= 0 || would_matter(battle_, cause_of(*battle_.catalog, unit_, *action), ability.effects);
      }
      if (matters) idea.add(plan_from(post, action), post, *worth);
    }
    keep(ideas_, std::move(idea));
  }

  [[nodiscard]] Plan plan_from(const Post& post, std::optional<Action> action) const {
    return {.move = post.cell == self_.cell ? std::nullopt : std::optional(post.cell), .action = action};
  }

  const Battle& battle_;
  UnitIndex unit_;
  const Unit& self_;
  std::span<const UnitIndex> others_;
  Metric metric_;
  Cell quarry_;
  std::vector<Post> posts_;
  std::vector<Idea> ideas_;
};

struct Manoeuvre {
  Plan plan;
  Stance stance;
  Post post;
};

// A move aimed past an enemy stops in its cell, so different goals can charge it from different sides.
std::vector<Manoeuvre> manoeuvres_of(const Battle& battle, UnitIndex squad, const Dangers& dangers) {
  std::vector<Manoeuvre> manoeuvres{{{}, stance_of(battle, squad), dangers.post_at(battle.units[squad].cell)}};
  for (const Move& move : short_moves_of(battle, squad)) {
    const Cell goal = move.goal;
    const Stance& stance = move.end;
    const auto twin = std::ranges::find_if(manoeuvres, [&](const Manoeuvre& known) {
      return known.stance.cell == stance.cell && known.stance.facing == stance.facing;
    });
    if (twin == manoeuvres.end()) {
      manoeuvres.push_back({{.move = goal}, stance, dangers.post_at(stance.cell)});
    } else if (stance.cell == goal) {
      twin->plan.move = goal;
    }
  }
  return manoeuvres;
}

Idea attack_on(const Battle& battle, UnitIndex squad, UnitIndex target, std::span<const Manoeuvre> manoeuvres) {
  const Score each_of_ours = value_of(battle, squad) / battle.units[squad].hp();
  const Score each_of_theirs = value_of(battle, target) / battle.units[target].hp();
  Idea idea;
  for (const auto& [plan, stance, post] : manoeuvres) {
    const std::optional<Strike> strike = attack_from(battle, stance, target);
    if (!strike) continue;
    const std::optional<Strike> answer = answer_to(battle, stance, target, battle.units[target].hp() - strike->killed);
    idea.add({.move = plan.move, .action = aimed_at(battle, 0, target)}, post,
             strike->killed * each_of_theirs - (answer ? answer->killed : 0) * each_of_ours);
  }
  return idea;
}

std::vector<Idea> squad_ideas(const Battle& battle, UnitIndex squad, std::span<const UnitIndex> others) {
  const Unit& self = battle.units[squad];
  const std::vector<Manoeuvre> manoeuvres = manoeuvres_of(battle, squad, Dangers(battle, self, others));
  std::vector<Idea> ideas(1);
  const Cell to_enemy = battle.units[nearest_enemy(battle, self.cell, self.team)].cell - self.cell;
  if (!self.moved && to_enemy != Cell{} && direction_of(to_enemy) != self.facing)
    ideas[0].add({.face = direction_of(to_enemy)}, manoeuvres[0].post);
  for (const Manoeuvre& manoeuvre : manoeuvres) ideas[0].add(manoeuvre.plan, manoeuvre.post);
  for (const UnitIndex other : others) {
    if (battle.units[other].team != self.team) keep(ideas, attack_on(battle, squad, other, manoeuvres));
  }
  return ideas;
}

struct Contender {
  Idea idea;
  std::optional<Score> best;
  int misses = 0;
};

// So many of them, or all.
std::vector<Contender> varied(std::vector<Idea> ideas, UnitIndex unit, size_t count) {
  std::vector<Contender> field;
  while (field.size() < count && !ideas.empty()) {
    std::vector<int> sorts;
    for (Idea& idea : ideas) {
      if (field.size() == count || std::ranges::count(sorts, idea.sort_for(unit)) != 0) continue;
      sorts.push_back(idea.sort_for(unit));
      field.push_back({std::exchange(idea, {})});
    }
    std::erase_if(ideas, [](const Idea& idea) { return idea.spent(); });
  }
  return field;
}

}  // namespace

void Idea::add(const Plan& plan, Post post, Score gain) {
  promise_ = ways_.empty() ? gain : std::max(promise_, gain);
  ways_.push_back({gain, plan, post});
}

int Idea::sort_for(UnitIndex unit) const {
  const std::optional<Action>& action = ways_[0].plan.action;
  return action ? 2 * action->ability + (action->target == unit ? 1 : 0) : -1;
}

Plan Idea::take_next() {
  // With nothing to do but move it keeps as near the fight as is safe; otherwise as far off as it can.
  const auto next = std::ranges::max_element(ways_, {}, [](const Way& way) {
    return std::tuple(way.novelty, way.post.wanted, way.gain, -way.post.exposure, way.post.shelter,
                      way.plan.action ? way.post.remoteness : -way.post.remoteness);
  });
  const Way taken = *next;
  ways_.erase(next);
  for (Way& way : ways_) {
    if (way.gain == taken.gain) way.novelty = std::min(way.novelty, squared_length(way.post.cell - taken.post.cell));
  }
  return taken.plan;
}

std::vector<Idea> ideas_for(const Battle& battle, UnitIndex unit, std::span<const UnitIndex> known) {
  std::vector<UnitIndex> others(known.begin(), known.end());
  // In creation order, the first team would think of its friends first, and the second of its enemies.
  if (battle.format != Format::kOne) {
    std::ranges::stable_partition(others,
                                  [&](UnitIndex other) { return battle.units[other].team != battle.units[unit].team; });
  }
  std::vector<Idea> ideas =
      battle.squads() ? squad_ideas(battle, unit, others) : IndividualIdeas(battle, unit, others).collect();
  std::ranges::stable_sort(ideas.begin() + 1, ideas.end(), std::greater{}, &Idea::promise);
  return ideas;
}

void narrow_down(std::vector<Idea> ideas, const TrialsLeft& trials_left, const Attempt& attempt) {
  std::vector<Contender> field;
  field.reserve(ideas.size());
  for (Idea& idea : ideas) field.push_back({std::move(idea)});
  for (auto width = static_cast<size_t>(trials_left() + 1) / 2; !field.empty();
       width = std::max<size_t>(width / 2, 2)) {
    width = std::min(width, field.size());
    for (Contender& contender : std::span(field).first(width)) {
      if (trials_left() == 0) return;
      contender.best = std::max(contender.best, attempt(contender.idea.take_next()));
    }
    std::erase_if(field, [](const Contender& contender) { return contender.idea.spent(); });
    std::ranges::stable_sort(field, std::greater{}, &Contender::best);
  }
}

void follow_up(std::vector<Idea> ideas, UnitIndex unit, Persistence persistence, const TrialsLeft& trials_left,
               const Attempt& attempt) {
  constexpr int kMissesOfAnIdea = 2;  // after which the next best has its turn
  std::vector<Contender> field = varied(std::move(ideas), unit, persistence.ideas);
  std::optional<Score> best;
  for (Contender& contender : field) {
    if (trials_left() == 0) return;
    contender.best = attempt(contender.idea.take_next());
    best = std::max(best, contender.best);
  }
  for (int misses = 0; misses < persistence.misses && trials_left() != 0;) {
    Contender& next = *std::ranges::max_element(field, {}, [](const Contender& contender) {
      return std::tuple(!contender.idea.spent(), -(contender.misses / kMissesOfAnIdea), contender.best);
    });
    if (next.idea.spent()) return;
    const std::optional<Score> score = attempt(next.idea.take_next());
    next.misses += score > next.best ? 0 : 1;
    misses = score > best ? 0 : misses + 1;
    next.best = std::max(next.best, score);
    best = std::max(best, score);
  }
}

}  // namespace sandtable
