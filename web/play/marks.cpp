#include "web/play/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/public/session.hpp"
#include "web/board/board_view.hpp"
#include "web/board/looks.hpp"
#include "web/board/routes.hpp"
#include "web/platform/probe.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {
namespace {

struct Patch {
  std::string_view name;  // for the probe
  Color color = color::kAccent;
  float opacity = 0;
  bool dotted = false;
  bool hatched = false;
  std::optional<Cell> hole;  // which needs no edge round it
};

// `cells` come row by row.
void draw_patch(std::span<const Cell> cells, const Patch& patch, const Camera& camera) {
  const bool close = camera.cell_size() > 16;
  const Rect visible = camera.visible_cells();
  for (const Cell cell : cells) {
    if (!visible.Contains(centre_of(cell))) continue;
    const Rect square = cell_on_screen(camera, cell);
    if (probe::is_on()) probe::note_widget(fmt::format("board.{}.{},{}", patch.name, cell.x, cell.y), square);
    draw::fill(inset(square, close ? 0.5F : 0), faded(patch.color, patch.opacity));
    if (close && patch.dotted) draw::list().AddCircleFilled(square.GetCenter(), 2.5F, faded(patch.color, 0.85F));
    for (int stripe = 1; close && patch.hatched && stripe < 6; stripe += 2) {
      const float along = static_cast<float>(stripe) / 3;
      const ImVec2 from(std::min(along, 1.0F), std::max(along - 1, 0.0F));
      draw::list().AddLine(square.Min + (from * camera.cell_size()),
                           square.Min + (ImVec2(from.y, from.x) * camera.cell_size()), faded(patch.color, 0.3F));
    }
    const auto edge = [&](Direction side, ImVec2 from, ImVec2 to) {
      const Cell beyond = cell + offset_of(side);
      if (beyond != patch.hole && !std::ranges::binary_search(cells, reading_order(beyond), {}, reading_order))
        draw::fill({from - ImVec2(1, 1), to + ImVec2(1, 1)}, mixed(patch.color, color::kCell, 0.2F));
    };
    edge(Direction::kN, square.GetTL(), square.GetTR());
    edge(Direction::kE, square.GetTR(), square.GetBR());
    edge(Direction::kS, square.GetBL(), square.GetBR());
    edge(Direction::kW, square.GetTL(), square.GetBL());
  }
}

// Four corners round a token.
void draw_sights(ImVec2 centre, float half, Color color) {
  for (const ImVec2 corner : {ImVec2(-1, -1), ImVec2(1, -1), ImVec2(1, 1), ImVec2(-1, 1)}) {
    const ImVec2 point = centre + (corner * half);
    draw::list().PathLineTo(point - ImVec2(corner.x * half * 0.45F, 0));
    draw::list().PathLineTo(point);
    draw::list().PathLineTo(point - ImVec2(0, corner.y * half * 0.45F));
    draw::list().PathStroke(color, 0, 2);
  }
}

void draw_route(ImVec2 start, std::span<const Cell> route, const Camera& camera) {
  if (route.size() < 2) return;
  std::vector<ImVec2> stops = corners_of(route);
  stops.push_back(centre_of(route.back()));
  for (const ImVec2 stop : stops)
    draw::dashed_line(camera.to_screen(std::exchange(start, stop)), camera.to_screen(stop), color::kAccent, 2);
}

ImVec2 standpoint(const Battle& battle, UnitIndex unit, const Order& order) {
  return order.route.empty() ? seat_of(battle, unit).place : centre_of(order.route.back());
}

ImVec2 aim_of(const Battle& battle, UnitIndex unit, const Order& order) {
  if (order.target == kNobody) return centre_of(order.aim);
  return order.target == unit ? standpoint(battle, unit, order) : seat_of(battle, order.target).place;
}

Rect taking_in(ImVec2 place, std::span<const Cell> cells) {
  Rect part = around(place, 1, 1);
  for (const Cell cell : cells) part.Add(around(centre_of(cell), 1, 1));
  return part;
}

}  // namespace

Rect aimed_part(const Battle& battle, UnitIndex unit, const Order& order) {
  return taking_in(aim_of(battle, unit, order), order.area);
}

Rect walked_part(const Battle& battle, UnitIndex unit, const Order& order) {
  Rect part = taking_in(seat_of(battle, unit).place, order.route);
  if (order.screen) part.Add(around(centre_of(*order.screen), 1, 1));
  return part;
}

