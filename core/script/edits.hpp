#pragma once

#include "core/rules/play.hpp"
#include "core/script/command.hpp"
#include "core/words/objections.hpp"

namespace sandtable {

// The commands that set a battle up or change it outside the rules. Each perform() follows a check() that passed.

Refusal check(const Battle& battle, const command::CreateMap& map);
Refusal check(const Battle& battle, const command::Spawn& spawn);
Refusal check(const Battle& battle, const command::ClassicSpawn& spawn);
Refusal check(const Battle& battle, const command::Scatter& scatter);
Refusal check(const Battle& battle, const command::Set& set);
Refusal check(const Battle& battle, const command::Remove& remove);
Refusal check(const Battle& battle, const command::March& march);

void perform(Play& play, const command::SetRule& rule);
void perform(Play& play, const command::Control& control);
void perform(Play& play, const command::SetGoal& goal);
void perform(Play& play, const command::CreateMap& map);
void perform(Play& play, const command::Spawn& spawn);
void perform(Play& play, const command::ClassicSpawn& spawn);
void perform(Play& play, const command::Set& set);
void perform(Play& play, const command::Remove& remove);
void perform(Play& play, const command::March& march);

// After an edit, a battle that was over goes on.
void reopen(Battle& battle);

// A SCATTER that has passed its check, done a few units at a time. Nothing else may change the battle meanwhile.
class Scattering {
 public:
  Scattering(const Play& play, const command::Scatter& scatter, Work& work);

  // Tells whether every unit is placed.
  bool advance(Play& play, const command::Scatter& scatter, Work& work);

 private:
  Cell draw(Play& play, const command::Scatter& scatter);

  uint32_t left_;
  std::vector<Cell> deck_;
};

}  // namespace sandtable
