file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# Reading the headers is most of the work of compiling a panel, so here it pays even after a small edit.
set(SANDTABLE_UNITY ON)

# The panels are most of the code and little of the time; the board has to keep up with a crowd.
set(board_sources ${sources})
list(FILTER board_sources INCLUDE REGEX "/web/board/")
list(FILTER sources EXCLUDE REGEX "/web/board/")
add_library(sandtable_board OBJECT ${board_sources})
target_link_libraries(sandtable_board PUBLIC sandtable_core imgui)
target_compile_options(sandtable_board PRIVATE $<IF:$<CONFIG:Debug>,-O0,-Os>)
set_target_properties(sandtable_board PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
group_by_folder(sandtable_board ${board_sources})

add_executable(sandtable_page ${sources})
target_link_libraries(sandtable_page PRIVATE sandtable_board embind)
target_precompile_headers(sandtable_page PRIVATE <imgui.h> <imgui_internal.h> <emscripten/val.h>)
target_compile_options(sandtable_page PRIVATE $<IF:$<CONFIG:Debug>,-O0,-Oz>)
group_by_folder(sandtable_page ${sources})
target_link_options(
  sandtable_page PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sABORTING_MALLOC=0 -sMAXIMUM_MEMORY=2GB)
file(STRINGS platform/unused.cpp stubs REGEX "__wrap_")
list(TRANSFORM stubs REPLACE ".*__wrap_([A-Za-z0-9_]+).*" "LINKER:--wrap=\\1")
target_link_options(sandtable_page PRIVATE ${stubs})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS platform/unused.cpp)
set_target_properties(sandtable_page PROPERTIES OUTPUT_NAME sandtable RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

find_program(SANDTABLE_NODE node REQUIRED)
file(GLOB_RECURSE site_sources CONFIGURE_DEPENDS site/* ${PROJECT_SOURCE_DIR}/shell/page/*
     ${PROJECT_SOURCE_DIR}/assets/icons*.txt ${PROJECT_SOURCE_DIR}/assets/translations/*)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/site/index.html
  COMMAND ${SANDTABLE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/site/assemble.js ${CMAKE_CURRENT_BINARY_DIR}
          ${PROJECT_BINARY_DIR}/site ${SANDTABLE_LICENCES} ${binaryen}/bin/wasm-opt "${SANDTABLE_PUBLIC_URL}"
  DEPENDS sandtable_page ${site_sources} ${SANDTABLE_LICENCES} ${PROJECT_SOURCE_DIR}/package-lock.json
  COMMENT "Assembling the site"
  VERBATIM)
add_custom_target(site ALL DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)
