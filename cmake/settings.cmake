set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds differently, and results must be the same in every build.
add_compile_options(-ffp-contract=off)

# Programs that share the core share its link-time optimisation too.
if(DEFINED ENV{SANDTABLE_CACHE})
  set(lto_cache LINKER:--thinlto-cache-dir=$ENV{SANDTABLE_CACHE}/lto)
endif()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB ${lto_cache})
  # Nothing asks for a type at run time, and every lambda's long name would be in the download.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(-fno-rtti)
  # Clang has inlined what pays. Binaryen would go on to merge callers into huge functions, which compress badly.
  set(inlining --one-caller-inline-max-function-size=30,--flexible-inline-max-function-size=0)
  add_link_options($<$<CONFIG:Release>:-sBINARYEN_EXTRA_PASSES=${inlining}>)
  # The pinned binaryen is two releases older than Emscripten expects, and works.
  add_link_options(-Wno-version-check)
elseif(LINUX)
  add_compile_options(-ffunction-sections -fdata-sections)
  add_link_options(LINKER:--gc-sections)
  find_program(SANDTABLE_LLD ld.lld)
  if(SANDTABLE_LLD AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_link_options(-fuse-ld=lld ${lto_cache})
  endif()
endif()

# What all of our own code is compiled with.
add_library(sandtable_settings INTERFACE)
target_include_directories(sandtable_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(sandtable_settings INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
target_compile_options(sandtable_settings INTERFACE $<$<CXX_COMPILER_ID:Clang>:-Wshadow>
                                                    $<$<BOOL:${SANDTABLE_WERROR}>:-Werror>)

# Reading these takes longer than compiling most of our files does.
set(common_headers algorithm array chrono expected functional map memory optional ranges span string unordered_map
                   variant vector fmt/format.h)
list(TRANSFORM common_headers REPLACE "(.+)" "<\\1>")
target_precompile_headers(sandtable_settings INTERFACE ${common_headers})
target_link_libraries(sandtable_settings INTERFACE fmt)

# With SANDTABLE_UNITY, each folder of a target is compiled as one unit, which is about three times as quick from
# scratch. Private names must then differ within a folder.
function(group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SANDTABLE_UNITY} UNITY_BUILD_MODE GROUP
                                             UNITY_BUILD_RELOCATABLE ON) # so that ccache serves other checkouts
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
