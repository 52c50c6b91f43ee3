#include "web/play/unit_sheet.hpp"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "core/public/battle.hpp"
#include "core/public/words.hpp"
#include "web/board/landscape.hpp"
#include "web/board/looks.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

void draw_meter(const std::string& label, uint32_t value, uint32_t most, Color color) {
  Rect words = ui::row(22, 3);
  draw::cut_text(words, "/ " + std::to_string(most), {.color = color::kMuted, .align = Align::kRight}, 4);
  draw::cut_text(words, std::to_string(value), {.font = font::kHeading, .align = Align::kRight});
  draw::text(words, label, {.color = color::kMuted});
  draw::bar(ui::row(8, 10), share_of(value, most), color);
}

void draw_tiles(const Battle& battle, UnitIndex unit) {
  constexpr std::array<std::pair<Stat, std::string_view>, 5> kShown{{{Stat::kStrength, "sword"},
                                                                     {Stat::kAgility, "crosshair"},
                                                                     {Stat::kRange, "target"},
                                                                     {Stat::kReach, "hand"},
                                                                     {Stat::kSpeed, "footprints"}}};
  std::vector<std::pair<Stat, std::string_view>> tiles;
  for (const auto& tile : kShown) {
    const bool plain = tile.first == Stat::kStrength || tile.first == Stat::kSpeed || tile.first == Stat::kReach;
    if (plain || stat_of(battle, unit, tile.first) > 0) tiles.push_back(tile);
  }
  if (tiles.size() > 3 && stat_of(battle, unit, Stat::kReach) == 1) std::erase(tiles, kShown[3]);
  const size_t columns = tiles.size() == 4 ? 4 : 3;
  Rect row;
  for (size_t i = 0; i < tiles.size(); ++i) {
    if (i % columns == 0) row = ui::row(58, 6);
    const auto [stat, icon] = tiles[i];
    ui::stat_tile(column(row, i % columns, columns, 6), abbreviated(stat_of(battle, unit, stat)),
                  translated(display_name(stat)), stat == Stat::kSpeed ? travel_icon(battle.units[unit].travel) : icon);
  }
}

void draw_own_stats(const Battle& battle, UnitIndex unit) {
  const Catalog& catalog = *battle.catalog;
  for (size_t index = 0; index < catalog.stats.items.size(); ++index) {
    const Stat stat = own_stat(index);
    if (catalog[stat].name.starts_with(kBookkeeping)) continue;
    Rect rest = ui::row(22, 2);
    const bool varies = catalog.needs_target(stat);
    draw::cut_text(rest, varies ? tr("depends on the target") : abbreviated(stat_of(battle, unit, stat)),
                   {.font = varies ? font::kSmall : font::kHeading,
                    .color = varies ? color::kFaint : color::kText,
                    .align = Align::kRight});
    draw::text(rest, translated(display_name(catalog, stat)), {.color = color::kMuted});
  }
}

ui::Card card_of(const Catalog& catalog, const Trait& trait, const Text& remark = {}) {
  const Text name = display_name(trait);
  return {.title = translated(remark.empty() ? name : Text::joined({name, remark}, " · ")),
          .detail = translated(describe(catalog, trait)),
          .icon = trait.icon.empty() ? "sparkles" : std::string_view(trait.icon)};
}

std::vector<Text> watched_by(const Battle& battle, UnitIndex watcher) {
  constexpr size_t kMostNamed = 12;
  std::vector<Text> names;
  if (!battle.units[watcher].hooks.has(Hook::kOnWatchedDeath)) return names;
  battle.for_each_living([&](UnitIndex unit) {
    if (!battle.units[unit].watched || names.size() > kMostNamed) return;
    if (!battle.watchers.has(unit, watcher)) return;
    names.push_back(names.size() == kMostNamed ? Text::verbatim("…") : unit_name(battle, unit));
  });
  return names;
}

}  // namespace

