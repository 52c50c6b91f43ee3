#include "core/history/preview.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/odds/ways.hpp"
#include "core/rules/turns.hpp"
#include "core/script/apply.hpp"

namespace sandtable {
namespace {

// One way that the commands can go.
class Trial final : public EventSink, public Milestones {
 public:
  struct Note {
    Record record;
    uint32_t milestones = 0;  // passed before it
    size_t rolls = 0;         // made before it, by loaded dice
  };

  Trial(const Battle& start, std::span<const Command> commands, Dice dice) : Trial(start, nullptr, nullptr) {
    play(commands, dice);
  }
  Trial(const Battle& start, std::span<const Command> commands, Fall& fall) : Trial(start, &fall, nullptr) {
    fall.used = 0;
    play(commands, Dice::loaded(fall));
  }
  Trial(const Battle& start, std::span<const Command> commands, odds::Ways& ways) : Trial(start, nullptr, &ways) {
    play(commands, ways.dice());
  }

  void on_event(const Battle& played, const Event& event) override {
    notes.push_back({record_of(played, event), milestones_, fall_ != nullptr ? fall_->used : 0});
  }

  void reach(std::span<const uint32_t> progress) override {
    ++milestones_;
    if (fall_ != nullptr) rolls_at_milestones.push_back(fall_->used);
    if (ways_ != nullptr) ways_->reach(progress);
  }

  [[nodiscard]] uint32_t milestones() const { return milestones_; }

  // How many things failed, or were dodged, right after this roll.
  [[nodiscard]] auto misses_after(size_t roll) const {
    return std::ranges::count_if(notes, [&](const Note& note) {
      const EventKind kind = note.record.event.kind;
      return note.rolls == roll + 1 && (kind == EventKind::kFailed || kind == EventKind::kDodged);
    });
  }

  Battle battle;
  std::vector<Note> notes;
  std::vector<size_t> rolls_at_milestones;
  Refusal refusal;

 private:
  Trial(Battle start, const Fall* fall, odds::Ways* ways)
      : EventSink(true), battle(std::move(start)), fall_(fall), ways_(ways) {}

  void play(std::span<const Command> commands, Dice dice) {
    Play play(battle, this, dice.telling(*this));
    if (ways_ != nullptr) ways_->watch(play);
    for (const Command& command : commands) {
      // Or else the order would be checked against the upkeep that the battle's own dice are about to give.
      if (is_move(command) && upkeep_pending(battle)) open_turn(play);
      refusal = apply(play, command);
      if (refusal) break;
    }
  }

  const Fall* fall_;
  odds::Ways* ways_;
  uint32_t milestones_ = 0;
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
    add(told, {.odds = 0});
  }

  void add(const Trial& trial, odds::Ways::Run run) {
    for_each_keyed(trial, [&](const Key& key, const Record& record) {
      if (run.whole()) {
        mention(record.event.actor, record.actor, trial);
        mention(record.event.target, record.target, trial);
      }
      const uint32_t milestones = std::get<0>(key.first);
      const auto place = places_.find(key);
      if (place == places_.end() || milestones < run.from || milestones >= run.until) return;
      Preview::Step& step = preview_.steps[place->second];
      widen(step.amount, amount_of(record.event));
      widen(step.after, record.event.after);
      step.odds += run.odds;
    });
    if (!run.whole()) return;
    for (Preview::Fate& fate : preview_.fates) {
      const uint32_t hp = hp_of(trial.battle, fate.unit);
      widen(fate.after, hp);
      if (hp == 0 && fate.unit < trial.battle.units.size()) fate.death_odds += run.odds;
      if (hp < fate.before) fate.harm_odds += run.odds;
    }
    total_ += run.odds;
    ++trials_;
  }

  Preview finish(bool certain, bool exhaustive) && {
    for (Preview::Step& step : preview_.steps) step.odds /= total_;
    for (Preview::Fate& fate : preview_.fates) {
      fate.death_odds /= total_;
      fate.harm_odds /= total_;
    }
    preview_.certain = certain;
    preview_.exhaustive = exhaustive;
    return std::move(preview_);
  }

 private:
  // Tells the same step in different trials: in which strike, what it is, and how many like it came before.
  using Likeness = std::tuple<uint32_t, EventKind, UnitIndex, UnitIndex, Origin, uint16_t, Factor::Kind>;
  using Key = std::pair<Likeness, uint32_t>;

