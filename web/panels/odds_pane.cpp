#include "web/panels/odds_pane.hpp"

#include <cmath>

#include "core/public/answers.hpp"
#include "core/public/words.hpp"
#include "web/app/app.hpp"
#include "web/app/turn.hpp"
#include "web/board/looks.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr size_t kMostEndings = 8;
constexpr float kEndingHeight = 24;
constexpr float kLeftoverHeight = 84;
constexpr float kNarrowestBar = 3;
constexpr float kWidestBar = 14;
constexpr Ink kFootnote{.font = font::kSmall, .color = color::kFaint};

std::string chance_words(const odds::Odds& odds, double chance) {
  return experiments::percent(chance, odds.exact() && chance != 0 && chance != 1 ? 1 : 0) + "%";
}

TeamLook look_of_team(const Battle& battle, std::string_view name) {
  const TeamIndex team = battle.teams.find(name);
  return team == kNoTeam ? TeamLook{} : team_look(battle, team);
}

struct Ending {
  std::string label;
  double chance = 0;
  std::optional<TeamLook> team;
};

std::string undecided_words(Outcome outcome) {
  if (outcome == Outcome::kDraw) return tr("Draw");
  if (outcome == Outcome::kStalemate) return tr("Stalemate");
  return outcome == Outcome::kIdle ? tr("Nothing left to do") : tr("Out of time");
}

// Teams keep their order, unless there are too many to list.
std::vector<Ending> endings_of(const Battle& battle, const odds::Odds& odds) {
  std::vector<odds::TeamOdds> teams = odds.teams;
  if (teams.size() > kMostEndings) std::ranges::stable_sort(teams, std::greater(), &odds::TeamOdds::wins);
  std::vector<Ending> endings;
  for (const odds::TeamOdds& team : teams) {
    if (endings.size() < kMostEndings) {
      endings.push_back({translated(team_name(team.name)), team.wins, look_of_team(battle, team.name)});
      continue;
    }
    if (endings.size() == kMostEndings) endings.push_back({tr("Others")});
    endings.back().chance += team.wins;
  }
  for (const Outcome outcome : odds::kUndecided) {
    if (odds.of(outcome) > odds::kTolerance) endings.push_back({undecided_words(outcome), odds.of(outcome)});
  }
  return endings;
}

void draw_endings(const Battle& battle, const odds::Odds& odds) {
  const std::vector<Ending> endings = endings_of(battle, odds);
  Rect bar = ui::row(12, kGap);
  const float width = bar.GetWidth();
  for (const Ending& ending : endings) {
    Rect part = cut_left(bar, width * static_cast<float>(ending.chance));
    part.Max.x -= bar.GetWidth() >= 1 ? 2 : 0;
    if (part.GetWidth() >= 1) draw::box(part, ending.team ? ending.team->bright : color::kOutline, color::kNone, 3);
  }
  for (const Ending& ending : endings) {
    Rect rest = ui::row(kEndingHeight, 0);
    const ImVec2 mark = cut_left(rest, 12, kGap).GetCenter();
    if (ending.team) draw::shape(ending.team->shape, mark, 6, ending.team->bright);
    if (!ending.team) draw::fill(around(mark, 10, 3), color::kFaint);
    const float right = rest.Max.x;
    draw::cut_text(rest, chance_words(odds, ending.chance), {.font = font::kHeading, .align = Align::kRight});
    rest.Max.x = std::min(rest.Max.x, right - 52);
    if (!odds.exact()) {
      draw::cut_text(rest, experiments::percent_range(odds.estimate(ending.chance), 0),
                     {.font = font::kSmall, .color = color::kFaint, .align = Align::kRight});
    }
    draw::text(rest, ending.label, {.color = ending.team ? color::kText : color::kMuted});
  }
  ui::space();
}

