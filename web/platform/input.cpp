#include "web/platform/input.hpp"

#include <SDL.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <cfloat>
#include <cmath>
#include <map>
#include <utility>

#include "web/platform/browser.hpp"

namespace sandtable::web::input {
namespace {

struct State {
  std::string pasted;
  std::map<SDL_FingerID, ImVec2> fingers;
  std::optional<Pinch> pinch;
};

State& state() {
  static State instance;
  return instance;
}

void tap_key(ImGuiKey key) {
  ImGui::GetIO().AddKeyEvent(key, true);
  ImGui::GetIO().AddKeyEvent(key, false);
}

// The midpoint of the first two fingers, and how far apart they are.
std::pair<ImVec2, float> grip() {
  const ImVec2 first = state().fingers.begin()->second;
  const ImVec2 second = std::next(state().fingers.begin())->second;
  return {(first + second) / 2, std::max(std::sqrt(ImLengthSqr(first - second)), 1.0F)};
}

void follow_finger(const SDL_TouchFingerEvent& finger) {
  auto& [pasted, fingers, pinch] = state();
  const ImVec2 position = ImVec2(finger.x, finger.y) * ImGui::GetIO().DisplaySize;
  if (finger.type == SDL_FINGERUP) {
    fingers.erase(finger.fingerId);
    // A finger leaves no pointer behind to hover over things.
    if (fingers.empty()) ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
    return;
  }
  if (finger.type == SDL_FINGERDOWN || fingers.size() < 2) {
    fingers[finger.fingerId] = position;
    if (fingers.size() == 2) pinch = Pinch{.centre = grip().first};
    return;
  }
  const auto [old_centre, old_span] = grip();
  fingers[finger.fingerId] = position;
  const auto [centre, span] = grip();
  const Pinch so_far = pinch.value_or(Pinch{});
  pinch = Pinch{.centre = centre, .shift = so_far.shift + centre - old_centre, .scale = so_far.scale * span / old_span};
}

// On a layout with no Latin letters, a hotkey is the key in the place of its letter.
void name_key_by_place(SDL_Keysym& key) {
  const bool is_latin = key.sym > 0 && key.sym < 0x80;
  if (!is_latin && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
    key.sym = SDLK_a + static_cast<int>(key.scancode - SDL_SCANCODE_A);
  }
}

void forward(SDL_Event& event) {
  ImGuiIO& io = ImGui::GetIO();
  switch (event.type) {
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      follow_finger(event.tfinger);
      return;
    case SDL_MOUSEWHEEL:
      // The back end would divide the horizontal wheel by 100, which SDL has already done.
      io.AddMouseSourceEvent(ImGuiMouseSource_Mouse);
      io.AddMouseWheelEvent(-event.wheel.preciseX, event.wheel.preciseY);
      return;
    case SDL_MOUSEBUTTONDOWN:
      // SDL reports no motion for a second tap on the same spot.
      io.AddMouseSourceEvent(event.button.which == SDL_TOUCH_MOUSEID ? ImGuiMouseSource_TouchScreen
                                                                     : ImGuiMouseSource_Mouse);
      io.AddMousePosEvent(static_cast<float>(event.button.x), static_cast<float>(event.button.y));
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      name_key_by_place(event.key.keysym);
      break;
    default:
      break;
  }
  ImGui_ImplSDL2_ProcessEvent(&event);
  // A Mac sends no release for a key that was pressed with Command.
  if (event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_GUI) != 0 &&
      event.key.keysym.scancode < SDL_SCANCODE_LCTRL) {
    event.type = SDL_KEYUP;
    ImGui_ImplSDL2_ProcessEvent(&event);
  }
}

}  // namespace

void connect() {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigMacOSXBehaviors = browser::host().call<bool>("isApple");
  io.SetClipboardTextFn = [](void*, const char* text) { browser::copy_text(text); };
  io.GetClipboardTextFn = [](void*) { return state().pasted.c_str(); };
  io.SetPlatformImeDataFn = nullptr;
}

void pump_events() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) forward(event);
}

void report_caret() {
  const ImGuiContext& gui = *ImGui::GetCurrentContext();
  const ImVec2 caret = gui.PlatformImeData.InputPos;
  browser::host().call<void>("wantText", gui.WantTextInputNextFrame == 1, caret.x, caret.y);
}

// These three take SDL's waiting events first, so that keys and text keep their order.
void type_text(const std::string& text) {
  pump_events();
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
}

void erase_text(int characters) {
  pump_events();
  for (int i = 0; i < characters; ++i) tap_key(ImGuiKey_Backspace);
}

void paste_into_field(std::string text) {
  pump_events();
  state().pasted = std::move(text);
  ImGuiIO& io = ImGui::GetIO();
  const ImGuiKey modifier = io.ConfigMacOSXBehaviors ? ImGuiMod_Super : ImGuiMod_Ctrl;
  io.AddKeyEvent(ImGuiMod_Shift, false);
  io.AddKeyEvent(modifier, true);
  tap_key(ImGuiKey_V);
  io.AddKeyEvent(modifier, false);
}

std::optional<Pinch> take_pinch() {
  std::optional<Pinch>& pinch = state().pinch;
  if (!pinch) return {};
  const bool over = state().fingers.empty() && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  return std::exchange(pinch, over ? std::nullopt : std::optional(Pinch{.centre = pinch->centre}));
}

bool by_touch() { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen; }

}  // namespace sandtable::web::input
