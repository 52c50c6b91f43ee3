#include "web/ui/fields.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "web/platform/probe.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::ui {
namespace {

// A phone's keyboard takes its room from the panel, which may leave the field under it.
void keep_in_sight(ImGuiWindow& panel, const Rect& field) {
  static float panel_height = 0;
  if (std::exchange(panel_height, panel.Size.y) == panel.Size.y || panel.InnerRect.Contains(field)) return;
  ImGui::ScrollToRect(&panel, inset(field, 0, -kGap), ImGuiScrollFlags_KeepVisibleEdgeY);
  window::request_frame();
}

}  // namespace

bool text_field(std::string_view id, const Rect& rect, std::string& text, const Field& field) {
  ImGuiWindow& panel = *ImGui::GetCurrentWindow();
  note_control(id, rect);
  probe::note_text(text);
  if (field.framed) draw::box(rect, color::kBackground);
  const float line = field.font.line_height();
  const ImVec2 padding(field.framed ? 10 : 0, (rect.GetHeight() - line) / 2);
  const ImVec2 next_row = panel.DC.CursorPos;

  ImGui::PushOverrideID(id_of(id));
  ImGui::PushFont(atlas::field_font(field.font, text));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, padding);
  ImGui::SetCursorScreenPos(rect.Min);
  ImGui::SetNextItemWidth(rect.GetWidth());
  const bool result = ImGui::InputText("##field", &text, field.flags, field.callback, field.callback_data);
  ImGui::PopStyleVar();
  ImGui::PopFont();
  ImGui::PopID();
  panel.DC.CursorPos = next_row;

  if (ImGui::IsItemActive()) keep_in_sight(panel, rect);
  if (ImGui::IsItemEdited()) window::request_frame();
  if (text.empty()) {
    const Rect first_line(rect.Min + padding, {rect.Max.x - padding.x, rect.Min.y + padding.y + line});
    draw::text(first_line, field.hint, {.font = {.size = field.font.size}, .color = color::kFaint});
  }
  if (field.framed) {
    const Color outline = ImGui::IsItemActive() ? color::kAccent : color::kOutline;
    draw::box(rect, color::kNone, field.invalid ? color::kDanger : outline);
  }
  return result;
}

std::optional<std::string> committed_field(std::string_view id, const Rect& rect, std::string_view text,
                                           const Field& field) {
  static std::map<ImGuiID, std::string> drafts;
  const ImGuiID key = id_of(id);
  auto kept = drafts.extract(key);
  const bool resumed = kept && ImGui::GetCurrentContext()->ActiveIdPreviousFrame == ImHashStr("##field", 0, key);
  std::string draft = resumed ? std::move(kept.mapped()) : std::string(text);
  text_field(id, rect, draft, field);
  if (ImGui::IsItemActive()) drafts[key] = draft;
  if (ImGui::IsItemDeactivated() && draft != text) return draft;
  return {};
}

std::optional<std::int64_t> number_field(std::string_view id, const Rect& rect, std::int64_t value, std::int64_t least,
                                         std::int64_t most) {
  const float step_width = touchable(24);
  const bool with_steps = !is_compact() || rect.GetWidth() >= (3 * kFingertip) + kGap;
  std::optional<std::int64_t> changed;
  draw::box(rect, color::kBackground, color::kOutline);
  Rect rest = inset(rect, is_compact() ? 0 : 2);
  const Rect more = cut_right(rest, with_steps ? step_width : 0);
  const Rect less = cut_right(rest, with_steps ? step_width : 0);
  cut_left(rest, kGap);
  const Field digits{.framed = false, .flags = ImGuiInputTextFlags_AutoSelectAll};
  if (const auto typed = committed_field(id, rest, std::to_string(value), digits)) {
    std::int64_t number = 0;
    const char* end = typed->data() + typed->size();
    const auto [stop, error] = std::from_chars(typed->data(), end, number);
    if (error == std::errc() && stop == end && number >= least && number <= most) {
      changed = number;
    } else {
      toast(Tone::kWarning, tr("“{0}” is not a whole number from {1} to {2}.", *typed, least, most));
    }
  }
  if (ImGui::IsItemActive()) draw::box(rect, color::kNone, color::kAccent);
  if (!with_steps) return changed;
  // The keyboard types the number, so it need not stop at the buttons.
  ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
  const std::string name(id);
  if (button(name + ".less", less, {.icon = "minus", .look = Look::kQuiet, .enabled = value > least}))
    changed = value - 1;
  if (button(name + ".more", more, {.icon = "plus", .look = Look::kQuiet, .enabled = value < most}))
    changed = value + 1;
  ImGui::PopItemFlag();
  return changed;
}

}  // namespace sandtable::web::ui
