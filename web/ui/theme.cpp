#include "web/ui/theme.hpp"

#include <algorithm>
#include <array>

namespace sandtable::web {

Color faded(Color color, float opacity) {
  const auto alpha = static_cast<Color>(static_cast<float>(color >> 24U) * std::clamp(opacity, 0.0F, 1.0F));
  return (color & ~IM_COL32_A_MASK) | (alpha << 24U);
}

Color mixed(Color from, Color to, float share) {
  return ImGui::ColorConvertFloat4ToU32(
      ImLerp(ImGui::ColorConvertU32ToFloat4(from), ImGui::ColorConvertU32ToFloat4(to), share));
}

TeamLook nth_team_look(std::size_t index) {
  static constexpr std::array<std::array<Color, 2>, 7> kColors{{
      {rgb(0x5AA9FF), rgb(0x1D5BAE)},
      {rgb(0xFF7659), rgb(0xB0352A)},
      {rgb(0x4FD6B8), rgb(0x14735F)},
      {rgb(0xE8D44D), rgb(0x7D6C10)},
      {rgb(0xD68CFF), rgb(0x7436A3)},
      {rgb(0xFF9CC8), rgb(0xA3386A)},
      {rgb(0xC9D1DE), rgb(0x566070)},
  }};
  const auto [bright, fill] = kColors.at(index % kColors.size());
  return {.bright = bright, .fill = fill, .shape = static_cast<Shape>(index % 4)};
}

void apply_theme() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.PopupRounding = 8;
  style.FrameRounding = kCorner;
  style.ScrollbarSize = 8;
  style.CircleTessellationMaxError = 0.1F;
  const auto paint = [&](ImGuiCol part, Color color) { style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color); };
  paint(ImGuiCol_Text, color::kText);
  paint(ImGuiCol_TextDisabled, color::kFaint);
  paint(ImGuiCol_TextSelectedBg, faded(color::kAccent, 0.3F));
  paint(ImGuiCol_WindowBg, color::kBackground);
  paint(ImGuiCol_PopupBg, color::kPanel);
  paint(ImGuiCol_Border, color::kOutline);
  paint(ImGuiCol_FrameBg, color::kNone);
  paint(ImGuiCol_ScrollbarBg, color::kNone);
  paint(ImGuiCol_ScrollbarGrab, color::kOutline);
  paint(ImGuiCol_ScrollbarGrabHovered, color::kFaint);
  paint(ImGuiCol_ScrollbarGrabActive, color::kMuted);
  paint(ImGuiCol_NavHighlight, color::kNone);
  paint(ImGuiCol_ModalWindowDimBg, color::kNone);
}

}  // namespace sandtable::web