void draw_choices(const Battle& battle, UnitIndex unit, const Orders& orders, const Camera& camera, Color color) {
  // Squads can be stacked by the thousand.
  constexpr int kMostSights = 4000;
  // Terrain has to show through.
  const float opacity = battle.ground.painted() ? 0.09F : 0.14F;
  draw_patch(orders.cells(),
             {.name = "gold", .color = color, .opacity = opacity, .dotted = true, .hole = battle.units[unit].cell},
             camera);
  int sights = 0;
  for (const auto& [target, ways] : orders.targets()) {
    if (!camera.visible_cells().Contains(centre_of(battle.units[target].cell))) continue;
    if (++sights > kMostSights) return;
    const Seat seat = seat_of(battle, target);
    const ImVec2 centre = camera.to_screen(seat.place);
    const float half = (seat.radius + 0.1F) * camera.cell_size();
    const Color ink = battle.units[target].team == battle.units[unit].team ? color::kHealth : color::kWhite;
    draw_sights(centre, half, faded(ink, ways.front().move ? 0.45F : 1));
    if (probe::is_on())
      probe::note_widget(fmt::format("board.target.{}", battle.units[target].id), around(centre, half, half));
  }
}

void draw_order(const Battle& battle, UnitIndex unit, const Order& order, const Camera& camera) {
  constexpr Color kBlast = rgb(0xFF9A4D);
  draw_patch(order.area, {.name = "area", .color = kBlast, .opacity = 0.26F}, camera);
  draw_route(seat_of(battle, unit).place, order.route, camera);
  const ImVec2 from = camera.to_screen(standpoint(battle, unit, order));
  if (!order.route.empty()) {
    draw::shape(team_look(battle, battle.units[unit].team).shape, from, camera.cell_size() * 0.3F,
                faded(color::kAccent, 0.45F));
  }
  const ImVec2 aim = camera.to_screen(aim_of(battle, unit, order));
  const ImVec2 way = aim - from;
  if (ImLengthSqr(way) < 1) return;
  const ImVec2 tip = aim - (way * (ImInvLength(way, 0) * camera.cell_size() * 0.4F));
  draw::dashed_line(from, tip, color::kAccent, 2);
  draw::arrow_head(tip, way, std::max(camera.cell_size() * 0.2F, 5.0F), color::kAccent);
}

void draw_threats(std::span<const Cell> cells, const Camera& camera) {
  const float opacity = camera.cell_size() > 16 ? 0.07F : 0.22F;
  draw_patch(cells, {.name = "threat", .color = rgb(0xE8564A), .opacity = opacity, .hatched = true}, camera);
}

void draw_blocked_shot(const Battle& battle, UnitIndex unit, const Order& order, const Camera& camera) {
  const ImVec2 from = camera.to_screen(centre_of(battle.units[unit].cell));
  const ImVec2 way = camera.to_screen(centre_of(order.aim)) - from;
  const Rect screen = cell_on_screen(camera, *order.screen);
  const ImVec2 stop = from + (way * (ImDot(screen.GetCenter() - from, way) / ImLengthSqr(way)));
  const ImVec2 margin = way * (ImInvLength(way, 0) * camera.cell_size() * 0.4F);
  draw::list().AddRect(screen.Min, screen.Max, color::kDanger, 3, 0, 2);
  draw::list().AddLine(from + margin, stop, color::kDanger, 2);
  draw::dashed_line(stop, from + way - margin, faded(color::kMuted, 0.5F));
  const float size = std::clamp(std::round(camera.cell_size() * 0.1F) * 4, 12.0F, 24.0F);
  draw::list().AddCircleFilled(stop, size * 0.7F, color::kBackground);
  draw::icon("eye-off", stop, size, color::kDanger);
  probe::note_widget(fmt::format("board.screen.{},{}", order.screen->x, order.screen->y), screen);
}

void draw_move_cost(const Battle& battle, UnitIndex unit, const Order& order, const Camera& camera) {
  if (!battle.ground.painted() || order.route.size() < 2 || camera.cell_size() < 24) return;
  const int64_t pace = pace_of(battle, unit);
  int64_t cost = 0;
  for (const Cell cell : std::span(order.route).subspan(1)) cost += battle.ground.cost(cell, battle.units[unit].travel);
  // A single step is taken whatever it costs.
  const std::string words = fmt::format("{}/{}", std::min(cost, pace), pace);
  const Rect tag =
      around(camera.to_screen(centre_of(order.route.back())), draw::text_width(words, font::kCaption) + 8, 16);
  draw::box(tag, color::kBackground, color::kNone, 4);
  draw::text(tag, words, {.font = font::kCaption, .color = color::kAccent, .align = Align::kCentre});
}

void draw_deaths(const Battle& battle, std::span<const Preview::Fate> fates, const Camera& camera) {
  for (const Preview::Fate& fate : fates) {
    if (harm_of(fate) > Harm::kMayDie || fate.unit >= battle.units.size()) continue;
    const Seat seat = seat_of(battle, fate.unit);
    const ImVec2 centre = camera.to_screen(seat.place);
    const float radius = seat.radius * camera.cell_size();
    draw::list().AddCircleFilled(centre, radius * 0.8F, faded(color::kBackground, 0.8F));
    draw::icon("skull", centre, std::round(radius * 0.6F) * 2,
               harm_of(fate) == Harm::kDies ? color::kDanger : color::kMuted);
  }
}

}  // namespace sandtable::web
