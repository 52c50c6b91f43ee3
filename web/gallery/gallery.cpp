#include "web/gallery/gallery.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/public/words.hpp"
#include "web/app/app.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::gallery {
namespace {

void draw_filter(Filter& filter, Rect rest) {
  std::vector<ui::Choice> choices{{"all", tr("Any ruleset")}};
  for (size_t i = 0; i < kRulesetNames.size(); ++i) {
    const auto ruleset = static_cast<Ruleset>(i);
    choices.push_back({std::string(name_of(ruleset)), translated(display_name(ruleset))});
  }
  const Rect place = cut_right(rest, 146, kGap);
  ui::text_field("gallery.search", rest, filter.words, {.hint = tr("Search")});
  const size_t current = filter.ruleset ? std::to_underlying(*filter.ruleset) + 1U : 0;
  if (const auto picked = ui::dropdown("gallery.ruleset", place, choices, current))
    filter.ruleset = *picked == 0 ? std::nullopt : std::optional(static_cast<Ruleset>(*picked - 1));
}

}  // namespace

void Dialog::open(App& app) {
  app.pacer.pause();
  app.autosave.flush(app);
  shows_saved_ = std::exchange(app.saved_battles_asked, false);
  filter_ = {};
  versions_.reset();
}

void Dialog::draw_heading() {
  const std::array<ui::Choice, 2> pages{{{"examples", tr("Examples")}, {"saved", tr("Your battles")}}};
  const bool narrow = ui::row_width() < 600;
  Rect rest = ui::row(ui::touchable(34));
  const Rect switcher = narrow ? rest : cut_left(rest, 280, kGap);
  if (const auto picked = ui::segmented("gallery.page", switcher, pages, shows_saved_ ? 1 : 0))
    shows_saved_ = picked == 1;
  draw_filter(filter_, narrow ? ui::row() : cut_right(rest, std::min(rest.GetWidth(), 400.0F)));
}

// The heading stays while the list scrolls, and the scroll bar lies in the dialog's margin.
void Dialog::draw_list(App& app, const Rect& area) {
  constexpr float kScrollBar = 12;
  const std::string_view page = shows_saved_ ? "gallery.saved" : "gallery.examples";
  const ui::Panel panel(versions_ ? "gallery.versions" : page, inset(area, -kScrollBar, 0),
                        {.background = color::kNone, .padding = {kScrollBar, 2}});
  if (versions_) {
    versions_->draw(app);
  } else if (shows_saved_) {
    versions_ = saved_.draw(app, filter_);
  } else {
    examples_.draw(app, filter_);
  }
}

void Dialog::draw(App& app) {
  if (app.gallery_open && (!open_ || app.saved_battles_asked)) open(app);
  if (!app.gallery_open && open_) saved_.forget();
  open_ = app.gallery_open;
  ui::modal("gallery", app.gallery_open, tr("Battles"), 1040, [&] {
    const float top = ui::remaining().Min.y;
    if (!versions_) {
      draw_heading();
    } else if (!versions_->draw_heading()) {
      versions_.reset();
    }
    // Always as tall as the screen lets it be, so that nothing moves as the cards arrive or the page is turned.
    const float fullest = ui::screen().GetHeight() - (ui::is_compact() ? 92 : 140);
    draw_list(app, ui::row(std::max(fullest - (ui::remaining().Min.y - top), 2 * kFingertip), 0));
  });
}

}  // namespace sandtable::web::gallery
