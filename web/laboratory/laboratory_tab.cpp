#include "web/laboratory/laboratory_tab.hpp"

#include "web/app/app.hpp"
#include "web/board/looks.hpp"
#include "web/laboratory/deployment.hpp"
#include "web/laboratory/panes.hpp"
#include "web/ui/draw.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

// A click on an empty cell puts a squad there, and one on a squad makes its design the opponent.
class BenchTool final : public BoardTool {
 public:
  explicit BenchTool(Bench& bench) : bench_(bench) {}

  void handle(App& app, const BoardPointer& pointer) override {
    const Battle& battle = app.battle();
    const bool vacant = battle.squads() && pointer.at.unit == kNobody && bench_.prototype().buildable();
    offered_ = vacant ? pointer.at.cell : std::nullopt;
    if (!pointer.clicked || !battle.squads()) return;
    if (offered_) {
      deploy(app, bench_, offered_);
    } else if (pointer.at.unit != kNobody) {
      app.selection.select(battle, pointer.at.unit);
      bench_.opponent_name = battle.catalog->types[battle.units[pointer.at.unit].type].name;
    }
  }

  void draw_above(App& app, const Camera& camera) override {
    if (!offered_ || !bench_.prototype().assembly) return;
    if (!app.battle().ground.bears(*offered_, bench_.prototype().assembly->travel)) {
      draw::fill(cell_on_screen(camera, *offered_), faded(color::kDanger, 0.3F));
      return;
    }
    TeamLook look = bench_look(app.battle(), bench_);
    look.fill = faded(look.fill, 0.45F);
    look.bright = faded(look.bright, 0.45F);
    const ImVec2 centre = camera.to_screen(centre_of(*offered_));
    const float radius = camera.to_screen(centre_of(*offered_) + ImVec2(kTokenRadius, 0)).x - centre.x;
    draw::token(bench_.prototype().assembly->icon, look, centre, radius);
  }

 private:
  Bench& bench_;
  std::optional<Cell> offered_;
};

class LaboratoryTab final : public Tab {
 public:
  [[nodiscard]] std::string_view id() const override { return "laboratory"; }
  [[nodiscard]] std::string label() const override { return tr("Laboratory"); }
  [[nodiscard]] std::string_view icon() const override { return "flask-conical"; }
  [[nodiscard]] bool shows_console() const override { return false; }
  BoardTool* tool() override { return &tool_; }

  std::vector<Pane> panes(App& app) override {
    bench_.refresh(app.battle().catalog);
    return {{.id = "parts",
             .label = tr("Parts"),
             .icon = "grid-3x3",
             .place = Pane::Place::kLeft,
             .size = 336,
             .draw = [&](const Rect& area) { draw_parts_pane(bench_, area); }},
            {.id = "design",
             .label = tr("Design"),
             .icon = "flask-conical",
             .draw = [&](const Rect& area) { draw_design_pane(app, bench_, area); }},
            {.id = "matchups",
             .label = tr("Matchups"),
             .icon = "shield",
             .place = Pane::Place::kCentre,
             .size = 0.54F,
             .draw = [&](const Rect& area) { draw_matchups_pane(app.battle().rules, bench_, area); }}};
  }

  [[nodiscard]] bool changes_setup() const override { return true; }

  void update(App& app) override {
    draw_icon_picker(bench_);
    if (&app.tab() != this) return;
    bench_.refresh(app.battle().catalog);
    if (bench_.prototype().defined) {
      app.design.clear();
    } else if (bench_.blueprint != noted_) {
      app.design = bench_.blueprint.written();
    }
    noted_ = bench_.blueprint;
  }

  // A design is saved with the battle in which it was last changed. It stays on the bench when another opens, to be
  // placed there, unless that has one of its own.
  void on_battle_opened(App& app, const Opening& /*how*/) override {
    if (!app.design.empty()) noted_ = bench_.blueprint = Blueprint::read(app.design);
  }

 private:
  Bench bench_;
  Blueprint noted_;  // as it was in the last frame
  BenchTool tool_{bench_};
};

}  // namespace

std::unique_ptr<Tab> make_laboratory_tab() { return std::make_unique<LaboratoryTab>(); }

}  // namespace sandtable::web
