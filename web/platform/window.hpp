#pragma once

#include <imgui_internal.h>

#include <string>

// The canvas: SDL, WebGL and ImGui's frame.
namespace sandtable::web::window {

void open();
void begin_frame();
// Returns the milliseconds until the next frame is due, or -1 when it can wait for the user.
int end_frame();

// No frame is drawn unless the user does something or somebody asks for it. To animate, ask in every frame.
void request_frame(double after_seconds = 0);

// Downloads a part of this frame as a PNG.
void save_picture(std::string name, const ImRect& area);

// After a lost WebGL context.
void restore_graphics();

}  // namespace sandtable::web::window
