#include "web/platform/probe.hpp"

#include <string>
#include <utility>
#include <vector>

namespace sandtable::web::probe {
namespace {

using emscripten::val;

struct Control {
  std::string name;
  ImRect area;
  ImRect clip;
  ImGuiID panel = 0;
  ImGuiID layer = 0;
  bool scrolls = false;
};

struct Record {
  bool on = false;
  std::vector<std::pair<std::string, ImRect>> widgets;
  std::vector<Control> controls;
  std::vector<std::string> texts;
};

Record& record() {
  static Record instance;
  return instance;
}

val numbers_of(const ImRect& area) {
  return val::array(std::vector{area.Min.x, area.Min.y, area.GetWidth(), area.GetHeight()});
}

val described(const Control& control) {
  val fields = val::object();
  fields.set("name", control.name);
  fields.set("area", numbers_of(control.area));
  fields.set("clip", numbers_of(control.clip));
  fields.set("panel", control.panel);
  fields.set("layer", control.layer);
  fields.set("scrolls", control.scrolls);
  return fields;
}

}  // namespace

bool is_on() { return record().on; }

void begin_frame() {
  record().widgets.clear();
  record().controls.clear();
  record().texts.clear();
}

void note_widget(std::string_view name, const ImRect& area) {
  if (record().on) record().widgets.emplace_back(name, area);
}

void note_control(std::string_view name, const ImRect& area, ImGuiID layer) {
  if (!record().on) return;
  const ImGuiWindow& panel = *ImGui::GetCurrentWindow();
  const bool scrolls = panel.ScrollMax.y > 0 && (panel.Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0;
  record().controls.push_back({std::string(name), area, panel.ClipRect, panel.ID, layer, scrolls});
  if (panel.ClipRect.Contains(area.GetCenter())) note_widget(name, area);
}

void note_text(std::string_view text) {
  if (record().on && !text.empty()) record().texts.emplace_back(text);
}

val report() {
  record().on = true;
  val widgets = val::object();
  for (const auto& [name, area] : record().widgets) widgets.set(name, numbers_of(area));
  val controls = val::array();
  for (const Control& control : record().controls) controls.call<void>("push", described(control));
  val seen = val::object();
  seen.set("widgets", widgets);
  seen.set("controls", controls);
  seen.set("texts", val::array(record().texts));
  seen.set("inputPending",
           ImGui::GetCurrentContext() != nullptr && !ImGui::GetCurrentContext()->InputEventsQueue.empty());
  return seen;
}

}  // namespace sandtable::web::probe
