#include "core/odds/solver.hpp"

#include <cmath>
#include <deque>

#include "core/odds/clocks.hpp"
#include "core/odds/ways.hpp"
#include "core/space/reach.hpp"

// Chance flows through a graph of states, which the engine draws as the flow reaches them. A loop is followed until
// nothing worth counting is left in it, which costs arithmetic and no play. The states are kept in stages that the flow
// only ever leaves forward, so each stage is forgotten once it is empty.
namespace sandtable::odds {
namespace {

// Of kTolerance, so much may be dropped as too unlikely to follow, and so much may hang on a detail that is left out.
constexpr double kMostDropped = kTolerance / 10;
constexpr double kMostDoubted = kTolerance / 100;
constexpr double kShareDroppedAtOnce = 1e-6;

constexpr int64_t kBytesOfAnEdge = 48;
constexpr int64_t kBytesOfAParcel = 64;

// What seldom matters and multiplies the states is left out, until it turns out to matter.
struct Care {
  bool tick = false;
  bool peaks = false;
};

struct Flow {
  double chance = 0;
  // Each part of the chance, times a factor that grows with its tick and is 1 at the tick limit. So it is at least the
  // chance of having reached the limit.
  double lateness = 0;

  void operator+=(Flow other) { *this = {chance + other.chance, lateness + other.lateness}; }
};

struct Node;
struct Stage;

struct Edge {
  Node* to = nullptr;
  double odds = 0;
  int32_t ticks = 0;
  std::optional<int32_t> quiet;  // after progress
};

// Where one step leads.
struct Fork {
  int64_t phase = 0;
  std::vector<Edge> edges;
  std::vector<Edge> exits;  // which forget the quiet and leave the stage, so all that takes them can go together
  Flow passed;
  LineOdds refused;
};

struct Node {
  struct Parcel {
    int64_t quiet = 0;
    Flow flow;
  };

  Battle battle;
  Stage* stage = nullptr;
  std::vector<Parcel> waiting;  // by quiet
  std::vector<Fork> forks;
};

struct Stage {
  // Play never lowers it, save the last part where a change of type raises HP; that stays in its stage.
  struct Rank {
    Place place;
    Tick tick = 0;
    uint32_t round = 0;
    int64_t losses = 0;

    auto operator<=>(const Rank&) const = default;
  };

  std::vector<std::unique_ptr<Node>> nodes;
  std::unordered_map<Key, Node*> by_key;
  std::map<int64_t, std::deque<Node*>> due;  // by quiet
  int64_t bytes = 0;
};

// Healing does not undo it: it is how far the teams' lowest strengths lie below nothing.
int64_t losses_of(const Battle& battle) {
  int64_t losses = 0;
  for (const Unit& unit : battle.units) losses -= unit.hp();
  for (TeamIndex team = 0; team < battle.teams.size(); ++team) losses += battle.teams.above_low(team);
  return losses;
}

// Thrown once, from however deep.
struct OverBudget {};
struct NeedsCare {
  Care care;
};

class Solver {
 public:
  Solver(const Course& course, const Budget& budget, Care care, Solution& solution)
      : course_(course), budget_(budget), care_(care), solution_(solution) {}

  void solve(const Battle& battle, Place place) {
    constexpr double kSteepness = 60;
    const double limit = course_.tick_limit(battle, place);
    growth_ = care_.tick ? 0 : std::exp(kSteepness / limit);
    const double lateness = care_.tick ? 0 : std::exp(kSteepness * std::min(battle.tick / limit - 1, 0.0));
    scratch_ = battle;
    send(node_at(place), quiet_of(battle), {1, lateness});
    while (!stages_.empty()) {
      auto& [rank, stage] = *stages_.begin();
      rank_ = rank;
      solution_.reached = rank.place.statement;
      drain(stage);
      bytes_ -= stage.bytes;
      held_ -= stage.nodes.size();
      stages_.erase(stages_.begin());
    }
    solution_.complete = true;
  }

 private:
  void spend(int64_t work) {
    solution_.work += work;
    if (solution_.work > budget_.work || held_ > budget_.states ||
        std::cmp_greater(bytes_ + ways_.bytes(), budget_.bytes)) {
      throw OverBudget();
    }
  }

  void hold(Stage& stage, int64_t bytes) {
    stage.bytes += bytes;
    bytes_ += bytes;
  }

