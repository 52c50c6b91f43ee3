#include "web/platform/probe.hpp"

#include <string>
#include <utility>
#include <vector>

namespace sandtable::web::probe {
namespace {

using emscripten::val;

struct Record {
  bool on = false;
  std::vector<std::pair<std::string, ImRect>> widgets;
  std::vector<std::string> texts;
};

Record& record() {
  static Record instance;
  return instance;
}

}  // namespace

void begin_frame() {
  record().widgets.clear();
  record().texts.clear();
}

void note_widget(std::string_view name, const ImRect& area) {
  if (record().on) record().widgets.emplace_back(name, area);
}

void note_text(std::string_view text) {
  if (record().on && !text.empty()) record().texts.emplace_back(text);
}

val report() {
  record().on = true;
  val widgets = val::object();
  for (const auto& [name, area] : record().widgets) {
    widgets.set(name, val::array(std::vector{area.Min.x, area.Min.y, area.GetWidth(), area.GetHeight()}));
  }
  val seen = val::object();
  seen.set("widgets", widgets);
  seen.set("texts", val::array(record().texts));
  seen.set("inputPending",
           ImGui::GetCurrentContext() != nullptr && !ImGui::GetCurrentContext()->InputEventsQueue.empty());
  return seen;
}

}  // namespace sandtable::web::probe
