#pragma once

#include <fmt/format.h>

#include <initializer_list>
#include <string>
#include <string_view>

#include "core/model/dice.hpp"

namespace sandtable {

// Writes valid scenarios at random. Each takes only some of the language, so that every short cut gets its turn.
class Grammar {
 public:
  explicit Grammar(uint64_t seed) : random_(seed) {}

  std::string scenario(std::string_view ruleset) {
    squads_ = ruleset == "squads";
    formulas_ = one_in(2);
    std::string text = fmt::format("VERSION {}\nRULESET {}\n", 1 + random_.below(2), ruleset);
    text += fmt::format("SEED {}\nRULE patience 8\nRULE tick_limit 40\n", random_.below(1000));
    for (const char* rule : {"distance euclidean", "damage_spread 30", "dead_act on", "counterattack 80", "steps 4",
                             "counterattack full", "mana_regen 3", "infection_converts on", "turn_order reversed"}) {
      if (one_in(5)) text += fmt::format("RULE {}\n", rule);
    }
    text += "DEFINE kind fire\nDEFINE stat rage\nDEFINE stat armour default=2\nDEFINE trait tag\n";
    text += "DEFINE stat edge: rage + 3 - target armour\nDEFINE status lent: speed +1\n";
    text += squads_ ? "DEFINE design imp from clubman count=2\n" : "DEFINE unit imp hp=4 strength=2\n";
    text += one_in(4) ? "DEFINE status hexed turns=2 credit=giver: " : "DEFINE status hexed turns=2: ";
    text += clause() + "\nCREATE_MAP 9 7\n";
    painted_ = one_in(3);
    if (painted_) text += ground();
    for (const char* name : {"a", "b", "c"}) {
      if (!squads_) text += ability(name);
      text += type(name);
    }
    return text + armies() + (one_in(4) ? goal() : "");
  }

  // With dice, it may only stand in an effect.
  std::string amount(int depth, bool dice) {
    if (depth == 0 || one_in(4)) return term(dice);
    const std::string first = amount(depth - 1, dice);
    if (one_in(6)) return fmt::format("({} {})", first, pick({"rounded up", "rounded down"}));
    const std::string second = amount(depth - 1, dice);
    if (one_in(5)) return fmt::format("({} if {} else {})", first, condition(depth - 1, dice), second);
    return fmt::format("({} {} {})", first, pick({"+", "+", "-", "*", "/", "at least", "at most"}), second);
  }

 private:
  bool one_in(uint32_t odds) { return random_.below(odds) == 0; }
  std::string pick(std::initializer_list<std::string_view> choices) {
    return std::string(choices.begin()[random_.below(static_cast<uint32_t>(choices.size()))]);
  }

  std::string term(bool dice) {
    if (dice && one_in(2))
      return pick({"d6", "2d4", "highest of 3d6", "2nd lowest of 3d4", "(rage at most 3) d3", "d(armour)"});
    if (has_let_ && dice && one_in(2)) return pick({"roll", "highest of roll", "2nd highest of roll"});
    if (one_in(6)) return pick({"distance", "round", "count of enemies within 2", "count of allies with tag"});
    return pick(
        {"0", "3", "7", "speed", "rage", "target armour", "edge", squads_ ? "target count" : "50% of target hp"});
  }

  std::string condition(int depth, bool dice) {
    if (one_in(4))
      return pick({"target has tag", "self is imp", "target on forest", "any enemies on hill without imp",
                   "any allies behind target", "any red within 3 without hexed"});
    std::string test = amount(depth, dice);
    test += pick({" < ", " <= ", " > ", " >= ", " is ", " is not "});
    test += amount(depth, dice);
    if (depth == 0 || !one_in(4)) return test;
    test += pick({" and ", " or ", " and not "});
    return test + condition(depth - 1, dice);
  }

  std::string ending(bool dice) { return formulas_ && one_in(3) ? " if " + condition(1, dice) : ""; }

