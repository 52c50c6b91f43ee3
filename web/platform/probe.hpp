#pragma once

#include <emscripten/val.h>
#include <imgui_internal.h>

#include <string_view>

// Records where each widget is and what each text says, for the browser tests. It is off until `report` is called.
namespace sandtable::web::probe {

void begin_frame();
void note_widget(std::string_view name, const ImRect& area);
void note_text(std::string_view text);
emscripten::val report();

}  // namespace sandtable::web::probe
