#include "core/check/explanation.hpp"

#include <algorithm>
#include <span>

#include "core/rules/ending.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/skirmish.hpp"
#include "core/rules/targeting.hpp"
#include "core/words/goal_words.hpp"
#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable::checking {
namespace {

constexpr size_t kMostNamedTargets = 8;

Text logged_cell(int64_t x, int64_t y) {
  return Text::verbatim('(' + std::to_string(x) + ", " + std::to_string(y) + ')');
}

class Explainer {
 public:
  Explainer(const Comparison& comparison, const ForeignLog& log)
      : parting_(*comparison.parting),
        battle_(parting_.battle),
        unit_(parting_.unit),
        ours_(parting_.ours),
        shifts_(comparison.shifts),
        rest_(std::span(log.entries()).subspan(comparison.matched)) {}

  [[nodiscard]] Text sentence() const {
    if (is_same_blow()) return as_sentences({about_blow()});
    return as_sentences({say("{0}; {1}", our_side(), their_side())});
  }

 private:
  [[nodiscard]] const Entry& theirs() const { return rest_.front(); }
  [[nodiscard]] const Unit& actor() const { return battle_.units[unit_]; }
  [[nodiscard]] Text name(UnitIndex unit) const { return unit_name(battle_, unit); }
  [[nodiscard]] bool we(Deed deed) const { return ours_ && ours_->deed == deed; }

  [[nodiscard]] int64_t our_tick() const {
    return ours_ ? shifts_.counted(ours_->tick, ours_->is_command()) : shifts_.counted(battle_.now(), false);
  }

  // Their entry is of this unit's turn, or of this command.
  [[nodiscard]] bool is_in_step() const {
    if (rest_.empty() || (!ours_ && unit_ == kNobody)) return false;
    if (!ours_) return theirs().unit() == actor().id;
    const bool known = (ours_->is_command() ? shifts_.of_commands : shifts_.of_actions).has_value();
    return theirs().unit() == ours_->unit() && theirs().is_command() == ours_->is_command() &&
           (!known || theirs().tick == our_tick());
  }

  // Null for damage that is not the unit's own attack.
  [[nodiscard]] const Ability* our_attack() const {
    const Event& event = parting_.event;
    const bool own = we(Deed::kAttacked) && event.actor == unit_ && event.origin <= Origin::kShot;
    return own ? &battle_.catalog->abilities[event.source] : nullptr;
  }

  [[nodiscard]] bool reaches(const Ability& ability, UnitIndex target) const {
    return ring_of(battle_, unit_, ability).holds(battle_.rules.metric(), battle_.units[target].cell - actor().cell);
  }

  [[nodiscard]] int remoteness_of(UnitIndex target) const {
    return remoteness(battle_.rules.metric(), battle_.units[target].cell - actor().cell);
  }

  [[nodiscard]] int cells_to(UnitIndex target) const {
    return distance(battle_.rules.metric(), battle_.units[target].cell - actor().cell);
  }

  // Our side.

  [[nodiscard]] std::vector<UnitIndex> targets_of(const Ability& ability) const {
    std::vector<UnitIndex> targets;
    battle_.for_each_living([&](UnitIndex other) {
      if (other != unit_ && suits(battle_, unit_, ability, other) && reaches(ability, other)) targets.push_back(other);
    });
    return targets;
  }

  [[nodiscard]] bool keeps_to_target(const Ability& ability) const {
    return ability.lock && battle_.rules.on(Rule::kTargetLock) && actor().last_target == parting_.event.target;
  }

  [[nodiscard]] Text why_that_target(const Ability& ability, std::vector<UnitIndex> rivals) const {
    const UnitIndex target = parting_.event.target;
    std::erase(rivals, target);
    if (rivals.empty()) return say("its only target in range");
    if (keeps_to_target(ability)) return say("since it keeps to its last target");
    if (ability.pick == Pick::kWounded) return say("since it is the most wounded");
    const bool by_distance = ability.pick == Pick::kNearest;
    if (by_distance)
      std::erase_if(rivals, [&](UnitIndex other) { return remoteness_of(other) > remoteness_of(target); });
    if (rivals.empty()) return say("since it is nearest");
    std::erase_if(rivals, [&](UnitIndex other) { return battle_.units[other].hp() > battle_.units[target].hp(); });
    if (!rivals.empty()) return say("since it has the lowest id of its equals");
    return by_distance ? say("since it has the least HP of the nearest") : say("since it has the least HP");
  }

