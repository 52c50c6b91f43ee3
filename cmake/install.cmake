# The native build installs the runner and the web build installs the site; each makes one archive.
include(GNUInstallDirs)

if(EMSCRIPTEN)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/site DESTINATION ${CMAKE_INSTALL_DATADIR}/sandtable)
  set(CPACK_SYSTEM_NAME site)
else()
  # Otherwise CMake pads the built runner's search path with empty entries, and those mean the current folder.
  set_target_properties(sandtable PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
  if(LINUX)
    # libedit's file name differs from one distribution to the next, so the runner takes its own copy along,
    # and of libiconv where it was built with that in place of the C library's iconv.
    set(bundled lib/sandtable)
    set_target_properties(sandtable PROPERTIES INSTALL_RPATH $ORIGIN/../${bundled})
    install(TARGETS sandtable RUNTIME_DEPENDENCY_SET runner_libraries)
    install(RUNTIME_DEPENDENCY_SET runner_libraries DESTINATION ${bundled}
            PRE_INCLUDE_REGEXES "^lib(edit|ncurses|tinfo|iconv)" PRE_EXCLUDE_REGEXES ".*" POST_EXCLUDE_REGEXES "^(/usr)?/lib")
  else()
    install(TARGETS sandtable)
  endif()
  string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
  # The site has its own inside it, since it is handed on by itself.
  install(FILES ${SANDTABLE_LICENCES} TYPE DOC)
endif()
install(FILES LICENSE CREDITS.md TYPE DOC)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
include(CPack)
