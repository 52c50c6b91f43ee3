#pragma once

#include <emscripten/val.h>
#include <imgui_internal.h>

#include <string_view>

// Records where each widget is and what each text says, for the browser tests. It is off until `report` is called.
namespace sandtable::web::probe {

// Ask before making many names.
bool is_on();
void begin_frame();
void note_widget(std::string_view name, const ImRect& area);
// A widget that is pressed or typed in, in the current panel and whether or not it is in sight. Those of one `layer`
// lie side by side, while a dialog or a floating card is a layer over the rest.
void note_control(std::string_view name, const ImRect& area, ImGuiID layer);
void note_text(std::string_view text);
emscripten::val report();

}  // namespace sandtable::web::probe
