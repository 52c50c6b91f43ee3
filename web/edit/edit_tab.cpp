#include "web/edit/edit_tab.hpp"

#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/edit/edit_tool.hpp"
#include "web/edit/ground_tool.hpp"
#include "web/edit/palette.hpp"
#include "web/edit/rules_form.hpp"
#include "web/edit/unit_form.hpp"
#include "web/panels/odds_pane.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

class EditTab final : public Tab {
 public:
  [[nodiscard]] std::string_view id() const override { return "edit"; }
  [[nodiscard]] std::string label() const override { return tr("Edit"); }
  [[nodiscard]] std::string_view icon() const override { return "pencil"; }
  [[nodiscard]] bool shows_console() const override { return false; }
  [[nodiscard]] bool shows_transport(const App& app) const override { return !edit::shows_setup(app); }
  [[nodiscard]] bool changes_setup() const override { return true; }
  BoardTool* tool() override {
    if (bench_.layer == edit::Layer::kGround) return &ground_tool_;
    return &tool_;
  }

  std::vector<Pane> panes(App& app) override {
    if (!open_) enter(app);
    const auto with = [&](void (*draw)(App&, edit::Workbench&, const Rect&)) {
      return [&, draw](const Rect& area) { draw(app, bench_, area); };
    };
    return {{"palette", tr("Palette"), "brush", Pane::Place::kLeft, 272, with(edit::draw_palette)},
            odds_pane(app, Pane::Place::kLeft, 272),
            {"edit_unit", tr("Unit"), "user", Pane::Place::kRight, 320, with(edit::draw_unit_form)},
            {"rules", tr("Rules"), "settings-2", Pane::Place::kRight, 320,
             [&](const Rect& area) { edit::draw_rules_form(app, area); }},
            {"text", tr("Text"), "file-text", Pane::Place::kRight, 520,
             [&](const Rect& area) { bench_.text.draw(app, area); }}};
  }

  void update(App& app) override {
    bench_.text.update(app);
    bench_.new_battle.draw(app, [this] {
      bench_.brush = {};
      bench_.layer = edit::Layer::kUnits;
    });
    if (open_ && app.pacer.playing()) app.show_tab("play");
    if (open_ && &app.tab() != this) leave(app);
  }

  void on_battle_opened(App& /*app*/, const Opening& /*how*/) override {
    bench_.text.restart();
    bench_.brush = {.mode = edit::Mode::kSelect};
    bench_.layer = edit::Layer::kUnits;
    open_ = false;
  }

 private:
  void enter(App& app) {
    open_ = true;
    left_at_ = app.session.in_past() && !app.session.busy() ? std::optional(app.session.tick()) : std::nullopt;
    revision_ = app.session.text_revision();
    seek(app, 1);
  }

  // Whoever only had a look finds the game where they left it.
  void leave(App& app) {
    open_ = false;
    if (app.session.text_revision() != revision_ || app.pacer.playing() || !edit::shows_setup(app)) return;
    left_at_ ? seek(app, *left_at_) : seek_end(app);
  }

  edit::Workbench bench_;
  edit::EditTool tool_{bench_};
  edit::GroundTool ground_tool_{bench_};
  bool open_ = false;
  std::optional<Tick> left_at_;  // none for the end
  uint64_t revision_ = 0;
};

}  // namespace

std::unique_ptr<Tab> make_edit_tab() { return std::make_unique<EditTab>(); }

}  // namespace sandtable::web
