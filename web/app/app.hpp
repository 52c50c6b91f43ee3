#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/history/session.hpp"
#include "web/app/autosave.hpp"
#include "web/app/layout.hpp"
#include "web/app/log_export.hpp"
#include "web/app/opener.hpp"
#include "web/app/pacer.hpp"
#include "web/app/selection.hpp"
#include "web/app/tab.hpp"
#include "web/board/board_view.hpp"
#include "web/panels/blow.hpp"
#include "web/panels/console.hpp"
#include "web/panels/gallery.hpp"
#include "web/panels/help_dialog.hpp"

namespace sandtable::web {

// The page's whole state. Panels read it directly, and change the battle only through web/app/actions.hpp.
struct App {
  App();

  void frame();
  // Clears what was shown of a battle that has been replaced.
  void forget_battle();

  // A change may replace the battle, so hold no reference into it across one.
  [[nodiscard]] const Battle& battle() const { return session.battle(); }
  [[nodiscard]] Tab& tab() const { return *tabs[open_tab]; }
  void show_tab(std::string_view id);

  Session session;
  Selection selection;
  Pacer pacer;
  Autosave autosave;
  Opener opener;
  LogExport log_export;

  Layout layout;
  BoardView board;
  Console console;
  BlowCard blow;
  Gallery gallery;
  HelpDialog help;
  std::vector<std::unique_ptr<Tab>> tabs;
  size_t open_tab = 0;

  bool keys_open = false;
  bool hint_asked = false;   // the Play tab answers
  std::string link_to_copy;  // by hand, when the browser refused the clipboard
  std::string failure;       // of the last change, in English, for window.sandtable
};

}  // namespace sandtable::web
