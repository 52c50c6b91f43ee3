#include "core/words/vocabulary.hpp"

#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

std::vector<Term> ability_keys() {
  return {
      {"target", "enemy|ally|other|self|cell|empty", say("What it is aimed at.")},
      {"range", "distance", say("How far it reaches: a number, or a stat such as reach or range.")},
      {"min_range", "distance", say("The least distance at which it works.")},
      {"mana", "number", say("The mana that it costs.")},
      {"chance", "percent", say("How often it works.")},
      {"strikes", "number", say("How many times its chance and its effects are played.")},
      {"first", "on|off", say("Whether it strikes first even when it answers.")},
      {"cooldown", "number", say("For how many of its user's turns it cannot be used again.")},
      {"unless", "trait", say("It is refused on a target that has this.")},
      {"pick", "nearest|weakest|wounded|random", say("Whom a unit chooses in a skirmish.")},
      {"auto", "on|off", say("Whether units use it by themselves in a skirmish.")},
      {"lock", "on|off", say("Whether it follows RULE target_lock.")},
      {"engaged", "on|off", say("Whether it works with an enemy adjacent.")},
  };
}

Term travel_key() { return {"travel", "walk|sail|fly", say("How it gets about.")}; }

std::vector<Term> terrain_keys() {
  return {{"walk", "cost", say("What entering it costs on foot, or none.")},
          {"sail", "cost", say("What entering it costs a ship, or none.")},
          {"fly", "cost", say("What entering it costs a flyer, or none.")},
          {"sight", "on|off", say("Whether shots, throws and spells pass through it.")},
          {"letter", "letter", say("What ROW knows it by.")},
          {"look", "scenery", say("How it is drawn.")}};
}

std::vector<Term> own_keys(DefinitionKind kind) {
  std::vector<Term> keys;
  switch (kind) {
    case DefinitionKind::kUnit:
      return {{"can", "abilities", say("Its attacks, abilities and spells, by priority.")},
              {"has", "traits", say("Its traits.")},
              {"form", "name", say("What its natural form is called.")}};
    case DefinitionKind::kDesign:
      return {{"parts", "parts", say("What each member is made of.")}, {"has", "traits", say("Its traits.")}};
    case DefinitionKind::kAbility:
      keys = ability_keys();
      keys.push_back(
          {"attack", "melee|shot|off", say("Makes it an attack, which ATTACK uses and which can be dodged.")});
      return keys;
    case DefinitionKind::kSpell:
      keys = ability_keys();
      keys.push_back({"school", "school", say("Its school, such as battle or healing.")});
      return keys;
    case DefinitionKind::kStatus:
      return {{"turns", "number", say("How many of its bearer's turns it lasts.")},
              {"credit", "bearer|giver", say("Who counts as doing what its triggers do to the bearer.")}};
    case DefinitionKind::kStat:
      return {{"default", "number", say("What a unit has unless it is given another value.")}};
    case DefinitionKind::kPart:
      return {{"slot", "body|weapon|shield|armour|mount|crewed", say("What kind of part it is.")},
              {"hands", "number", say("The hands that a body has, or that another part takes.")},
              {"weight", "number", say("What it weighs.")},
              {"stake", "number", say("What greedy reckons its loss at, if not at its cost.")},
              {"capacity", "number", say("The weight that a body or a mount carries.")},
              {"machine", "on|off", say("Makes a body a war machine.")}};
    case DefinitionKind::kTerrain:
      return terrain_keys();
    default:
      return keys;
  }
}

}  // namespace

std::string example_of(const Term& term, const Catalog& catalog) {
  std::string example(term.example);
  const auto unit = std::ranges::find(catalog.types.items, DefinitionKind::kUnit, &UnitType::kind);
  if (const size_t at = example.find('@'); at != std::string::npos) example.replace(at, 1, unit->name);
  return example;
}

std::vector<Term> unit_keys() {
  return {
      {"team", "team", say("Its team. With none, it is a team of its own.")},
      {"order", "advance|none", say("With advance, it seeks out the nearest enemy in a skirmish.")},
      {"mount", "mount", say("What it rides.")},
      {"form", "form", say("The form that it is in.")},
      {"facing", "n|ne|e|se|s|sw|w|nw", say("Where a squad faces.")},
      travel_key(),
      {"defence", "number", say("All six defences at once.")},
      {"type", "type", say("Its type, in EXPECT.")},
      {"x", "number", say("Its column.")},
      {"y", "number", say("Its row.")},
  };
}

