# Each library is taken from the machine where it is installed, and from its makers where it is not.
include(FetchContent)

function(fetch_sources name repository tag)
  if(IS_DIRECTORY "$ENV{SANDTABLE_SOURCES}/${name}")
    string(TOUPPER ${name} upper)
    set(FETCHCONTENT_SOURCE_DIR_${upper} "$ENV{SANDTABLE_SOURCES}/${name}")
  endif()
  # A subfolder that does not exist keeps the library's own CMake files out of the build.
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository} GIT_TAG ${tag} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR ${${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# add_header_library(NAME HEADER REPOSITORY TAG [SOURCE]): SOURCE holds the part that is compiled only once.
function(add_header_library name header repository tag)
  if(EMSCRIPTEN)
    # /usr/include would shadow Emscripten's own C library.
    set(search NO_CMAKE_FIND_ROOT_PATH NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
  endif()
  find_path(${name}_INCLUDE_DIR ${header} ${search})
  if(NOT ${name}_INCLUDE_DIR)
    fetch_sources(${name} ${repository} ${tag})
    find_path(${name}_INCLUDE_DIR ${header} HINTS ${${name}_SOURCE_DIR} PATH_SUFFIXES include ${search} REQUIRED)
  endif()
  if(ARGN)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC ${${name}_INCLUDE_DIR})
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${${name}_INCLUDE_DIR})
  endif()
endfunction()

add_header_library(fmt fmt/format.h fmtlib/fmt 12.2.0 cmake/fmt.cpp)
target_compile_definitions(fmt PUBLIC FMT_USE_LOCALE=0)
add_header_library(nlohmann_json nlohmann/json.hpp nlohmann/json v3.12.0)
add_header_library(cli11 CLI/CLI.hpp CLIUtils/CLI11 v2.7.2)
if(SANDTABLE_TESTS AND NOT EMSCRIPTEN)
  add_header_library(doctest doctest/doctest.h doctest/doctest v2.5.2 cmake/doctest.cpp)
  target_compile_definitions(doctest PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
  # Under Clang 22 doctest names tests by their line, and the files of one unit then clash.
  target_compile_definitions(doctest PUBLIC DOCTEST_COUNTER=__COUNTER__)
  target_compile_options(doctest PRIVATE -O0)
endif()

# zlib is built from one pinned source everywhere it can be, so that the runner and the page write the same links.
if(NOT EMSCRIPTEN AND NOT IS_DIRECTORY "$ENV{SANDTABLE_SOURCES}/zlib" AND NOT FETCHCONTENT_SOURCE_DIR_ZLIB)
  find_package(ZLIB)
endif()
if(NOT ZLIB_FOUND)
  fetch_sources(zlib madler/zlib v1.3.1)
  set(zlib_files adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
  list(TRANSFORM zlib_files PREPEND ${zlib_SOURCE_DIR}/)
  add_library(zlib STATIC ${zlib_files})
  target_include_directories(zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})
  target_compile_definitions(zlib PRIVATE HAVE_UNISTD_H)
  add_library(ZLIB::ZLIB ALIAS zlib)
endif()

if(EMSCRIPTEN)
  # Built here, not by -sUSE_SDL on each file: with a local port, that prints two warnings every time.
  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/embuilder build sdl2 COMMAND_ERROR_IS_FATAL ANY)

  fetch_sources(imgui ocornut/imgui v1.90.1)
  set(imgui_files imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
                  backends/imgui_impl_sdl2.cpp)
  list(TRANSFORM imgui_files PREPEND ${imgui_SOURCE_DIR}/)
  add_library(imgui STATIC EXCLUDE_FROM_ALL ${imgui_files})
  target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends
                                                 ${imgui_SOURCE_DIR}/misc/cpp ${EMSCRIPTEN_SYSROOT}/include/SDL2)
  target_compile_definitions(
    imgui PUBLIC ImDrawIdx=unsigned IMGUI_IMPL_OPENGL_ES3 IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_DEBUG_TOOLS
                 IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_FILE_FUNCTIONS)
  target_compile_options(imgui PRIVATE -w $<$<CONFIG:Release>:-Oz>)
  foreach(library IN ITEMS fmt zlib)
    target_compile_options(${library} PRIVATE $<$<CONFIG:Release>:-Oz>)
  endforeach()
  # A link has no gzip header, and the tables of that one's checksum are 9 kB that do not compress.
  target_compile_definitions(zlib PRIVATE NO_GZIP)
  target_link_options(imgui PUBLIC -sUSE_SDL=2 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
endif()