  // Of the battle in `scratch_`.
  Node& node_at(Place place) {
    if (!care_.tick) scratch_.rules.set(Rule::kTickLimit, std::numeric_limits<int32_t>::max());
    const bool goes_on = !course_.ended(place);
    const Stage::Rank rank{place, care_.tick && goes_on ? scratch_.tick : 0,
                           goes_on && scratch_.catalog->uses(Feature::kRounds) ? scratch_.round : 0,
                           losses_of(scratch_)};
    Stage& stage = stages_[std::max(rank, rank_)];
    key_.clear();
    write_key(key_, scratch_, {.peaks = care_.peaks});
    Node*& node = stage.by_key[key_];
    if (node == nullptr) {
      node = stage.nodes.emplace_back(std::make_unique<Node>(scratch_, &stage)).get();
      hold(stage, bytes_of(scratch_) + std::ssize(key_) * int64_t{sizeof(char32_t)});
      ++held_;
      ++solution_.states;
    }
    return *node;
  }

  void send(Node& node, int64_t quiet, Flow flow) {
    auto parcel = std::ranges::lower_bound(node.waiting, quiet, {}, &Node::Parcel::quiet);
    if (parcel == node.waiting.end() || parcel->quiet != quiet) {
      parcel = node.waiting.insert(parcel, {quiet, {}});
      node.stage->due[quiet].push_back(&node);
      bytes_ += kBytesOfAParcel;
    }
    parcel->flow += flow;
  }

  void send(const Edge& edge, int64_t quiet, Flow flow) {
    for (int tick = 0; tick < edge.ticks; ++tick) flow.lateness *= growth_;
    send(*edge.to, edge.quiet ? *edge.quiet : quiet + edge.ticks, {flow.chance * edge.odds, flow.lateness * edge.odds});
  }

  void drain(Stage& stage) {
    while (!stage.due.empty()) {
      auto& [quiet, nodes] = *stage.due.begin();
      if (nodes.empty()) {
        stage.due.erase(stage.due.begin());
        continue;
      }
      Node& node = *nodes.front();
      nodes.pop_front();
      const auto parcel = std::ranges::lower_bound(node.waiting, quiet, {}, &Node::Parcel::quiet);
      const Flow flow = parcel->flow;
      node.waiting.erase(parcel);
      bytes_ -= kBytesOfAParcel;
      pass_on(node, quiet, flow);
    }
    for (const std::unique_ptr<Node>& node : stage.nodes) {
      for (const Fork& fork : node->forks) {
        for (const Edge& exit : fork.exits) send(exit, 0, fork.passed);
        if (fork.refused.chance == 0) continue;
        solution_.ledger.add_refusal(rank_.place.statement, fork.refused.refusal,
                                     fork.passed.chance * fork.refused.chance);
      }
    }
  }

  void pass_on(Node& node, int64_t quiet, Flow flow) {
    const Place place = rank_.place;
    bool counts = course_.ended(place);
    if (counts) solution_.ledger.add_ending(node.battle, flow.chance);
    course_.for_each_claim(node.battle, place, [&](size_t statement, bool holds) {
      solution_.ledger.add_claim(statement, holds, flow.chance);
      counts = true;
    });
    if (counts) lateness_ += flow.lateness;
    if (std::max(flow.lateness, lateness_) > kMostDoubted) throw NeedsCare{{true, care_.peaks}};
    if (course_.ended(place)) return;

    set_quiet(node.battle, quiet);
    if (!care_.peaks && peaks_matter(node.battle)) {
      doubted_ += flow.chance;
      if (doubted_ > kMostDoubted) throw NeedsCare{{care_.tick, true}};
      return;
    }
    if (flow.chance < (kMostDropped - dropped_) * kShareDroppedAtOnce) {
      dropped_ += flow.chance;
      return;
    }
    Fork& fork = fork_of(node);
    fork.passed += flow;
    for (const Edge& edge : fork.edges) send(edge, quiet, flow);
    spend(2 + std::ssize(fork.edges));
  }

