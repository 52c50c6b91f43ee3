#include "web/play/briefing.hpp"

#include <string>
#include <vector>

#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/app/wording.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {

bool draw_briefing(App& app) {
  Games& games = app.games;
  const Script& script = app.session.script();
  if (!games.mission || script.notes.size() != 3) return false;
  const uint32_t best = games.best(*games.mission);
  ui::caption(tr("Mission {0} of {1}", *games.mission + 1, games.mission_count()),
              best == 0 ? "" : tr("Won in {0} {0|round|rounds}", best));
  ui::paragraph(battle_title(script.title), {.font = ui::is_compact() ? font::kFigure : font::kTitle}, 4);
  if (!ui::is_compact())
    ui::paragraph(scenario_words(script.notes[0]), {.font = font::kStrong, .color = color::kAccent});
  ui::paragraph(scenario_words(script.notes[1]), {.font = {.size = 14}}, 12);
  if (games.tip_shown)
    ui::paragraph(scenario_words(script.notes[2]), {.font = {.size = 14}, .color = color::kMuted}, 12);
  const Rect row = ui::row();
  if (ui::button("mission.tip", column(row, 0, 2, kGap),
                 {.label = tr("Tip"), .icon = "lightbulb", .selected = games.tip_shown}))
    games.tip_shown = !games.tip_shown;
  if (ui::button("mission.again", column(row, 1, 2, kGap), {.label = tr("Try again"), .icon = "rotate-ccw"}))
    restart(app);
  if (ui::button("mission.all", ui::row(), {.label = tr("All missions"), .icon = "flag"}))
    games.dialog = Games::Dialog::kCampaign;
  return true;
}

void draw_invitations(App& app) {
  Games& games = app.games;
  if (games.challenge && ui::card("overview.shop", {.title = tr("Buy an army"),
                                                    .detail = tr("Take on this challenge afresh, or make another."),
                                                    .icon = "coins"}))
    games.dialog = Games::Dialog::kQuickBattle;
  if (!games.welcome) return;
  const size_t count = games.mission_count();
  if (ui::card("overview.campaign",
               {.title = tr("Play the campaign"),
                .detail = tr("{0} short {0|mission|missions}, from the first move to war by sea and air.", count),
                .icon = "flag",
                .selected = true}))
    games.dialog = Games::Dialog::kCampaign;
  if (ui::card("overview.quick",
               {.title = tr("Quick battle"), .detail = tr("Buy an army, and fight on a new map."), .icon = "dices"}))
    games.dialog = Games::Dialog::kQuickBattle;
}

bool draw_ways_on_in_game(App& app, const Rect& row) {
  Games& games = app.games;
  const std::optional<size_t> mission = games.mission;
  if (!mission && !games.challenge) return false;
  const bool won = player_has_won(app);
  const bool goes_on = won && mission && *mission + 1 < games.mission_count();
  const auto button = [&](std::string_view id, size_t place, ui::Button spec, bool primary) {
    if (row.GetWidth() < 390) spec.icon = {};
    if (primary) spec.look = ui::Look::kPrimary;
    return ui::button(id, column(row, place, 3, ui::is_compact() ? 4 : kGap), spec);
  };
  // A skirmish would only go the same way again.
  const bool by_hand = app.battle().turn_based();
  const ui::Button back{.label = by_hand ? tr("Try again") : tr("Replay"), .icon = "rotate-ccw"};
  if (button(by_hand ? "end.again" : "end.replay", 0, back, by_hand && !won)) {
    by_hand ? restart(app) : toggle_play(app);
    app.show_pane("inspector");
  }
  if (button("end.share", 1, {.label = tr("Share"), .icon = "link"}, false)) share(app);
  if (goes_on) {
    if (button("end.next", 2, {.label = tr("Next"), .icon = "arrow-right"}, true)) open_mission(app, *mission + 1);
  } else if (mission) {
    if (button("end.campaign", 2, {.label = tr("Campaign"), .icon = "flag"}, won))
      games.dialog = Games::Dialog::kCampaign;
  } else if (button("end.shop", 2, {.label = tr("New army"), .icon = "coins"}, won || !by_hand)) {
    games.dialog = Games::Dialog::kQuickBattle;
  }
  return true;
}

}  // namespace sandtable::web
