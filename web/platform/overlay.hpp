#pragma once

#include <imgui_internal.h>

// Lays the text editor, an element of the document, over a part of the canvas, and cuts out of it whatever ImGui draws
// on top. The other side is shell/page/overlay.js.
namespace sandtable::web::overlay {

// In each frame that shows it.
void show(const ImRect& area);
// Says that something opaque is being drawn here. Nothing is drawn under the editor, so it must be on top.
void cover(const ImRect& area);
[[nodiscard]] bool has_caret();

void begin_frame();
void end_frame();

}  // namespace sandtable::web::overlay