  [[nodiscard]] Text attack_words(const Ability& ability) const {
    const std::vector<UnitIndex> targets = targets_of(ability);
    const bool shot = parting_.event.origin == Origin::kShot;
    Text whom = as_text(ours_->target());
    Text why = why_that_target(ability, targets);
    if (ability.pick == Pick::kRandom && targets.size() > 1 && !keeps_to_target(ability)) {
      std::vector<Text> ids;
      for (const UnitIndex target : std::span(targets).first(std::min(targets.size(), kMostNamedTargets))) {
        ids.push_back(as_text(battle_.units[target].id));
      }
      if (ids.size() < targets.size()) ids.push_back(say("another in range"));
      whom = any_of(std::move(ids));
      why = say("at random");
    }
    return shot ? say("{0} shoots {1}, {2}", name(unit_), whom, why)
                : say("{0} strikes {1}, {2}", name(unit_), whom, why);
  }

  [[nodiscard]] Text step_words() const {
    const Text step = cell_name(parting_.event.to);
    if (!actor().marching) return say("{0} steps to {1}, toward the nearest enemy", name(unit_), step);
    return say("{0} has no target in range, and steps to {1}, straight toward {2}", name(unit_), step,
               cell_name(as_point(actor().goal)));
  }

  [[nodiscard]] Text wait_words() const {
    if (!actor().on_board) return say("{0} has been killed, and does nothing more", name(unit_));
    Dice dice = Dice::expected();
    const Intent intent = intent_of(battle_, unit_, dice);
    if (intent.kind == Intent::Kind::kWait) return say("{0} waits, with no target in range and no march", name(unit_));
    if (intent.kind != Intent::Kind::kBlocked) return say("{0} neither steps nor deals damage", name(unit_));
    const UnitIndex blocker = battle_.board.occupant(intent.step);
    const Text cell = cell_name(as_point(intent.step));
    return battle_.units[blocker].alive()
               ? say("{0} waits, since {1} stands on its next cell, {2}", name(unit_), name(blocker), cell)
               : say("{0} waits, since the dead {1} lies on its next cell, {2}, until the tick ends", name(unit_),
                     name(blocker), cell);
  }

  [[nodiscard]] Text command_words() const {
    const Entry::Values& values = ours_->values;
    const uint32_t line = parting_.line;
    if (we(Deed::kMapCreated))
      return say("line {0} of the scenario makes a map of {1}×{2}", line, values[0], values[1]);
    if (we(Deed::kSpawned)) {
      return say("line {0} of the scenario places {1} {2} at {3}", line, ours_->type, values[0],
                 cell_name(parting_.event.to));
    }
    return say("line {0} of the scenario starts the march of {1} at once, from {2} to {3}", line,
               name(parting_.event.actor), logged_cell(values[1], values[2]), cell_name(parting_.event.to));
  }

  [[nodiscard]] Text turn_words() const {
    if (!ours_) return wait_words();
    if (const Ability* ability = our_attack()) return attack_words(*ability);
    if (we(Deed::kMoved) && parting_.event.actor == unit_) return step_words();
    return say("the turn of {0} brings {1}", name(unit_), form_of(ours_->deed).name);
  }

  [[nodiscard]] Text our_side() const {
    if (parting_.line != 0 && ours_) return command_words();
    if (unit_ == kNobody) return over_words();
    const Event& event = parting_.event;
    if (we(Deed::kDied) && event.actor < battle_.units.size()) return say("{0} dies of this blow", name(event.actor));
    if (we(Deed::kMarchEnded) && event.actor == unit_) {
      return say("{0} has reached {1}, so its march ends in this tick", name(unit_), cell_name(event.to));
    }
    return ours_ && !actor().alive() ? say("the dead still act in the tick of their death, so {0}", turn_words())
                                     : turn_words();
  }

  [[nodiscard]] Text over_words() const {
    if (!battle_.over()) return say("nothing more happens in tick {0}", shifts_.counted(battle_.tick, false));
    if (battle_.outcome == Outcome::kVictory) return say("the battle is over, since no enemy is left");
    if (battle_.outcome == Outcome::kDraw) return say("the battle is over, since nobody is left");
    if (battle_.outcome == Outcome::kIdle) return say("the battle is over, since nobody can act");
    return say("the battle is over ({0})", describe_outcome(battle_));
  }

