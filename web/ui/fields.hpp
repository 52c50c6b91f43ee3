#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "web/ui/draw.hpp"

// Text entry. These work with an IME, a phone's keyboard and the real clipboard.
namespace sandtable::web::ui {

struct Field {
  std::string hint;  // shown while it is empty
  Font font = font::kBody;
  bool framed = true;
  bool invalid = false;
  ImGuiInputTextFlags flags = 0;
  ImGuiInputTextCallback callback = nullptr;
  void* callback_data = nullptr;
};

// Edits `text` as it is typed, and returns what ImGui::InputText does. ImGui's `IsItem…` calls apply to it afterwards.
bool text_field(std::string_view id, const Rect& rect, std::string& text, const Field& field = {});

// Shows `text`, and returns the new one when an edit ends with Enter or by leaving the field.
std::optional<std::string> committed_field(std::string_view id, const Rect& rect, std::string_view text,
                                           const Field& field = {});

// A whole number, typed or stepped with the buttons "ID.less" and "ID.more", which a phone shows only where a finger
// has room for them. Returns a new value within the bounds.
std::optional<std::int64_t> number_field(std::string_view id, const Rect& rect, std::int64_t value, std::int64_t least,
                                         std::int64_t most);

}  // namespace sandtable::web::ui