// The first bar is death, and each of the others is `span` values.
struct Histogram {
  Histogram(const odds::UnitOdds& unit, uint32_t highest, float width) : most(highest) {
    const auto room = static_cast<uint32_t>(std::max(width / (kNarrowestBar + 1), 1.0F));
    span = 1 + (most - 1) / room;
    bars.resize(2 + (most - 1) / span);
    for (const odds::Share& share : unit.left)
      bars[share.value == 0 ? 0 : 1 + (share.value - 1) / span] += share.chance;
  }

  [[nodiscard]] std::string values_of(size_t bar) const {
    const uint64_t last = std::min<uint64_t>(uint64_t{bar} * span, most);
    const uint64_t first = bar == 0 ? 0 : (uint64_t{bar - 1} * span) + 1;
    return abbreviated(first) + (first == last ? "" : "…" + abbreviated(last));
  }

  uint32_t most;
  uint32_t span = 1;
  std::vector<double> bars;
};

// Gives what the pointer asks about, if anything.
std::string draw_histogram(const odds::Odds& odds, const odds::UnitOdds& unit, uint32_t most, Color color, Rect rest) {
  const ui::Press state = ui::press("odds.unit." + std::to_string(unit.id), rest);
  ui::name_for_screen_readers(tr("Unit {0} survives {1}", unit.id, chance_words(odds, unit.survives())));
  Rect axis = cut_bottom(rest, 16, 1);
  const Rect death = cut_left(rest, kWidestBar, kGap);
  const Histogram histogram(unit, most, rest.GetWidth());
  const size_t columns = histogram.bars.size() - 1;
  // Death often dwarfs the rest, and its chance is written out, so the living have a scale of their own.
  const double tallest = std::ranges::max(std::span(histogram.bars).subspan(1));
  std::string asked;
  for (size_t bar = 0; bar <= columns; ++bar) {
    const double chance = histogram.bars[bar];
    const Rect slot = bar == 0 ? death : column(rest, bar - 1, columns, 0);
    const float pointer = ImGui::GetMousePos().x;
    const bool pointed = (state.hovered || state.held) && pointer >= slot.Min.x && pointer < slot.Max.x;
    if (pointed) asked = histogram.values_of(bar) + ": " + chance_words(odds, chance);
    if (chance == 0) continue;
    const float height = std::max(slot.GetHeight() * static_cast<float>(bar == 0 ? chance : chance / tallest), 1.0F);
    const float width = std::min(slot.GetWidth() - (bar == 0 ? 0 : 1), kWidestBar);
    const float left = std::round(slot.GetCenter().x - (width / 2));
    draw::fill({left, std::round(slot.Max.y - height), left + width, slot.Max.y},
               pointed ? color::kWhite : (bar == 0 ? color::kFaint : color));
  }
  for (const Rect& part : {death, rest})
    draw::fill({part.Min.x, part.Max.y, part.Max.x, part.Max.y + 1}, color::kOutline);
  draw::icon("skull", cut_left(axis, kWidestBar, kGap).GetCenter(), 11, color::kFaint);
  const Ink tiny{.font = font::kTiny, .color = color::kFaint};
  if (columns > 1) draw::text(column(axis, 0, 4, 0), "1", tiny);
  draw::text(axis, abbreviated(most), {tiny.font, tiny.color, columns > 1 ? Align::kRight : Align::kCentre});
  if (columns > 1) {
    draw::text(axis, tr("{0} on average", experiments::fraction(unit.mean(), 1)),
               {tiny.font, tiny.color, Align::kCentre});
  }
  return asked;
}

void draw_leftover(const Battle& battle, const Forecast::Shown& shown, const odds::UnitOdds& unit, Rect rest) {
  const TeamLook team = look_of_team(battle, unit.team);
  const UnitType& type = shown.catalog->types[unit.type];
  const UnitIndex index = battle.find(unit.id);
  const uint32_t most = std::max({unit.left.back().value, index == kNobody ? 0 : battle.units[index].hp(), 1U});
  cut_bottom(rest, 6);
  Rect heading = cut_top(rest, 24, 2);
  const std::string asked = draw_histogram(shown.odds, unit, most, team.bright, rest);
  draw::icon(type.icon, cut_left(heading, 18, 6).GetCenter(), 18, team.bright);
  draw::cut_text(
      heading, asked.empty() ? tr("survives {0}", chance_words(shown.odds, unit.survives())) : asked,
      {.font = font::kSmall, .color = asked.empty() ? color::kMuted : color::kWhite, .align = Align::kRight});
  draw::cut_text(heading, translated(display_name(type)), {}, 5);
  draw::text(heading, std::to_string(unit.id), kFootnote);
}