  // The same blow, with other numbers.

  [[nodiscard]] bool is_same_blow() const {
    return we(Deed::kAttacked) && is_in_step() && theirs().deed == Deed::kAttacked && !lacking_field() &&
           theirs().target() == ours_->target() && !theirs().says_the_same(*ours_) && our_attack() != nullptr;
  }

  [[nodiscard]] Text amount_words(int64_t damage) const {
    const bool agile = stat_of(battle_, unit_, Stat::kAgility) == damage && damage != 0;
    const bool strong = stat_of(battle_, unit_, Stat::kStrength) == damage;
    if (agile == strong) return as_text(damage);
    return agile ? say("its agility, {0}", damage) : say("its strength, {0}", damage);
  }

  [[nodiscard]] Text about_blow() const {
    const Event& event = parting_.event;
    if (theirs().damage() == ours_->damage()) {
      return say("{0} has {1} HP and takes {2}, which leaves {3}; yours logs {4}", name(event.target), event.before,
                 event.amount, event.after, theirs().target_hp());
    }
    if (theirs().damage() == event.before && event.after == 0) {
      return say("{0} deals {1}, and the log shows all of it; yours logs only the {2} HP that {3} had left",
                 name(unit_), amount_words(event.amount), event.before, name(event.target));
    }
    return event.origin == Origin::kShot ? say("the shot of {0} deals {1}; yours dealt {2}", name(unit_),
                                               amount_words(event.amount), amount_words(theirs().damage()))
                                         : say("the blow of {0} deals {1}; yours dealt {2}", name(unit_),
                                               amount_words(event.amount), amount_words(theirs().damage()));
  }

  // Their side.

  [[nodiscard]] std::optional<std::string_view> lacking_field() const {
    const auto absent = std::ranges::find(theirs().values, Entry::kAbsent);
    if (absent == theirs().values.end()) return {};
    return form_of(theirs().deed).fields[absent - theirs().values.begin()];
  }

  [[nodiscard]] Text lesser_target_words(const Ability& ability, UnitIndex target) const {
    const UnitIndex ours = parting_.event.target;
    const int cells = cells_to(target);
    const uint32_t hp = battle_.units[target].hp();
    if (keeps_to_target(ability)) return say("which is {0} {0|cell|cells} away and has {1} HP", cells, hp);
    if (ability.pick == Pick::kNearest && remoteness_of(target) > remoteness_of(ours)) {
      return cells == cells_to(ours) ? say("which is a little further")
                                     : say("which is {0} {0|cell|cells} away, against {1}", cells, cells_to(ours));
    }
    if (hp != battle_.units[ours].hp()) return say("which has {0} HP, against {1}", hp, battle_.units[ours].hp());
    return say("which has a higher id");
  }

  [[nodiscard]] Text their_target_words() const {
    const UnitIndex target = unit_with_id(battle_, theirs().target());
    if (target == kNobody) return say("which does not exist");
    if (target == unit_) return say("which is itself");
    if (!battle_.units[target].alive()) return say("which is already dead");
    if (battle_.units[target].team == actor().team) return say("which is its ally");
    const Ability* used = our_attack();
    if (used != nullptr && reaches(*used, target)) return lesser_target_words(*used, target);
    for (const AbilityIndex index : battle_.catalog->types[actor().type].abilities) {
      const Ability& ability = battle_.catalog->abilities[index];
      if (!ability.attack || !reaches(ability, target)) continue;
      if (!ability.engaged && enemy_adjacent(battle_, actor().cell, actor().team)) {
        return say("though it cannot shoot with an enemy next to it");
      }
      if (used == nullptr) return say("which is in its range");
      return ability.attack->melee ? say("which is adjacent, though a shot comes before a blow")
                                   : say("which takes a shot, though a blow comes first");
    }
    return say("which is {0} {0|cell|cells} away with a range of {1}", cells_to(target),
               striking_range(battle_, unit_));
  }

  [[nodiscard]] Text their_step_words() const {
    const int64_t x = theirs().values[1];
    const int64_t y = theirs().values[2];
    const Text step = say("yours stepped to {0}", logged_cell(x, y));
    if (x < 0 || y < 0 || x >= battle_.board.width() || y >= battle_.board.height())
      return say("{0}, off the map", step);
    const Cell cell = cell_at(static_cast<int>(x), static_cast<int>(y));
    const int away = king_steps(cell - actor().cell);
    if (away == 0) return say("{0}, where it already stands", step);
    if (away > 1) return say("{0}, which is {1} {1|cell|cells} away", step, away);
    const UnitIndex there = battle_.board.at(cell);
    return there == kNobody || !battle_.units[there].alive() ? step : say("{0}, where {1} stands", step, name(there));
  }

