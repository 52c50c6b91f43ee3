#include "web/ui/panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "web/platform/browser.hpp"
#include "web/platform/input.hpp"
#include "web/platform/probe.hpp"
#include "web/platform/window.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::ui {
namespace {

constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// The floating panel that is being filled, if any.
ImGuiID& current_card() {
  static ImGuiID card = 0;
  return card;
}

// A panel that a finger has flung goes on, and slows down.
struct Glide {
  ImGuiID panel = 0;
  float speed = 0;  // in pixels a second
};

void glide_on(ImGuiWindow& window, Glide& glide, float seconds) {
  constexpr float kFriction = 3.5F;
  constexpr float kRest = 40;
  const float scroll = window.Scroll.y + (glide.speed * seconds);
  glide.speed *= std::exp(-kFriction * seconds);
  if (std::abs(glide.speed) < kRest || browser::prefers_reduced_motion()) {
    glide = {};
    return;
  }
  ImGui::SetScrollY(scroll);
  window::request_frame();
  if (scroll <= 0 || scroll >= window.ScrollMax.y) glide = {};
}

void scroll_by_finger() {
  static Glide glide;
  const ImGuiContext& gui = *ImGui::GetCurrentContext();
  ImGuiWindow& window = *gui.CurrentWindow;
  const ImGuiID drag = window.GetID("finger");
  const float seconds = std::clamp(gui.IO.DeltaTime, 0.004F, 0.1F);
  if (gui.ActiveId == drag) {
    ImGui::KeepAliveID(drag);
    ImGui::SetScrollY(window.Scroll.y - gui.IO.MouseDelta.y);
    glide = {window.ID, std::lerp(glide.speed, -gui.IO.MouseDelta.y / seconds, 0.3F)};
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) ImGui::ClearActiveID();
    return;
  }
  if (window.Appearing && glide.panel == window.ID) glide = {};
  if (glide.panel == window.ID) glide_on(window, glide, seconds);
  const bool began_here = gui.HoveredWindow == &window && window.InnerRect.Contains(gui.IO.MouseClickedPos[0]);
  if (!input::by_touch() || !began_here || window.ScrollMax.y <= 0 || !ImGui::IsMouseDown(ImGuiMouseButton_Left))
    return;
  const ImVec2 travel = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 8);
  const bool just_began = gui.IO.MouseDragMaxDistanceSqr[0] <= ImLengthSqr(travel) && std::abs(travel.x) < 16;
  // The touch that stops a glide presses nothing.
  if (glide.panel == window.ID || (just_began && std::abs(travel.y) > std::abs(travel.x))) {
    glide = {};
    ImGui::SetActiveID(drag, &window);
  }
}

// Latin and Cyrillic, which is what the page's own titles are written in.
std::string in_capitals(std::string_view text) {
  std::string capitals;
  while (!text.empty()) {
    unsigned letter = 0;
    text.remove_prefix(static_cast<size_t>(ImTextCharFromUtf8(&letter, text.data(), text.data() + text.size())));
    if ((letter >= U'a' && letter <= U'z') || (letter >= U'а' && letter <= U'я')) letter -= 0x20;
    if (letter == U'ё') letter = U'Ё';
    std::array<char, 5> bytes{};
    capitals += ImTextCharToUtf8(bytes.data(), letter);
  }
  return capitals;
}

}  // namespace

Rect screen() { return {{0, 0}, ImGui::GetIO().DisplaySize}; }

bool is_compact() {
  // A tablet's keyboard makes its screen low, and another layout would take the field away.
  static bool low = false;
  if (!ImGui::GetIO().WantTextInput) low = screen().GetHeight() < 500;
  return low || screen().GetWidth() < 900;
}

float touchable(float size) { return is_compact() ? std::max(size, kFingertip) : size; }

