#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "core/public/text.hpp"

namespace sandtable::web {

// "ru" for a tag such as "ru-RU", and "en" for any language that the page does not speak.
void set_language(std::string_view tag);
std::string_view language();

const Translation& translation();
std::string translated(const Text& text);

// `say` in the page's language. The pattern must be a literal.
template <typename... Arguments>
std::string tr(std::string_view pattern, Arguments&&... arguments) {
  return translated(say(pattern, std::forward<Arguments>(arguments)...));
}

}  // namespace sandtable::web