void draw_portrait(const Battle& battle, UnitIndex unit) {
  const Unit& shown = battle.units[unit];
  const TeamLook team = team_look(battle, shown.team);
  const float size = ui::is_compact() ? 52 : 68;
  Rect rest = ui::row(size, 10);
  draw::token(icon_of(battle, unit), shown.alive() ? team : TeamLook{.shape = team.shape},
              cut_left(rest, size, 14).GetCenter(), (size / 2) - 1);
  rest = with_height(rest, 54);
  Rect top = cut_top(rest, 30);
  const std::string name = translated(display_name(battle.catalog->types[shown.type]));
  draw::cut_text(top, "#" + std::to_string(shown.id), {.color = color::kFaint, .align = Align::kRight});
  draw::text(top, name,
             {.font = draw::text_width(name, font::kTitle) > top.GetWidth() ? font::kHeading : font::kTitle});
  ui::chip(rest, translated(team_name(battle, shown.team)), team.bright, team.shape);
  const Text cell = cell_name(as_point(shown.cell));
  const Text place = battle.squads() ? say("{0}, facing {1}", cell, direction_name(shown.facing)) : say("at {0}", cell);
  draw::text(rest, translated(shown.alive() ? place : say("fell at {0}", cell)),
             {.font = font::kSmall, .color = color::kMuted});
}

void draw_name_tag(const Battle& battle, UnitIndex unit) {
  const Unit& shown = battle.units[unit];
  Rect rest = ui::row(28, 6);
  draw::token(icon_of(battle, unit), team_look(battle, shown.team), cut_left(rest, 28, kGap).GetCenter(), 13);
  const auto figure = [&](uint32_t value, std::string_view icon, Color tint) {
    draw::cut_text(rest, abbreviated(value), {.font = font::kStrong, .align = Align::kRight}, 4);
    draw::icon(icon, cut_right(rest, 14, 10).GetCenter(), 14, tint);
  };
  if (!battle.squads() && stat_of(battle, unit, Stat::kMaxMana) > 0)
    figure(shown.stats[Stat::kMana], "droplet", color::kMana);
  figure(shown.hp(), battle.squads() ? "users" : "heart", color::kHealth);
  draw::text(rest, translated(unit_name(battle, unit)), {.font = font::kHeading});
}

void draw_squad_arms(const AllStats& stats, const AllStats& before) {
  const Rect table = ui::row(80, 12);
  draw::box(table, color::kRaised);
  Rect rest = inset(table, 12, 7);
  const auto line = [&](const std::string& label, const auto& draw_cell) {
    Rect cells = cut_top(rest, 22);
    draw::text(cut_left(cells, cells.GetWidth() * 0.38F), label, {.font = font::kSmall, .color = color::kMuted});
    for (size_t side = 0; side < kSideNames.size(); ++side)
      draw_cell(column(cells, side, kSideNames.size(), 0), static_cast<int>(side));
  };
  const auto figure = [&](const Rect& cell, Stat stat) {
    const Color ink = stats[stat] == before[stat]  ? color::kText
                      : stats[stat] > before[stat] ? color::kHealth
                                                   : color::kDanger;
    draw::text(cell, abbreviated(stats[stat]), {.font = font::kHeading, .color = ink, .align = Align::kRight});
  };
  line(tr("Defence"), [](const Rect& cell, int side) {
    draw::text(cell, translated(display_name(static_cast<Side>(side))),
               {.font = font::kSmall, .color = color::kMuted, .align = Align::kRight});
  });
  line(tr("in melee"), [&](const Rect& cell, int side) { figure(cell, Stat::kNearFront + side); });
  line(tr("from afar"), [&](const Rect& cell, int side) { figure(cell, Stat::kFarFront + side); });
  for (const Weapon weapon : {Weapon::kMelee, Weapon::kThrow, Weapon::kShoot}) {
    const Text words = describe_weapon(stats, weapon);
    if (words.empty()) continue;
    ui::fact({.title = translated(display_name(weapon)), .detail = translated(words), .icon = weapon_icon(weapon)});
  }
}

std::string_view weapon_icon(Weapon weapon) {
  constexpr std::array<std::string_view, 3> kIcons{"crossed-swords", "thrown-spear", "pocket-bow"};
  return kIcons.at(std::to_underlying(weapon));
}

