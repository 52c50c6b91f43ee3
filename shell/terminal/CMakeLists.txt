file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(sandtable ${sources})
group_by_folder(sandtable ${sources})
target_link_libraries(sandtable PRIVATE sandtable_core cli11)
target_compile_definitions(sandtable PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
# The time of a run is spent in the core.
target_compile_options(sandtable PRIVATE $<$<CONFIG:Release>:-Os>)

if(EMSCRIPTEN)
  # The same runner under Node.js, for comparing the two builds.
  target_link_options(sandtable PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sMAXIMUM_MEMORY=4GB)
  # Emscripten writes CommonJS, and the project's own package.json would have Node.js read it as a module.
  file(WRITE ${PROJECT_BINARY_DIR}/package.json "{\"type\": \"commonjs\"}\n")
  return()
endif()

find_package(Threads REQUIRED)
target_link_libraries(sandtable PRIVATE Threads::Threads)
if(LINUX)
  # Starts sooner, and on a system with an older C++ library.
  target_link_options(sandtable PRIVATE $<$<CONFIG:Release>:-static-libstdc++ -static-libgcc>)
endif()

find_path(LIBEDIT_INCLUDE_DIR editline/readline.h)
find_library(LIBEDIT_LIBRARY edit)
if(LIBEDIT_INCLUDE_DIR AND LIBEDIT_LIBRARY)
  target_include_directories(sandtable SYSTEM PRIVATE ${LIBEDIT_INCLUDE_DIR})
  target_link_libraries(sandtable PRIVATE ${LIBEDIT_LIBRARY})
  target_compile_definitions(sandtable PRIVATE SANDTABLE_HAS_LIBEDIT)
endif()
