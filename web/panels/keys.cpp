#include "web/panels/keys.hpp"

#include <string>
#include <utility>
#include <vector>

#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

void draw_keys(const std::string& caption, const std::vector<std::pair<std::string, std::string>>& keys) {
  ui::caption(caption);
  for (const auto& [key, meaning] : keys) {
    Rect rest = ui::row(22, 2);
    ui::key_cap(rest, key, color::kText);
    draw::text(rest, meaning, {.color = color::kMuted});
  }
  ui::space();
}

}  // namespace

void handle_hotkeys(App& app) {
  if (ui::hotkey(ImGuiMod_Shortcut | ImGuiKey_Z)) undo(app);
  if (ui::hotkey(ImGuiMod_Shortcut | ImGuiKey_Y) || ui::hotkey(ImGuiMod_Shortcut | ImGuiMod_Shift | ImGuiKey_Z))
    redo(app);
  if (ui::hotkey_character('?')) app.keys_open = true;
  if (ui::hotkey_character('/') || ui::hotkey(ImGuiKey_T)) app.focus_console();
  if (ui::hotkey(ImGuiKey_Escape) && (app.pacer.is_slow() || app.log_export.running())) cancel_work(app);
  if (ui::hotkey_character('.')) step(app);
  if (ui::hotkey_character(',')) step_back(app);
  if (ui::keyboard_is_on_widget()) return;
  if (ui::hotkey(ImGuiKey_Space)) toggle_play(app);
  if (ui::hotkey(ImGuiKey_Home)) seek(app, 1);
  if (ui::hotkey(ImGuiKey_End)) go_to_end(app);
}

void draw_keys_dialog(App& app) {
  ui::modal("keys", app.keys_open, tr("Keyboard"), 460, [] {
    const std::string control = ImGui::GetIO().ConfigMacOSXBehaviors ? "Cmd " : "Ctrl ";
    draw_keys(tr("On the board"), {{"← ↑ → ↓", tr("Move the cursor; with Shift, by ten")},
                                   {"Enter", tr("Select, move or attack at the cursor")},
                                   {"C", tr("Next squad in the cursor's cell")},
                                   {"N", tr("Next unit that can act")},
                                   {"M  A  1…9", tr("Move, attack, or use an ability")},
                                   {"E", tr("End turn")},
                                   {"H", tr("Hint")},
                                   {"D", tr("Where the enemy can strike next turn")},
                                   {"+  −  0", tr("Zoom in, zoom out, whole board")}});
    draw_keys(tr("In time"), {{tr("Space"), tr("Play or pause")},
                              {",  .", tr("A tick back or on")},
                              {"Home  End", tr("To the start or the end")},
                              {control + "Z  Y", tr("Undo or redo")}});
    draw_keys(tr("Elsewhere"), {{"T", tr("Type in the console")},
                                {"Tab", tr("From control to control")},
                                {"Esc", tr("Cancel, or back to the board")},
                                {control + "V", tr("Paste a scenario or a link")},
                                {control + "O  S", tr("Open or save a file")}});
  });
}

}  // namespace sandtable::web
