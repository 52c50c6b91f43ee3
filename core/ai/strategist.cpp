#include "core/ai/strategist.hpp"

#include <algorithm>
#include <bit>

#include "core/ai/goal_meter.hpp"
#include "core/ai/strategist_search.hpp"
#include "core/ai/tactician_extract.hpp"
#include "core/rules/clock.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/turns.hpp"

namespace sandtable {
namespace {

// The largest team, times the effort of a round, that gets the whole of its effort.
constexpr int kLoadOfArmies = 120;
constexpr int kLoadOfSquads = 90;
constexpr int kRoundOfAFewUnits = 10;
constexpr uint32_t kLargestFight = 1000;
constexpr int kEffortOfAdvice = 50;
constexpr int64_t kWorkOfAThought = 1500;  // besides its search
constexpr int64_t kLongestThought = 30'000;

// Waiting for the enemy is good only if it comes. After some rounds without progress the strategist presses harder
// with each, then closes in as `greedy` does, and if that leads nowhere either, it starts again.
constexpr int kRoundsOfCalm = 4;
constexpr int kRoundsOfThought = 9;
constexpr int kRoundsOfAnAttempt = 12;
constexpr float kUrgencyOfADeadline = 0.5F;  // while the enemy need only hold out

int effort_of_advice(const Battle& battle) { return std::min<int>(battle.rules[Rule::kEffort], kEffortOfAdvice); }

bool is_served(const Agenda& agenda, UnitIndex unit) { return std::ranges::count(agenda.served, unit) != 0; }

bool faces_only_the_passive(const Battle& battle, TeamIndex team) {
  for (TeamIndex other = 0; other < battle.teams.size(); ++other) {
    if (other != team && battle.teams.living(other) != 0 && battle.teams.controller(other) != Controller::kPassive)
      return false;
  }
  return true;
}

// Thinks about one unit and the friends near it, a little at a time.
class Council {
 public:
  Council(const Battle& battle, Agenda& agenda, UnitIndex unit, int effort, Work& work)
      : battle_(battle),
        agenda_(agenda),
        unit_(unit),
        effort_(effort),
        quiet_(time_is_with(battle, active_team(battle)) == true ? 0 : rounds_without_progress(battle)),
        work_(work) {}

  // Tells whether there is anything to think about.
  bool open() {
    if (battle_.living > kLargestFight || battle_.units[unit_].marching ||
        quiet_ % kRoundsOfAnAttempt >= kRoundsOfThought || quiet_ + 1 >= battle_.rules[Rule::kPatience])
      return false;
    const auto keeps_to_its_way = [&](UnitIndex unit) {
      return is_a_long_way(battle_, unit, plan_turn(battle_, unit, Controller::kGreedy, work_));
    };
    if (keeps_to_its_way(unit_)) return false;
    Extract extract(battle_, unit_);
    if (extract.battle().teams.standing() < 2) return false;
    for (const UnitIndex member : extract.members()) {
      const Unit& other = battle_.units[member];
      if (member == unit_ || other.team != battle_.units[unit_].team) continue;
      if (is_served(agenda_, member) || other.marching || (other.moved && mid_tick(battle_)) ||
          keeps_to_its_way(member))
        extract.pass_over(member);
    }
    Search search(extract.battle(), breadth_in(extract), urgency());
    agenda_.schemes = search.openings();
    agenda_.thoughts = 0;
    const bool lone = agenda_.schemes[0].tasks.size() == 1;
    agenda_.thoughts_left = lone ? 1 : std::max<uint32_t>(std::bit_width(agenda_.schemes.size() - 1), 1) + 1;
    if (lone) agenda_.schemes.resize(1);
    close(extract, search);
    return true;
  }

  // Each unit's part in each scheme is improved, then the worse half of the schemes are dropped, and so on. The last
  // thought before each task is about that task, in the battle as it has really turned out.
  void think() {
    std::vector<Scheme>& schemes = agenda_.schemes;
    const UnitIndex centre = agenda_.thoughts_left == 1 ? schemes[0].tasks[0].unit : unit_;
    Extract extract(battle_, centre);
    for (const UnitIndex member : extract.members()) {
      if (std::ranges::count(schemes[0].tasks, member, &Task::unit) == 0) extract.pass_over(member);
    }
    if (extract.battle().teams.standing() < 2) {
      agenda_.thoughts_left = 0;
      return;
    }
    Search search(extract.battle(), breadth_in(extract), urgency());
    for (Scheme& scheme : schemes) extract.carry_into(scheme);
    if (agenda_.thoughts_left == 1) {
      search.improve(schemes[0], extract.inside(centre), true);
      agenda_.thoughts_left = 0;
    } else {
      improve_all(search);
    }
    close(extract, search);
  }

