#include "core/history/preview.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/script/apply.hpp"

namespace sandtable {
namespace {

// One way that the commands can go.
class Trial final : public EventSink {
 public:
  Trial(Battle start, std::span<const Command> commands, Dice dice, const Fall* fall)
      : EventSink(true), battle(std::move(start)), fall_(fall) {
    Play play(battle, this, dice);
    for (const Command& command : commands) {
      refusal = apply(play, command);
      if (refusal) break;
    }
  }

  void on_event(const Battle& played, const Event& event) override {
    records.push_back(record_of(played, event));
    if (event.kind == EventKind::kDodged && fall_ != nullptr && fall_->used > 0) dodges.push_back(fall_->used - 1);
  }

  Battle battle;
  std::vector<Record> records;
  std::vector<size_t> dodges;  // the rolls that let a target dodge
  Refusal refusal;

 private:
  const Fall* fall_;
};

void widen(Bounds& bounds, uint32_t value) { bounds = {std::min(bounds.least, value), std::max(bounds.most, value)}; }

uint32_t amount_of(const Event& event) {
  return event.kind == EventKind::kSquadStruck ? event.strike.killed : event.amount;
}

// Gathers trials into the bounds and odds of a preview.
class Summary {
 public:
  Summary(const Battle& start, const Trial& told) : start_(&start) {
    for_each_keyed(told, [&](const Key& key, const Record& record) {
      const uint32_t amount = amount_of(record.event);
      places_[key] = preview_.steps.size();
      preview_.steps.push_back({record, {amount, amount}, {record.event.after, record.event.after}, 0});
    });
    add(told, 0);
  }

  void add(const Trial& trial, double odds) {
    for_each_keyed(trial, [&](const Key& key, const Record& record) {
      mention(record.event.actor, record.actor, trial);
      mention(record.event.target, record.target, trial);
      const auto place = places_.find(key);
      if (place == places_.end()) return;
      Preview::Step& step = preview_.steps[place->second];
      widen(step.amount, amount_of(record.event));
      widen(step.after, record.event.after);
      step.odds += odds;
    });
    for (Preview::Fate& fate : preview_.fates) {
      const uint32_t hp = hp_of(trial.battle, fate.unit);
      widen(fate.after, hp);
      if (hp == 0 && fate.unit < trial.battle.units.size()) fate.death_odds += odds;
    }
    total_ += odds;
    ++trials_;
  }

  Preview finish(bool certain, bool exhaustive) && {
    for (Preview::Step& step : preview_.steps) step.odds /= total_;
    for (Preview::Fate& fate : preview_.fates) fate.death_odds /= total_;
    preview_.certain = certain;
    preview_.exhaustive = exhaustive;
    return std::move(preview_);
  }

 private:
  // Tells the same step in different trials: what it is, and how many like it came before.
  using Likeness = std::tuple<EventKind, UnitIndex, UnitIndex, Origin, uint16_t, Factor::Kind>;
  using Key = std::pair<Likeness, uint32_t>;

  template <typename Visit>
  static void for_each_keyed(const Trial& trial, Visit visit) {
    std::map<Likeness, uint32_t> seen;
    for (const Record& record : trial.records) {
      const Event& event = record.event;
      const Likeness likeness{event.kind, event.actor, event.target, event.origin, event.source, event.factor.kind};
      visit(Key{likeness, seen[likeness]++}, record);
    }
  }

  static uint32_t hp_of(const Battle& battle, UnitIndex unit) {
    return unit < battle.units.size() ? battle.units[unit].hp() : 0;
  }

  void mention(UnitIndex unit, const Party& party, const Trial& trial) {
    if (unit == kNobody || !mentioned_.insert(unit).second) return;
    const uint32_t before = hp_of(*start_, unit);
    // In any earlier trial it was left alone.
    const uint32_t after = trials_ == 0 ? hp_of(trial.battle, unit) : before;
    preview_.fates.push_back({unit, party, before, {after, after}, 0});
  }

  const Battle* start_;
  Preview preview_;
  std::map<Key, size_t> places_;
  std::set<UnitIndex> mentioned_;
  double total_ = 0;
  size_t trials_ = 0;
};

bool turn_over(Fall& fall, bool extremes_only) {
  if (!fall.turn_over()) return false;
  if (extremes_only) fall.rolls.back().face = fall.rolls.back().faces - 1;
  return true;
}

class Previewer {
 public:
  Previewer(const Battle& battle, std::span<const Command> commands) : battle_(&battle), commands_(commands) {
    // Each trial copies the battle.
    constexpr int64_t kUnitsCopied = 400'000;
    constexpr int64_t kCellsLikeAUnit = 64;
    const int64_t size = std::ssize(battle.units) + battle.board.width() * battle.board.height() / kCellsLikeAUnit;
    budget_ = std::clamp<int64_t>(kUnitsCopied / (size + 1), 4, 4096);
  }

  [[nodiscard]] Preview run() const {
    Fall fall;
    const Trial told = steer(fall, [](const Fall::Roll& roll) { return roll.faces / 2; });
    if (told.refusal) return {.refusal = told.refusal};

    Summary exact(*battle_, told);
    if (fall.rolls.empty()) {
      exact.add(told, 1);
      return std::move(exact).finish(true, true);
    }
    double ways = 1;
    for (const Fall::Roll& roll : fall.rolls) ways *= roll.faces;
    if (ways <= static_cast<double>(budget_) && enumerate(exact, false)) return std::move(exact).finish(false, true);
    return estimate(told);
  }

 private:
  Trial attempt(Fall& fall) const {
    fall.used = 0;
    return {*battle_, commands_, Dice::loaded(fall), &fall};
  }

  // Plays with each roll as `face_for` wants it, and nobody dodging. A changed roll may change which ones follow.
  Trial steer(Fall& fall, uint32_t (*face_for)(const Fall::Roll&)) const {
    Trial trial = attempt(fall);
    for (size_t at = 0; at < fall.rolls.size() && std::cmp_less(at, budget_); ++at) {
      const auto play_with = [&](uint32_t face) {
        fall.rolls.resize(at + 1);
        fall.rolls[at].face = face;
        trial = attempt(fall);
      };
      play_with(face_for(fall.rolls[at]));
      if (fall.rolls[at].percent != 0 && std::ranges::count(trial.dodges, at) != 0) play_with(0);
    }
    return trial;
  }

  // Tells whether the budget was enough.
  bool enumerate(Summary& summary, bool extremes_only) const {
    Fall fall;
    for (int64_t trials = 0; trials < budget_; ++trials) {
      const Trial trial = attempt(fall);
      summary.add(trial, extremes_only ? 0 : fall.odds());
      if (!turn_over(fall, extremes_only)) return true;
    }
    return false;
  }

  [[nodiscard]] Preview estimate(const Trial& told) const {
    Summary summary(*battle_, told);
    if (!enumerate(summary, true)) {
      Fall fall;
      summary.add(steer(fall, [](const Fall::Roll& roll) { return roll.faces - 1; }), 0);
    }
    Random own_dice(std::numeric_limits<uint64_t>::max());
    for (int64_t trials = 0; trials < budget_ / 4; ++trials) {
      summary.add({*battle_, commands_, Dice::real(own_dice), nullptr}, 1);
    }
    return std::move(summary).finish(false, false);
  }

  const Battle* battle_;
  std::span<const Command> commands_;
  int64_t budget_ = 0;  // of trials
};

}  // namespace

Preview preview(const Battle& battle, std::span<const Command> commands) { return Previewer(battle, commands).run(); }

}  // namespace sandtable
