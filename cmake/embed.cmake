# Writes OUTPUT, which defines sandtable::NAME() from the FILES under the folder ASSETS. Run with cmake -P.
set(entries "")
list(SORT FILES)
list(LENGTH FILES count)
foreach(path IN LISTS FILES)
  file(READ ${ASSETS}/${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${bytes}")
  string(APPEND entries "      {\"${path}\"sv, \"${escaped}\"sv},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"core/assets.hpp\"

#include <array>

std::span<const sandtable::Asset> sandtable::${NAME}() {
  using namespace std::string_view_literals;
  static constexpr std::array<Asset, ${count}> kAssets{{
${entries}  }};
  return kAssets;
}
")
