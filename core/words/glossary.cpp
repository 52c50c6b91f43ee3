#include "core/words/glossary.hpp"

#include "core/words/names.hpp"

namespace sandtable {

Text describe(Ruleset ruleset) {
  switch (ruleset) {
    case Ruleset::kSkirmish:
      return say("Every unit acts by itself each tick, in the order of creation.");
    case Ruleset::kArmy:
      return say("Teams take turns. Each unit may move, then attack or use an ability.");
    case Ruleset::kSquads:
      return say("Teams of squads take turns. Numbers, armour and facing decide each strike.");
  }
  std::unreachable();
}

Text describe(Rule rule) {
  switch (rule) {
    case Rule::kDistance:
      return say("Whether a range covers a square (chebyshev) or a circle (euclidean).");
    case Rule::kDamageSpread:
      return say("Damage varies at random by up to this many percent either way.");
    case Rule::kPatience:
      return say("The battle is a stalemate after this many rounds with no progress.");
    case Rule::kTickLimit:
      return say("The battle stops at this tick.");
    case Rule::kTargetLock:
      return say("In a skirmish, a unit keeps to its last target for as long as it can hit it.");
    case Rule::kDeadAct:
      return say("The dead block their cells until the tick ends, and in a skirmish still act in it.");
    case Rule::kCounterattack:
      return say(
          "The percentage of its strength with which a survivor of melee strikes back. With full, any target answers "
          "with its own attack.");
    case Rule::kSteps:
      return say("Whether units step in 8 directions, or in 4 with no diagonals.");
    case Rule::kManaRegen:
      return say("The mana that each unit regains as its turn starts.");
    case Rule::kInfectionConverts:
      return say("An infected enemy joins the team that infected it.");
    case Rule::kPierceLimit:
      return say("A strike kills nobody if the defence is over this many times its lethality.");
    case Rule::kTurnOrder:
      return say("With reversed, the last team, or in a skirmish the last unit, goes first.");
    case Rule::kArcherOrder:
      return say("SPAWN_ARCHER ends with agility, strength, range (late), or strength, range, agility (early).");
    case Rule::kEdges:
      return say("With inclusive, the map has one more column and row than CREATE_MAP says.");
    case Rule::kMarchOutside:
      return say("A march to a cell off the map is an error, or heads for the nearest cell.");
    case Rule::kEffort:
      return say("How much the strategist thinks, as a percentage of the usual.");
  }
  std::unreachable();
}

Text describe(Controller who) {
  switch (who) {
    case Controller::kHuman:
      return say("Waits for a player's commands.");
    case Controller::kPassive:
      return say("Only answers and counterattacks.");
    case Controller::kHold:
      return say("Never moves, and attacks in melee when it can.");
    case Controller::kGreedy:
      return say("Closes in and takes the best immediate action.");
    case Controller::kTactician:
      return say("Looks ahead: focuses fire, flanks, kites and protects casters.");
    case Controller::kStrategist:
      return say("Plans the turn of its whole team, and expects a good reply.");
  }
  std::unreachable();
}

Text describe_level(Controller who) {
  return who < Controller::kGreedy ? describe(who) : Text::joined({display_name(who), describe(who)}, ". ");
}

Text describe(Stat stat) {
  switch (stat) {
    case Stat::kHp:
      return say("Health. The unit dies at 0.");
    case Stat::kMaxHp:
      return say("No healing goes past this.");
    case Stat::kMana:
      return say("Pays for spells and some abilities.");
    case Stat::kMaxMana:
      return say("Mana never rises past this.");
    case Stat::kStrength:
      return say("The damage of a melee attack.");
    case Stat::kAgility:
      return say("The damage of a shot.");
    case Stat::kRange:
      return say("How far it shoots, in cells.");
    case Stat::kReach:
      return say("How far its melee reaches, in cells.");
    case Stat::kSpeed:
      return say("Cells that it moves in a turn, where teams take turns.");
    case Stat::kCount:
      return say("Members of the squad.");
    case Stat::kMeleeLethality:
    case Stat::kThrowLethality:
    case Stat::kShootLethality:
      return say("The force of one blow, which also decides what defence it can pierce.");
    case Stat::kMeleeFrequency:
    case Stat::kThrowFrequency:
    case Stat::kShootFrequency:
      return say("Blows for each member in one strike.");
    case Stat::kThrowRange:
    case Stat::kShootRange:
      return say("How far the weapon reaches, in cells.");
    case Stat::kAmmo:
      return say("Volleys left to throw.");
    case Stat::kNearFront:
    case Stat::kNearFlank:
    case Stat::kNearRear:
      return say("The melee damage that kills one member from this side.");
    case Stat::kFarFront:
    case Stat::kFarFlank:
    case Stat::kFarRear:
      return say("The thrown or shot damage that kills one member from this side.");
  }
  std::unreachable();
}

}  // namespace sandtable
