#include "core/words/sentences.hpp"

#include "core/words/breakdown.hpp"
#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

// A record with its names at hand. Units stay the subjects of their clauses wherever a translation could not inflect
// them.
class Teller {
 public:
  Teller(const Battle& battle, const Record& record)
      : battle_(battle), catalog_(*battle.catalog), record_(record), event_(record.event) {}

  [[nodiscard]] Text for_log() const {
    switch (event_.kind) {
      case EventKind::kMapCreated:
        return say("the map is {0} by {1}", event_.to.x, event_.to.y);
      case EventKind::kSpawned:
        return event_.target == kNobody ? say("{0} enters at {1}", actor(), to())
                                        : say("{0} summons {1} at {2}", target(), actor(), to());
      case EventKind::kEdited:
        return say("{0} is edited", actor());
      case EventKind::kRemoved:
        return say("{0} is taken off the board", actor());
      case EventKind::kMarchStarted:
        return say("{0} sets out for {1}", actor(), to());
      case EventKind::kMarchEnded:
        return say("{0} arrives at {1}", actor(), to());
      case EventKind::kMoved:
        return event_.target == kNobody ? say("{0} moves to {1}", actor(), to())
                                        : say("{0} is pushed to {1}", actor(), to());
      case EventKind::kBumped:
        return say("{0} and {1} collide", actor(), target());
      case EventKind::kStatSet:
        return say("{0} now has {1} {2}", target(), stat(), stressed(event_.after));
      case EventKind::kFaced:
        return say("{0} turns to face {1}", actor(), facing());
      case EventKind::kAbilityUsed:
        return use();
      case EventKind::kDamaged:
        return event_.after == 0 ? blow() : say("{0}, leaving {1} HP", blow(), event_.after);
      case EventKind::kHealed:
        return event_.amount == 0 ? say("{0} is already at full health", target())
                                  : say("{0} heals {1} by {2}, to {3} HP", source(), target(), amount(), event_.after);
      case EventKind::kRecharged:
        return say("{0} regains {1} mana and has {2}", target(), amount(), event_.after);
      case EventKind::kDodged:
        return say("{0} attacks, but {1} dodges", actor(), target());
      case EventKind::kFailed:
        return say("{0} tries {1}, and it fails", actor(), source());
      case EventKind::kUnaffected:
        return say("{0} has no effect on {1}", source(), target());
      case EventKind::kStateGained:
        return state_gained();
      case EventKind::kStateLost:
        return state_lost();
      case EventKind::kTypeChanged:
        return say("{0} becomes {1}", former_target(), new_type());
      case EventKind::kTeamChanged:
        return say("{0} joins {1}", target(), team_name(battle_, event_.after));
      case EventKind::kWatched:
        return say("{0} now watches {1}", actor(), target());
      case EventKind::kSquadStruck:
        return Text::joined({strike(), explain(event_.strike)}, ": ");
      case EventKind::kDied:
        return battle_.fields_designs() ? say("{0} is wiped out", actor()) : say("{0} dies", actor());
      case EventKind::kFizzled:
        return fizzle();
      case EventKind::kFactor:
        return {};
    }
    std::unreachable();
  }

  [[nodiscard]] Text for_actor() const {
    switch (event_.kind) {
      case EventKind::kSpawned:
        return say("Entered at {0}", to());
      case EventKind::kEdited:
        return say("Edited");
      case EventKind::kMarchStarted:
        return say("Set out for {0}", to());
      case EventKind::kMarchEnded:
        return say("Arrived at {0}", to());
      case EventKind::kMoved:
        return event_.target == kNobody ? say("Moved to {0}", to()) : say("Pushed to {0}", to());
      case EventKind::kBumped:
        return say("Collided with {0}", target());
      case EventKind::kFaced:
        return say("Turned {0}", facing());
      case EventKind::kAbilityUsed:
        return say("Used {0}", source());
      case EventKind::kDamaged:
        return event_.origin == Origin::kCounterattack ? say("Countered {0} for {1}", target(), amount())
                                                       : say("Hit {0} for {1}", target(), amount());
      case EventKind::kHealed:
        return say("Healed {0} by {1}", target(), amount());
      case EventKind::kDodged:
        return say("Missed {0}", target());
      case EventKind::kFailed:
        return say("{0} failed", source());
      case EventKind::kWatched:
        return say("Began to watch {0}", target());
      case EventKind::kSquadStruck:
        return say("Killed {0} of {1}", stressed(event_.strike.killed), target());
      case EventKind::kDied:
        return say("Died");
      default:
        return {};
    }
  }

  [[nodiscard]] Text for_target() const {
    switch (event_.kind) {
      case EventKind::kSpawned:
        return say("Summoned {0}", actor());
      case EventKind::kDamaged:
        if (event_.origin == Origin::kMelee) return say("Hit by {0}", actor());
        if (event_.origin == Origin::kShot) return say("Shot by {0}", actor());
        return event_.origin == Origin::kCounterattack ? say("Countered by {0}", actor()) : source_and_actor();
      case EventKind::kHealed:
        return source_and_actor();
      case EventKind::kRecharged:
        return say("Regained {0} mana", amount());
      case EventKind::kStatSet:
        return Text::joined({stat().capitalised(), as_text(event_.after)}, " ");
      case EventKind::kBumped:
        return say("Collided with {0}", actor());
      case EventKind::kDodged:
        return say("Dodged {0}", actor());
      case EventKind::kUnaffected:
        return say("Shrugged off {0}", source());
      case EventKind::kStateGained:
        return say("Gained {0}", display_name(state()));
      case EventKind::kStateLost:
        return say("Lost {0}", display_name(state()));
      case EventKind::kTypeChanged:
        return say("Became {0}", new_type());
      case EventKind::kTeamChanged:
        return say("Joined {0}", team_name(battle_, event_.after));
      case EventKind::kWatched:
        return say("Watched by {0}", actor());
      case EventKind::kSquadStruck:
        return say("Struck in the {0} by {1}", side_name(event_.strike.side), actor());
      case EventKind::kDied:
        return event_.actor == event_.target ? say("Died") : say("Killed {0}", actor());
      default:
        return {};
    }
  }

