#include "web/gallery/examples.hpp"

#include "web/app/app.hpp"
#include "web/app/opening.hpp"
#include "web/app/wording.hpp"
#include "web/gallery/cards.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web::gallery {

void Examples::draw(App& app, const Filter& filter) {
  const std::vector<Asset> all = example_assets();
  read_some([&] {
    if (summaries_.size() == all.size()) return false;
    summaries_.push_back(Summary::of(all[summaries_.size()].text));
    return true;
  });
  const bool any_battle = draw_shelf(app, filter, false);
  const bool any_game = draw_shelf(app, filter, true);
  if (!any_battle && !any_game && summaries_.size() == all.size()) ui::paragraph(tr("No battle matches."));
}

bool Examples::draw_shelf(App& app, const Filter& filter, bool of_games) {
  const std::vector<Asset> all = example_assets();
  std::vector<Card> cards;
  std::vector<std::string_view> texts;
  for (size_t i = 0; i < summaries_.size(); ++i) {
    const std::optional<Summary>& summary = summaries_[i];
    if (!summary || !filter.admits(*summary) || all[i].path.starts_with("examples/games/") != of_games) continue;
    const std::string_view file = all[i].path.substr(all[i].path.rfind('/') + 1);
    cards.push_back({.id = "gallery.example." + std::string(file.substr(0, file.rfind('.'))),
                     .name = summary->name(),
                     .summary = &*summary,
                     .words = scenario_words(summary->note)});
    texts.push_back(all[i].text);
  }
  if (cards.empty()) return false;
  if (of_games) {
    ui::space(kGap);
    ui::caption(tr("The mechanics of other games"));
  }
  if (const std::optional<size_t> picked = draw_cards(cards)) {
    app.gallery_open = false;
    app.opener.open(app, std::string(texts[*picked]), {.saving = Autosave::Start::kWhenPlayed});
    app.show_tab("play");
  }
  return true;
}

}  // namespace sandtable::web::gallery
