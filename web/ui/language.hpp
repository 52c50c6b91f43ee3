#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "core/public/text.hpp"

namespace sandtable::web {

// "ru" for a tag such as "ru-RU", and "en" for any language that the page does not speak.
// Its translation must have been fetched: see browser::fetch_translation.
void set_language(std::string_view tag);
std::string_view language();

const Translation& translation();
std::string translated(const Text& text);
std::string translated(std::string_view pattern, std::initializer_list<Text::Argument> arguments);

// `say` in the page's language. The pattern must be a literal.
template <typename... Arguments>
std::string tr(std::string_view pattern, const Arguments&... arguments) {
  return translated(pattern, {Text::Argument(arguments)...});
}

}  // namespace sandtable::web