 private:
  [[nodiscard]] Text actor() const { return unit_name(catalog_, record_.actor); }
  [[nodiscard]] Text target() const { return unit_name(catalog_, record_.target); }
  [[nodiscard]] Text to() const { return cell_name(event_.to); }
  [[nodiscard]] Text amount() const { return stressed(event_.amount); }
  [[nodiscard]] Text stat() const { return stat_name(catalog_, static_cast<Stat>(event_.amount)); }
  [[nodiscard]] Text facing() const { return direction_name(static_cast<Direction>(event_.amount)); }
  [[nodiscard]] Text new_type() const { return one_of_type(catalog_.types[static_cast<TypeIndex>(event_.after)]); }
  [[nodiscard]] const Trait& state() const { return catalog_.traits[static_cast<TraitIndex>(event_.amount)]; }
  [[nodiscard]] bool on_another() const {
    return event_.target != kNobody && event_.actor != kNobody && event_.target != event_.actor;
  }

  [[nodiscard]] Text source() const { return source_name(catalog_, event_); }
  [[nodiscard]] Text source_and_actor() const {
    return on_another() ? say("{0} from {1}", source(), actor()) : source();
  }

  [[nodiscard]] Text former_target() const {
    Party before = record_.target;
    before.type = static_cast<TypeIndex>(event_.before);
    return unit_name(catalog_, before);
  }

  [[nodiscard]] Text use() const {
    Text clause = event_.origin == Origin::kSpell ? say("{0} casts {1}", actor(), source())
                                                  : say("{0} uses {1}", actor(), source());
    if (on_another()) {
      clause = say("{0} on {1}", clause, target());
    } else if (event_.to != as_point(record_.actor.cell)) {
      clause = say("{0} at {1}", clause, to());
    }
    return event_.amount == 0 ? clause : say("{0}, spending {1} mana", clause, event_.amount);
  }

  [[nodiscard]] Text blow() const {
    switch (event_.origin) {
      case Origin::kMelee:
        return say("{0} hits {1} for {2}", actor(), target(), amount());
      case Origin::kShot:
        return say("{0} shoots {1} for {2}", actor(), target(), amount());
      case Origin::kCounterattack:
        return say("{0} strikes back at {1} for {2}", actor(), target(), amount());
      default:
        return say("{0} takes {1} damage from {2}", target(), amount(), source());
    }
  }

  [[nodiscard]] Text state_gained() const {
    if (state().kind == DefinitionKind::kForm) return say("{0} takes the form of {1}", target(), one_of_type(state()));
    if (state().kind == DefinitionKind::kMount) return say("{0} mounts {1}", target(), one_of_type(state()));
    return say("{0} is now {1}", target(), display_name(state()));
  }

  [[nodiscard]] Text state_lost() const {
    if (state().kind == DefinitionKind::kForm) return say("{0} leaves the form of {1}", target(), one_of_type(state()));
    if (state().kind == DefinitionKind::kMount) return say("{0} dismounts", target());
    return say("{0} is no longer {1}", target(), display_name(state()));
  }

  [[nodiscard]] Text strike() const {
    if (event_.strike.answer) return say("{0} answers {1}", actor(), target());
    switch (event_.strike.weapon) {
      case Weapon::kMelee:
        return say("{0} strikes {1}", actor(), target());
      case Weapon::kThrow:
        return say("{0} throws at {1}", actor(), target());
      case Weapon::kShoot:
        return say("{0} shoots at {1}", actor(), target());
    }
    std::unreachable();
  }

  [[nodiscard]] Text fizzle() const {
    switch (static_cast<Fizzle>(event_.amount)) {
      case Fizzle::kTriggerDepth:
        return say("a chain of triggers went {0} deep, and the rest fizzled", limits::kTriggerDepth);
      case Fizzle::kTriggerCount:
        return say("one action set off {0} triggers, and the rest fizzled", limits::kTriggersPerAction);
      case Fizzle::kNoWay:
        return say("a march was given up: no way leads to its goal");
      case Fizzle::kUnitLimit:
        return say("a summons fizzled: the battle has no room for more units");
    }
    std::unreachable();
  }

  const Battle& battle_;
  const Catalog& catalog_;
  const Record& record_;
  const Event& event_;
};

}  // namespace

Text sentence(const Battle& battle, const Record& record) { return as_sentences({Teller(battle, record).for_log()}); }

Text history_entry(const Battle& battle, const Record& record, UnitId unit) {
  const Teller teller(battle, record);
  if (record.event.target != kNobody && record.target.id == unit) {
    if (Text entry = teller.for_target(); !entry.empty()) return entry;
  }
  return record.event.actor != kNobody && record.actor.id == unit ? teller.for_actor() : Text();
}

}  // namespace sandtable