Page::Page() {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(screen().GetSize());
  ImGui::Begin("page", nullptr,
               kFixed | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  // ImGui would take these to go from widget to widget, and the keyboard would leave the board.
  if (keyboard_is_on_widget()) return;
  for (const ImGuiKey key : {ImGuiKey_UpArrow, ImGuiKey_RightArrow, ImGuiKey_DownArrow, ImGuiKey_LeftArrow,
                             ImGuiKey_Home, ImGuiKey_End, ImGuiKey_PageUp, ImGuiKey_PageDown, ImGuiMod_Alt}) {
    ImGui::SetKeyOwner(key, id_of("board"));
  }
}

Page::~Page() {
  ImGui::End();
  if (ImGui::GetCurrentContext()->OpenPopupStack.empty() && ImGui::IsKeyPressed(ImGuiKey_Escape))
    return_keyboard_to_board();
}

Panel::Panel(std::string_view id, const Rect& area, const PanelStyle& style) : outer_card_(current_card()) {
  if (style.floats) current_card() = id_of(id);
  probe::note_widget(id, area);
  ImGui::SetCursorScreenPos(area.Min);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, style.background);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, style.padding);
  ImGui::BeginChild(id_of(id), ImMax(area.GetSize(), {1, 1}), ImGuiChildFlags_AlwaysUseWindowPadding,
                    ImGuiWindowFlags_NavFlattened | (style.scrolls ? 0 : kFixed));
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  // ImGui would clip half of the padding away.
  const Rect inner = ImGui::GetCurrentWindow()->InnerRect;
  Rect clip = ImGui::GetCurrentWindow()->OuterRectClipped;
  clip.ClipWithFull(inner);
  ImGui::PushClipRect(clip.Min, clip.Max, false);
  if (style.scrolls) scroll_by_finger();
}

Panel::~Panel() {
  ImGui::PopClipRect();
  ImGui::EndChild();
  current_card() = outer_card_;
}

void note_control(std::string_view id, const Rect& rect) {
  probe::note_control(id, rect, ImGui::GetCurrentWindow()->RootWindow->ID ^ current_card());
}

Rect remaining() {
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  // The scroll bar lies in the padding, so that rows keep their width when it appears.
  const float right = window.Pos.x + window.Size.x - std::max(window.WindowPadding.x, window.ScrollbarSizes.x);
  const ImVec2 corner(window.DC.CursorStartPos.x, window.DC.CursorPos.y);
  return {corner, {right, std::max(window.Pos.y + window.Size.y - window.WindowPadding.y, corner.y)}};
}

float row_width() { return remaining().GetWidth(); }

Rect row(float height, float gap_after) {
  Rect taken = remaining();
  taken.Max.y = taken.Min.y + height;
  ImGui::ItemSize(ImVec2(0, height + gap_after));
  return taken;
}

void space(float height) { row(height, 0); }

void divider() {
  space(4);
  const Rect line = row(1, 12);
  draw::fill(inset(line, -ImGui::GetCurrentWindow()->WindowPadding.x, 0), color::kLine);
}

void caption(std::string_view title, std::string_view remark) {
  Rect rest = row(18, 6);
  draw::cut_text(rest, in_capitals(title), {.font = font::kCaption, .color = color::kMuted});
  draw::text(rest, remark, {.font = font::kSmall, .color = color::kMuted, .align = Align::kRight});
}

void paragraph(std::string_view text, const Ink& ink, float gap_after) {
  row(draw::paragraph(remaining(), text, ink), gap_after);
}

Rect labelled_row(std::string_view label, float control_width) {
  Rect rest = row();
  const Rect control = cut_right(rest, control_width, kGap);
  draw::text(rest, label, {.color = color::kMuted});
  return control;
}

void rows(size_t count, float height, const std::function<void(size_t, Rect)>& draw_row) {
  const Rect all = row(height * static_cast<float>(count), 0);
  const Rect clip = ImGui::GetCurrentWindow()->ClipRect;
  const auto index_at = [&](float y) {
    return std::min(static_cast<size_t>(std::max((y - all.Min.y) / height, 0.0F)), count);
  };
  const size_t end = index_at(clip.Max.y + (2 * height));
  for (size_t i = index_at(clip.Min.y - height); i < end; ++i) {
    const float top = all.Min.y + (height * static_cast<float>(i));
    draw_row(i, {all.Min.x, top, all.Max.x, top + height});
  }
}

void splitter(std::string_view id, const Rect& edge, ImVec2 direction, float& size, float least, float most) {
  const ImVec2 reach(direction.x == 0 ? 0 : 3, direction.y == 0 ? 0 : 3);
  const Rect grip(edge.Min - reach, edge.Max + reach);
  const Panel panel(id, grip, kFloating);
  ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
  const Press drag = press(id, grip);
  ImGui::PopItemFlag();
  if (drag.hovered || drag.held)
    ImGui::SetMouseCursor(direction.x == 0 ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
  if (drag.held && ImGui::IsMousePosValid()) size += std::round(ImDot(ImGui::GetMousePos() - edge.Min, direction));
  if (drag.held) size = std::clamp(size, least, std::max(least, most));
  draw::fill(edge, drag.hovered || drag.held ? color::kAccent : color::kLine);
}

}  // namespace sandtable::web::ui
