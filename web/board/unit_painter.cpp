#include "web/board/unit_painter.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/public/battle.hpp"
#include "web/platform/probe.hpp"
#include "web/ui/draw.hpp"
#include "web/ui/figures.hpp"

namespace sandtable::web {
namespace {

constexpr float kRadiusForBadges = 12;
constexpr float kRadiusForCounts = 6;
constexpr float kCellForEveryCount = 26;
constexpr size_t kMostRings = 2000;

std::uint8_t bar_level(uint32_t value, uint32_t most) {
  return static_cast<std::uint8_t>(std::ceil(std::min(share_of(value, most), 1.0F) * Token::kFullBar));
}

void draw_tag(ImVec2 centre, std::string_view text, Color background, Color ink) {
  const Rect tag = around(centre, std::max(draw::text_width(text, font::kCaption) + 6, 14.0F), 14);
  draw::box(tag, background, color::kNone, 4);
  draw::text_at(tag.GetCenter(), text, {.font = font::kCaption, .color = ink, .align = Align::kCentre});
}

void draw_badge(ImVec2 centre, float radius, std::string_view icon, Color ink) {
  const float size = std::clamp(std::round(radius * 0.3F) * 2, 10.0F, 22.0F);
  draw::list().AddCircleFilled(centre, size * 0.72F, color::kBackground);
  draw::icon(icon, centre, size, ink);
}

void draw_facing(const Token& token, Direction facing) {
  ImVec2 way = corner_of(offset_of(facing));
  way *= ImInvLength(way, 0);
  const bool corner =
      token.shape % Token::kAloft == static_cast<std::uint8_t>(Shape::kSquare) && way.x != 0 && way.y != 0;
  const float size = std::max(token.radius * 0.36F, 4.0F);
  const ImVec2 tip = token.centre + (way * ((token.radius * (corner ? 1.2F : 1.0F)) + size));
  // A flyer's lies on its wings.
  const bool aloft = token.shape >= Token::kAloft;
  if (aloft) draw::arrow_head(tip + (way * 3), way, size + 4, color::kBackground);
  draw::arrow_head(tip, way, size, aloft ? color::kWhite : token.bright);
}

// A count hangs over the cells below and to the right, and where those are small it would bury whoever is there.
bool count_fits(const Battle& battle, Cell cell, const Camera& camera) {
  const auto taken = [&](Cell next) { return battle.board.contains(next) && !battle.board.free(next); };
  return camera.cell_size() >= kCellForEveryCount || !(taken(cell + cell_at(0, 1)) || taken(cell + cell_at(1, 0)));
}

// Whether a goal picks it out, as it does a king or an envoy.
bool is_at_stake(const Battle& battle, UnitIndex unit) {
  const Catalog& catalog = *battle.catalog;
  return battle.muster.goals != 0 &&
         std::ranges::any_of(std::span(catalog.crowds).subspan(catalog.first_goal_crowd), [&](const Crowd& crowd) {
           return (crowd.type || crowd.trait != kNoTrait) && !crowd.without && is_of(battle, crowd, unit);
         });
}

void draw_badges(const Battle& battle, UnitIndex index, const Token& token, bool selected) {
  const Unit& unit = battle.units[index];
  const float radius = token.radius;
  // On a small token the id would hide the icon.
  if (selected || radius >= 17) {
    draw_tag(token.centre - ImVec2(radius * 0.8F, radius * 0.82F), std::to_string(unit.id),
             selected ? color::kAccent : color::kBackground, selected ? color::kBackground : color::kText);
  }
  ImVec2 next = token.centre + ImVec2(radius * 0.85F, -radius * 0.8F);
  int room = 3;
  const auto badge = [&](std::string_view icon, Color ink) {
    if (room-- > 0) draw_badge(next, radius, icon, ink);
    next.y += radius * 0.7F;
  };
  if (is_at_stake(battle, index)) badge("flag", color::kAccent);
  if (unit.acted && unit.team == active_team(battle)) badge("check", color::kMuted);
  battle.states.for_each(index, [&](const State& state) {
    const Trait& trait = battle.catalog->traits[state.trait];
    if (trait.kind == DefinitionKind::kForm) return;
    badge(trait.icon.empty() ? "sparkles" : trait.icon,
          trait.kind == DefinitionKind::kMount ? color::kText : color::kMana);
  });
}

}  // namespace

void UnitPainter::draw_dots(const Battle& battle, uint64_t revision, const Camera& camera,
                            std::span<const UnitIndex> selection) {
  const float radius = std::max(camera.cell_size() * 0.45F, battle.living < 5000 ? 2.0F : 0.5F);
  if (!dots_) dots_.emplace();
  dots_->submit(battle, revision, camera, radius);
  for (const UnitIndex index : selection.first(std::min(selection.size(), kMostRings))) {
    draw::list().AddCircle(camera.to_screen(centre_of(battle.units[index].cell)), radius + 3, color::kAccent, 12, 1.5F);
  }
}

void UnitPainter::seat_everyone(const Battle& battle, const Camera& camera, const Animation& animation) {
  seats_.clear();
  for (const UnitIndex ghost : animation.ghosts(battle)) seats_.push_back(seat_of(battle, ghost));
  // The margin holds those who are gliding out of view.
  const Rect cells = inset(camera.visible_cells(), -4);
  const auto on_map = [&](ImVec2 place) {
    return battle.board.nearest_cell({.x = static_cast<int32_t>(place.x), .y = static_cast<int32_t>(place.y)});
  };
  battle.board.for_each_taken(on_map(cells.Min), on_map(cells.Max), [&](Cell cell) { seats_in(battle, cell, seats_); });
}

Token UnitPainter::token_of(const Battle& battle, UnitIndex index, const Pose& pose, const TeamLook& team) {
  const Unit& unit = battle.units[index];
  std::optional<std::uint8_t>& usual_icon = icon_of_type_[unit.type];
  if (!usual_icon) usual_icon = layer_->icon_index(battle.catalog->types[unit.type].icon);
  const bool in_form = state_of_kind(battle, index, DefinitionKind::kForm) != kNoTrait;
  const Color fill = pose.flash > 0 ? mixed(team.fill, color::kWhite, pose.flash * 0.7F) : team.fill;
  Token token{.bright = faded(team.bright, pose.opacity),
              .fill = unit.acted && unit.team == active_team(battle) ? faded(fill, 0.55F) : fill,
              .shape = static_cast<std::uint8_t>(team.shape),
              .icon = in_form ? layer_->icon_index(icon_of(battle, index)) : *usual_icon};
  if (battle.squads()) return token;
  token.health = bar_level(pose.hp, stat_of(battle, index, Stat::kMaxHp));
  if (const uint32_t most = stat_of(battle, index, Stat::kMaxMana); most > 0) {
    token.mana = bar_level(unit.stats[Stat::kMana], most);
  }
  return token;
}

void UnitPainter::draw(const Battle& battle, uint64_t revision, const Camera& camera, const Animation& animation,
                       std::span<const UnitIndex> selection) {
  if (shows_dots(camera)) {
    draw_dots(battle, revision, camera, selection);
    return;
  }
  if (!layer_) layer_.emplace();
  std::vector<Token>& tokens = layer_->tokens();
  tokens.clear();

  seat_everyone(battle, camera, animation);
  icon_of_type_.assign(battle.catalog->types.items.size(), std::nullopt);
  const TeamLooks looks(battle);
  // In a small cell the margin round a token is room that the icon needs.
  const float growth = 1 + (0.2F * ImSaturate((50 - camera.cell_size()) / 30));
  const auto selected = [&](UnitIndex unit) { return std::ranges::binary_search(selection, unit); };
  for (const Seat& seat : seats_) {
    const Pose pose = animation.pose(battle, seat);
    const TeamLook& team = looks[battle.units[seat.unit].team];
    Token& token = tokens.emplace_back(token_of(battle, seat.unit, pose, team));
    token.radius = seat.radius * camera.cell_size() * growth;
    token.centre = camera.to_screen(pose.place) - ImVec2(0, token.radius * 0.07F);
    if (flies(battle, seat.unit)) {
      token.shape += Token::kAloft;
      token.radius *= 0.86F;
      token.centre.y -= token.radius * 0.24F;
    }
    if (selected(seat.unit))
      draw::shape(team.shape, token.centre, token.radius + 3, faded(color::kAccent, pose.opacity));
    if (battle.squads() && pose.opacity > 0.5F && !flies(battle, seat.unit))
      draw_facing(token, battle.units[seat.unit].facing);
  }
  layer_->submit();

  for (size_t i = 0; i < seats_.size(); ++i) {
    const Token& token = tokens[i];
    if (token.radius < kRadiusForCounts || (token.bright >> IM_COL32_A_SHIFT) < 128) continue;
    if (probe::is_on()) {
      probe::note_widget("board.unit." + std::to_string(battle.units[seats_[i].unit].id),
                         around(token.centre, token.radius, token.radius));
    }
    if (battle.squads() && flies(battle, seats_[i].unit)) draw_facing(token, battle.units[seats_[i].unit].facing);
    if (token.radius >= kRadiusForBadges) draw_badges(battle, seats_[i].unit, token, selected(seats_[i].unit));
    if (battle.squads() &&
        (selected(seats_[i].unit) || count_fits(battle, battle.units[seats_[i].unit].cell, camera))) {
      draw_tag(token.centre + ImVec2(token.radius * 0.62F, std::max(token.radius * 0.88F, (token.radius * 0.5F) + 7)),
               abbreviated(animation.pose(battle, seats_[i]).hp), color::kText, color::kBackground);
    }
  }
}

}  // namespace sandtable::web
