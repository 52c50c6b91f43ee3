#pragma once

namespace sandtable::web {

struct App;

// The keys that work in every tab.
void handle_hotkeys(App& app);
// Lists all keys, the board's and the Play tab's too.
void draw_keys_dialog(App& app);

}  // namespace sandtable::web
