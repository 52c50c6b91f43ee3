#include "web/games/campaign_dialog.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/public/games.hpp"
#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/board/looks.hpp"
#include "web/gallery/cards.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {

void CampaignDialog::draw_heading(App& app) {
  Games& games = app.games;
  const size_t won = games.missions_won();
  Rect rest = ui::row(ui::touchable(34), 12);
  if (const std::optional<size_t> next = games.first_not_won()) {
    const ui::Button go{.label = won == 0 ? tr("Begin") : tr("Continue"), .icon = "play", .look = ui::Look::kPrimary};
    if (ui::button_left("campaign.go", rest, go, 16)) open_mission(app, *next);
  }
  if (!ui::is_compact() && ui::button_right("campaign.quick", rest, {.label = tr("Quick battle"), .icon = "dices"}, 16))
    games.dialog = Games::Dialog::kQuickBattle;
  draw::cut_text(rest, tr("{0} of {1} won", won, games.mission_count()), {.color = color::kMuted}, 12);
  draw::bar(with_height(cut_left(rest, 240), 6), share_of(won, games.mission_count()), color::kHealth);
}

void CampaignDialog::draw_chapter(App& app, size_t first, size_t end) const {
  const std::vector<Mission> all = missions();
  std::vector<gallery::Card> cards;
  for (size_t place = first; place < end; ++place) {
    const gallery::Summary* summary = place < summaries_.size() && summaries_[place] ? &*summaries_[place] : nullptr;
    const uint32_t best = app.games.best(place);
    cards.push_back({.id = "campaign." + std::string(all[place].name),
                     .name = std::to_string(place + 1) + ". " + (summary != nullptr ? summary->name() : ""),
                     .summary = summary,
                     .words = summary != nullptr ? scenario_words(summary->note) : "",
                     .selected = place == app.games.first_not_won(),
                     .honour = best == 0 ? "" : tr("Won in {0} {0|round|rounds}", best)});
  }
  if (const std::optional<size_t> picked = gallery::draw_cards(cards)) open_mission(app, first + *picked);
}

void CampaignDialog::draw(App& app) {
  constexpr size_t kChapterLength = 5;
  bool open = app.games.dialog == Games::Dialog::kCampaign;
  if (open) app.pacer.pause();
  ui::modal("campaign", open, tr("Campaign"), 1040, [&] {
    const std::vector<Mission> all = missions();
    gallery::read_some([&] {
      if (summaries_.size() == all.size()) return false;
      summaries_.push_back(gallery::Summary::of(all[summaries_.size()].text));
      return true;
    });
    draw_heading(app);
    const std::array chapters{tr("Steel"), tr("Spells"), tr("Land, sea and air")};
    for (size_t i = 0; i < chapters.size(); ++i) {
      ui::caption(chapters.at(i));
      draw_chapter(app, i * kChapterLength, i + 1 == chapters.size() ? all.size() : (i + 1) * kChapterLength);
    }
    open = app.games.dialog == Games::Dialog::kCampaign;
  });
  if (!open && app.games.dialog == Games::Dialog::kCampaign) app.games.dialog = Games::Dialog::kNone;
}

}  // namespace sandtable::web