  // For the quiet that the node's battle has now.
  Fork& fork_of(Node& node) {
    const int64_t alone = -2 - quiet_of(node.battle);
    const bool ticks = course_.runs_clock(rank_.place);
    const std::optional<uint32_t> shared = ticks ? phase_of_quiet(node.battle, care_.peaks) : std::nullopt;
    const int64_t phase = shared ? *shared : alone;
    const auto fits = [&](const Fork& fork) { return fork.phase == phase || fork.phase == alone; };
    if (const auto found = std::ranges::find_if(node.forks, fits); found != node.forks.end()) return *found;
    spend(std::ssize(node.forks));
    Fork fork{.phase = phase};
    if (!play_every_way(node, fork)) fork.phase = alone;
    return node.forks.emplace_back(std::move(fork));
  }

  // Tells whether the length of a round, which the phases are measured in, stayed as it was wherever the quiet did.
  bool play_every_way(Node& node, Fork& fork) {
    const Battle& before = node.battle;
    const int64_t work_of_a_copy = bytes_of(before) / kBytesInAStepOfWork;
    std::optional<Rerun::Planning> planning;
    std::vector<Edge> edges;
    bool steady = true;
    places_.clear();
    for (ways_.begin(); ways_.more();) {
      scratch_ = before;
      Rerun play(scratch_, ways_.dice(), planning);
      ways_.watch(play);
      Place place = rank_.place;
      Work work(1);
      const Refusal refusal = course_.play_step(play, place, work);
      spend(work_of_a_copy + 1 - work.left());
      const Ways::Run run = ways_.end_run();
      if (!run.whole()) continue;
      if (refusal) fork.refused = {.chance = fork.refused.chance + run.odds, .refusal = *refusal};
      Edge edge{.to = &node_at(place), .ticks = static_cast<int32_t>(scratch_.tick - before.tick)};
      if (scratch_.activity.progress != before.activity.progress) edge.quiet = quiet_of(scratch_);
      steady = steady && (edge.quiet || scratch_.ticks_in_a_round() == before.ticks_in_a_round());
      const auto [known, fresh] = places_.try_emplace({edge.to, edge.ticks, edge.quiet}, edges.size());
      if (fresh) {
        edges.push_back(edge);
        hold(*node.stage, kBytesOfAnEdge);
      }
      edges[known->second].odds += run.odds;
    }
    for (const Edge& edge : edges)
      (edge.quiet && edge.to->stage != node.stage ? fork.exits : fork.edges).push_back(edge);
    return steady;
  }

  const Course& course_;
  const Budget& budget_;
  Care care_;
  Solution& solution_;
  std::map<Stage::Rank, Stage> stages_;
  Stage::Rank rank_{.losses = std::numeric_limits<int64_t>::min()};  // of the stage under way
  double growth_ = 0;                                                // of lateness, in a tick
  double lateness_ = 0;                                              // of all that has been counted
  double dropped_ = 0;
  double doubted_ = 0;
  int64_t bytes_ = 0;
  size_t held_ = 0;

  // Kept between steps for their memory.
  Battle scratch_;
  Key key_;
  Ways ways_;
  std::map<std::tuple<const Node*, int32_t, std::optional<int32_t>>, size_t> places_;
};

}  // namespace

int64_t bytes_of(const Battle& battle) {
  constexpr int64_t kOfAnyBattle = 2400;
  constexpr int64_t kOfAUnit = 160;
  constexpr int64_t kOfATeam = 200;
  constexpr int64_t kOfACell = 5;
  constexpr int64_t kOfAListItem = 16;
  int64_t bytes =
      kOfAnyBattle + kOfATeam * battle.teams.size() + kOfACell * battle.board.width() * battle.board.height();
  for (UnitIndex unit = 0; unit < battle.units.size(); ++unit) {
    bytes += kOfAUnit + 4 * std::ssize(battle.cold.row(unit));
    battle.states.for_each(unit, [&](const State& /*state*/) { bytes += kOfAListItem; });
    bytes += kOfAListItem * battle.watchers.of(unit).size();
  }
  for (const Atlas::Page& page : battle.atlas.pages) bytes += 2 * kOfACell * static_cast<int64_t>(page.chart->area());
  return bytes;
}

Solution solve(const Course& course, const Battle& battle, Place place, const Budget& budget) {
  Solution solution;
  for (Care care;;) {
    solution = {.work = solution.work};
    solution.ledger.introduce(battle);
    try {
      Solver(course, budget, care, solution).solve(battle, place);
      return solution;
    } catch (const NeedsCare& more) {
      care = more.care;
    } catch (const OverBudget&) {
      return solution;
    }
  }
}

}  // namespace sandtable::odds
