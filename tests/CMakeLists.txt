# add_programs(FOLDER [LINK_OPTION…]): tests/FOLDER/NAME.cpp becomes the program FOLDER_NAME.
function(add_programs folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${folder}_${name} ${source})
    target_link_libraries(${folder}_${name} PRIVATE sandtable_core)
    target_link_options(${folder}_${name} PRIVATE ${ARGN})
  endforeach()
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(sandtable_tests ${sources})
target_link_libraries(sandtable_tests PRIVATE sandtable_core doctest)
# Optimising the tests' own code takes far longer than it saves.
target_compile_options(sandtable_tests PRIVATE -O0)
target_compile_definitions(sandtable_tests PRIVATE SANDTABLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(sandtable_tests PRIVATE <doctest/doctest.h>)
add_test(NAME unit COMMAND sandtable_tests)

add_programs(bench)
if(SANDTABLE_FUZZ)
  add_programs(fuzz -fsanitize=fuzzer)
endif()
