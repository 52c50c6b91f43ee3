# embed(NAME PATTERN…): NAME.cpp defines that function of assets.hpp, from the files that match under assets/.
function(embed name)
  set(assets ${PROJECT_SOURCE_DIR}/assets)
  list(TRANSFORM ARGN PREPEND ${assets}/)
  file(GLOB_RECURSE built_in CONFIGURE_DEPENDS RELATIVE ${assets} ${ARGN})
  list(TRANSFORM built_in PREPEND ${assets}/ OUTPUT_VARIABLE built_in_paths)
  add_custom_command(
    OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DASSETS=${assets} "-DFILES=${built_in}" -DNAME=${name} -DOUTPUT=${name}.cpp -P
            ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${built_in_paths} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
endfunction()
embed(assets icons.txt catalog/* editions/* examples/* campaign/*)
embed(translations translations/*)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  # No battle spends its time in these. Small code is quicker to build, and every visitor downloads it.
  set(cold "/core/(assist|catalog|check|experiments|games|history|orders|words)/"
           "/core/odds/(claims|json)"
           "/core/script/(chances|dead_act|draft|expectations|formats|link|lookalike_teams|precedent|state)"
           "/core/syntax/(parameters|rewording)" "/core/text/(accents|suggest)")
  set(warm "/core/experiments/trial" "/core/history/(census|chart|cursor|journal|recording|tally)")
  if(NOT EMSCRIPTEN)
    list(APPEND warm "/core/catalog/") # a sweep may compile it for each row
  endif()
  list(JOIN cold "|" cold)
  list(JOIN warm "|" warm)
  set(cold_sources ${sources})
  list(FILTER cold_sources INCLUDE REGEX ${cold})
  list(FILTER cold_sources EXCLUDE REGEX ${warm})
  list(REMOVE_ITEM sources ${cold_sources})
  add_library(sandtable_cold OBJECT ${cold_sources})
  group_by_folder(sandtable_cold ${cold_sources})
  target_link_libraries(sandtable_cold PRIVATE sandtable_settings nlohmann_json)
  if(EMSCRIPTEN)
    target_compile_options(sandtable_cold PRIVATE -Oz -flto=thin)
  else()
    target_compile_options(sandtable_cold PRIVATE -Os)
  endif()
  set(cold_objects $<TARGET_OBJECTS:sandtable_cold>)
endif()

if(EMSCRIPTEN AND CMAKE_BUILD_TYPE STREQUAL "Release")
  # These run often, but outside the innermost loops, so the page trades a little of their speed for its download.
  set(tepid "/core/(odds|experiments|history|text)/" "/core/ai/(goal_meter|tactician|strategist\\.|strategist_(forces|search))"
            "/core/rules/(distributions|goals|options|rolls|view)" "/core/space/(patches|roads)"
            "/core/script/(arguments|declarations|hash|log|orders|painting)")
  list(JOIN tepid "|" tepid)
  set(tepid_sources ${sources})
  list(FILTER tepid_sources INCLUDE REGEX ${tepid})
  list(FILTER tepid_sources EXCLUDE REGEX "/core/text/decode")
  list(REMOVE_ITEM sources ${tepid_sources})
  add_library(sandtable_tepid OBJECT ${tepid_sources})
  group_by_folder(sandtable_tepid ${tepid_sources})
  target_link_libraries(sandtable_tepid PRIVATE sandtable_settings nlohmann_json)
  target_compile_options(sandtable_tepid PRIVATE -Os -flto=thin)
  list(APPEND cold_objects $<TARGET_OBJECTS:sandtable_tepid>)
endif()

if(iconv_headers)
  set_source_files_properties(text/decode.cpp PROPERTIES INCLUDE_DIRECTORIES ${iconv_headers})
endif()
add_library(sandtable_core STATIC ${sources} assets.cpp translations.cpp ${cold_objects})
group_by_folder(sandtable_core ${sources})
target_link_libraries(sandtable_core PUBLIC sandtable_settings fmt nlohmann_json ZLIB::ZLIB iconv)
if(EMSCRIPTEN)
  # Asked for when linking too, it would have Emscripten build all of its system libraries a second time.
  target_compile_options(sandtable_core PRIVATE $<$<CONFIG:Release>:-flto=thin>)
endif()
