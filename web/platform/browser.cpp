#include "web/platform/browser.hpp"

#include <emscripten.h>

#include <utility>

namespace sandtable::web::browser {
namespace {

std::function<void(bool)>& copy_listener() {
  static std::function<void(bool)> listener;
  return listener;
}

std::function<void(bool)>& translation_listener() {
  static std::function<void(bool)> listener;
  return listener;
}

}  // namespace

const emscripten::val& host() {
  static const emscripten::val functions = emscripten::val::module_property("host");
  return functions;
}

void copy_text(std::string_view text, std::function<void(bool)> done) {
  copy_listener() = std::move(done);
  host()
      .call<emscripten::val>("copyText", std::string(text))
      .call<void>("then", emscripten::val::module_property("finishCopy"));
}

void finish_copy(bool copied) {
  if (const auto done = std::exchange(copy_listener(), {})) done(copied);
  host().call<void>("wake");
}

void fetch_translation(std::string_view tag, std::function<void(bool)> done) {
  translation_listener() = std::move(done);
  host().call<void>("fetchTranslation", std::string(tag),
                    emscripten::val::module_property("finishFetchingTranslation"));
}

void finish_fetching_translation(bool fetched) {
  if (const auto done = std::exchange(translation_listener(), {})) done(fetched);
  host().call<void>("wake");
}

void download(std::string_view name, std::string_view media_type, std::string_view text) {
  host().call<void>("download", std::string(name), std::string(media_type), std::string(text));
}

void pick_file() { host().call<void>("pickFile"); }
void announce(std::string_view sentence) { host().call<void>("announce", std::string(sentence)); }
void set_title(std::string_view title) { host().call<void>("setTitle", std::string(title)); }
std::string language() { return host().call<std::string>("language"); }
bool prefers_reduced_motion() { return host().call<bool>("prefersReducedMotion"); }
std::string fragment() { return host().call<std::string>("fragment"); }
void clear_fragment() { host().call<void>("clearFragment"); }
std::string public_address() { return host().call<std::string>("publicAddress"); }
bool public_address_is_local() { return host().call<bool>("publicAddressIsLocal"); }
bool take_back(bool can_go_back) { return host().call<bool>("takeBack", can_go_back); }
double milliseconds() { return emscripten_get_now(); }

}  // namespace sandtable::web::browser
