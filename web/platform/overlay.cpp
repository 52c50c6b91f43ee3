#include "web/platform/overlay.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"

namespace sandtable::web::overlay {
namespace {

struct Placing {
  ImRect area;  // kept while it is hidden, since a cover may be drawn before show()
  std::vector<ImRect> covers;
  bool shown = false;
  bool was_shown = false;
  bool has_caret = false;
};

Placing& placing() {
  static Placing instance;
  return instance;
}

emscripten::val as_edges(const ImRect& rect) {
  return emscripten::val::array(std::vector{rect.Min.x, rect.Min.y, rect.Max.x, rect.Max.y});
}

}  // namespace

void show(const ImRect& area) {
  if (area.Min != placing().area.Min || area.Max != placing().area.Max) window::request_frame();
  placing().area = area;
  placing().shown = true;
}

void cover(const ImRect& area) {
  std::vector<ImRect>& covers = placing().covers;
  if (area.IsInverted() || !area.Overlaps(placing().area)) return;
  if (std::ranges::none_of(covers, [&](const ImRect& other) { return other.Contains(area); })) covers.push_back(area);
}

bool has_caret() { return placing().has_caret; }

void begin_frame() {
  Placing& now = placing();
  now.covers.clear();
  now.was_shown = std::exchange(now.shown, false);
  now.has_caret = now.was_shown && browser::host().call<bool>("overlayHasCaret");
  if (!now.has_caret) return;
  // ImGui never saw the click that took the caret from its own field.
  if (ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr) ImGui::ClearActiveID();
  ImGui::GetIO().WantTextInput = true;
}

void end_frame() {
  const Placing& now = placing();
  if (!now.shown) {
    if (now.was_shown) browser::host().call<void>("hideOverlay");
    return;
  }
  const ImVector<ImGuiPopupData>& popups = ImGui::GetCurrentContext()->OpenPopupStack;
  for (const ImGuiPopupData& popup : popups) {
    if (popup.Window != nullptr && (popup.Window->Flags & ImGuiWindowFlags_NoBackground) == 0)
      cover(popup.Window->Rect());
  }
  emscripten::val covers = emscripten::val::array();
  for (const ImRect& each : now.covers) covers.call<void>("push", as_edges(each));
  emscripten::val place = emscripten::val::object();
  place.set("area", as_edges(now.area));
  place.set("covers", covers);
  place.set("blocked", !popups.empty());
  place.set("dimmed", ImGui::GetTopMostPopupModal() != nullptr);
  place.set("dragging", ImGui::IsAnyMouseDown());
  browser::host().call<void>("showOverlay", place);
}

}  // namespace sandtable::web::overlay
