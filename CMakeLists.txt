cmake_minimum_required(VERSION 3.25...4.4)
project(
  sandtable
  VERSION 1.0.0
  DESCRIPTION "A battle sandbox that lives in a link"
  LANGUAGES C CXX)

set(SANDTABLE_PUBLIC_URL "$ENV{SANDTABLE_PUBLIC_URL}" CACHE STRING "The address in shared links; empty for the page's own")
option(SANDTABLE_TESTS "Build the tests and benchmarks" ON)
option(SANDTABLE_UNITY "Compile each folder as one unit" ON)
option(SANDTABLE_WERROR "Make warnings errors, as ./dev does with its pinned compiler" $ENV{SANDTABLE_WERROR})
option(SANDTABLE_FUZZ "Build the libFuzzer targets" OFF)

include(cmake/settings.cmake)
include(cmake/libraries.cmake)
include(cmake/iconv.cmake)

add_subdirectory(core)
add_subdirectory(shell/terminal)
include(cmake/licences.cmake)
if(EMSCRIPTEN)
  add_subdirectory(web)
elseif(SANDTABLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/install.cmake)
