#pragma once

#include <imgui.h>

#include <optional>
#include <string>

// Carries SDL's events, and the text that shell/page/keyboard.js collects, to ImGui.
namespace sandtable::web::input {

void connect();
void pump_events();
// Tells the browser whether a text field has the caret, once a frame is complete.
void report_caret();

void type_text(const std::string& text);
void erase_text(int characters);
void paste_into_field(std::string text);

struct Pinch {
  ImVec2 centre;
  ImVec2 shift;
  float scale = 1;
};

// What two fingers have done since the last call. It has a value until the last of them has lifted.
std::optional<Pinch> take_pinch();
bool by_touch();

}  // namespace sandtable::web::input
