set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/icons.txt ${assets}/catalog/* ${assets}/editions/*
     ${assets}/examples/* ${assets}/translations/*)
list(TRANSFORM built_in PREPEND ${assets}/ OUTPUT_VARIABLE built_in_paths)
add_custom_command(
  OUTPUT assets.cpp
  COMMAND ${CMAKE_COMMAND} -DASSETS=${assets} "-DFILES=${built_in}" -DOUTPUT=assets.cpp -P
          ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${built_in_paths} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN AND CMAKE_BUILD_TYPE STREQUAL "Release")
  # No battle spends its time in these folders, and every visitor downloads them.
  set(cold_folders "/core/(assist|catalog|check|experiments|words)/[^/]+$")
  set(cold_sources ${sources})
  list(FILTER cold_sources INCLUDE REGEX ${cold_folders})
  list(FILTER sources EXCLUDE REGEX ${cold_folders})
  add_library(sandtable_cold OBJECT ${cold_sources})
  group_by_folder(sandtable_cold ${cold_sources})
  target_link_libraries(sandtable_cold PRIVATE sandtable_settings nlohmann_json)
  target_compile_options(sandtable_cold PRIVATE -Oz -flto=thin)
  set(cold_objects $<TARGET_OBJECTS:sandtable_cold>)
endif()

if(iconv_headers)
  set_source_files_properties(text/decode.cpp PROPERTIES INCLUDE_DIRECTORIES ${iconv_headers})
endif()
add_library(sandtable_core STATIC ${sources} assets.cpp ${cold_objects})
group_by_folder(sandtable_core ${sources})
target_link_libraries(sandtable_core PUBLIC sandtable_settings fmt nlohmann_json ZLIB::ZLIB iconv)
if(EMSCRIPTEN)
  # Asked for when linking too, it would have Emscripten build all of its system libraries a second time.
  target_compile_options(sandtable_core PRIVATE $<$<CONFIG:Release>:-flto=thin>)
endif()