  [[nodiscard]] Text other_value_words() const {
    const Form& form = form_of(theirs().deed);
    const auto at = std::ranges::mismatch(theirs().values, ours_->values).in1 - theirs().values.begin();
    if (at == std::ssize(ours_->values)) return say("yours logs {0}={1}", kTypeField, theirs().type);
    return say("yours logs {0}={1}", form.fields[at], theirs().values[at]);
  }

  [[nodiscard]] std::optional<Text> their_turn_words() const {
    const Entry& entry = theirs();
    if (unit_ != kNobody && entry.unit() == actor().id && !we(Deed::kDied) && !we(Deed::kMarchEnded)) {
      if (!ours_ && !actor().on_board) return say("yours lets it act");
      if (entry.deed == Deed::kMoved) return their_step_words();
      if (entry.deed == Deed::kAttacked) return say("yours attacked {0}, {1}", entry.target(), their_target_words());
      if (entry.deed == Deed::kMarchEnded)
        return say("yours ends its march at {0}", logged_cell(entry.values[1], entry.values[2]));
    }
    return we(entry.deed) ? std::optional(other_value_words()) : std::nullopt;
  }

  // An entry that is wrong whatever ours is.
  [[nodiscard]] std::optional<Text> their_extra_words() const {
    const Entry& entry = theirs();
    if (entry.is_command() || entry.tick > our_tick()) return {};
    const UnitIndex unit = unit_with_id(battle_, entry.unit());
    if (unit == kNobody) return say("yours speaks of unit {0}, which does not exist", entry.unit());
    const Unit& other = battle_.units[unit];
    if (entry.deed == Deed::kDied) {
      if (ours_ && parting_.event.target == unit) return {};
      return other.alive() ? say("yours has {0} die with {1} HP left", name(unit), other.hp())
                           : say("yours logs the death of {0} again", name(unit));
    }
    if (!other.on_board) return say("yours lets the dead {0} act", name(unit));
    const bool played = unit_ != kNobody && (battle_.rules.on(Rule::kTurnOrder) ? unit > unit_ : unit < unit_);
    if (entry.tick == our_tick() && !played) return {};
    return say("yours logs {0} for {1}, whose turn is over", form_of(entry.deed).name, name(unit));
  }

  [[nodiscard]] Text their_delay_words() const {
    const auto later = std::ranges::find_if(rest_, [&](const Entry& entry) { return entry.says_the_same(*ours_); });
    if (later == rest_.end()) return say("yours leaves that out");
    if (later == rest_.begin()) return say("yours logs that in tick {0}", later->tick);
    const UnitIndex first = unit_with_id(battle_, theirs().unit());
    const bool acts = !ours_->is_command() && !theirs().is_command() && first != kNobody && first != unit_;
    if (acts && later->tick == theirs().tick && (we(Deed::kMoved) || we(Deed::kAttacked))) {
      return say("yours lets {0} act first, though units act in the order of their creation", name(first));
    }
    return say("yours logs that only on line {0}, in tick {1}", later->line, later->tick);
  }

  [[nodiscard]] Text their_side() const {
    if (rest_.empty()) return say("your log ends here");
    if (const auto field = lacking_field()) return say("your line has no number for {0}", *field);
    if (ours_ && theirs().says_the_same(*ours_)) return their_delay_words();
    if (const auto words = is_in_step() ? their_turn_words() : std::nullopt) return *words;
    if (const auto words = their_extra_words()) return *words;
    return ours_ ? their_delay_words() : say("yours goes on");
  }

  const Parting& parting_;
  const Battle& battle_;
  UnitIndex unit_;
  const std::optional<Entry>& ours_;
  Shifts shifts_;
  std::span<const Entry> rest_;  // of their log, from the entry that differs
};

}  // namespace

Text explain(const Comparison& comparison, const ForeignLog& log) {
  Text reason = Explainer(comparison, log).sentence();
  if (!comparison.gave_up) return reason;
  return say("{0} Your log may still be right: too many earlier choices left no line for all of them to be tried.",
             reason);
}

}  // namespace sandtable::checking
