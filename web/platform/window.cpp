#include "web/platform/window.hpp"

#include <SDL.h>

#include <imgui_impl_sdl2.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "web/platform/atlas.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/input.hpp"
#include "web/platform/overlay.hpp"
#include "web/platform/probe.hpp"
#include "web/platform/renderer.hpp"

namespace sandtable::web::window {
namespace {

struct State {
  std::optional<double> next_frame;
  std::string picture_name;
  ImRect picture_area;
};

State& state() {
  static State instance;
  return instance;
}

// ImGui takes queued events a few at a time, and repeats a held key only while it gets frames.
bool input_is_pending() {
  const ImGuiContext& gui = *ImGui::GetCurrentContext();
  if (!gui.InputEventsQueue.empty() || ImGui::IsAnyMouseDown()) return true;
  const auto repeating = {ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow,
                          ImGuiKey_Backspace, ImGuiKey_Delete,     ImGuiKey_Tab};
  return std::ranges::any_of(repeating, [](ImGuiKey key) { return ImGui::IsKeyDown(key); });
}

void take_picture() {
  const ImRect area = state().picture_area;
  browser::host().call<void>("downloadPicture", std::exchange(state().picture_name, {}), area.Min.x, area.Min.y,
                             area.GetWidth(), area.GetHeight());
}

}  // namespace

void open() {
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#stage");
  SDL_Init(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  // The canvas takes its size from the style sheet.
  SDL_Window* canvas =
      SDL_CreateWindow("Sandtable", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  SDL_GLContext context = SDL_GL_CreateContext(canvas);

  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextCursorBlink = false;  // it would keep an idle page drawing
  ImGui_ImplSDL2_InitForOpenGL(canvas, context);

  input::connect();
  restore_graphics();
}

void begin_frame() {
  state().next_frame.reset();
  input::pump_events();
  ImGui_ImplSDL2_NewFrame();
  atlas::begin_frame();
  probe::begin_frame();
  ImGui::NewFrame();
  overlay::begin_frame();
  // What an event changes may show only a frame or two later, also when it has waited in the queue.
  static int quiet_frames = 0;
  quiet_frames = ImGui::GetCurrentContext()->InputEventsTrail.empty() ? quiet_frames + 1 : 0;
  if (quiet_frames < 2) request_frame();
}

int end_frame() {
  ImGui::ErrorCheckEndFrameRecover(nullptr);  // closes what running out of memory may have left open
  ImGui::Render();
  renderer::render(*ImGui::GetDrawData());
  if (!state().picture_name.empty()) take_picture();
  overlay::end_frame();
  input::report_caret();
  if (input_is_pending() || atlas::is_full()) request_frame();
  const std::optional<double> next = state().next_frame;
  return next ? static_cast<int>(std::ceil(*next * 1000)) : -1;
}

void request_frame(double after_seconds) {
  state().next_frame = std::max(std::min(state().next_frame.value_or(after_seconds), after_seconds), 0.0);
}

void save_picture(std::string name, const ImRect& area) {
  state().picture_name = std::move(name);
  state().picture_area = area;
}

void restore_graphics() {
  renderer::create();
  atlas::create();
}

}  // namespace sandtable::web::window
