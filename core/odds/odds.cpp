#include "core/odds/odds.hpp"

#include "core/odds/solver.hpp"

namespace sandtable::odds {
namespace {

// Plays with the battle's own dice for as long as `goes_on` says so before each line. Gives the work that it took.
template <typename GoesOn>
int64_t play_lines(const Course& course, Battle& battle, Place& place, Ledger& ledger, GoesOn goes_on) {
  constexpr int64_t kAmple = std::numeric_limits<int64_t>::max();
  Work work(kAmple);
  Play play(battle);
  while (!course.ended(place) && goes_on()) {
    const size_t line = place.statement;
    course.for_each_claim(battle, place, [&](size_t claim, bool holds) { ledger.add_claim(claim, holds, 1); });
    if (const Refusal refusal = course.play_line(play, place, work)) ledger.add_refusal(line, *refusal, 1);
  }
  return kAmple - work.left();
}

class Inquiry {
 public:
  Inquiry(const Question& question, const Budget& budget)
      : question_(question), budget_(budget), course_(question), battle_(question.start) {}

  std::optional<Odds> exact() {
    const std::optional<size_t> first_roll = find_first_roll();
    if (!first_roll) return certain_.odds();
    certain_ = {};
    battle_ = question_.start;
    play_lines(course_, battle_, place_, certain_, [&] { return place_.statement < *first_roll; });
    // Where one copy is a large part of the budget, the first few would overshoot it.
    constexpr int64_t kFewestCopies = 16;
    if (kFewestCopies * bytes_of(battle_) <= budget_.bytes) solution_ = solve(course_, battle_, place_, budget_);
    if (!solution_.complete) return std::nullopt;
    Odds odds = solution_.ledger.odds();
    odds.states = solution_.states;
    odds.work = solution_.work;
    return with_certain_lines(std::move(odds));
  }

  // After exact() has given nothing.
  Odds sampled() {
    Ledger ledger;
    ledger.introduce(battle_);
    const int64_t work_of_a_copy = bytes_of(battle_) / kBytesInAStepOfWork;
    Battle battle;
    uint64_t samples = 0;
    int64_t work = 0;
    for (; samples < budget_.samples && (samples < budget_.fewest_samples || work < budget_.work_of_samples);
         ++samples) {
      battle = battle_;
      battle.random = Random(question_.seed + samples);
      Place place = place_;
      work += work_of_a_copy + play_lines(course_, battle, place, ledger, [] { return true; });
      ledger.add_ending(battle, 1);
    }
    Odds odds = ledger.odds();
    odds.samples = samples;
    odds.work = solution_.work + work;
    const std::vector<LineOdds> known = solution_.ledger.claims();
    for (size_t i = 0; i < odds.claims.size(); ++i) {
      const bool settled = i < known.size() && odds.claims[i].statement < solution_.reached;
      odds.claims[i] = settled ? known[i] : LineOdds{odds.claims[i].statement, odds.claims[i].chance, false};
    }
    return with_certain_lines(std::move(odds));
  }

 private:
  // All rolls play alike until the first, so a battle that makes none is the whole answer, however large.
  std::optional<size_t> find_first_roll() {
    const uint64_t unrolled = battle_.random.state();
    const auto rolled = [&] { return battle_.random.state() != unrolled; };
    Place place;
    size_t line = 0;
    certain_.introduce(battle_);
    play_lines(course_, battle_, place, certain_, [&] {
      if (rolled()) return false;
      line = place.statement;
      if (course_.runs_clock(place)) certain_.introduce(battle_);
      return true;
    });
    if (rolled()) return line;
    certain_.add_ending(battle_, 1);
    return std::nullopt;
  }

  [[nodiscard]] Odds with_certain_lines(Odds odds) const {
    const auto prepend = [](std::vector<LineOdds>& lines, const std::vector<LineOdds>& earlier) {
      lines.insert(lines.begin(), earlier.begin(), earlier.end());
    };
    prepend(odds.claims, certain_.claims());
    prepend(odds.refusals, certain_.refusals(1));
    odds.rolls = true;
    return odds;
  }

  const Question& question_;
  const Budget& budget_;
  Course course_;
  Battle battle_;  // before the line of the first roll, once that is known
  Place place_;
  Ledger certain_;  // of the lines before it
  Solution solution_;
};

}  // namespace

double UnitOdds::survives() const {
  double chance = 0;
  for (const Share& share : left) chance += share.value == 0 ? 0 : share.chance;
  return left.front().value == 0 ? chance : 1;
}

double UnitOdds::mean() const {
  double sum = 0;
  for (const Share& share : left) sum += share.value * share.chance;
  return sum;
}

double Odds::wins(std::string_view team) const {
  const auto found = std::ranges::find(teams, team, &TeamOdds::name);
  return found == teams.end() ? 0 : found->wins;
}

Odds odds_of(const Question& question, const Budget& budget) {
  Inquiry inquiry(question, budget);
  std::optional<Odds> odds = inquiry.exact();
  return odds ? *std::move(odds) : inquiry.sampled();
}

std::optional<Odds> exact_odds_of(const Question& question, const Budget& budget) {
  return Inquiry(question, budget).exact();
}

}  // namespace sandtable::odds
