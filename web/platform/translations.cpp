// Takes the place of the translations that the runner has built in: see loadTranslation in shell/page/module.js.
#include <emscripten/val.h>

#include <string>

#include "core/public/text.hpp"

std::span<const sandtable::Asset> sandtable::translations() {
  static std::string text;
  static Asset russian{.path = "translations/ru/"};
  if (text.empty()) {
    const emscripten::val fetched = emscripten::val::module_property("translations")["ru"];
    if (fetched.isString()) russian.text = text = fetched.as<std::string>();
  }
  return {&russian, 1};
}
