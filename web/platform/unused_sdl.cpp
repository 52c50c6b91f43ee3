// SDL gives the page a canvas and its events. It also links in software drawing, joysticks and sound, which every
// visitor would download. web/CMakeLists.txt has the linker put these in the place of the calls that lead there.
namespace {
constexpr int kUnsupported = -1;
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker chooses these names.
extern "C" {
int __wrap_SDL_CalculateBlit(void* /*surface*/) { return kUnsupported; }
int __wrap_SDL_RLESurface(void* /*surface*/) { return kUnsupported; }
void __wrap_SDL_UnRLESurface(void* /*surface*/, int /*recode*/) {}
int __wrap_SDL_AudioInit(const char* /*driver*/) { return kUnsupported; }
int __wrap_SDL_JoystickInit() { return kUnsupported; }
void __wrap_SDL_JoystickUpdate() {}
int __wrap_SDL_GameControllerInit() { return kUnsupported; }
void* __wrap_SDL_GameControllerOpen(int /*index*/) { return nullptr; }
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
