#include "web/gallery/saved_battles.hpp"

#include <algorithm>
#include <utility>

#include "web/app/app.hpp"
#include "web/app/backup.hpp"
#include "web/app/opening.hpp"
#include "web/app/sharing.hpp"
#include "web/app/wording.hpp"
#include "web/gallery/cards.hpp"
#include "web/platform/browser.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::gallery {
namespace {

std::string progress_of(const Recorded& recorded) {
  if (recorded.finished) return tr("Played to the end");
  if (recorded.last_tick > 1) return tr("Played to tick {0}", recorded.last_tick);
  return recorded.has_moves ? tr("In its first turn") : tr("Not played yet");
}

// The next battle takes a deleted one's place, so the second half of a double click would delete that too.
bool delete_button(const std::string& id, Rect& rest) {
  constexpr double kDoubleClick = 500;  // milliseconds
  static double last = -kDoubleClick;
  if (!ui::button_right(id + ".delete", rest, {.icon = "trash-2", .tip = tr("Delete"), .look = ui::Look::kQuiet}, 0))
    return false;
  const double now = browser::milliseconds();
  return now - std::exchange(last, now) >= kDoubleClick;
}

}  // namespace

std::string SavedBattles::Item::name() const { return summary ? summary->name() : battle_title(saved.contents.title); }

std::string SavedBattles::Item::words() const {
  std::string words = (summary ? progress_of(summary->recorded) + " · " : "") + saved.saved_at;
  if (!saved.contents.draft.empty()) words += '\n' + tr("Has unfinished typing");
  if (!saved.contents.design.empty()) words += '\n' + tr("Has a design to place");
  return words;
}

void SavedBattles::follow_storage() {
  if (revision_ == storage::revision()) return;
  short_ = storage::is_short();
  revision_ = storage::revision();
  storage::Shelf shelf = storage::saved_battles();
  std::vector<Item> known = std::exchange(items_, {});
  for (storage::SavedBattle& saved : shelf.battles) {
    const auto same = std::ranges::find_if(known, [&](const Item& item) {
      return item.saved.id == saved.id && item.saved.contents.text == saved.contents.text;
    });
    items_.push_back(same != known.end() ? std::move(*same) : Item());
    items_.back().saved = std::move(saved);
  }
  unreadable_ = std::move(shelf.unreadable);
  lasting_ = shelf.lasting;
}

void SavedBattles::draw_backup(App& app) const {
  const bool empty = items_.empty() && unreadable_.empty();
  std::string words = lasting_ ? tr("These are kept in this browser alone. Export them to take them elsewhere.")
                               : tr("These are kept in this browser, which may clear them. Export them to be safe.");
  if (empty) words = tr("Every battle that you change or play is saved here, in this browser.");
  if (short_) words = tr("The browser's storage is nearly full. Export your battles, then delete old ones.");
  const Ink ink{.font = font::kSmall, .color = short_ ? color::kAccent : color::kMuted};
  const bool narrow = ui::row_width() < 640;
  if (narrow) ui::paragraph(words, ink);
  Rect rest = ui::row(ui::control_height(), 12);
  const ui::Button import{.label = tr("Import…"), .icon = "folder-open"};
  const ui::Button export_them{.label = tr("Export all"),
                               .icon = "download",
                               .enabled = !empty || app.autosave.failing() || app.games.missions_won() != 0};
  const float half = (rest.GetWidth() - kGap) / 2;
  if (ui::button("gallery.import", cut_right(rest, narrow ? half : ui::button_width(import), kGap), import))
    browser::pick_file();
  if (ui::button("gallery.export", cut_right(rest, narrow ? half : ui::button_width(export_them), kGap), export_them))
    export_all(app);
  if (!narrow) draw::text(rest, words, ink);
}

void SavedBattles::draw_unreadable() const {
  for (size_t i = 0; i < unreadable_.size(); ++i) {
    const std::string id = "gallery.unreadable." + std::to_string(i);
    Rect rest = ui::row(kFingertip, kGap);
    if (delete_button(id, rest)) tell_of_deletion(tr("The data is deleted."), storage::delete_record(unreadable_[i]));
    if (ui::button_right(id, rest, {.icon = "download", .tip = tr("Download the data")}))
      browser::download("unreadable.json", "text/plain", storage::raw_record(unreadable_[i]));
    draw::text(rest, tr("Damaged, or saved by a newer version"), {.color = color::kDanger});
  }
}

bool SavedBattles::draw_footer(const Item& item, const std::string& id, Rect rest) {
  const storage::Contents& contents = item.saved.contents;
  if (delete_button(id, rest))
    tell_of_deletion(tr("“{0}” is deleted.", item.name()), storage::delete_battle(item.saved.id));
  if (ui::button_right(id + ".file", rest, {.icon = "download", .tip = tr("Save file"), .look = ui::Look::kQuiet}, 0))
    browser::download(file_name(item.name(), ".txt"), "text/plain",
                      contents.draft.empty() ? contents.text : contents.draft);
  const ui::Button versions{.label = tr("{0} earlier {0|version|versions}", item.saved.versions),
                            .icon = "history",
                            .look = ui::Look::kQuiet};
  return item.saved.versions > 0 && ui::button_left(id + ".versions", rest, versions);
}

std::optional<Versions> SavedBattles::draw(App& app, const Filter& filter) {
  follow_storage();
  read_some([&] {
    const auto unread = std::ranges::find(items_, false, &Item::read);
    if (unread == items_.end()) return false;
    unread->summary = Summary::of(unread->saved.contents.text);
    unread->read = true;
    return true;
  });
  draw_backup(app);
  draw_unreadable();

  const std::string open = app.autosave.id();
  std::vector<Card> cards;
  std::vector<const Item*> shown;
  for (const Item& item : items_) {
    if (filter.is_set() && !(item.summary && filter.admits(*item.summary))) continue;
    cards.push_back({.id = "gallery.saved." + std::to_string(cards.size()),
                     .name = item.name(),
                     .summary = item.summary ? &*item.summary : nullptr,
                     .words = item.words(),
                     .selected = item.saved.id == open});
    shown.push_back(&item);
  }
  if (cards.empty() && !items_.empty() && items_.back().read) ui::paragraph(tr("No battle matches."));
  std::optional<Versions> versions;
  const std::optional<size_t> picked = draw_cards(cards, [&](size_t i, Rect rest) {
    if (draw_footer(*shown[i], cards[i].id, rest)) versions.emplace(shown[i]->saved.id, cards[i].name);
  });
  if (picked) {
    app.gallery_open = false;
    open_saved(app, shown[*picked]->saved.id, [&app] { app.show_saved_battles(); });
  }
  return versions;
}

}  // namespace sandtable::web::gallery