  std::string effect() {
    const std::string who = pick({"target", "target", "target", "self", "enemies within 1", "everyone within 1"});
    const std::string size = formulas_ ? amount(2, true) : pick({"9", "speed", "50% of dealt"});
    switch (random_.below(formulas_ ? 12 : 9)) {
      case 0:
        return fmt::format("heal {} by {}", who, size);
      case 1:
        return fmt::format("give {} hexed", who);
      case 2:
        return pick(
            {"summon imp up to 1", "turn target into imp", "infect target", "watch target", "toggle self wolf"});
      case 9:
        return fmt::format("push {} {}", who, pick({"1", "3", "-2", "d3 - 2"}));
      case 10:
      case 11:
        return fmt::format("set {} {} to {}", who, pick({"rage", "armour", "speed", squads_ ? "count" : "hp"}), size);
      default:
        return fmt::format("damage {} by {}{}", who, size, pick({"", "", " fire", " pure"}));
    }
  }

  std::string effects() {
    std::string text = formulas_ && one_in(4) ? "let roll be 3d4, " : "";
    has_let_ = !text.empty();
    for (uint32_t left = 1 + random_.below(2); left > 0; --left) {
      text += effect();
      text += ending(true);
      text += one_in(8) ? " with chance 50%" : "";
      text += left > 1 ? ", " : "";
    }
    has_let_ = false;
    return text;
  }

  std::string clause() {
    if (one_in(2)) {
      std::string trigger =
          "on " + pick({"attack", "hit", "struck", "hurt", "kill", "death", "bump", "watched_death", "enemy within 1"});
      trigger += ending(false);
      return trigger + ", " + effects();
    }
    const std::string plain =
        formulas_ && one_in(2)
            ? pick({"take -armour", "deal (100 + 10 * rage)%", "speed +rage", "dodge (10 * armour)%"})
            : pick({"deal 150%", "take fire 200%", "take -2", "armour +1", "dodge 30%", "cannot move",
                    "cannot counterattack", "aura lent for allies within 1"});
    return plain + ending(false);
  }

  std::string ability(std::string_view name) {
    std::string text =
        fmt::format("DEFINE ability {} {}", name,
                    pick({"attack=melee", "attack=shot range=3", "target=other range=2", "target=cell range=2"}));
    if (one_in(3)) text += pick({" chance=70", " cooldown=1", " first=on", " mana=5"});
    if (formulas_ && one_in(3))
      text += pick({" strikes=3", " strikes=edge", " chance=(50 + edge)", " range=(1 + rage)"});
    return text + ": " + effects() + "\n";
  }

  std::string type(std::string_view name) {
    std::string text = squads_
                           ? fmt::format("DEFINE design {} from {}", name, pick({"clubman", "bowman", "spear_thrower"}))
                           : fmt::format("DEFINE unit {0} hp=30 mana=10 can={0},melee", name);
    if (one_in(3)) text += " has=tag rage=2";
    if (one_in(2)) text += ": " + clause();
    return text + "\n";
  }

  std::string ground() {
    std::string text = "DEFINE terrain odd walk=2 sail=1: ";
    text += one_in(2)
                ? clause()
                : "on enter, " +
                      pick({"damage self by 7", "push enemies within 1 2", "summon imp up to 1", "toggle self wolf"});
    text += pick({"\n", "; max_hp 150%\n"});
    for (const char* terrain : {"odd 25%", "forest 10%", "water 10%", "hill 10%", "lava 5%"})
      text += fmt::format("PATCHES {} size=2\n", terrain);
    return text;
  }

  std::string goal() {
    std::string text = "GOAL " + pick({"red", "blue"}) + ": ";
    text += pick({"round > 9", "count of allies on hill > 1", "not any enemies with tag", "any red with lent",
                  "any blue on forest with hexed"});
    return text + pick({"\n", " and round > 2\n", " or count of enemies < 2\n"});
  }

  std::string armies() {
    std::string text = fmt::format("CONTROL red {}\n", pick({"greedy", "greedy", "greedy", "hold"}));
    for (uint32_t id = 1; id <= 8; ++id) {
      text += fmt::format("SCATTER {} 1 0 0 8 6 team={}", pick({"a", "b", "c", "imp"}), id % 2 == 0 ? "red" : "blue");
      const bool flies = one_in(6);
      if (flies || (painted_ && one_in(12))) text += flies ? " travel=fly" : " travel=sail";
      // On painted ground, only a flyer is sure of a way to its goal.
      text += (painted_ && !flies) || one_in(2) ? " order=advance\n"
                                                : fmt::format("\nMARCH {} {} 3\n", id, random_.below(9));
    }
    return text;
  }

  Random random_;
  bool squads_ = false;
  bool formulas_ = true;
  bool painted_ = false;
  bool has_let_ = false;
};

}  // namespace sandtable
