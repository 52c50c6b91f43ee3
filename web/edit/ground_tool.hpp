#pragma once

#include <vector>

#include "web/app/tool.hpp"
#include "web/edit/trail.hpp"
#include "web/edit/workbench.hpp"

namespace sandtable::web::edit {

// The board while its ground is painted. A stroke only shows what it will do, and edits once, when it ends.
class GroundTool final : public BoardTool {
 public:
  explicit GroundTool(Workbench& bench) : bench_(&bench) {}

  bool takes_drag(App& app, const Spot& origin) override;
  void handle(App& app, const BoardPointer& pointer) override;
  void draw_below(App& app, const Camera& camera) override;

 private:
  // What the stroke so far covers, or a press would, without its mirror image.
  [[nodiscard]] std::vector<Region> covered(const Board& board) const;
  void apply(App& app);
  void read_keys(const App& app);

  Workbench* bench_;
  BoardPointer pointer_;
  Trail trail_;
  std::optional<Cell> corner_;  // where a rectangle began, by a drag or by the first of two presses
  bool stroking_ = false;
};

}  // namespace sandtable::web::edit
