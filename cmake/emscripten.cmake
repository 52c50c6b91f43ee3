# The toolchain file of the web presets: that of whichever Emscripten is on PATH.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT root)
  message(FATAL_ERROR "Emscripten is not on PATH. `./dev build web` installs it.")
endif()
include(${root}/cmake/Modules/Platform/Emscripten.cmake)
