#include "core/experiments/trial.hpp"

#include <algorithm>
#include <bit>

#include "core/ai/autoplay.hpp"
#include "core/rules/traits.hpp"
#include "core/text/suggest.hpp"

namespace sandtable::experiments {
namespace {

constexpr uint64_t kSeedsBetweenStops = 256;

Tick rounded_length(Tick ticks) {
  Tick unit = 1;
  while (ticks / unit >= 1000) unit *= 10;
  return ticks / unit * unit;
}

// Runs the statements that are left, up to a refusal.
std::optional<Diagnostic> run_script(Playback& playback, const Script& script, Tick pause_at = Playback::kNever) {
  Work unlimited;
  if (playback.advance(script, nullptr, unlimited, pause_at) != Playback::Status::kRefused) return {};
  return first_error(playback.diagnostics());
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
  Trial trial(study, index);
  for (uint64_t order = 0; order < study.orders(); ++order) {
    if (auto error = trial.add_setting(order == 1)) {
      return std::unexpected(study.blame(index, trial.settings_.back().draft, *error));
    }
  }
  return trial;
}

std::optional<Diagnostic> Trial::add_setting(bool reversed) {
  Setting& setting = settings_.emplace_back();
  setting.draft = study_->draft(index_, reversed);
  setting.script = parse(setting.draft.text());
  const Script& script = setting.script;
  if (auto error = first_error(script.diagnostics)) return error;

  Playback placed(script);
  if (auto error = run_script(placed, script, 1)) return error;
  if (auto problem = check_teams(placed.battle())) return Diagnostic{.message = *problem};
  note_abilities(placed.battle());
  setting.staged = std::ranges::none_of(script.statements, is_move, &Statement::command) &&
                   placed.battle().random.state() == Random(script.seed).state();
  setting.start = setting.staged ? std::move(placed) : Playback(script);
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

std::optional<Diagnostic> Trial::fight(const Setting& setting, uint64_t seed) {
  playback_ = setting.start;
  playback_.battle().random = Random(seed);
  if (!setting.staged) {
    playback_.count_abilities(uses_.data());
    if (auto error = run_script(playback_, setting.script)) {
      error->message = say("{0} (seed {1})", error->message, seed);
      return error;
    }
    if (auto problem = playback_.battle().teams.size() > kMostTeams ? check_teams(playback_.battle()) : std::nullopt) {
      return Diagnostic{.message = *problem};
    }
  }
  Play play(playback_.battle());
  play.ability_uses = uses_.data();
  play_to_end(play);
  return {};
}

void Trial::record(Tally& tally, Run run, bool staged) const {
  const Battle& battle = playback_.battle();
  const Count one{1, run};
  if (!staged || tally.teams.empty()) {
    for (TeamIndex team = 0; team < battle.teams.size(); ++team) team_in(tally, battle, team);
  }
  const auto of = [&](TeamIndex team) -> TeamTally& {
    return staged ? tally.teams[team] : team_in(tally, battle, team);
  };
  if (battle.squads()) {
    battle.for_each_living([&](UnitIndex unit) { of(battle.units[unit].team).survivors += battle.units[unit].hp(); });
  } else {
    for (TeamIndex team = 0; team < battle.teams.size(); ++team) of(team).survivors += battle.teams.living(team);
  }
  if (battle.outcome == Outcome::kVictory) {
    TeamTally& winner = of(battle.winner);
    winner.wins.merge(one);
    winner.reversed_wins += run % 2;
    winner.left += share_kept(battle, battle.winner);
  }
  ++tally.runs;
  tally.endings[std::to_underlying(battle.outcome)].merge(one);
  tally.ticks += battle.tick;
  tally.lengths[rounded_length(battle.tick)].merge(one);
}

std::expected<Tally, Diagnostic> Trial::play(uint64_t first, uint64_t count, const Stop& stop, IfExact if_exact) {
  Tally tally;
  std::ranges::fill(uses_, 0);
  while (tally.seeds < count) {
    const Run base = (first + tally.seeds) * 2;
    const uint64_t seed = study_->seed_of(base);
    bool rolled = false;
    for (size_t order = 0; order < settings_.size(); ++order) {
      const Setting& setting = settings_[order];
      if (auto error = fight(setting, seed)) return std::unexpected(study_->blame(index_, setting.draft, *error));
      record(tally, base + order, setting.staged);
      rolled |= playback_.battle().random.state() != Random(seed).state();
    }
    ++tally.seeds;
    // All seeds play alike until the first roll, so if one never rolls, none does.
    if (!rolled && if_exact == IfExact::kPlayOnce) {
      if (first != 0) return play(0, 1);
      tally.exact = true;
      break;
    }
    const bool asks = std::has_single_bit(tally.seeds) || tally.seeds % kSeedsBetweenStops == 0;
    if (asks && stop && stop()) break;
  }
  const Catalog& catalog = *settings_.front().script.catalog;
  for (size_t ability = 0; ability < uses_.size(); ++ability) {
    if (held_[ability] || uses_[ability] != 0) tally.uses[catalog.abilities.items[ability].name] = uses_[ability];
  }
  return tally;
}

}  // namespace sandtable::experiments
