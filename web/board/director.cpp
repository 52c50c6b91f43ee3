#include <algorithm>
#include <string>
#include <utility>

#include "core/public/battle.hpp"
#include "web/board/animation.hpp"
#include "web/board/routes.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {

// Gives each event its time and its flourishes.
class Animation::Director {
 public:
  Director(Animation& stage, const Battle& battle, const Routes& routes, double beat, double spacing)
      : stage_(stage),
        battle_(battle),
        routes_(routes),
        looks_(battle),
        beat_(beat),
        spacing_(spacing),
        deed_{.start = battle.turn_based() ? std::max(stage.now_, stage.deeds_end_) : stage.now_},
        landing_(deed_.start) {}

  static bool opens_deed(const Event& event) {
    const bool blow = event.kind == EventKind::kDamaged || event.kind == EventKind::kDodged;
    return event.kind == EventKind::kMoved || event.kind == EventKind::kAbilityUsed ||
           event.kind == EventKind::kSquadStruck || (blow && event.origin <= Origin::kCounterattack);
  }

  void direct(const Record& record) {
    const Event& event = record.event;
    if ((opens_deed(event) || misses(event)) && !continues_ability(event)) open_deed(record);
    switch (event.kind) {
      case EventKind::kSpawned:
        track(event.actor).arrival = {.start = landing_, .length = kMoment / 2};
        if (event.target != kNobody) add(Flourish::Kind::kRipple, record.actor, color::kMana);
        break;
      case EventKind::kDamaged:
      case EventKind::kSquadStruck:
        hurt(record);
        break;
      case EventKind::kHealed:
        if (event.amount == 0) break;
        track(event.target).wounds.push_back({.time = landing_, .hp_before = event.before});
        add(Flourish::Kind::kRipple, record.target, color::kHealth);
        label(record, "+" + std::to_string(event.amount), color::kHealth);
        break;
      case EventKind::kDodged:
        label(record, tr("miss"), color::kMuted);
        break;
      case EventKind::kFailed:
      case EventKind::kUnaffected:
        label(record, misses(event) ? tr("miss") : tr("no effect"), color::kMuted);
        break;
      case EventKind::kStateGained:
        label(record, "", color::kMana, battle_.catalog->traits[static_cast<TraitIndex>(event.amount)].icon);
        [[fallthrough]];
      case EventKind::kTypeChanged:
      case EventKind::kTeamChanged:
      case EventKind::kRecharged:
      case EventKind::kBumped:
        add(Flourish::Kind::kRipple, record.target, color::kMana);
        break;
      case EventKind::kDied:
        track(event.actor).death = {.start = landing_ + 0.1, .length = kMoment};
        break;
      default:
        break;
    }
  }

 private:
  struct Loss {
    size_t label = 0;  // among the flourishes
    int64_t sum = 0;
  };

  static constexpr double kMoment = 0.4;
  static constexpr double kLabelSeconds = 0.9;
  static constexpr size_t kMostFlourishes = 600;

  Track& track(UnitIndex unit) {
    Track& found = stage_.tracks_[unit];
    found.end = std::max({found.end, deed_.end(), landing_ + kMoment});
    return found;
  }

  // A failed roll of an attack, unless it may be that of a side effect.
  [[nodiscard]] bool misses(const Event& event) const {
    if (event.kind != EventKind::kFailed || event.origin > Origin::kCounterattack) return false;
    const Ability& attack = battle_.catalog->abilities[event.source];
    return std::ranges::none_of(attack.effects, [&](const Effect& effect) {
      return &effect != &attack.main_effect() && (effect.chance != 100 || effect.when.depends(kOnDice | kOnLets));
    });
  }

  // An attack that costs mana is announced first, and its blow belongs to the same deed.
  bool continues_ability(const Event& event) {
    const bool same =
        announced_ == event.actor && event.kind != EventKind::kMoved && event.kind != EventKind::kAbilityUsed;
    announced_ = event.kind == EventKind::kAbilityUsed ? event.actor : kNobody;
    return same;
  }

  void open_deed(const Record& record) {
    const Event& event = record.event;
    deed_ = {.start = deed_.start + (deed_.length > 0 ? spacing_ : 0), .length = beat_};
    stage_.deeds_end_ = std::max(stage_.deeds_end_, deed_.end());
    const bool at_cell = event.kind == EventKind::kMoved || event.target == kNobody;
    const ImVec2 from = centre_of(event.kind == EventKind::kMoved ? event.from : record.actor.cell);
    const ImVec2 to = centre_of(at_cell ? as_cell(event.to) : record.target.cell);
    const Color team = looks_[record.actor.team].bright;
    const bool melee = event.kind == EventKind::kSquadStruck
                           ? event.strike.weapon == Weapon::kMelee
                           : event.origin <= Origin::kCounterattack && battle_.catalog->abilities[event.source].melee();
    if (event.kind == EventKind::kMoved) {
      landing_ = deed_.end();
      const std::vector<ImVec2> corners = routes_.corners(record);
      track(event.actor).glides.push_back({.time = deed_, .from = from, .to = to, .corners = corners});
      const Interval shown{.start = deed_.start, .length = beat_ + kLabelSeconds};
      if (battle_.turn_based())
        add({.kind = Flourish::Kind::kTrail, .time = shown, .from = from, .to = to, .color = team, .corners = corners});
    } else if (melee) {
      landing_ = deed_.start + (beat_ / 2);
      track(event.actor).lunges.push_back({deed_, seat_or(event.actor, from), seat_or(event.target, to)});
    } else {
      landing_ = deed_.start + (beat_ * 0.8);
      const bool arrow = event.kind == EventKind::kSquadStruck || event.origin <= Origin::kCounterattack;
      const Interval flight{.start = deed_.start, .length = std::max(beat_ * 0.8, 0.1)};
      add({arrow ? Flourish::Kind::kArrow : Flourish::Kind::kOrb, flight, from, to, arrow ? team : tint_of(event)});
    }
  }