 private:
  // A turn's cost grows as the square of the fight, so past some size it looks less widely.
  [[nodiscard]] Breadth breadth_in(const Extract& extract) const {
    const auto team = static_cast<int>(battle_.teams.living(active_team(battle_)));
    const int full = battle_.squads() ? kLoadOfSquads : kLoadOfArmies;
    const int round = extract.effort_of_a_round();
    return {effort_ * full / std::max(team * round, full), team == 1 && round <= kRoundOfAFewUnits};
  }

  [[nodiscard]] float urgency() const {
    if (time_is_with(battle_, active_team(battle_)) == false) return kUrgencyOfADeadline;
    return static_cast<float>(std::max<int64_t>(quiet_ % kRoundsOfAnAttempt - kRoundsOfCalm, 0));
  }

  void improve_all(Search& search) {
    std::vector<Scheme>& schemes = agenda_.schemes;
    std::vector<UnitIndex> units;
    for (const Task& task : schemes[0].tasks) units.push_back(task.unit);
    std::ranges::sort(units);
    for (uint32_t& step = agenda_.thoughts; step < schemes.size() * units.size(); ++step) {
      if (search.work_done() >= kLongestThought) return;
      search.improve(schemes[step / units.size()], units[step % units.size()], false);
    }
    rank(schemes);
    schemes.resize(std::max<size_t>(schemes.size() / 2, 1));
    agenda_.thoughts = 0;
    --agenda_.thoughts_left;
  }

  void close(const Extract& extract, const Search& search) {
    for (Scheme& scheme : agenda_.schemes) extract.carry_out_of(scheme);
    work_.spend(kWorkOfAThought + search.work_done());
  }

  const Battle& battle_;
  Agenda& agenda_;
  UnitIndex unit_;
  int effort_;
  int64_t quiet_;
  Work& work_;
};

}  // namespace

void strategist_step(Play& play, UnitIndex unit, Work& work) {
  Battle& battle = play.battle;
  Agenda& agenda = battle.turn.agenda;
  if (!agenda.under_way() && is_served(agenda, unit)) return;
  Council council(battle, agenda, unit, battle.rules[Rule::kEffort], work);
  if (!agenda.under_way()) {
    if (council.open()) return;
    if (battle.living <= kLargestFight) agenda.served.push_back(unit);
    carry_out(play, unit, plan_turn(battle, unit, Controller::kGreedy, work));
    return;
  }
  std::vector<Task>& tasks = agenda.schemes[0].tasks;
  std::erase_if(tasks, [&](const Task& task) { return check_ready(battle, task.unit).has_value(); });
  if (tasks.empty()) {
    agenda.schemes.clear();
    // The unit itself may have dropped out of the others' sight.
    if (!check_unmoved(battle, unit)) strategist_step(play, unit, work);
  } else if (agenda.thoughts_left != 0) {
    council.think();
  } else {
    const Task task = tasks[0];
    tasks.erase(tasks.begin());
    agenda.served.push_back(task.unit);
    agenda.thoughts_left = 1;
    work.spend(work.tariff().plan);
    carry_out(play, task.unit, task.plan);
  }
}

bool ponder_advice(const Battle& battle, UnitIndex unit, Work& work, Agenda& agenda) {
  Council council(battle, agenda, unit, effort_of_advice(battle), work);
  if (!agenda.under_way()) return !battle.units[unit].acted && council.open();
  if (agenda.thoughts_left <= 1) return false;
  council.think();
  return true;
}

std::vector<Task> strategist_advice(const Battle& battle, UnitIndex unit, Work& work, Agenda agenda) {
  while (ponder_advice(battle, unit, work, agenda)) {
  }
  if (!agenda.under_way()) return {{unit, plan_turn(battle, unit, Controller::kGreedy, work)}};
  std::vector<Task>& tasks = agenda.schemes[0].tasks;
  const auto own = std::ranges::find(tasks, unit, &Task::unit);
  if (own == tasks.end()) return {{unit, {}}};
  std::rotate(tasks.begin(), own, own + 1);
  Council(battle, agenda, unit, effort_of_advice(battle), work).think();
  // Against enemies who never act, later is as good as now, and to be told to wait is no help.
  const Plan& plan = agenda.schemes[0].tasks[0].plan;
  if (!plan.action && faces_only_the_passive(battle, battle.units[unit].team)) {
    if (const Plan obvious = plan_turn(battle, unit, Controller::kGreedy, work); obvious.action)
      return {{unit, obvious}};
  }
  return std::move(agenda.schemes[0].tasks);
}

}  // namespace sandtable
