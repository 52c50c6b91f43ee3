#include "web/edit/unit_form.hpp"

#include <algorithm>
#include <utility>

#include "core/public/battle.hpp"
#include "core/public/words.hpp"
#include "web/app/app.hpp"
#include "web/board/looks.hpp"
#include "web/play/unit_sheet.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::edit {
namespace {

constexpr float kControlWidth = 132;

// Shows the first of the units, and edits all of them. The edit waits until the whole form is drawn.
class UnitForm {
 public:
  UnitForm(App& app, Workbench& bench, std::vector<UnitIndex> units)
      : app_(app),
        bench_(bench),
        battle_(app.battle()),
        units_(std::move(units)),
        first_(battle_.units[units_.front()]) {}

  void draw() {
    draw_header();
    draw_team();
    if (!battle_.squads()) draw_mount();
    draw_travel();
    draw_stat(battle_.squads() ? Stat::kCount : Stat::kHp);
    if (battle_.squads()) draw_facing();
    if (units_.size() == 1) draw_cell();
    draw_orders();
    ui::divider();
    ui::caption(tr("Stats"), battle_.squads() ? "" : tr("before mount and traits"));
    AllStats::for_each_stat([&](Stat stat) {
      if (matters(stat)) draw_stat(stat);
    });
    battle_.catalog->for_each_kept_stat([&](Stat stat) {
      if (!battle_.catalog->key_of(stat).starts_with(kBookkeeping)) draw_stat(stat);
    });
    if (edit_) edit_();
  }

 private:
  void set(std::string_view key, std::string_view value) {
    edit_ = [this, key, kept = std::string(value)] { set_key(app_, units_, key, kept); };
  }

  [[nodiscard]] uint32_t value_of(Stat stat) const { return battle_.base_stat(units_.front(), stat); }

  // A maximum follows its value unless they already differ.
  [[nodiscard]] bool matters(Stat stat) const {
    if (stat == Stat::kMaxHp && !battle_.squads()) return value_of(stat) != value_of(Stat::kHp);
    if (stat == Stat::kMaxMana && !battle_.squads()) return value_of(stat) != value_of(Stat::kMana);
    return applies_to(stat, battle_.squads()) && stat != Stat::kHp && stat != Stat::kCount;
  }

  void draw_header() {
    const bool single = units_.size() == 1;
    Rect rest = ui::row(ui::is_compact() ? 40 : 56, 12);
    const float side = rest.GetHeight();
    draw::token(icon_of(battle_, units_.front()), team_look(battle_, first_.team), cut_left(rest, side, 12).GetCenter(),
                (side / 2) - 2);
    const ui::Button remove{.icon = "trash-2", .tip = tr("Delete (Del)")};
    if (ui::button("edit.delete", with_height(cut_right(rest, ui::touchable(36), kGap), ui::touchable(36)), remove)) {
      edit_ = [this] { remove_units(app_, units_); };
    }
    const UnitType& type = battle_.catalog->types[first_.type];
    rest = with_height(rest, 42);
    draw::text(cut_top(rest, 25), single ? translated(display_name(type)) : tr("{0} {0|unit|units}", units_.size()),
               {.font = font::kFigure});
    draw::text(rest, single ? tr("unit {0}", first_.id) : tr("a change applies to all"),
               {.font = font::kSmall, .color = color::kMuted});
    if (single && !ui::is_compact()) {
      ui::paragraph(translated(describe(*battle_.catalog, type)), {.font = font::kSmall, .color = color::kMuted}, 12);
    }
  }

  void draw_choice(std::string_view key, const std::string& label, const std::vector<ui::Choice>& choices,
                   std::string_view current) {
    const auto place = static_cast<size_t>(std::ranges::find(choices, current, &ui::Choice::id) - choices.begin());
    const Rect rect = ui::labelled_row(label, kControlWidth);
    if (const auto picked = ui::dropdown("edit.unit." + std::string(key), rect, choices, place))
      set(key, choices[*picked].id);
  }

  void draw_team() {
    std::vector<ui::Choice> choices;
    for (const TeamOption& team : team_options(battle_))
      choices.push_back({team.name, translated(team_name(team.name))});
    const std::string own = battle_.teams.name(first_.team);
    if (!std::ranges::contains(choices, own, &ui::Choice::id)) choices.push_back({own, translated(team_name(own))});
    draw_choice("team", tr("Team"), choices, own);
  }

  void draw_mount() {
    std::vector<ui::Choice> choices{{"none", tr("On foot"), "footprints"}};
    for (const Trait* mount : mounts_of(battle_)) {
      choices.push_back({mount->name, translated(display_name(*mount)), mount->icon});
    }
    const TraitIndex own = state_of_kind(battle_, units_.front(), DefinitionKind::kMount);
    draw_choice("mount", tr("Mount"), choices, own == kNoTrait ? "none" : battle_.catalog->traits[own].name);
  }

  void draw_travel() {
    std::vector<ui::Choice> choices;
    for (const Travel travel : {Travel::kWalk, Travel::kSail, Travel::kFly})
      choices.push_back({std::string(name_of(travel)), travel_name(travel), travel_icon(travel)});
    const Rect rect = ui::labelled_row(tr("Travel"), kControlWidth);
    if (const auto picked = ui::dropdown("edit.unit.travel", rect, choices, std::to_underlying(first_.own_travel)))
      edit_ = [this, travel = static_cast<Travel>(*picked)] { set_travel(app_, units_, travel); };
  }