void draw_stats(const Battle& battle, UnitIndex unit) {
  const std::string label = battle.squads() ? translated(display_name(Stat::kCount)) : tr("Health");
  draw_meter(label, battle.units[unit].hp(), stat_of(battle, unit, Stat::kMaxHp), color::kHealth);
  if (battle.squads()) {
    AllStats stats;
    SquadArms::for_each_stat([&](Stat stat) { stats[stat] = stat_of(battle, unit, stat); });
    draw_squad_arms(stats, stats);
    draw_own_stats(battle, unit);
    return;
  }
  if (const uint32_t most = stat_of(battle, unit, Stat::kMaxMana); most > 0) {
    draw_meter(translated(display_name(Stat::kMana)), battle.units[unit].stats[Stat::kMana], most, color::kMana);
  }
  ui::space(4);
  draw_tiles(battle, unit);
  draw_own_stats(battle, unit);
}

std::string travel_name(Travel travel) {
  if (travel == Travel::kWalk) return tr("Walks");
  return travel == Travel::kSail ? tr("Sails") : tr("Flies");
}

std::string_view travel_icon(Travel travel) {
  constexpr std::array<std::string_view, 3> kIcons{"footprints", "ship", "feather"};
  return kIcons.at(std::to_underlying(travel));
}

void draw_travel_fact(Travel travel, bool squad) {
  if (travel == Travel::kWalk) return;
  std::string detail = travel == Travel::kSail
                           ? tr("Keeps to water, and shoots across the shore.")
                           : tr("Passes over units, sees and is seen over everything, and has no cover.");
  if (squad && travel == Travel::kFly) detail += " " + tr("Melee from below cannot reach it.");
  ui::fact({.title = travel_name(travel), .detail = detail, .icon = travel_icon(travel)});
}

void draw_footing(const Battle& battle, UnitIndex unit) {
  const Unit& shown = battle.units[unit];
  const TerrainIndex index = battle.ground.at(shown.cell);
  const bool on_terrain = index != kBare && shown.travel != Travel::kFly;
  if (!on_terrain && shown.travel == Travel::kWalk) return;
  ui::divider();
  ui::caption(tr("Ground"));
  draw_travel_fact(shown.travel, battle.squads());
  if (!on_terrain) return;
  const Catalog& catalog = *battle.catalog;
  const Terrain& terrain = catalog.terrains[index];
  const ImVec2 corner = ui::remaining().Min;
  ui::fact({.title = translated(display_name(terrain)),
            .detail = translated(shown.on_terrain ? describe(catalog, catalog.traits[terrain.trait])
                                                  : describe(catalog, terrain)),
            .icon = "mountain"});
  draw_swatch(catalog, index, {corner, corner + ImVec2(32, 32)});
}

void draw_traits(const Battle& battle, UnitIndex unit) {
  const Catalog& catalog = *battle.catalog;
  std::vector<ui::Card> facts;
  battle.states.for_each(unit, [&](const State& state) {
    const Trait& trait = catalog.traits[state.trait];
    if (trait.cooldown()) {
      facts.push_back({.title = translated(display_name(trait)),
                       .detail = tr("Ready again in {0} {0|turn|turns}.", int64_t{state.turns_left} + 1),
                       .icon = "hourglass"});
      return;
    }
    const bool timed = state.turns_left != State::kForGood;
    facts.push_back(
        card_of(catalog, trait, timed ? say("{0} more {0|turn|turns}", state.turns_left) : display_name(trait.kind)));
  });
  for (const TraitIndex lent : aura_statuses(battle, unit))
    facts.push_back(card_of(catalog, catalog.traits[lent], say("from an aura")));
  for (const TraitIndex own : catalog.types[battle.units[unit].type].traits)
    facts.push_back(card_of(catalog, catalog.traits[own]));
  if (const std::vector<Text> watched = watched_by(battle, unit); !watched.empty()) {
    facts.push_back({.title = tr("Watches"), .detail = translated(Text::joined(watched, ", ")), .icon = "eye"});
  }
  if (const Text answer = battle.squads() ? Text() : describe_counterattack(battle, unit); !answer.empty()) {
    facts.push_back({.title = tr("Counterattack"), .detail = translated(answer), .icon = "reply"});
  }
  if (facts.empty()) return;
  ui::divider();
  ui::caption(tr("Traits"));
  for (const ui::Card& fact : facts) ui::fact(fact);
}

}  // namespace sandtable::web
