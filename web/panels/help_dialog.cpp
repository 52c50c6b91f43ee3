#include "web/panels/help_dialog.hpp"

#include <algorithm>
#include <utility>

#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

void draw_help_row(const Battle& battle, const HelpRow& help, float code_width) {
  if (help.heading) {
    ui::space();
    ui::caption(help.words.empty() ? help.code : translated(help.words));
    return;
  }
  Rect rest = ui::remaining();
  rest.Max.y = FLT_MAX;
  const float top = rest.Min.y;
  const Ink code{.font = font::kMono};
  float code_height = 0;
  if (!help.code.empty() && (help.words.empty() || ui::is_compact())) {
    cut_top(rest, draw::paragraph(rest, help.code, code));
  } else if (!help.code.empty()) {
    code_height = draw::paragraph(cut_left(rest, code_width, kPadding), help.code, code);
  }
  const float words_height = draw::paragraph(rest, phrases_of(battle, help.words));
  ui::row(rest.Min.y - top + std::max(code_height, words_height), 6);
}

}  // namespace

void HelpDialog::show(std::string title, HelpPage page) {
  title_ = std::move(title);
  page_ = std::move(page);
  open_ = true;
  browser::announce(plain_text(page_, translation()));
}

void HelpDialog::draw(const App& app) {
  ui::modal("help", open_, title_, 820, [&] {
    float code_width = 0;
    for (const HelpRow& row : page_) {
      if (!row.words.empty()) code_width = std::max(code_width, draw::text_width(row.code, font::kMono));
    }
    for (const HelpRow& row : page_) draw_help_row(app.battle(), row, std::min(code_width, ui::row_width() * 0.42F));
    ui::space();
    Rect footer = ui::row();
    if (ui::button_left("help.copy", footer, {.label = tr("Copy as text"), .icon = "copy"})) {
      browser::copy_text(plain_text(page_, translation()), [](bool copied) {
        ui::toast(copied ? ui::Tone::kSuccess : ui::Tone::kWarning,
                  copied ? tr("Copied.") : tr("The browser would not let the page copy."));
      });
      open_ = false;
    }
  });
}

}  // namespace sandtable::web
