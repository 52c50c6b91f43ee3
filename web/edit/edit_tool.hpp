#pragma once

#include <cstdint>

#include "web/app/tool.hpp"
#include "web/edit/trail.hpp"
#include "web/edit/workbench.hpp"

namespace sandtable::web::edit {

// The board while the set-up is edited. A drag only shows what it will do, and edits once, when it ends.
class EditTool final : public BoardTool {
 public:
  explicit EditTool(Workbench& bench) : bench_(&bench) {}

  bool takes_drag(App& app, const Spot& origin) override;
  void handle(App& app, const BoardPointer& pointer) override;
  void draw_below(App& app, const Camera& camera) override;
  void draw_above(App& app, const Camera& camera) override;

 private:
  enum class Drag : std::uint8_t { kNone, kPaint, kErase, kBox, kCarry, kMarch };

  void click(App& app, const BoardPointer& pointer);
  void drop(App& app);
  void read_keys(App& app);
  void draw_carried(const App& app, const Camera& camera) const;
  void draw_march(const App& app, const Camera& camera) const;

  Workbench* bench_;
  BoardPointer pointer_;
  Drag drag_ = Drag::kNone;
  Cell grip_;    // of the unit that is carried or sent marching
  Trail trail_;  // of a brush or an eraser
};

}  // namespace sandtable::web::edit
