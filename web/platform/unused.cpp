// SDL gives the page a canvas and its events. It also links in software drawing, joysticks, gestures, sound and all of
// OpenGL, which every visitor would download. web/CMakeLists.txt has the linker put these in the place of the calls
// that lead there.
namespace {
constexpr int kUnsupported = -1;
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker chooses these names.
extern "C" {
int __wrap_SDL_CalculateBlit(void* /*surface*/) { return kUnsupported; }
int __wrap_SDL_RLESurface(void* /*surface*/) { return kUnsupported; }
void __wrap_SDL_UnRLESurface(void* /*surface*/, int /*recode*/) {}
void* __wrap_SDL_ConvertSurfaceFormat(void* /*surface*/, unsigned /*format*/, unsigned /*flags*/) { return nullptr; }
int __wrap_SDL_FillRect(void* /*surface*/, const void* /*rect*/, unsigned /*colour*/) { return kUnsupported; }
int __wrap_SDL_GetRendererOutputSize(void* /*renderer*/, int* /*width*/, int* /*height*/) { return kUnsupported; }
void __wrap_SDL_DestroyRendererWithoutFreeing(void* /*renderer*/) {}
void __wrap_SDL_DestroyTexture(void* /*texture*/) {}

int __wrap_SDL_AudioInit(const char* /*driver*/) { return kUnsupported; }
void __wrap_SDL_AudioQuit() {}

int __wrap_SDL_JoystickInit() { return kUnsupported; }
int __wrap_SDL_NumJoysticks() { return 0; }
int __wrap_SDL_JoystickEventState(int /*state*/) { return 0; }
void __wrap_SDL_JoystickUpdate() {}
void __wrap_SDL_JoystickQuit() {}
int __wrap_SDL_GameControllerInit() { return kUnsupported; }
void* __wrap_SDL_GameControllerOpen(int /*index*/) { return nullptr; }
int __wrap_SDL_GameControllerGetAxis(void* /*controller*/, int /*axis*/) { return 0; }
int __wrap_SDL_GameControllerGetButton(void* /*controller*/, int /*button*/) { return 0; }
void __wrap_SDL_GameControllerQuit() {}

void __wrap_SDL_GestureProcessEvent(void* /*event*/) {}

// The renderer links the functions that it calls.
void* __wrap_eglGetProcAddress(const char* /*name*/) { return nullptr; }
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
