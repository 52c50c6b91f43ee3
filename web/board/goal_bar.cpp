#include "web/board/goal_bar.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/public/session.hpp"
#include "core/public/words.hpp"
#include "web/board/looks.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

constexpr float kMarkWidth = 18;

struct GoalLine {
  std::vector<Phrase> phrases;
  TeamLook look;
  bool met = false;
  float height = 0;
};

GoalLine line_of_goal(const Battle& battle, uint32_t index, Font font) {
  const Goal& goal = battle.catalog->goals[index];
  const TeamIndex team = battle.teams.find(goal.team);
  GoalLine line{.look = team == kNoTeam ? TeamLook{} : team_look(battle, team), .met = battle.muster.met == index};
  const bool moot = battle.over() && !line.met;
  line.phrases = {{.text = tr("{0} wins if", team_name(goal.team)) + " ",
                   .font = {.face = Face::kSemibold, .size = font.size},
                   .color = moot ? color::kFaint : line.look.bright},
                  {.text = translated(goal_phrase(*battle.catalog, goal)),
                   .font = font,
                   .color = moot ? color::kFaint : color::kText}};
  return line;
}

void draw_rounds(const Battle& battle, std::optional<uint32_t> left, Rect place) {
  const Ink small{.font = font::kSmall, .color = color::kMuted, .align = Align::kRight};
  place = with_height(place, left ? 34 : 17);
  if (left) {
    draw::text(cut_top(place, 17), *left == 1 ? tr("Last round") : tr("{0} {0|round|rounds} left", *left),
               {.font = font::kStrong, .color = *left <= 2 ? color::kDanger : color::kAccent, .align = Align::kRight});
  }
  draw::text(place, tr("Round {0}", battle.round), small);
}

}  // namespace

void GoalBar::draw(const Battle& battle, uint64_t revision, Rect& rest) {
  const std::span<const Goal> goals = goals_of(battle);
  if (goals.empty()) return;
  if (!mid_tick(battle) && std::exchange(counted_for_, revision) != revision) rounds_left_ = rounds_left(battle);

  const bool compact = ui::is_compact();
  const ImVec2 padding(compact ? 8 : kPadding, compact ? 4 : 7);
  const bool timed = std::ranges::any_of(goals, &Goal::timed);
  const bool counted = timed || battle.turn_based();
  const std::string widest = timed ? tr("{0} {0|round|rounds} left", 88) : tr("Round {0}", 88);
  const float rounds_width = counted ? draw::text_width(widest, font::kStrong) + kGap : 0;
  const float width = rest.GetWidth() - (2 * padding.x) - rounds_width - kMarkWidth;
  // Of a great many goals the first are shown, and the rest are a scroll away.
  std::vector<GoalLine> lines;
  float height = 0;
  for (uint32_t index = 0; index < goals.size(); ++index) {
    GoalLine& line = lines.emplace_back(line_of_goal(battle, index, compact ? font::kSmall : font::kBody));
    line.height = draw::paragraph_height(width, line.phrases);
    height += line.height;
  }
  height = std::min(std::max(height, timed ? 34.0F : 0), std::floor(rest.GetHeight() * 0.22F));

  Rect bar = cut_top(rest, height + (2 * padding.y), 1);
  if (counted) {
    const Rect corner = cut_right(bar, rounds_width + padding.x);
    const ui::Panel panel("goals.rounds", corner, {.padding = {0, 0}, .scrolls = false});
    draw_rounds(battle, battle.over() ? std::nullopt : rounds_left_, {corner.Min, corner.Max - ImVec2(padding.x, 0)});
  }
  const ui::Panel panel("goals", bar, {.padding = {0, padding.y}});
  for (const GoalLine& line : lines) {
    Rect row = ui::row(line.height, 0);
    row.Min.x += padding.x;
    const ImVec2 mark = cut_left(row, kMarkWidth).Min + ImVec2(6, 9);
    if (line.met) {
      draw::icon("trophy", mark, 14, color::kAccent);
    } else {
      draw::shape(line.look.shape, mark, 4.5F, line.look.bright);
    }
    row.Max.x = row.Min.x + width;
    draw::paragraph(row, line.phrases);
  }
}

}  // namespace sandtable::web
