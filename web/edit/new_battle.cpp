#include "web/edit/new_battle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/public/words.hpp"
#include "web/app/app.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::edit {

void NewBattleDialog::open(const Battle& current) {
  open_ = true;
  ruleset_ = current.ruleset;
}

void NewBattleDialog::draw(App& app, const std::function<void()>& on_made) {
  ui::modal("edit.new_battle", open_, tr("New battle"), 440, [&] {
    draw_rulesets();
    draw_sizes();
    ui::paragraph(app.autosave.failing() ? tr("The open battle could not be autosaved. It will be offered as a file.")
                                         : tr("The open battle stays under Battles."),
                  {.font = font::kSmall, .color = color::kFaint}, 12);
    if (!ui::button("edit.new.create", ui::row(40), {.label = tr("Create"), .look = ui::Look::kPrimary})) return;
    const std::string_view control = ruleset_ == Ruleset::kSkirmish ? "" : "CONTROL blue human\n";
    const std::string text =
        fmt::format("RULESET {}\nCREATE_MAP {} {}\n{}", name_of(ruleset_), size_.x, size_.y, control);
    open_ = false;
    app.autosave.keep(app);
    app.opener.open(app, text, {.saving = Autosave::Start::kWhenPlayed, .then = on_made});
  });
}

void NewBattleDialog::draw_rulesets() {
  constexpr std::array<std::string_view, kRulesetNames.size()> kIcons{"zap", "swords", "users"};
  for (size_t i = 0; i < kRulesetNames.size(); ++i) {
    const auto ruleset = static_cast<Ruleset>(i);
    const ui::Card card{.title = translated(display_name(ruleset)),
                        .detail = translated(describe(ruleset)),
                        .icon = kIcons.at(i),
                        .selected = ruleset == ruleset_};
    if (ui::card("edit.new." + std::string(name_of(ruleset)), card)) ruleset_ = ruleset;
  }
  ui::space();
}

void NewBattleDialog::draw_sizes() {
  constexpr std::array kSides{8, 16, 24};
  const Rect presets = ui::row(ui::touchable(36));
  for (size_t i = 0; i < kSides.size(); ++i) {
    const Point square{kSides.at(i), kSides.at(i)};
    const ui::Button preset{.label = fmt::format("{0} × {0}", square.x), .selected = size_ == square};
    if (ui::button(fmt::format("edit.new.{}", square.x), column(presets, i, kSides.size(), kGap), preset))
      size_ = square;
  }
  size_fields("edit.new", size_);
}

bool size_fields(std::string_view id, Point& size) {
  const Rect both = ui::labelled_row(tr("Size"), 216);
  const auto width = ui::number_field(std::string(id) + ".width", column(both, 0, 2, 20), size.x, 1, limits::kMapSide);
  draw::text(both, "×", {.color = color::kMuted, .align = Align::kCentre});
  const auto height =
      ui::number_field(std::string(id) + ".height", column(both, 1, 2, 20), size.y, 1, limits::kMapSide);
  size = {static_cast<int32_t>(width.value_or(size.x)), static_cast<int32_t>(height.value_or(size.y))};
  return width || height;
}

}  // namespace sandtable::web::edit
