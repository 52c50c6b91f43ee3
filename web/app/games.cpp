#include "web/app/games.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>

#include "core/public/games.hpp"
#include "web/app/app.hpp"
#include "web/app/opening.hpp"
#include "web/platform/storage.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

// Each mission has a record of its own, so that two tabs never overwrite each other's wins.
std::string setting_of(const Mission& mission) { return "mission." + std::string(mission.name); }

bool beats(uint32_t rounds, uint32_t best) { return rounds != 0 && (best == 0 || rounds < best); }

}  // namespace

void Games::forget() {
  text_revision_.reset();
  mission.reset();
  challenge = welcome = tip_shown = false;
  dialog = Dialog::kNone;
}

void Games::update(const App& app) {
  if (std::exchange(storage_revision_, storage::revision()) != storage::revision()) read_progress();
  if (text_revision_ != app.session.text_revision()) recognise(app);
  if (!mission || !played_here_ || !app.battle().over()) return;
  if (player_has_won(app)) {
    save_win(*mission, mission_rounds(app.battle()));
  } else {
    tip_shown = true;
  }
}

void Games::recognise(const App& app) {
  played_here_ = std::exchange(text_revision_, app.session.text_revision()).has_value();
  mission = mission_of(app.session);
  challenge = is_challenge(app.session.script());
  welcome = is_played_from(app.session, example_assets().front().text);
  if (challenge && !played_here_ && app.battle().teams.size() < 2) dialog = Dialog::kQuickBattle;
  window::request_frame();
}

// A win that the storage would not take still lasts as long as the page.
void Games::read_progress() {
  const std::vector<Mission> all = missions();
  best_.resize(all.size());
  for (size_t place = 0; place < all.size(); ++place) {
    const std::string saved = storage::setting(setting_of(all[place]));
    uint32_t rounds = 0;
    std::from_chars(saved.data(), saved.data() + saved.size(), rounds);
    if (beats(rounds, best_[place])) best_[place] = rounds;
  }
}

void Games::save_win(size_t place, uint32_t rounds) {
  if (!beats(rounds, best_[place])) return;
  const bool first_win = std::exchange(best_[place], rounds) == 0;
  storage::save_setting(setting_of(missions()[place]), std::to_string(rounds));
  if (first_win && !first_not_won()) ui::toast(ui::Tone::kSuccess, tr("You have won the whole campaign."));
}

size_t Games::missions_won() const { return best_.size() - static_cast<size_t>(std::ranges::count(best_, 0U)); }

std::optional<size_t> Games::first_not_won() const {
  const auto found = std::ranges::find(best_, 0U);
  return found == best_.end() ? std::nullopt : std::optional(static_cast<size_t>(found - best_.begin()));
}

void open_mission(App& app, size_t place) {
  app.opener.open(app, std::string(missions().at(place).text), {.saving = Autosave::Start::kWhenPlayed});
  app.show_tab("play");
  app.show_pane("inspector");
}

uint32_t mission_rounds(const Battle& battle) { return battle.tick / 2; }

bool player_has_won(const App& app) { return app.battle().outcome == Outcome::kVictory && app.battle().winner == 0; }

}  // namespace sandtable::web
