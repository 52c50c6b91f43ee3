#include "web/gallery/examples.hpp"

#include <algorithm>
#include <array>

#include "web/app/app.hpp"
#include "web/app/opening.hpp"
#include "web/app/wording.hpp"
#include "web/gallery/cards.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web::gallery {
namespace {

// In the order in which they are shown.
enum Shelf : std::uint8_t { kOnGround, kByHand, kArmies, kSquads, kInvented, kOtherGames };

Shelf shelf_of(const Asset& example) {
  if (example.path.starts_with("examples/games/")) return kOtherGames;
  if (example.text.contains("\nROW ") || example.text.contains("\nPATCHES ")) return kOnGround;
  if (example.text.contains("\nCONTROL blue human")) return kByHand;
  if (example.text.contains("RULESET squads")) return kSquads;
  return example.text.contains("\nDEFINE ") ? kInvented : kArmies;
}

// They are read in this order, so a card that arrives moves no other.
std::vector<Asset> shelved_examples() {
  std::vector<Asset> shelved;
  for (const Asset& example : example_assets())
    shelved.insert(std::ranges::upper_bound(shelved, shelf_of(example), {}, shelf_of), example);
  return shelved;
}

const std::vector<Asset>& all_examples() {
  static const std::vector<Asset> all = shelved_examples();
  return all;
}

}  // namespace

void Examples::draw(App& app, const Filter& filter) {
  const std::vector<Asset>& all = all_examples();
  read_some([&] {
    if (summaries_.size() == all.size()) return false;
    summaries_.push_back(Summary::of(all[summaries_.size()].text));
    return true;
  });
  const std::array titles{tr("On real ground"), tr("Puzzles and challenges"), tr("Armies, small and huge"),
                          tr("Squads"),         tr("Invented units"),         tr("The mechanics of other games")};
  bool any = false;
  for (size_t shelf = 0; shelf < titles.size(); ++shelf) any |= draw_shelf(app, filter, shelf, titles.at(shelf));
  if (!any && summaries_.size() == all.size()) ui::paragraph(tr("No battle matches."));
}

bool Examples::draw_shelf(App& app, const Filter& filter, size_t shelf, const std::string& title) {
  const std::vector<Asset>& all = all_examples();
  std::vector<Card> cards;
  std::vector<std::string_view> texts;
  for (size_t i = 0; i < summaries_.size(); ++i) {
    const std::optional<Summary>& summary = summaries_[i];
    if (!summary || !filter.admits(*summary) || shelf_of(all[i]) != shelf) continue;
    const std::string_view file = all[i].path.substr(all[i].path.rfind('/') + 1);
    cards.push_back({.id = "gallery.example." + std::string(file.substr(0, file.rfind('.'))),
                     .name = summary->name(),
                     .summary = &*summary,
                     .words = scenario_words(summary->note)});
    texts.push_back(all[i].text);
  }
  if (cards.empty()) return false;
  ui::space(4);
  ui::caption(title);
  if (const std::optional<size_t> picked = draw_cards(cards)) {
    app.gallery_open = false;
    app.opener.open(app, std::string(texts[*picked]), {.saving = Autosave::Start::kWhenPlayed});
    app.show_tab("play");
  }
  return true;
}

}  // namespace sandtable::web::gallery
