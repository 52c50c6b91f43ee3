#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/public/scenario.hpp"
#include "web/app/opener.hpp"
#include "web/app/tool.hpp"

namespace sandtable::web {

// One of a tab's panels. On a desktop, panes that ask for the same place share it under a strip of their labels; on a
// phone every pane is a tab of the sheet under the board.
struct Pane {
  enum class Place : std::uint8_t {
    kLeft,
    kRight,
    kCentre,  // over the board, which keeps what is left of the height
  };

  std::string id;  // its label is the widget "pane.ID"
  std::string label;
  std::string_view icon;
  Place place = Place::kRight;
  // The width that it starts with, or for kCentre its share of the height; 1 hides the board.
  float size = 320;
  // It makes its own ui::Panel, or several, in the rectangle.
  std::function<void(const Rect&)> draw;
};

// One of the modes in the top bar. web/frame/frame.cpp lists them.
class Tab {
 public:
  Tab() = default;
  Tab(const Tab&) = delete;
  Tab& operator=(const Tab&) = delete;
  virtual ~Tab() = default;

  // Its button is the widget "tab.ID".
  [[nodiscard]] virtual std::string_view id() const = 0;
  [[nodiscard]] virtual std::string label() const = 0;
  [[nodiscard]] virtual std::string_view icon() const = 0;

  // Asked in every frame while it is the open tab.
  virtual std::vector<Pane> panes(App& app) = 0;
  // Null leaves the board to the Play tab's tool.
  virtual BoardTool* tool() { return nullptr; }
  [[nodiscard]] virtual bool shows_console() const { return true; }
  [[nodiscard]] virtual bool shows_transport(const App& /*app*/) const { return true; }
  // Such a tab works on the user's own battle, and never on a replay that is being visited.
  [[nodiscard]] virtual bool changes_setup() const { return false; }

  // Called in every frame, open or not, outside any panel: the place for dialogs and for work in the background.
  virtual void update(App& /*app*/) {}
  virtual void on_battle_opened(App& /*app*/, const Opening& /*how*/) {}
  // Asked by Share while this is the open tab.
  virtual void add_to_link(Link& /*link*/) const {}
};

}  // namespace sandtable::web
