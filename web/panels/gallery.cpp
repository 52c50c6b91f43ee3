#include "web/panels/gallery.hpp"

#include <algorithm>
#include <array>

#include "core/script/playback.hpp"
#include "core/words/names.hpp"
#include "web/app/app.hpp"
#include "web/app/opening.hpp"
#include "web/app/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr float kCardWidth = 230;
constexpr float kPictureHeight = 124;
constexpr float kSpacing = 12;

}  // namespace

// A few in each frame, since a set-up may place a hundred thousand units.
void Gallery::read_next_example() {
  const std::vector<Asset> all = example_assets();
  if (examples_.size() == all.size()) return;
  const Asset& asset = all[examples_.size()];
  const Script script = parse(asset.text);
  Playback setup(script);
  Work unlimited;
  setup.advance(script, nullptr, unlimited, 1);
  const std::string_view file = asset.path.substr(asset.path.rfind('/') + 1);
  examples_.push_back({.name = std::string(file.substr(0, file.rfind('.'))),
                       .text = asset.text,
                       .title = script.title,
                       .note = script.notes.empty() ? "" : script.notes.front(),
                       .ruleset = script.ruleset,
                       .thumbnail = Thumbnail(setup.battle())});
  window::request_frame();
}

void Gallery::draw_example(App& app, const Example& example, const Rect& card) {
  if (ui::list_row("gallery.example." + example.name, card, false, color::kRaised)) {
    app.gallery_open = false;
    app.opener.open(app, std::string(example.text), {.saving = Autosave::Start::kWhenPlayed});
    app.show_tab("play");
  }
  ui::name_for_screen_readers(battle_title(example.title));
  if (!ImGui::IsItemVisible()) return;
  Rect rest = inset(card, 6);
  example.thumbnail.draw(cut_top(rest, kPictureHeight, 8));
  rest = inset(rest, 6, 0);
  Rect heading = cut_top(rest, 20, 2);
  draw::cut_text(heading, battle_title(example.title), {.font = font::kStrong});
  const std::string ruleset = translated(display_name(example.ruleset));
  if (draw::text_width(ruleset, font::kTiny) <= heading.GetWidth()) {
    draw::text(heading, ruleset, {.font = font::kTiny, .color = color::kFaint, .align = Align::kRight});
  }
  draw::paragraph(rest, scenario_words(example.note), {.font = font::kSmall, .color = color::kMuted});
}

void Gallery::draw_examples(App& app) {
  for (const double deadline = browser::milliseconds() + 20;
       browser::milliseconds() < deadline && examples_.size() < example_assets().size();) {
    read_next_example();
  }
  const size_t columns =
      std::max<size_t>(static_cast<size_t>((ui::row_width() + kSpacing) / (kCardWidth + kSpacing)), 1);
  const float text_width = column(ui::remaining(), 0, columns, kSpacing).GetWidth() - 25;
  for (size_t first = 0; first < examples_.size(); first += columns) {
    const auto in_row = std::span(examples_).subspan(first, std::min(columns, examples_.size() - first));
    float note_height = 0;
    for (const Example& example : in_row) {
      note_height =
          std::max(note_height, draw::paragraph_height(text_width, scenario_words(example.note), font::kSmall));
    }
    const Rect row = ui::row(kPictureHeight + 46 + note_height, kSpacing);
    for (size_t i = 0; i < in_row.size(); ++i) draw_example(app, in_row[i], column(row, i, columns, kSpacing));
  }
}

void Gallery::forget(const storage::SavedBattle& battle) {
  storage::forget_battle(battle.id);
  ui::toast(ui::Tone::kNews, tr("“{0}” is deleted.", battle_title(battle.title)),
            {.label = tr("Undo"), .run = [battle] {
               if (storage::save_battle(battle) != storage::Result::kSaved)
                 browser::download("battle.txt", "text/plain", battle.text);
             }});
  shelf_ = storage::saved_battles();
}

void Gallery::draw_saved(App& app) {
  if (shelf_.battles.empty()) ui::paragraph(tr("Every battle that you change or play is saved here, in this browser."));
  for (size_t i = 0; i < shelf_.battles.size(); ++i) {
    const storage::SavedBattle& battle = shelf_.battles[i];
    const std::string id = "gallery.saved." + std::to_string(i);
    Rect rest = ui::row(40, 4);
    const Rect bin = with_height(cut_right(rest, kControlHeight, 4), kControlHeight);
    if (ui::list_row(id, rest, battle.id == app.autosave.id(), color::kRaised)) {
      app.gallery_open = false;
      app.opener.open(app, battle.text,
                      {.saving = Autosave::Start::kOnChange, .saved_id = battle.id, .otherwise = [&app] {
                         app.gallery_open = true;
                       }});
      browser::clear_fragment();
    }
    ui::name_for_screen_readers(battle_title(battle.title));
    rest = inset(rest, 12, 0);
    draw::cut_text(rest, battle.saved_at, {.font = font::kSmall, .color = color::kMuted, .align = Align::kRight});
    draw::text(rest, battle_title(battle.title), {.font = font::kStrong});
    if (ui::button(id + ".delete", bin, {.icon = "trash-2", .tip = tr("Delete"), .look = ui::Look::kQuiet})) {
      forget(storage::SavedBattle(battle));
      return;
    }
  }
}

void Gallery::draw_unreadable() {
  for (size_t i = 0; i < shelf_.unreadable.size(); ++i) {
    const storage::SavedBattle& record = shelf_.unreadable[i];
    const std::string id = "gallery.unreadable." + std::to_string(i);
    Rect rest = ui::row(40, 4);
    const bool deleted =
        ui::button_right(id + ".delete", rest, {.icon = "trash-2", .tip = tr("Delete"), .look = ui::Look::kQuiet}, 4);
    if (ui::button_right(id, rest, {.icon = "download", .tip = tr("Download the data")}))
      browser::download("unreadable.json", "text/plain", record.text);
    draw::text(rest, tr("Damaged, or saved by a newer version"), {.color = color::kDanger});
    if (deleted) {
      storage::forget_battle(record.id);
      shelf_ = storage::saved_battles();
    }
  }
}

void Gallery::draw(App& app) {
  if (app.gallery_open && !listed_) {
    app.pacer.pause();
    app.autosave.flush(app);
    shelf_ = storage::saved_battles();
  }
  listed_ = app.gallery_open;
  ui::modal("gallery", app.gallery_open, tr("Battles"), 1040, [&] {
    const std::array<ui::Choice, 2> pages{{{"examples", tr("Examples")}, {"saved", tr("Your battles")}}};
    Rect bar = ui::row(34, kSpacing);
    page_ = ui::segmented("gallery.page", cut_left(bar, 300), pages, page_).value_or(page_);
    if (page_ == 0) {
      draw_examples(app);
    } else {
      draw_saved(app);
      draw_unreadable();
    }
    // Always as tall as the screen lets it be, so that nothing moves as the cards arrive or the page is turned.
    const float fullest = ui::screen().GetHeight() - (ui::is_compact() ? 92 : 140);
    ui::space(std::max(fullest - (ui::remaining().Min.y - bar.Min.y), 0.0F));
  });
}

}  // namespace sandtable::web