  // Squads that share a cell lunge from seat to seat.
  [[nodiscard]] ImVec2 seat_or(UnitIndex unit, ImVec2 place) const {
    return battle_.squads() && unit != kNobody ? seat_of(battle_, unit).place : place;
  }

  [[nodiscard]] Color tint_of(const Event& event) const {
    if (event.origin != Origin::kSpell) return color::kMana;
    return battle_.catalog->abilities[event.source].hostile ? rgb(0xFF9A4D) : color::kHealth;
  }

  void hurt(const Record& record) {
    const Event& event = record.event;
    const uint32_t amount = event.kind == EventKind::kSquadStruck ? event.strike.killed : event.amount;
    track(event.target).wounds.push_back({.time = landing_, .hp_before = event.before, .hurts = amount > 0});
    if (amount > 0) add(Flourish::Kind::kImpact, record.target, color::kDanger);
    const bool by_spell = event.kind == EventKind::kDamaged && event.origin == Origin::kSpell;
    // A skirmish's blows land together, so each victim shows their sum.
    const auto earlier = losses_.find(event.target);
    if (earlier != losses_.end()) {
      earlier->second.sum += amount;
      stage_.flourishes_[earlier->second.label].text = signed_figure(-earlier->second.sum);
      return;
    }
    const size_t place = stage_.flourishes_.size();
    label(record, signed_figure(-int64_t{amount}), amount > 0 ? color::kWhite : color::kMuted, by_spell ? "flame" : "");
    if (!battle_.turn_based() && stage_.flourishes_.size() > place)
      losses_[event.target] = {.label = place, .sum = amount};
  }

  void add(Flourish flourish) {
    if (stage_.flourishes_.size() < kMostFlourishes) stage_.flourishes_.push_back(std::move(flourish));
  }

  void add(Flourish::Kind kind, const Party& party, Color color) {
    add({.kind = kind, .time = {.start = landing_, .length = kMoment}, .to = centre_of(party.cell), .color = color});
  }

  void label(const Record& record, std::string text, Color color, std::string icon = {}) {
    constexpr double kApart = 0.28;
    if (record.event.target == kNobody || (text.empty() && icon.empty())) return;
    // Labels on one unit follow each other, and those that would come too late are left out.
    double& last = track(record.event.target).last_label;
    const double start = std::max(landing_, last + kApart);
    if (start > landing_ + (battle_.turn_based() ? kLabelSeconds : kApart)) return;
    last = start;
    add({.kind = Flourish::Kind::kLabel,
         .time = {.start = start, .length = battle_.turn_based() ? kLabelSeconds : 0.6},
         .to = seat_or(record.event.target, centre_of(record.target.cell)),
         .color = color,
         .text = std::move(text),
         .icon = std::move(icon)});
  }

  Animation& stage_;
  const Battle& battle_;
  const Routes& routes_;
  TeamLooks looks_;
  double beat_;
  double spacing_;
  Interval deed_;
  double landing_;
  UnitIndex announced_ = kNobody;
  std::unordered_map<UnitIndex, Loss> losses_;
};

void Animation::stage(const Battle& battle, std::span<const Record> records, const Rect& cells, double beat) {
  // However large a team is, its turn takes no longer than so many deeds.
  constexpr double kMostBeats = 12;
  const auto in_view = [&](const Record& record) {
    return (record.event.actor != kNobody && cells.Contains(centre_of(record.actor.cell))) ||
           (record.event.target != kNobody && cells.Contains(centre_of(record.target.cell)));
  };
  const auto deeds = std::ranges::count_if(
      records, [&](const Record& record) { return Director::opens_deed(record.event) && in_view(record); });
  const double spacing = battle.turn_based() ? beat * std::min(1.0, kMostBeats / static_cast<double>(deeds + 1)) : 0;
  Routes routes(battle, records);
  Director director(*this, battle, routes, beat, spacing);
  for (const Record& record : records) {
    if (in_view(record)) director.direct(record);
    routes.pass(record);
  }
}

}  // namespace sandtable::web