std::vector<Term> definition_kinds() {
  return {
      {"unit", "name [from base] [key=value…] [: clause; clause…]", say("An individual, for a skirmish or an army."),
       "DEFINE unit champion from @ hp=150 has=drain"},
      {"design", "name [from base] [key=value…] [: clause; clause…]", say("What the members of a squad are."),
       "DEFINE design lancer parts=human,pike,mail,horse"},
      {"ability", "name [from base] [key=value…] : effect, effect…", say("Something that a unit does as its action."),
       "DEFINE ability bash attack=melee: damage target by strength, give target chilled"},
      {"spell", "name [from base] [key=value…] : effect, effect…", say("An ability that is magic."),
       "DEFINE spell meteor school=battle target=cell mana=50 range=5: damage everyone within 1 by 25"},
      {"trait", "name [from base] [key=value…] [: clause; clause…]", say("Something that is always true of a unit."),
       "DEFINE trait thorns: on struck, damage target by 5"},
      {"status", "name [from base] [key=value…] [: clause; clause…]", say("A trait that is given, and wears off."),
       "DEFINE status poisoned turns=3: on turn, damage self by 5 pure"},
      {"form", "name [from base] [key=value…] [: clause; clause…]",
       say("A shape that a unit can switch to, one at a time."), "DEFINE form bear: max_hp 300%; speed -1"},
      {"mount", "name [from base] [key=value…] [: clause; clause…]", say("Something for an individual to ride."),
       "DEFINE mount camel: speed +1; take physical -2"},
      {"part", "name [from base] [key=value…]", say("A body, weapon, armour or mount for designs."),
       "DEFINE part axe slot=weapon hands=1 weight=2 cost=5 melee_lethality=3 melee_frequency=1"},
      {"stat", "name [key=value…] [: amount]", say("A number of your own that units keep, or one that is worked out."),
       "DEFINE stat armour default=2"},
      {"kind", "name [key=value…]", say("A kind of damage of your own."), "DEFINE kind fire"},
      {"terrain", "name [from base] [key=value…] [: clause; clause…]",
       say("A kind of ground. Its clauses belong to whoever stands there, flyers aside."),
       "DEFINE terrain thicket walk=2 sight=off: take physical 50%"},
  };
}

std::vector<Term> definition_keys(DefinitionKind kind) {
  std::vector<Term> keys = own_keys(kind);
  using enum DefinitionKind;
  if (kind == kUnit || kind == kDesign || (kind >= kStatus && kind <= kPart)) keys.push_back(travel_key());
  keys.push_back({"icon", "icon", say("Its picture.")});
  keys.push_back({"cost", "number", say("Its price, for comparing armies of equal cost.")});
  return keys;
}

std::vector<Term> trait_clauses() {
  return {
      {"on", "moment , effect, effect…", say("Sets off effects at some moment."), "on hit, heal self by 50% of dealt"},
      {"deal", "[damage_kind] change [against trait]", say("Changes the damage that it deals."),
       "deal 200% against undead"},
      {"take", "[damage_kind] change [against trait]", say("Changes the damage that it takes."), "take physical -4"},
      {"cast", "school change", say("Changes the power of its spells of one school."), "cast healing 50%"},
      {"dodge", "percent", say("Gives it a chance to avoid attacks."), "dodge 25%"},
      {"aura", "status for allies|enemies|others|everyone within cells", say("Lends a status to the units nearby."),
       "aura warded for allies within 2"},
      {"cannot", "move|act|counterattack", say("Forbids it something."), "cannot move"},
      {"ignore", "spells|counterattacks", say("Makes it immune."), "ignore spells"},
  };
}

std::vector<Term> trigger_moments() {
  return {
      {"attack", "", say("Just before its attack, counterattack or battle spell.")},
      {"hit", "", say("Its attack or counterattack has landed.")},
      {"struck", "", say("It has survived a melee attack or a counterattack.")},
      {"hurt", "", say("It has lost HP to another unit, and lives.")},
      {"kill", "", say("It has killed a unit.")},
      {"death", "", say("It has died.")},
      {"watched_death", "", say("A unit that it watches has died.")},
      {"turn", "", say("Its turn starts.")},
      {"enemy", "within cells", say("An enemy has come this near.")},
      {"bump", "", say("A push has made it collide with another unit.")},
      {"enter", "", say("It has moved or been pushed into a cell.")},
  };
}

std::vector<Term> effect_verbs() {
  std::vector<Term> terms;
  terms.reserve(kEffects.size());
  for (const auto& [word, usage, example, summary] : kEffects) terms.push_back({word, usage, summary(), example});
  return terms;
}

std::vector<Term> formula_terms() {
  return {
      {"2d6", "", say("Dice, as their sum. Their number or their sides may be a formula in brackets.")},
      {"highest", "of dice", say("One die of a roll; so are lowest of and 2nd highest of.")},
      {"target", "stat", say("A stat of the other party. With no target before it, a stat is the actor's.")},
      {"dealt", "", say("The HP that the action has removed so far.")},
      {"round", "", say("The number of the round.")},
      {"distance", "", say("How far away the target is.")},
      {"count", "of units",
       say("How many allies, enemies or units of a team there are; within 2, behind target and with a trait narrow "
           "it.")},
      {"any", "units", say("Whether there is such a unit.")},
      {"at", "least|most amount", say("Bounds all that is to its left.")},
      {"rounded", "up|down", say("Rounds all that is to its left.")},
      {"if", "condition", say("Ends an effect or a clause, or chooses in brackets: (2 if hp > 5 else 1).")},
      {"is", "", say("Compares numbers, as < <= > and >= do, or asks for a type: target is archer.")},
      {"has", "trait", say("Asks for a trait or a status: target has undead.")},
      {"on", "terrain", say("Asks for the ground: target on forest, or any red on bridge.")},
      {"not", "", say("With and and or, combines conditions.")},
  };
}

std::optional<Term> find_term(std::span<const Term> terms, std::string_view word) {
  const auto found = std::ranges::find(terms, folded(word), [](const Term& term) { return folded(term.word); });
  return found == terms.end() ? std::nullopt : std::optional(*found);
}

std::optional<Rule> find_rule(std::string_view name) {
  const auto place = std::ranges::find(kRules, name, &RuleInfo::name) - kRules.begin();
  return place == std::ssize(kRules) ? std::nullopt : std::optional(static_cast<Rule>(place));
}

}  // namespace sandtable
