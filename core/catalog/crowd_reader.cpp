#include "core/catalog/crowd_reader.hpp"

#include "core/catalog/lookup.hpp"

namespace sandtable {
namespace {

void read_whereabouts(FormulaWords& words, const FormulaPlace& place, Crowd& crowd,
                      const std::function<void()>& read_radius) {
  const auto near_the_actor = [&](Crowd::Where where) {
    if (place.goal != nullptr) words.fail(say("a goal has no unit to measure from; ask for units on a terrain"));
    crowd.where = where;
  };
  if (words.accept("within")) {
    near_the_actor(Crowd::Where::kWithin);
    read_radius();
  } else if (words.accept("behind")) {
    near_the_actor(Crowd::Where::kBehindTarget);
    words.require("target");
  } else if (words.accept("on")) {
    crowd.where = Crowd::Where::kOnTerrain;
    crowd.terrain = read_terrain(words, place.catalog);
  }
}

void read_marks(FormulaWords& words, const Catalog& catalog, Crowd& crowd) {
  const std::string next = words.peek();
  const bool chance = words.peek(1) == "chance" && words.peek(2).find_first_of("0123456789") == 0;
  if (next != "without" && (next != "with" || chance)) return;
  crowd.without = words.take() == "without";
  if (const std::string name = words.peek(); !catalog.traits.find(name) && catalog.types.find(name)) {
    crowd.type = read_any_type(words, catalog);
  } else {
    crowd.trait = read_trait(words, catalog);
  }
}

}  // namespace

Crowd read_crowd(FormulaWords& words, const FormulaPlace& place, Op op, const std::function<void()>& read_radius) {
  Crowd crowd;
  const bool other = words.peek() == "other" && words.peek(1) == "allies" && words.accept("other");
  const std::string who = words.word([] { return say("allies, enemies or a team"); });
  if (who == "enemies") crowd.who = Crowd::Who::kEnemies;
  if (who != "allies" && who != "enemies") {
    crowd = {.who = Crowd::Who::kTeam, .team = who, .mention = words.blame({})};
  } else if (place.goal != nullptr) {
    crowd = {.who = who == "allies" ? Crowd::Who::kTeam : crowd.who,
             .team = place.goal->team,
             .mention = place.goal->mention};
  }
  read_whereabouts(words, place, crowd, read_radius);
  read_marks(words, place.catalog, crowd);
  // The actor is one of its allies, so with nothing else asked of them there would always be one.
  if (crowd.who == Crowd::Who::kAllies && (other || (op == Op::kAny && !crowd.narrowed())))
    crowd.who = Crowd::Who::kOtherAllies;
  return crowd;
}

}  // namespace sandtable