  void draw_stat(Stat stat) {
    const Rect rect = ui::labelled_row(translated(display_name(*battle_.catalog, stat)), kControlWidth);
    const std::string_view key = battle_.catalog->key_of(stat);
    const std::string id = "edit.unit." + std::string(key);
    if (const auto value = ui::number_field(id, rect, value_of(stat), least_value(stat), limits::kTypedNumber)) {
      set(key, std::to_string(*value));
    }
  }

  void draw_facing() {
    const float height = ui::touchable(30);
    Rect rest = ui::row((3 * height) + 6);
    const Rect compass = cut_right(rest, kControlWidth);
    draw::text(with_height(rest, kControlHeight), tr("Facing"), {.color = color::kMuted});
    for (size_t i = 0; i < kCompass.size(); ++i) {
      const ImVec2 way = corner_of(kCompass.at(i));
      const Rect key = around(compass.GetCenter() + (way * ImVec2(45, height + 3)), 42, height);
      const bool chosen = first_.facing == static_cast<Direction>(i);
      if (ui::list_row("edit.unit.facing." + std::string(kDirectionNames.at(i)), key, chosen, color::kRaised)) {
        set("facing", kDirectionNames.at(i));
      }
      ui::tooltip(translated(direction_name(static_cast<Direction>(i))));
      const ImVec2 unit_way = way * ImInvLength(way, 1);
      const Color ink = chosen ? color::kAccent : color::kMuted;
      draw::list().AddLine(key.GetCenter() - (unit_way * 7), key.GetCenter() + unit_way, ink, 2);
      draw::arrow_head(key.GetCenter() + (unit_way * 8), unit_way, 8, ink);
    }
    const TeamLook look = team_look(battle_, first_.team);
    draw::shape(look.shape, compass.GetCenter(), 7, look.bright);
  }

  void draw_cell() {
    const Rect both = ui::labelled_row(tr("Cell"), 192);
    const auto x = ui::number_field("edit.unit.x", column(both, 0, 2, 6), first_.cell.x, 0, battle_.board.width() - 1);
    const auto y = ui::number_field("edit.unit.y", column(both, 1, 2, 6), first_.cell.y, 0, battle_.board.height() - 1);
    if (!x && !y) return;
    const Cell to = cell_at(static_cast<int>(x.value_or(first_.cell.x)), static_cast<int>(y.value_or(first_.cell.y)));
    edit_ = [this, offset = to - first_.cell] { shift_units(app_, units_, offset); };
  }

  void draw_orders() {
    const Rect rect = ui::labelled_row(tr("March"), kControlWidth);
    if (first_.marching) {
      const ui::Button cancel{
          .label = translated(cell_name(as_point(first_.goal))), .icon = "x", .tip = tr("Cancel the march")};
      if (ui::button("edit.unit.halt", rect, cancel)) edit_ = [this] { march_units(app_, units_, {}, std::nullopt); };
    } else if (ui::button(
                   "edit.unit.march", rect,
                   {.label = tr("Pick a goal"), .icon = "flag", .selected = bench_.brush.mode == Mode::kMarch})) {
      bench_.brush.mode = Mode::kMarch;
      bench_.layer = Layer::kUnits;
    }
    bool advancing = first_.advancing;
    if (!battle_.turn_based() && ui::toggle("edit.unit.advance", ui::row(), tr("Advances on the enemy"), advancing)) {
      set("order", advancing ? "advance" : "none");
    }
  }

  App& app_;
  Workbench& bench_;
  const Battle& battle_;
  std::vector<UnitIndex> units_;
  const Unit& first_;
  std::function<void()> edit_;
};

void draw_primer() {
  ui::caption(tr("Build a battle"));
  ui::fact({.title = tr("Place units"),
            .detail = tr("Pick a team and a unit in the palette, then press or paint on the board."),
            .icon = "brush"});
  ui::fact({.title = tr("Change them"),
            .detail = tr("Select a unit to set its team, stats and orders here. Drag it to move it."),
            .icon = "mouse-pointer-2"});
  ui::fact({.title = tr("Give them ground"),
            .detail = tr("Paint forests, rivers and walls under Ground, and say what wins under Goals."),
            .icon = "mountain"});
  ui::fact({.title = tr("Fight"),
            .detail = tr("Two teams are enough. Rules says who plays each, and Text holds it all as commands."),
            .icon = "swords"});
  if (ui::is_compact()) return;
  ui::divider();
  ui::caption(tr("Keys"));
  const std::array<std::pair<std::string_view, std::string>, 8> keys{{{"← ↑ → ↓", tr("Move the cursor")},
                                                                      {"Enter", tr("Place, select, or move here")},
                                                                      {"V  P  M  E", tr("Choose a tool")},
                                                                      {"G", tr("Units or ground")},
                                                                      {"1…9", tr("Choose a team")},
                                                                      {"N", tr("Next in the palette")},
                                                                      {"X", tr("Add to the selection")},
                                                                      {"Del", tr("Delete the selection")}}};
  for (const auto& [key, meaning] : keys) {
    Rect rest = ui::row(22, 4);
    ui::key_cap(rest, key);
    draw::text(rest, meaning, {.color = color::kMuted});
  }
}

}  // namespace

void draw_unit_form(App& app, Workbench& bench, const Rect& area) {
  const ui::Panel panel("edit.unit", area);
  std::vector<UnitIndex> units = selected_living(app);
  if (units.empty() || !shows_setup(app)) {
    draw_primer();
    return;
  }
  UnitForm(app, bench, std::move(units)).draw();
}

}  // namespace sandtable::web::edit
