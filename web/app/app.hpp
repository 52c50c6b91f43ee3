#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/public/session.hpp"
#include "web/app/autosave.hpp"
#include "web/app/forecast.hpp"
#include "web/app/games.hpp"
#include "web/app/log_export.hpp"
#include "web/app/opener.hpp"
#include "web/app/pacer.hpp"
#include "web/app/remarks.hpp"
#include "web/app/selection.hpp"
#include "web/app/shown_blow.hpp"
#include "web/app/tab.hpp"
#include "web/board/board_view.hpp"

namespace sandtable::web {

// The state that panels share. They read it directly, and change the battle only through web/app/actions.hpp. It knows
// no panel: what one asks of another is left here.
struct App {
  // Clears what was shown of a battle that has been replaced.
  void forget_battle();

  // A change may replace the battle, so hold no reference into it across one.
  [[nodiscard]] const Battle& battle() const { return session.battle(); }
  [[nodiscard]] Tab& tab() const { return *tabs[open_tab]; }
  void show_tab(std::string_view id);
  // Brings a pane to the front of its place, or of the phone's sheet.
  void show_pane(std::string id);
  void focus_console();
  void show_saved_battles();

  Session session;
  TextDraft draft;
  std::string design;  // on the Laboratory's bench and not yet placed, if any
  Selection selection;
  Pacer pacer;
  Autosave autosave;
  Opener opener;
  LogExport log_export;
  Forecast forecast;
  Games games;

  BoardView board;
  Remarks remarks;
  ShownBlow blow;
  std::vector<std::unique_ptr<Tab>> tabs;
  size_t open_tab = 0;

  std::vector<std::string> panes_asked;  // the layout answers
  bool console_asked = false;
  bool gallery_open = false;
  bool saved_battles_asked = false;  // the gallery answers
  bool keys_open = false;
  bool threats_shown = false;
  bool hint_asked = false;   // the Play tab answers
  std::string log_to_check;  // the frame answers
  std::string link_to_copy;  // by hand, when the browser refused the clipboard
  std::string failure;       // of the last change, in English, for window.sandtable
};

}  // namespace sandtable::web
