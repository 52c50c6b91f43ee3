#include "core/experiments/camp.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/experiments/numbering.hpp"
#include "core/experiments/roster.hpp"
#include "core/experiments/study.hpp"
#include "core/rules/goals.hpp"
#include "core/script/playback.hpp"
#include "core/text/suggest.hpp"
#include "core/words/names.hpp"

namespace sandtable::experiments {
namespace {

constexpr uint32_t kLeastSquads = 3;
constexpr uint32_t kMostSquads = 8;
constexpr uint64_t kMostDraftedUnits = 10'000;
constexpr uint64_t kMostTriesOfSetup = 50;

// With some cells to spare, so that seeds differ.
uint64_t room_for(uint64_t units) { return units + ((units + 1) / 2); }

// A SCATTER may take the cell that a later line needs, with some seeds and not with others.
std::expected<Battle, Diagnostic> battle_of(const Script& script) {
  for (uint64_t tries = 0;; ++tries) {
    Playback playback(script);
    playback.battle().random = Random(script.seed + tries);
    Work unlimited;
    if (playback.advance(script, nullptr, unlimited, 1) != Playback::Status::kRefused) return playback.battle();
    if (tries == kMostTriesOfSetup || playback.battle().random.state() == Random(script.seed + tries).state()) {
      return std::unexpected(*first_error(playback.diagnostics()));
    }
  }
}

// Spreads from where a team stood until it has room: sideways and back, and only then towards the enemy, halfway at
// most.
class Spreading {
 public:
  Spreading(const Battle& battle, TeamIndex team, Travel travel, Zone home, Zone enemy)
      : battle_(battle), team_(team), travel_(travel), zone_(home) {
    const int dx = enemy.first.x + enemy.last.x - home.first.x - home.last.x;
    const int dy = enemy.first.y + enemy.last.y - home.first.y - home.last.y;
    const std::array gaps{home.first.x - enemy.last.x, enemy.first.x - home.last.x, home.first.y - enemy.last.y,
                          enemy.first.y - home.last.y};
    front_ = std::abs(dx) >= std::abs(dy) ? (dx < 0 ? 0 : 1) : (dy < 0 ? 2 : 3);
    advances_ = gaps.at(front_) > 0 ? (gaps.at(front_) - 1) / 2 : limits::kMapSide;
    count(home);
    zones_.emplace(room_, zone_);
  }

  // Tells how many cells it found.
  uint64_t reach(uint64_t wanted) {
    while (room_ < wanted) {
      bool grown = false;
      for (size_t edge = 0; edge < 4; ++edge) grown |= edge != front_ && grow(edge);
      if (!grown && (advances_-- <= 0 || !grow(front_))) break;
      zones_.emplace(room_, zone_);
    }
    return room_;
  }

  [[nodiscard]] const std::map<uint64_t, Zone>& zones() const { return zones_; }

 private:
  // West, east, north or south.
  bool grow(size_t edge) {
    const auto axis = edge < 2 ? &Point::x : &Point::y;
    Zone strip = zone_;
    strip.first.*axis = strip.last.*axis = edge % 2 == 0 ? zone_.first.*axis - 1 : zone_.last.*axis + 1;
    if (!battle_.board.contains(strip.first)) return false;
    zone_.take_in(strip.first);
    count(strip);
    return true;
  }

  void count(Zone zone) {
    for (int y = zone.first.y; y <= zone.last.y; ++y) {
      for (int x = zone.first.x; x <= zone.last.x; ++x) {
        const Cell cell = cell_at(x, y);
        if (!battle_.ground.bears(cell, travel_)) continue;
        room_ += !battle_.board.taken(cell) || battle_.units[battle_.board.occupant(cell)].team == team_ ? 1 : 0;
      }
    }
  }

