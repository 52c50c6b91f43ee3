# The target `iconv`, and in `iconv_headers` any folder that must be searched first for its header.
if(NOT EMSCRIPTEN)
  find_package(Iconv REQUIRED)
  add_library(iconv INTERFACE)
  target_link_libraries(iconv INTERFACE Iconv::Iconv)
  return()
endif()

# Emscripten's own, built without its tables of Chinese, Japanese and Korean: they are 130 kB of every download.
set(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl)
set(iconv_copy ${PROJECT_BINARY_DIR}/iconv)
file(COPY ${musl}/src/locale/iconv.c DESTINATION ${iconv_copy})
foreach(table IN ITEMS big5 gb18030 hkscs jis0208 ksc revjis)
  file(CONFIGURE OUTPUT ${iconv_copy}/${table}.h CONTENT "0\n")
endforeach()
add_library(iconv STATIC ${iconv_copy}/iconv.c)
target_include_directories(iconv PRIVATE ${musl}/src/locale ${musl}/src/internal ${musl}/src/include
                                         ${musl}/arch/emscripten ${musl}/arch/generic ${musl}/../../pthread)
target_compile_options(iconv PRIVATE -w -Os)

# The folder that holds {fmt} may also hold the machine's iconv.h, which would shadow this one.
set(iconv_headers ${iconv_copy}/include)
file(COPY ${EMSCRIPTEN_SYSROOT}/include/iconv.h DESTINATION ${iconv_headers})
