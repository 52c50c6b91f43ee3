#include "web/board/summary.hpp"

#include "core/public/words.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {

std::string unit_summary(const Battle& battle, UnitIndex unit) {
  const Unit& shown = battle.units[unit];
  const Text strength = battle.squads() ? say("{0} strong", shown.hp()) : say("{0} HP", shown.hp());
  return tr("{0}, {1}, at {2}, {3}", unit_name(battle, unit), team_name(battle, shown.team),
            cell_name(as_point(shown.cell)), strength);
}

}  // namespace sandtable::web
