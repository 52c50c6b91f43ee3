#include "web/play/play_tab.hpp"

#include "web/app/app.hpp"
#include "web/panels/blow.hpp"
#include "web/panels/odds_pane.hpp"
#include "web/panels/roster.hpp"
#include "web/play/end_screen.hpp"
#include "web/play/inspector.hpp"
#include "web/play/order_cards.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

class PlayTab final : public Tab {
 public:
  [[nodiscard]] std::string_view id() const override { return "play"; }
  [[nodiscard]] std::string label() const override { return tr("Play"); }
  [[nodiscard]] std::string_view icon() const override { return "swords"; }
  BoardTool* tool() override { return &tool_; }

  std::vector<Pane> panes(App& app) override {
    return {{.id = "inspector",
             .label = app.selection.single() == kNobody ? tr("Battle") : tr("Unit"),
             .icon = "info",
             .draw = [&](const Rect& area) { inspector_.draw(app, tool_, area); }},
            odds_pane(app, Pane::Place::kRight, 320),
            {.id = "roster",
             .label = tr("Teams"),
             .icon = "users",
             .place = Pane::Place::kLeft,
             .size = 232,
             .draw = [&](const Rect& area) { roster_.draw(app, area); }}};
  }

  void update(App& app) override {
    app.forecast.update(app.session);
    if (&app.tab() == this) handle_order_keys(app, tool_);
    if (&app.tab() == this) end_screen_.draw(app);
    tool_.draw_card(app);
    if (&app.tab() == this) draw_blow(app, app.board.camera());
  }

  void on_battle_opened(App& /*app*/, const Opening& /*how*/) override {
    tool_.reset();
    roster_ = {};
    inspector_ = {};
    end_screen_ = {};
  }

 private:
  PlayTool tool_;
  Roster roster_;
  Inspector inspector_;
  EndScreen end_screen_;
};

}  // namespace

std::unique_ptr<Tab> make_play_tab() { return std::make_unique<PlayTab>(); }

}  // namespace sandtable::web
