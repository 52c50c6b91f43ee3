#include "web/frame/back_button.hpp"

#include "web/app/app.hpp"
#include "web/platform/browser.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {

void answer_back_button(App& app) {
  const bool covered = !ImGui::GetCurrentContext()->OpenPopupStack.empty() || app.blow.is_open();
  if (!browser::take_back(ui::is_compact() && (covered || app.open_tab != 0))) return;
  if (covered) {
    for (const bool down : {true, false}) ImGui::GetIO().AddKeyEvent(ImGuiKey_Escape, down);
  } else {
    app.show_tab(app.tabs.front()->id());
  }
}

}  // namespace sandtable::web
