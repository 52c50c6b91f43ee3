#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "web/ui/draw.hpp"

namespace sandtable::web::ui {

enum class Tone : std::uint8_t { kNews, kSuccess, kWarning, kError };

struct ToastAction {
  std::string label;
  std::function<void()> run;
};

// "Save file", which downloads the text.
ToastAction offer_file(std::string name, std::string text);

// A short message over the board, also read to screen readers. An error stays until it is dismissed.
void toast(Tone tone, std::string message, ToastAction action = {});
void draw_toasts(const Rect& area);

// Call it in every frame. While `open`, it shows `content` in a scrolling panel, over a dimmed page and as high as the
// content needs. Escape, the button "ID.close" and a click outside clear `open`, and so may the content.
void modal(std::string_view id, bool& open, std::string_view title, float width, const std::function<void()>& content);

}  // namespace sandtable::web::ui
