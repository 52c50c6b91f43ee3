#include "core/experiments/trial.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/odds/odds.hpp"
#include "core/rules/traits.hpp"
#include "core/text/suggest.hpp"

namespace sandtable::experiments {
namespace {

constexpr uint64_t kRoundsBetweenStops = 256;
constexpr uint64_t kMostRedraws = 1000;
constexpr uint64_t kMostRedrawnUnits = 1'000'000;

// Exact odds get about what sampling a small battle would take, and larger ones are never that cheap.
constexpr int64_t kWorkOfExactOdds = 1'500'000;
constexpr size_t kMostUnitsOfExactOdds = 6;
constexpr uint64_t kPartsOfAStaging = 1'000'000'000;

// Only nothing and certainty come out as either.
uint64_t in_parts(double chance) {
  const auto parts = static_cast<uint64_t>(std::llround(chance * kPartsOfAStaging));
  return chance == 0 || chance == 1 ? parts : std::clamp<uint64_t>(parts, 1, kPartsOfAStaging - 1);
}

Tick rounded_length(Tick ticks) {
  Tick unit = 1;
  while (ticks / unit >= 1000) unit *= 10;
  return ticks / unit * unit;
}

bool has_rolled(const Playback& playback, uint64_t seed) {
  return playback.battle().random.state() != Random(seed).state();
}

// Runs the statements that are left, up to a refusal.
std::optional<Diagnostic> run_script(Playback& playback, const Script& script, Tick pause_at = Playback::kNever) {
  Work unlimited;
  if (playback.advance(script, nullptr, unlimited, pause_at) != Playback::Status::kRefused) return {};
  return first_error(playback.diagnostics());
}

// A SCATTER may take the cell that a later line needs, with some seeds and not with others. Rolling the set-up again
// until it fits is the same as scattering round that cell.
std::optional<Diagnostic> set_up(Playback& playback, const Script& script, const Study& study, Run& run) {
  const uint64_t most = std::min(kMostRedraws, kMostRedrawnUnits / std::max<uint64_t>(script.units_placed, 1));
  for (;; ++run.redraws) {
    playback.battle().random = Random(study.seed_of(run));
    std::optional<Diagnostic> error = run_script(playback, script, 1);
    if (!error || run.redraws >= most || !has_rolled(playback, study.seed_of(run))) return error;
    playback = Playback(script);
  }
}

// Reinforcements can be skipped, so a team's index may differ from one seed to the next.
TeamTally& team_in(Tally& tally, const Battle& battle, TeamIndex team) {
  std::string name = battle.teams.name(team);
  const auto found = std::ranges::find(tally.teams, name, &TeamTally::name);
  if (found == tally.teams.end()) return tally.teams.emplace_back(std::move(name), team);
  found->place = std::min(found->place, team);
  return *found;
}

uint64_t share_kept(const Battle& battle, TeamIndex team) {
  uint64_t kept = 0;
  uint64_t full = 0;
  for (UnitIndex index = 0; index < battle.units.size(); ++index) {
    const Unit& unit = battle.units[index];
    if (unit.team != team) continue;
    kept += unit.hp();
    full += unit.alive() && !battle.squads() ? stat_of(battle, index, Stat::kMaxHp) : unit.stats[Stat::kMaxHp];
  }
  return static_cast<uint64_t>(Wide{kept} * TeamTally::kWhole / std::max(full, kept));
}

}  // namespace

std::expected<Trial, Diagnostic> Trial::prepare(const Study& study, uint64_t index) {
  Trial trial(study);
  if (auto error = trial.turn_to(index, {})) return std::unexpected(*std::move(error));
  return trial;
}

std::optional<Diagnostic> Trial::turn_to(uint64_t index, const Armies& armies) {
  if (std::exchange(index_, index) == index && !settings_.empty()) return {};
  settings_.clear();
  playback_.battle().catalog.reset();  // so that the precedent may change it in place
  uses_.clear();
  held_.clear();
  for (Run run : study_->stagings()) {
    for (; run.seed < study_->seeds_in_round(); ++run.seed) {
      if (run.seed != 0 &&
          study_->tournament().counts(index, run.seed) == study_->tournament().counts(index, run.seed - 1)) {
        ++settings_.back().seeds;
      } else if (auto error = add_setting(run, armies)) {
        return study_->blame(index, std::exchange(settings_, {}).back().draft.traced(*error));
      }
    }
  }
  return {};
}

std::optional<Diagnostic> Trial::add_setting(Run first, const Armies& armies) {
  Setting& setting = settings_.emplace_back();
  setting.first = first;
  setting.draft = study_->draft(index_, first, armies, precedent_);
  setting.script = parse(setting.draft.text(), precedent_);
  const Script& script = setting.script;
  if (auto error = first_error(script.diagnostics)) return error;

  Playback& placed = setting.start = Playback(script);
  if (auto error = set_up(placed, script, *study_, first)) return error;
  if (auto problem = check_teams(placed.battle())) return Diagnostic{.message = *problem};
  note_abilities(placed.battle());
  setting.staged = std::ranges::none_of(script.statements, is_move, &Statement::command) &&
                   !has_rolled(placed, study_->seed_of(first));
  if (!setting.staged) placed = Playback(script);
  return {};
}

std::optional<Text> Trial::check_teams(const Battle& battle) const {
  const TeamIndex teams = battle.teams.size();
  if (teams == 0) return say("the scenario places no units, so there is nothing to measure");
  if (teams > kMostTeams) {
    return say("an experiment follows at most {0} teams, not {1}; a unit with no team= is a team of its own",
               kMostTeams, teams);
  }
  const std::string& followed = study_->experiment().team;
  if (followed.empty() || battle.teams.find(followed) != kNoTeam) return {};
  std::vector<std::string> names;
  names.reserve(teams);
  for (TeamIndex team = 0; team < teams; ++team) names.push_back(battle.teams.name(team));
  return unknown_word(say("team"), followed, std::vector<std::string_view>(names.begin(), names.end()));
}

void Trial::note_abilities(const Battle& battle) {
  uses_.resize(battle.catalog->abilities.items.size());
  held_.resize(uses_.size());
  for (const Unit& unit : battle.units) {
    for (const AbilityIndex ability : battle.catalog->types[unit.type].abilities) held_[ability] = true;
  }
}

std::optional<Diagnostic> Trial::fight(const Setting& setting, Run& run) {
  playback_ = setting.start;
  playback_.battle().random = Random(study_->seed_of(run));
  std::optional<Diagnostic> error = setting.staged ? std::nullopt : set_up(playback_, setting.script, *study_, run);
  playback_.count_abilities(run.by_greedy ? nullptr : uses_.data());
  if (!setting.staged && !error) error = run_script(playback_, setting.script);
  if (error) {
    error->message = say("{0} (seed {1})", error->message, study_->seed_of(run));
    return error;
  }
  if (auto problem = playback_.battle().teams.size() > kMostTeams ? check_teams(playback_.battle()) : std::nullopt) {
    return Diagnostic{.message = *problem};
  }
  Work unlimited;
  playback_.finish(nullptr, unlimited);
  return {};
}

void Trial::record(Tally& tally, const Setting& setting, const Count& battles) const {
  const Battle& battle = playback_.battle();
  const Run run = battles.example;
  if (run.by_greedy) {
    if (battle.outcome == Outcome::kVictory) team_in(tally, battle, battle.winner).greedy_wins += battles.runs;
    return;
  }
  // Where every battle has the same teams, their names need not be looked up.
  const bool in_place = setting.staged && !run.swapped;
  if (!in_place || tally.teams.empty()) {
    for (TeamIndex team = 0; team < battle.teams.size(); ++team) team_in(tally, battle, team);
  }
  const auto of = [&](TeamIndex team) -> TeamTally& {
    return in_place ? tally.teams[team] : team_in(tally, battle, team);
  };
  const auto survive = [&](TeamIndex team, uint32_t count) { of(team).survivors += Wide{count} * battles.runs; };
  if (battle.squads()) {
    battle.for_each_living([&](UnitIndex unit) { survive(battle.units[unit].team, battle.units[unit].hp()); });
  } else {
    for (TeamIndex team = 0; team < battle.teams.size(); ++team) survive(team, battle.teams.living(team));
  }
  if (battle.outcome == Outcome::kVictory) {
    TeamTally& winner = of(battle.winner);
    winner.wins.merge(battles);
    winner.reversed_wins += run.reversed ? battles.runs : 0;
    winner.left += share_kept(battle, battle.winner) * battles.runs;
  }
  tally.runs += battles.runs;
  tally.redrawn |= run.redraws != 0;
  tally.endings[std::to_underlying(battle.outcome)].merge(battles);
  tally.ticks += battle.tick * battles.runs;
  tally.lengths[rounded_length(battle.tick)].merge(battles);
}

// Of every staging, or of none.
void Trial::add_exact_odds(Tally& tally) const {
  Tally solved = tally;
  odds::Budget budget{.work = kWorkOfExactOdds};
  for (const Setting& setting : settings_) {
    if (setting.script.units_placed > kMostUnitsOfExactOdds) return;
    const std::optional<odds::Odds> odds = odds::exact_odds_of(odds::question_of(setting.script), budget);
    // A battle would have rolled a refused set-up again, or failed.
    if (!odds || !odds->refusals.empty()) return;
    budget.work -= odds->work;
    for (const auto& [name, wins, survivors] : odds->teams) {
      const auto team = std::ranges::find(solved.teams, name, &TeamTally::name);
      if (team == solved.teams.end()) return;
      (setting.first.by_greedy ? team->greedy_odds : team->wins.odds) += in_parts(wins);
      if (setting.first.by_greedy) continue;
      if (setting.first.reversed) team->reversed_odds += in_parts(wins);
      team->survivor_odds +=
          static_cast<uint64_t>(std::llround(survivors * kPartsOfAStaging / Tally::kPartsOfASurvivor));
    }
    if (setting.first.by_greedy) continue;
    for (size_t outcome = 0; outcome < solved.endings.size(); ++outcome) {
      solved.endings[outcome].odds += in_parts(odds->outcomes[outcome]);
    }
    solved.solved += kPartsOfAStaging;
  }
  tally = std::move(solved);
}

void Trial::record_warnings(Tally& tally, const Setting& setting, Run run) const {
  for (const auto* diagnostics : {&setting.script.diagnostics, &playback_.diagnostics()}) {
    for (const Diagnostic& said : *diagnostics) {
      if (said.severity != Diagnostic::Severity::kWarning) continue;
      tally.warn(setting.draft.traced(said).line, {run, said.column, said.message});
    }
  }
}

std::expected<bool, Diagnostic> Trial::play_setting(const Setting& setting, uint64_t round, Tally& tally) {
  const std::vector<uint64_t> uses_before = setting.seeds > 1 ? uses_ : std::vector<uint64_t>();
  for (uint64_t seed = 0; seed < setting.seeds; ++seed) {
    Run run = setting.first;
    run.seed += (round * study_->seeds_in_round()) + seed;
    if (auto error = fight(setting, run)) return std::unexpected(study_->blame(index_, setting.draft.traced(*error)));
    record_warnings(tally, setting, run);
    // All seeds play alike until the first roll, so if one never rolls, none does.
    const bool rolled = has_rolled(playback_, study_->seed_of(run));
    record(tally, setting, {rolled ? 1 : setting.seeds, run});
    if (rolled) continue;
    for (size_t i = 0; i < uses_before.size(); ++i) uses_[i] += (uses_[i] - uses_before[i]) * (setting.seeds - 1);
    return false;
  }
  return true;
}

std::expected<Tally, Diagnostic> Trial::play(uint64_t first, uint64_t count, const Stop& stop, IfExact if_exact) {
  Tally tally{.settling = study_->settles(), .compared = study_->terms().compared_with_greedy()};
  std::ranges::fill(uses_, 0);
  while (tally.rounds < count) {
    bool any_rolled = false;
    for (const Setting& setting : settings_) {
      const auto rolled = play_setting(setting, first + tally.rounds, tally);
      if (!rolled) return std::unexpected(rolled.error());
      any_rolled |= *rolled;
    }
    ++tally.rounds;
    if (!any_rolled && if_exact == IfExact::kPlayOnce) {
      if (first != 0) return play(0, 1);
      tally.exact = true;
      break;
    }
    if (first + tally.rounds == 1 && study_->settles() && study_->seeds_in_round() == 1) add_exact_odds(tally);
    const bool asks = std::has_single_bit(tally.rounds) || tally.rounds % kRoundsBetweenStops == 0;
    if (asks && stop && stop()) break;
  }
  tally.seeds = tally.rounds * study_->seeds_in_round();
  record_uses(tally);
  return tally;
}

std::expected<Trial::Single, Diagnostic> Trial::play_one(Run run) {
  Setting& setting = *std::ranges::find_if(settings_, [&](const Setting& each) {
    return each.first.reversed == run.reversed && each.first.swapped == run.swapped &&
           run.seed % study_->seeds_in_round() < each.first.seed + each.seeds;
  });
  if (setting.certain) return Single{setting.certain->tally, run};
  std::ranges::fill(uses_, 0);
  if (auto error = fight(setting, run)) return std::unexpected(study_->blame(index_, setting.draft.traced(*error)));
  Single single{.run = run, .rolled = has_rolled(playback_, study_->seed_of(run))};
  // All seeds play alike until the first roll, so the setting's first stands for them, whoever plays it.
  const Run example = single.rolled ? run : setting.first;
  record_warnings(single.tally, setting, example);
  record(single.tally, setting, {1, example});
  record_uses(single.tally);
  if (!single.rolled) setting.certain = single;
  return single;
}

void Trial::record_uses(Tally& tally) const {
  const Catalog& catalog = *settings_.front().script.catalog;
  for (size_t ability = 0; ability < uses_.size(); ++ability) {
    if (held_[ability] || uses_[ability] != 0) tally.uses[catalog.abilities.items[ability].name] = uses_[ability];
  }
}

}  // namespace sandtable::experiments
