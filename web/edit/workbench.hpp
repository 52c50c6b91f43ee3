#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/public/session.hpp"
#include "web/edit/goal_form.hpp"
#include "web/edit/new_battle.hpp"
#include "web/edit/text_pane.hpp"
#include "web/ui/theme.hpp"

namespace sandtable::web::edit {

enum class Mode : std::uint8_t { kSelect, kPlace, kMarch, kErase, kMount };

// What a press on the board does. It holds names, which outlast a change of the catalog.
struct Brush {
  Mode mode = Mode::kPlace;
  std::string type;  // empty for the ruleset's usual one
  std::string mount;
  std::string team = "blue";
};

enum class GroundMode : std::uint8_t { kBrush, kRectangle, kFill, kMirror };

// The same for the ground.
struct Easel {
  GroundMode tool = GroundMode::kBrush;
  Symmetry symmetry = Symmetry::kNone;
  std::string terrain = "forest";

  // The Mirror tool needs one.
  [[nodiscard]] Symmetry mirror() const {
    return tool == GroundMode::kMirror && symmetry == Symmetry::kNone ? Symmetry::kLeftRight : symmetry;
  }
  [[nodiscard]] TerrainIndex terrain_in(const Catalog& catalog) const {
    return static_cast<TerrainIndex>(catalog.terrains.find(terrain).value_or(kBare));
  }
  void dip(const Terrain& paint) {
    terrain = paint.name;
    if (tool == GroundMode::kMirror) tool = GroundMode::kBrush;
  }
};

// What the palette offers.
enum class Layer : std::uint8_t { kUnits, kGround, kGoals };

// What the Edit tab's panels share.
struct Workbench {
  Layer layer = Layer::kUnits;
  Brush brush;
  Easel easel;
  GoalForm goals;
  TextPane text;
  NewBattleDialog new_battle;

  // Taken cells are skipped, and so are those that the type cannot enter.
  void place(App& app, const UnitType& type, std::span<const Cell> cells) const;
  [[nodiscard]] const UnitType& brush_type(const Battle& battle) const;
};

// Each edit is one step of undo.
// If the new set-up is refused, it says why and nothing changes.
bool change_setup(App& app, const std::function<void(SetupEditor&)>& edits);

void remove_units(App& app, std::span<const UnitIndex> units);
void shift_units(App& app, std::span<const UnitIndex> units, Cell offset);
void set_key(App& app, std::span<const UnitIndex> units, std::string_view key, std::string_view value);
// One that could not stay where it is goes to the nearest cell that will bear it.
void set_travel(App& app, std::span<const UnitIndex> units, Travel travel);
// They keep their formation, in which `leader` heads for `goal`. With no goal they lose their orders.
void march_units(App& app, std::span<const UnitIndex> units, Cell leader, std::optional<Cell> goal);
// It dismounts a unit that has this mount already.
void toggle_mount(App& app, UnitIndex unit, std::string_view name);

bool shows_setup(const App& app);
// In a panel: where the set-up is not shown, this says so and offers the way back.
bool require_setup(App& app);

std::vector<UnitIndex> selected_living(const App& app);
// The types that can fight in this ruleset, the scenario's own first.
std::vector<const UnitType*> placeable_types(const Battle& battle);
std::vector<const Trait*> mounts_of(const Battle& battle);

struct TeamOption {
  std::string name;
  TeamLook look;
};

// The first few teams of the battle, then blue and red or else one more colour.
std::vector<TeamOption> team_options(const Battle& battle);
TeamLook look_of_team(const Battle& battle, std::string_view name);

}  // namespace sandtable::web::edit
