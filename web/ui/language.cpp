#include "web/ui/language.hpp"

#include "web/platform/browser.hpp"

namespace sandtable::web {
namespace {

struct Language {
  std::string_view tag = "en";
  Translation translation;
};

Language& current() {
  static Language instance;
  return instance;
}

}  // namespace

void set_language(std::string_view tag) {
  current().tag = tag.starts_with("ru") ? "ru" : "en";
  current().translation = Translation::shipped(language());
  browser::host().call<void>(
      "setLanguage", std::string(language()),
      tr("Sandtable. The arrow keys move over the board, Enter picks, and the question mark lists every key."));
}

std::string_view language() { return current().tag; }

const Translation& translation() { return current().translation; }
std::string translated(const Text& text) { return text.in(translation()); }

std::string translated(std::string_view pattern, std::initializer_list<Text::Argument> arguments) {
  return translated(Text::filled(pattern, arguments));
}

}  // namespace sandtable::web
