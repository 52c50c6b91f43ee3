#include "web/edit/goal_form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "core/public/words.hpp"
#include "web/app/app.hpp"
#include "web/edit/workbench.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::edit {
namespace {

constexpr float kGoalControlWidth = 148;

// It keeps `chosen` among the choices, and tells whether there are any.
bool choose_name(std::string_view id, const std::string& label, const std::vector<ui::Choice>& choices,
                 std::string& chosen) {
  if (choices.empty()) return false;
  auto place = static_cast<size_t>(std::ranges::find(choices, chosen, &ui::Choice::id) - choices.begin());
  if (place == choices.size()) place = 0;
  chosen = choices[ui::dropdown(id, ui::labelled_row(label, kGoalControlWidth), choices, place).value_or(place)].id;
  return true;
}

std::vector<ui::Choice> teams_but(const Battle& battle, std::string_view left_out) {
  constexpr TeamIndex kMostOffered = 12;
  std::vector<ui::Choice> choices;
  for (TeamIndex team = 0; team < std::min(battle.teams.size(), kMostOffered); ++team) {
    const std::string name = battle.teams.name(team);
    if (battle.teams.living(team) > 0 && name != left_out) choices.push_back({name, translated(team_name(name))});
  }
  return choices;
}

// Flags come first, and then the rarest terrain, which is the likeliest prize.
std::vector<ui::Choice> painted_terrains(const Battle& battle) {
  const std::vector<Terrain>& terrains = battle.catalog->terrains.items;
  std::vector<std::pair<uint32_t, TerrainIndex>> painted;
  for (size_t each = 1; battle.ground.painted() && each < terrains.size(); ++each) {
    const auto index = static_cast<TerrainIndex>(each);
    if (const uint32_t area = battle.ground.area_of(index); area != 0)
      painted.emplace_back(terrains[index].look == Scenery::kFlag ? 0 : area, index);
  }
  std::vector<ui::Choice> choices;
  while (!painted.empty()) {
    const auto rarest = std::ranges::min_element(painted);
    choices.push_back({terrains[rarest->second].name, translated(display_name(terrains[rarest->second]))});
    painted.erase(rarest);
  }
  return choices;
}

std::vector<ui::Choice> types_of(const Battle& battle, std::string_view team) {
  const TeamIndex index = battle.teams.find(team);
  std::vector<bool> seen(battle.catalog->types.items.size());
  std::vector<ui::Choice> choices;
  battle.for_each_living([&](UnitIndex each) {
    const Unit& unit = battle.units[each];
    if (unit.team != index || seen[unit.type]) return;
    seen[unit.type] = true;
    const UnitType& type = battle.catalog->types[unit.type];
    choices.push_back({type.name, translated(display_name(type)), type.icon});
  });
  return choices;
}

// Returns the one to remove.
std::optional<uint32_t> draw_goals(const Battle& battle) {
  std::optional<uint32_t> removed;
  for (uint32_t index = 0; const Goal& goal : goals_of(battle)) {
    const std::array<Phrase, 2> phrases{
        {{tr("{0} wins if", team_name(goal.team)) + " ", font::kStrong, look_of_team(battle, goal.team).bright},
         {translated(goal_phrase(*battle.catalog, goal))}}};
    const float side = ui::control_height();
    const float height = draw::paragraph_height(ui::row_width() - side - 24, phrases);
    Rect rest = ui::row(std::max(height + 12, side), 4);
    draw::box(rest, color::kRaised);
    const ui::Button remove{.icon = "trash-2", .tip = tr("Remove this goal"), .look = ui::Look::kQuiet};
    if (ui::button("edit.goal.remove." + std::to_string(++index), with_height(cut_right(rest, side), side), remove))
      removed = index - 1;
    draw::paragraph(with_height(inset(rest, 12, 0), height), phrases);
  }
  if (goals_of(battle).empty())
    ui::paragraph(tr("With no goal, the last team standing wins."), {.font = font::kSmall, .color = color::kMuted}, 0);
  return removed;
}

}  // namespace

std::string GoalForm::draw_fields(const Battle& battle) {
  if (!choose_name("edit.goal.team", tr("Winner"), teams_but(battle, {}), team_)) return tr("Place some units first.");
  if (kind_ == Kind::kAssassinate && !choose_name("edit.goal.enemy", tr("Enemy"), teams_but(battle, team_), enemy_))
    return tr("Now pick another team, and place its units.");
  if (kind_ == Kind::kEscort || kind_ == Kind::kAssassinate)
    choose_name("edit.goal.type", tr("Unit"), types_of(battle, kind_ == Kind::kEscort ? team_ : enemy_), type_);
  if (kind_ == Kind::kCapture || kind_ == Kind::kEscort) {
    if (!choose_name("edit.goal.terrain", tr("Place to reach"), painted_terrains(battle), terrain_))
      return tr("Paint the place first: a flag, under Ground, is made for it.");
  }
  if (kind_ != Kind::kHoldOut) ui::toggle("edit.goal.deadline", ui::row(), tr("Time limit"), has_deadline_);
  if (kind_ == Kind::kHoldOut || has_deadline_) {
    const Rect place = ui::labelled_row(tr("Rounds"), kGoalControlWidth);
    rounds_ = ui::number_field("edit.goal.rounds", place, rounds_, 1, limits::kTick).value_or(rounds_);
  }
  return {};
}

std::string GoalForm::line() const {
  if (kind_ == Kind::kHoldOut) return fmt::format("GOAL {}: round > {}", team_, rounds_);
  std::string line = kind_ == Kind::kAssassinate ? fmt::format("GOAL {}: not any {}", team_, enemy_)
                                                 : fmt::format("GOAL {0}: any {0} on {1}", team_, terrain_);
  if (kind_ != Kind::kCapture) line += " with " + type_;
  return has_deadline_ ? fmt::format("{} and round <= {}", line, rounds_) : line;
}

void GoalForm::draw(App& app) {
  const Battle& battle = app.battle();
  const std::optional<uint32_t> removed = draw_goals(battle);
  ui::space();
  ui::caption(tr("New goal"));
  const std::array<ui::Choice, 4> kinds{
      {{"capture", tr("Capture"), "flag", tr("Bring any unit to a place")},
       {"hold_out", tr("Hold out"), "clock", tr("Survive for so many rounds")},
       {"escort", tr("Escort"), "footprints", tr("Bring one kind of unit to a place")},
       {"assassinate", tr("Assassinate"), "crosshair", tr("Kill every enemy of one kind")}}};
  Rect top = ui::row();
  const ui::Button add{.label = tr("Add"), .icon = "plus", .look = ui::Look::kOutlined};
  const Rect corner = cut_right(top, ui::button_width(add), kGap);
  kind_ = static_cast<Kind>(
      ui::dropdown("edit.goal.kind", top, kinds, std::to_underlying(kind_)).value_or(std::to_underlying(kind_)));
  const std::string lack = draw_fields(battle);
  if (!lack.empty()) ui::paragraph(lack, {.font = font::kSmall, .color = color::kAccent});
  if (!ui::button("edit.goal.add", corner, add)) {
    if (removed) change_setup(app, [&](SetupEditor& editor) { editor.drop_goal(*removed); });
  } else if (!lack.empty() || app.session.text().contains(line() + '\n')) {
    ui::toast(ui::Tone::kWarning, lack.empty() ? tr("The battle has this goal already.") : lack);
  } else {
    change_setup(app, [&](SetupEditor& editor) { editor.append(line()); });
  }
}

}  // namespace sandtable::web::edit