void draw_leftovers(const Battle& battle, const Forecast::Shown& shown) {
  std::vector<const odds::UnitOdds*> units;
  for (const odds::UnitOdds& unit : shown.odds.units) {
    const UnitIndex index = battle.find(unit.id);
    if (index == kNobody ? unit.survives() > 0 : battle.units[index].alive()) units.push_back(&unit);
  }
  if (units.empty()) return;
  ui::divider();
  ui::caption(battle.squads() ? tr("Members left at the end") : tr("HP left at the end"));
  ui::rows(units.size(), kLeftoverHeight,
           [&](size_t i, const Rect& row) { draw_leftover(battle, shown, *units[i], row); });
  if (!shown.odds.all_listed) ui::paragraph(tr("Only the first {0} units are followed.", odds::kMostListed), kFootnote);
}

void draw_claims(const Forecast& forecast) {
  if (forecast.claims() == 0) return;
  if (!forecast.remarks()) {
    ui::paragraph(tr("Checking the EXPECT ODDS lines…"), kFootnote);
  } else if (forecast.remarks()->empty()) {
    ui::paragraph(tr("{0} {0|line|lines} of EXPECT ODDS {0|holds|hold}.", forecast.claims()),
                  {.font = font::kSmall, .color = color::kHealth});
  } else {
    for (const OddsAnswer::Remark& remark : *forecast.remarks()) {
      ui::paragraph(tr("Line {0}: {1}", remark.line, remark.words), {.font = font::kSmall, .color = color::kDanger});
    }
  }
}

std::string method_of(const App& app, const Forecast::Shown& shown) {
  if (!app.forecast.is_current(app.session)) return tr("working…");
  if (shown.odds.exact()) return tr("exact");
  return tr("{0} {0|sample|samples}", shown.odds.samples) + (shown.refining ? "…" : "");
}

void draw_odds(App& app, const Rect& area) {
  const ui::Panel panel("odds", area);
  const Battle& battle = app.battle();
  if (battle.units.empty()) {
    ui::paragraph(tr("Put some units on the board to see their odds."));
    return;
  }
  if (!Forecast::covers(app.session)) {
    ui::paragraph(tr("This battle is too large for the page to work out its odds. The runner can: sandtable odds."));
    return;
  }
  const std::optional<Forecast::Shown>& shown = app.forecast.look();
  if (app.forecast.failed()) {
    ui::paragraph(tr("A worker could not start, or ran out of memory."), {.color = color::kDanger});
    return;
  }
  ui::caption(tr("Who wins from here"), shown ? method_of(app, *shown) : tr("working…"));
  if (!shown) return;
  draw_endings(battle, shown->odds);
  if (!shown->odds.rolls && !battle.over())
    ui::paragraph(tr("No die is rolled, so it can only end one way."), kFootnote);
  if (!shown->odds.exact())
    ui::paragraph(tr("Too many ways to try them all. The ranges are 95% intervals."), kFootnote);
  if (has_human(battle) && !battle.over()) ui::paragraph(tr("Greedy stands in for the players."), kFootnote);
  draw_claims(app.forecast);
  ui::toggle("odds.timeline", ui::row(ui::control_height(), 0), tr("Plot on the timeline"), app.forecast.on_timeline);
  draw_leftovers(battle, *shown);
}

}  // namespace

Pane odds_pane(App& app, Pane::Place place, float width) {
  // Each place remembers which of its panes is in front, and how wide it is, by id.
  return {place == Pane::Place::kLeft ? "edit_odds" : "odds", tr("Odds"), "dices", place, width,
          [&app](const Rect& area) { draw_odds(app, area); }};
}

}  // namespace sandtable::web