  template <typename Visit>
  static void for_each_keyed(const Trial& trial, Visit visit) {
    std::map<Likeness, uint32_t> seen;
    for (const auto& [record, milestones, rolls] : trial.notes) {
      const Event& event = record.event;
      const Likeness likeness{milestones,   event.kind,   event.actor,      event.target,
                              event.origin, event.source, event.factor.kind};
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
    preview_.fates.push_back({unit, party, before, {after, after}});
  }

  const Battle* start_;
  Preview preview_;
  std::map<Key, size_t> places_;
  std::set<UnitIndex> mentioned_;
  double total_ = 0;
  size_t trials_ = 0;
};

// Of the strike that has the most.
double ways_within_a_strike(const Fall& fall, const Trial& trial) {
  double most = 1;
  double ways = 1;
  for (size_t at = 0; at < fall.rolls.size(); ++at) {
    ways = fall.rolls[at].faces * (std::ranges::binary_search(trial.rolls_at_milestones, at) ? 1 : ways);
    most = std::max(most, ways);
  }
  return most;
}

class Previewer {
 public:
  Previewer(const Battle& battle, std::span<const Command> commands) : battle_(&battle), commands_(commands) {
    // Each trial copies the battle.
    constexpr int64_t kUnitsCopied = 400'000;
    constexpr int64_t kCellsLikeAUnit = 64;
    const int64_t size = std::ssize(battle.units) + battle.board.width() * battle.board.height() / kCellsLikeAUnit;
    budget_ = std::clamp<int64_t>(kUnitsCopied / (size + 1), 4, 4096);
    stretched_budget_ = std::min<int64_t>(kUnitsCopied / (size + 1), 3 * budget_);
  }

  [[nodiscard]] Preview run() const {
    Fall fall;
    const Trial told = steer(fall, [](const Fall::Roll& roll) { return roll.typical; });
    if (told.refusal) return {.refusal = told.refusal};

    Summary exact(*battle_, told);
    if (fall.rolls.empty()) {
      exact.add(told, {});
      return std::move(exact).finish(true, true);
    }
    if (ways_within_a_strike(fall, told) <= static_cast<double>(budget_) && try_every_way(exact)) {
      return std::move(exact).finish(false, true);
    }
    return estimate(told);
  }

 private:
  // Plays with each roll as `face_for` wants it, or as near to that as does not miss. A changed roll may change which
  // ones follow.
  Trial steer(Fall& fall, uint32_t (*face_for)(const Fall::Roll&)) const {
    constexpr int64_t kFarthestFace = 100;
    Trial trial(*battle_, commands_, fall);
    int64_t left = budget_;
    for (size_t at = 0; at < fall.rolls.size() && left > 0; ++at) {
      const auto hits_with = [&](int64_t face) {
        if (face < 0 || face >= fall.rolls[at].faces) return false;
        fall.rolls.resize(at + 1);
        fall.rolls[at].face = static_cast<uint32_t>(face);
        trial = Trial(*battle_, commands_, fall);
        --left;
        return trial.misses_after(at) == 0;
      };
      const int64_t wanted = face_for(fall.rolls[at]);
      bool hit = hits_with(wanted);
      for (int64_t away = 1; !hit && away <= kFarthestFace && left > 0; ++away) {
        hit = hits_with(wanted + away) || hits_with(wanted - away);
      }
      if (!hit) hits_with(wanted);
    }
    return trial;
  }

  // These two tell whether the budget was enough.

  bool try_every_way(Summary& summary) const {
    odds::Ways ways;
    ways.begin();
    constexpr int64_t kFewStrikes = 120'000;
    int64_t strikes = 0;
    for (int64_t trials = 0; ways.more(); ++trials) {
      if (trials >= budget_ && (trials >= stretched_budget_ || strikes > kFewStrikes)) break;
      const Trial trial(*battle_, commands_, ways);
      strikes += trial.milestones();
      summary.add(trial, ways.end_run());
    }
    return !ways.more();
  }

  bool try_extremes(Summary& summary) const {
    Fall fall;
    for (int64_t trials = 0; trials < budget_ / 4; ++trials) {
      summary.add({*battle_, commands_, fall}, {.odds = 0});
      if (!fall.turn_over()) return true;
      fall.rolls.back().face = fall.rolls.back().faces - 1;
    }
    return false;
  }

  [[nodiscard]] Preview estimate(const Trial& told) const {
    Summary summary(*battle_, told);
    if (!try_extremes(summary)) {
      Fall fall;
      summary.add(steer(fall, [](const Fall::Roll& roll) { return roll.faces - 1; }), {.odds = 0});
    }
    Random own_dice(std::numeric_limits<uint64_t>::max());
    for (int64_t trials = 0; trials < budget_ / 4; ++trials) {
      summary.add({*battle_, commands_, Dice::real(own_dice)}, {});
    }
    return std::move(summary).finish(false, false);
  }

  const Battle* battle_;
  std::span<const Command> commands_;
  int64_t budget_ = 0;            // of trials
  int64_t stretched_budget_ = 0;  // for an exact answer, while the trials are short
};

}  // namespace

Preview preview(const Battle& battle, std::span<const Command> commands) { return Previewer(battle, commands).run(); }

}  // namespace sandtable
