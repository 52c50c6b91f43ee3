#pragma once

#include <emscripten/val.h>

#include <functional>
#include <string>
#include <string_view>

// What the page asks of the browser. The other side is shell/page/host.js.
namespace sandtable::web::browser {

const emscripten::val& host();

// `done` hears whether the browser allowed it.
void copy_text(std::string_view text, std::function<void(bool)> done = {});
void finish_copy(bool copied);

void download(std::string_view name, std::string_view media_type, std::string_view text);
// The file that the user picks arrives later, as a dropped one does.
void pick_file();

// Reads a sentence out to screen readers.
void announce(std::string_view sentence);
void set_title(std::string_view title);

// The language that the visitor had chosen before this visit, or else the browser's. Its translation is at hand.
std::string language();
// `done` hears whether it came, unless another is asked for first.
void fetch_translation(std::string_view tag, std::function<void(bool)> done);
void finish_fetching_translation(bool fetched);

bool prefers_reduced_motion();

// The address's part from the # on, and what a shared link has before it.
std::string fragment();
void clear_fragment();
std::string public_address();
bool public_address_is_local();

// Call it in every frame. While `can_go_back`, the browser's Back stays on the page, and this tells of each press.
bool take_back(bool can_go_back);

double milliseconds();

}  // namespace sandtable::web::browser
