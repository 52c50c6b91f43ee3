#pragma once

#include <emscripten/val.h>

#include <string>
#include <string_view>

namespace sandtable::web {

struct App;

// What the editor in shell/page/editor/ asks about the draft. Its offsets count UTF-16 units, and the core's bytes.
namespace edit {

size_t units_before(std::string_view text, size_t byte);
size_t bytes_before(std::string_view text, size_t unit);

// Differs whenever the draft's text may.
std::string draft_revision(const App& app);
// For a paste in place of the whole text: another scenario goes on in a record of its own. False if the text is left to
// the editor.
bool paste_over_draft(App& app, const std::string& text);

emscripten::val colours_for_editor(const std::string& line);
emscripten::val completion_for_editor(const App& app, size_t offset);
emscripten::val help_for_editor(const App& app, size_t offset);

}  // namespace edit
}  // namespace sandtable::web