  const Battle& battle_;
  TeamIndex team_;
  Travel travel_;
  Zone zone_;
  std::map<uint64_t, Zone> zones_;
  size_t front_ = 0;
  int advances_ = 0;
  uint64_t room_ = 0;
};

// Such as a king, whom the team has and cannot buy.
std::set<TypeIndex> types_of_goals(const Battle& battle, TeamIndex team) {
  std::set<TypeIndex> types;
  for (const Crowd& crowd : std::span(battle.catalog->crowds).subspan(battle.catalog->first_goal_crowd)) {
    if (crowd.without || (crowd.trait == kNoTrait && !crowd.type)) continue;
    battle.for_each_living([&](UnitIndex unit) {
      if (battle.units[unit].team == team && is_of(battle, crowd, unit)) types.insert(battle.units[unit].type);
    });
  }
  return types;
}

std::optional<Text> check_team(const Battle& battle, const std::string& team) {
  const bool known = battle.teams.find(team) != kNoTeam;
  if (battle.teams.size() == (known ? 1 : 0)) return say("a draft needs an enemy, and the scenario places none");
  if (known || battle.teams.size() == 1) return {};
  std::vector<std::string> names;
  for (TeamIndex each = 0; each < std::min(battle.teams.size(), kMostTeams); ++each)
    names.push_back(battle.teams.name(each));
  return unknown_word(say("team"), team, std::vector<std::string_view>(names.begin(), names.end()));
}

}  // namespace

void Zone::take_in(Point cell) {
  first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
  last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
}

std::expected<Camp, Diagnostic> Camp::pitch(const Draft& draft, const Script& script, const Experiment& experiment) {
  const auto refusal = [](Text why) { return std::unexpected(Diagnostic{.message = std::move(why)}); };
  if (experiment.team.empty() || experiment.budget == 0) return refusal(say("a draft needs a team and a budget"));
  const auto types = entrants_of(script, experiment.duels);
  if (!types) return refusal(types.error());
  const auto battle = battle_of(script);
  if (!battle) return std::unexpected(draft.traced(battle.error()));
  if (const auto problem = check_team(*battle, experiment.team)) return refusal(*problem);

  Camp camp;
  camp.team_ = experiment.team;
  camp.budget_ = experiment.budget;
  const TeamIndex team = battle->teams.find(camp.team_);
  const uint32_t own = team == kNoTeam ? 0 : battle->teams.living(team);
  camp.most_units_ = battle->living - own;
  if (battle->squads()) camp.squads_ = std::clamp(std::max(own, battle->living - own), kLeastSquads, kMostSquads);
  Zone enemy;
  battle->for_each_living([&](UnitIndex unit) {
    if (battle->units[unit].team != team) enemy.take_in(as_point(battle->units[unit].cell));
  });
  if (enemy.last.x < 0) return refusal(say("a draft needs an enemy, and the scenario places none"));
  Zone& home = camp.home_ = camp.dismiss(draft, script, *battle);
  if (home.last.x < 0) {
    for (const Point corner : {enemy.first, enemy.last}) {
      home.take_in({battle->board.width() - 1 - corner.x, battle->board.height() - 1 - corner.y});
    }
  }
  camp.enlist(*types, *battle, enemy);
  if (!camp.recruits_.empty()) return camp;
  return refusal(camp.homeless_.empty()
                     ? say("a budget of {0} buys none of these types", camp.budget_)
                     : say("there is no room near {0} for all that a budget of {1} buys: lower it, or widen the map",
                           team_name(camp.team_), camp.budget_));
}

Zone Camp::dismiss(const Draft& draft, const Script& script, const Battle& battle) {
  const std::set<TypeIndex> needed = types_of_goals(battle, battle.teams.find(team_));
  Zone home;
  if (script.ruleset == Ruleset::kSkirmish) manner_ = " order=advance";
  for (const Statement& statement : script.statements) {
    const uint32_t origin = draft.lines()[statement.line - 1].origin;
    const std::optional<Placement> placed = placement_of(statement.command);
    if (dismissed_.empty() || is<command::Paint, command::Row, command::Patches>(statement.command)) place_ = origin;
    if (!placed) continue;
    const Settings plain;
    const Settings& settings = placed->settings != nullptr ? *placed->settings : plain;
    if (settings.team.value_or(placed->id ? std::to_string(*placed->id) : "") != team_) continue;
    if (const auto* scatter = std::get_if<command::Scatter>(&statement.command)) {
      home.take_in(as_point(scatter->first));
      home.take_in(as_point(scatter->last));
    } else {
      const auto* spawn = std::get_if<command::Spawn>(&statement.command);
      home.take_in(spawn != nullptr ? spawn->at : std::get<command::ClassicSpawn>(statement.command).at);
    }
    if (const UnitType& type = script.catalog->types[placed->type]; type.cost == 0 || needed.contains(placed->type)) {
      most_units_ += placed->count;
      if (std::ranges::count(kept_, type.name) == 0) kept_.push_back(type.name);
      continue;
    }
    if (settings.facing && manner_.empty()) manner_ = " facing=" + std::string(name_of(*settings.facing));
    dismissed_.insert(origin);
  }
  return home;
}

void Camp::enlist(const std::vector<Entrant>& types, const Battle& battle, Zone enemy) {
  std::map<Travel, Spreading> spreadings;
  uint64_t most = 0;
  for (const Entrant& type : types) {
    if (std::ranges::count(kept_, type.name) != 0) continue;
    if (type.cost == 0 || type.cost > budget_) {
      unaffordable_.push_back(type.name);
      continue;
    }
    Spreading& spreading =
        spreadings.try_emplace(type.travel, battle, battle.teams.find(team_), type.travel, home_, enemy).first->second;
    const uint64_t count = squads() ? squads_ : budget_ / type.cost;
    if (count > kMostDraftedUnits || spreading.reach(room_for(count)) < count) {
      homeless_.push_back(type.name);
      continue;
    }
    most = std::max(most, count);
    recruits_.push_back(type);
  }
  // Those who travel otherwise may take some of the same cells.
  for (auto& [travel, spreading] : spreadings) {
    spreading.reach(room_for(most));
    zones_.at(std::to_underlying(travel)) = spreading.zones();
  }
  most_units_ += most;
}

void Camp::muster(Draft& draft, const Armies& army) const {
  uint64_t spare = squads_ - std::min<uint64_t>(army.size(), squads_);
  uint64_t money = cost_of(army, recruits_);
  uint64_t size = squads_;
  for (const Lot& lot : army) size += squads() ? 0 : lot.count;
  // Flyers come last, as any cell will do for them.
  std::multimap<Travel, Lot> lots;
  for (const Lot& lot : army) lots.emplace(recruits_[lot.type].travel, lot);
  for (const auto& [travel, lot] : lots) {
    const Entrant& type = recruits_[lot.type];
    const std::map<uint64_t, Zone>& zones = zones_.at(std::to_underlying(travel));
    const auto scatter = [&](uint64_t units, uint64_t members) {
      const auto [first, last] = zones.lower_bound(std::min(room_for(size), zones.rbegin()->first))->second;
      if (units == 0) return;
      draft.insert_after(
          place_, fmt::format("SCATTER {} {} {} {} {} {} team={}{}{}", type.name, units, first.x, first.y, last.x,
                              last.y, team_, squads() ? " count=" + std::to_string(members) : "", manner_));
    };
    // Each type has a squad, and the other squads go by what is spent.
    const uint64_t spent = uint64_t{lot.count} * type.cost;
    const uint64_t more = std::min<uint64_t>(((spare * spent) + (money / 2)) / money, lot.count - 1);
    const uint64_t units = squads() ? 1 + more : lot.count;
    spare -= more;
    money -= spent;
    scatter(lot.count % units, (lot.count / units) + 1);
    scatter(units - (lot.count % units), lot.count / units);
  }
  renumber(draft, parse(draft.text()), {}, dismissed_);
}

std::vector<Text> Camp::terms() const {
  const auto [first, last] = home_;
  std::vector<Text> terms{squads()
                              ? say("{0} spends up to {1}, on at most {2} squads.", team_name(team_), budget_, squads_)
                              : say("{0} spends up to {1}.", team_name(team_), budget_),
                          say("Its army is scattered from {0} to {1}, or as much more widely as it needs.",
                              cell_name(first), cell_name(last))};
  if (!kept_.empty()) terms.push_back(say("It keeps, for nothing: {0}.", listed(kept_)));
  if (!unaffordable_.empty())
    terms.push_back(say("Left out, with no cost or too high a one: {0}.", listed(unaffordable_)));
  if (!homeless_.empty()) terms.push_back(say("Left out, with too little ground to stand on: {0}.", listed(homeless_)));
  return terms;
}

}  // namespace sandtable::experiments
