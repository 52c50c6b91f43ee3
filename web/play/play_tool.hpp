#pragma once

#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "core/public/session.hpp"
#include "web/app/tool.hpp"
#include "web/app/turn.hpp"
#include "web/panels/exchange_card.hpp"
#include "web/play/adviser.hpp"

namespace sandtable::web {

// Selects units and gives them orders, showing first what each order would do.
class PlayTool final : public BoardTool {
 public:
  void handle(App& app, const BoardPointer& pointer) override;
  void draw_below(App& app, const Camera& camera) override;
  void draw_above(App& app, const Camera& camera) override;

  [[nodiscard]] Mode mode() const { return mode_; }
  // Those of the selected unit.
  const Orders& orders(const App& app);
  // Choosing the current mode again leaves it.
  void choose(App& app, Mode mode);
  // Asks the strategist for a move. The other, called in each frame, offers it once it is found.
  void hint(const App& app);
  void work_on_hint(App& app);
  static void select_next(App& app);
  void reset();
  // Call it outside any panel: on a phone the card lies off the board.
  void draw_card(App& app);

 private:
  void refresh(const App& app);
  void draw_threatened(App& app, const Camera& camera);
  void show(const App& app, std::optional<Order> order);
  void click(App& app, const BoardPointer& pointer, const std::optional<Order>& order);
  // Where teams take turns, only a unit that could be given any other order.
  void march(App& app, const Spot& goal);
  void give(App& app, const Order& order);

  Mode mode_;
  Orders orders_;
  std::optional<std::tuple<uint64_t, UnitIndex, Mode>> orders_for_;
  UnitIndex unit_ = kNobody;
  std::optional<Order> order_;
  std::optional<Exchange> exchange_;
  std::optional<Adviser> adviser_;
  std::vector<Cell> threats_;
  std::optional<std::pair<uint64_t, UnitIndex>> threats_for_;
  bool refused_ = false;
  bool in_use_ = false;  // in this frame
  bool pinned_ = false;  // the order stays, with a button to give it, wherever the pointer goes
};

}  // namespace sandtable::web
