#include "web/ui/dialogs.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::ui {
namespace {

constexpr size_t kMostToasts = 3;

struct Toast {
  Tone tone = Tone::kNews;
  std::string message;
  ToastAction action;
  double expires = 0;
};

std::vector<Toast>& toasts() {
  static std::vector<Toast> shown;
  return shown;
}

double now() { return browser::milliseconds() / 1000; }

// Returns whether it was dismissed.
bool draw_toast(const Toast& toast, size_t index, Rect& room) {
  static constexpr std::array<std::pair<std::string_view, Color>, 4> kSigns{{{"info", color::kMuted},
                                                                             {"circle-check", color::kHealth},
                                                                             {"triangle-alert", color::kAccent},
                                                                             {"circle-alert", color::kDanger}}};
  const std::string id = "toast." + std::to_string(index);
  const Button action{.label = toast.action.label};
  const float for_action = toast.action.run ? button_width(action) + kGap : 0;
  const float for_icons = 52 + control_height();
  const float width = std::min({draw::text_width(toast.message) + for_icons + for_action, room.GetWidth(), 560.0F});
  // Where the button would squeeze the words, it goes under them.
  const bool stacked =
      toast.action.run && width - for_icons - for_action < std::min(draw::text_width(toast.message) / 2, 220.0F);
  const float height = draw::paragraph_height(width - for_icons - (stacked ? 0 : for_action), toast.message);
  const float whole = std::max(height + 26, control_height() + 4) + (stacked ? control_height() + 6 : 0);
  const Rect rect = around(cut_top(room, whole, kGap).GetCenter(), width, whole);
  const Panel panel(id, rect, kFloating);
  const auto [icon, tint] = kSigns.at(static_cast<size_t>(toast.tone));
  draw::box(rect, color::kRaised, mixed(color::kOutline, tint, 0.4F), 8);
  Rect rest = inset(rect, 6, 0);
  Rect under = cut_bottom(rest, stacked ? control_height() + 6 : 0);
  under.Max.y -= 6;
  draw::icon(icon, cut_left(rest, 32, 4).GetCenter(), 18, tint);
  const bool closed = button_right(id + ".close", rest, {.icon = "x", .tip = tr("Close"), .look = Look::kQuiet}, 4);
  const bool acted = toast.action.run && button_right(id + ".action", stacked ? under : rest,
                                                      {.label = action.label, .look = Look::kOutlined});
  draw::paragraph(with_height(rest, height), toast.message);
  if (acted) toast.action.run();
  return closed || acted;
}

void forget(const std::string& message) {
  std::erase_if(toasts(), [&](const Toast& other) { return other.message == message; });
}

}  // namespace

ToastAction offer_file(std::string name, std::string text) {
  const auto shared = std::make_shared<const std::string>(std::move(text));  // toasts are copied in every frame
  return {.label = tr("Save file"),
          .run = [name = std::move(name), shared] { browser::download(name, "text/plain", *shared); }};
}

void toast(Tone tone, std::string message, ToastAction action) {
  browser::announce(message);
  forget(message);
  // An error with an action may hold the only copy of somebody's work, so it is the last to give way.
  const auto worth = [](const Toast& shown) { return std::pair(shown.expires, shown.action.run != nullptr); };
  if (toasts().size() == kMostToasts) toasts().erase(std::ranges::min_element(toasts(), {}, worth));
  const int letters = ImTextCountCharsFromUtf8(message.c_str(), nullptr);
  const double reading = 4 + (letters / 20.0) + (action.run ? 6 : 0);
  toasts().push_back({.tone = tone,
                      .message = std::move(message),
                      .action = std::move(action),
                      .expires = tone == Tone::kError ? HUGE_VAL : now() + reading});
  window::request_frame();
}

void draw_toasts(const Rect& area) {
  // A dialog draws them itself, or they would lie under it, out of reach.
  const ImGuiWindow* dialog = ImGui::GetTopMostPopupModal();
  if (dialog != nullptr && dialog != ImGui::GetCurrentWindow()) return;
  std::erase_if(toasts(), [](const Toast& toast) { return toast.expires <= now(); });
  Rect room = inset(area, 12);
  room.Max.y = screen().Max.y;
  const std::vector<Toast> shown = toasts();  // an action may add one
  for (size_t i = 0; i < shown.size(); ++i) {
    if (draw_toast(shown[i], i, room)) forget(shown[i].message);
    if (shown[i].tone != Tone::kError) window::request_frame(shown[i].expires - now());
  }
}

void modal(std::string_view id, bool& open, std::string_view title, float width, const std::function<void()>& content) {
  constexpr float kHeader = 56;
  const ImGuiID popup = id_of(id);
  const bool showing = ImGui::IsPopupOpen(popup, ImGuiPopupFlags_None);
  if (!open && !showing) return;
  if (!showing) ImGui::OpenPopupEx(popup);
  const bool was_typing = ImGui::GetIO().WantTextInput;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(screen().GetSize());
  if (!ImGui::BeginPopupEx(popup, ImGuiWindowFlags_Modal | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse)) {
    return;
  }
  draw::fill(screen(), faded(color::kBackground, 0.75F));
  float& content_height = *ImGui::GetStateStorage()->GetFloatRef(popup, 200);
  const Rect room = inset(screen(), is_compact() ? kGap : 32);
  const Rect frame =
      around(room.GetCenter(), std::min(width, room.GetWidth()), std::min(kHeader + content_height, room.GetHeight()));
  draw::card(frame);
  Rect rest = frame;
  Rect header = inset(cut_top(rest, kHeader), 12, 0);
  const bool closed = button_right(std::string(id) + ".close", header, {.icon = "x", .look = Look::kQuiet});
  draw::text(inset(header, 8, 0), title, {.font = font::kFigure});
  const bool on_top = ImGui::GetCurrentContext()->OpenPopupStack.back().PopupId == popup;
  if (open) {
    const Panel panel(id, inset(rest, 0, 2),
                      {.background = color::kNone, .padding = {is_compact() ? 12.0F : 20.0F, 4}});
    const float top = remaining().Min.y;
    content();
    space(kGap);
    const float height = remaining().Min.y - top + 12;
    if (height != std::exchange(content_height, height)) window::request_frame();
  }
  // On a phone they would lie on the button that closes it.
  draw_toasts(is_compact() ? Rect({0, frame.Min.y + kHeader - 12}, screen().Max) : screen());
  const bool clicked_outside = showing && ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                               !frame.Contains(ImGui::GetMousePos());
  const bool escaped = !was_typing && ImGui::IsKeyPressed(ImGuiKey_Escape, false);
  if (closed || (on_top && (clicked_outside || escaped))) open = false;
  if (!open) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace sandtable::web::ui
