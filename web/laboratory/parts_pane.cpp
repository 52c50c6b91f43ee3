#include <algorithm>

#include "core/public/words.hpp"
#include "web/app/wording.hpp"
#include "web/laboratory/panes.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr float kLeastTileWidth = 68;
constexpr float kTileHeight = 70;
constexpr float kTileGap = 6;
constexpr float kSummaryHeight = 84;

void draw_starting_points(Bench& bench) {
  const std::vector<const UnitType*> designs = designs_in(bench.catalog());
  std::vector<ui::Choice> choices;
  choices.reserve(designs.size());
  for (const UnitType* design : designs)
    choices.push_back({design->name, translated(display_name(*design)), design->icon});
  const auto current =
      static_cast<size_t>(std::ranges::find(choices, bench.blueprint.origin, &ui::Choice::id) - choices.begin());
  const Rect place = ui::labelled_row(tr("Start from"), ui::row_width() * 0.64F);
  if (const auto picked = ui::dropdown("laboratory.start", place, choices, current))
    bench.start_from(*designs[*picked]);
}

void draw_tile(Bench& bench, const Part& part, const Rect& tile) {
  const bool on = bench.blueprint.has(part);
  const ui::Press press = ui::list_row("laboratory.part." + part.name, tile, on, color::kRaised);
  const auto outcome = bench.blueprint.toggled(bench.catalog(), part).assembled(bench.catalog());
  const bool spoils = !on && !outcome && bench.prototype().assembly;
  const std::string name = translated(display_name(part));
  if (press.hovered || press.focused) {
    ui::tooltip(name + ". " + translated(describe(bench.catalog(), part)) +
                (spoils ? " " + as_sentence(outcome.error()) : ""));
  }
  const Color ink = on ? color::kAccent : spoils ? faded(color::kFaint, 0.8F) : color::kText;
  Rect rest = inset(tile, 3, 5);
  draw::text(cut_bottom(rest, 18), name, {.font = font::kSmall, .color = ink, .align = Align::kCentre});
  draw::icon(part.icon, rest.GetCenter() + ImVec2(0, 2), 30, on || spoils ? ink : color::kMuted);
  draw::text(inset(cut_top(rest, 10), 3, 0), abbreviated(part.cost),
             {.font = font::kTiny, .color = color::kFaint, .align = Align::kRight});
  if (press) bench.toggle(part);
}

// What is only for ships or flying machines has shelves of its own.
Travel element_of(const Part& part) {
  return part.slot >= Slot::kMount ? Travel::kWalk : part.travel.value_or(Travel::kWalk);
}

void draw_shelf(Bench& bench, const std::string& title, const std::string& remark, std::initializer_list<Slot> slots,
                Travel element = Travel::kWalk) {
  ui::space(6);
  ui::caption(title, remark);
  std::vector<const Part*> parts;
  for (const Part& part : bench.catalog().parts.items) {
    if (std::ranges::contains(slots, part.slot) && element_of(part) == element) parts.push_back(&part);
  }
  const auto columns = static_cast<size_t>(std::max((ui::row_width() + kTileGap) / (kLeastTileWidth + kTileGap), 1.0F));
  ui::rows((parts.size() + columns - 1) / columns, kTileHeight + kTileGap, [&](size_t line, Rect row) {
    row.Max.y -= kTileGap;
    for (size_t i = line * columns; i < std::min((line + 1) * columns, parts.size()); ++i) {
      draw_tile(bench, *parts[i], column(row, i % columns, columns, kTileGap));
    }
  });
}

// On a phone the design's own pane is out of sight while parts are picked.
void draw_summary(const Prototype& prototype, const Rect& area) {
  const ui::Panel panel("laboratory.summary", area,
                        {.background = color::kRaised, .padding = {kPadding, kGap}, .scrolls = false});
  Rect rest = ui::remaining();
  const ImVec2 emblem = cut_left(rest, 44, 12).GetCenter();
  std::vector<Phrase> phrases;
  if (const auto& assembly = prototype.assembly) {
    draw::token(assembly->icon, nth_team_look(0), emblem, 21);
    phrases = {{translated(display_name(assembly->design_class)) + ". " + tr("Cost {0}.", assembly->cost) + " ",
                font::kStrong},
               {translated(describe_arms(assembly->stats)), font::kSmall, color::kMuted}};
  } else {
    draw::icon("ban", emblem, 28, color::kDanger);
    phrases = {{as_sentence(assembly.error()), font::kBody, color::kDanger}};
  }
  draw::paragraph(with_height(rest, draw::paragraph_height(rest.GetWidth(), phrases)), phrases);
}

}  // namespace

void draw_parts_pane(Bench& bench, const Rect& area) {
  Rect rest = area;
  if (ui::is_compact()) draw_summary(bench.prototype(), cut_top(rest, kSummaryHeight));
  const ui::Panel panel("laboratory.parts", rest);
  draw_starting_points(bench);
  draw_shelf(bench, tr("Body"), tr("cost in the corner"), {Slot::kBody});
  draw_shelf(bench, tr("Weapons"), tr("one of each kind"), {Slot::kWeapon});
  draw_shelf(bench, tr("Shield and armour"), {}, {Slot::kShield, Slot::kArmour});
  draw_shelf(bench, tr("To ride or to crew"), {}, {Slot::kMount, Slot::kCrewed});
  const auto of_a_craft = {Slot::kBody, Slot::kWeapon, Slot::kShield, Slot::kArmour};
  draw_shelf(bench, tr("Ships"), tr("a body, then its arms"), of_a_craft, Travel::kSail);
  draw_shelf(bench, tr("Flying machines"), {}, of_a_craft, Travel::kFly);
}

}  // namespace sandtable::web
