#pragma once

namespace sandtable::web {

struct App;

// On a phone, Back closes a menu, a dialog or a blow's card, then returns to the Play tab, and only then leaves.
void answer_back_button(App& app);

}  // namespace sandtable::web
