#include "web/edit/text_service.hpp"

#include "core/public/scenario.hpp"
#include "web/app/app.hpp"
#include "web/app/opening.hpp"
#include "web/app/wording.hpp"
#include "web/edit/text_pane.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web::edit {
namespace {

using emscripten::val;

// A character's units are counted at its first byte.
size_t units_at(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  if ((byte & 0xC0U) == 0x80U) return 0;
  return byte >= 0xF0U ? 2 : 1;
}

}  // namespace

size_t units_before(std::string_view text, size_t byte) {
  size_t units = 0;
  for (const char letter : text.substr(0, byte)) units += units_at(letter);
  return units;
}

size_t bytes_before(std::string_view text, size_t unit) {
  size_t byte = 0;
  for (size_t units = 0; byte < text.size(); ++byte) {
    units += units_at(text[byte]);
    if (units > unit) break;
  }
  return byte;
}

std::string draft_revision(const App& app) {
  return std::to_string(app.draft.revision()) + ' ' + std::to_string(app.session.text_revision());
}

bool paste_over_draft(App& app, const std::string& text) {
  if (looks_like_link(text)) {
    open_link(app, text);
    return true;
  }
  if (!app.session.is_scenario(text) || !app.autosave.keep(app)) return false;
  const std::string former = app.autosave.id();
  app.draft.type(app.session, text);
  // Nothing is written until it is known whether the text is a battle, or only a draft of the former one.
  app.autosave.begin(app, Autosave::Start::kOnChange);
  if (apply_typing(app)) {
    app.autosave.flush(app);
  } else {
    app.autosave.begin(app, Autosave::Start::kAtOnce, storage::Slot(former));
  }
  return true;
}

val colours_for_editor(const std::string& line) {
  val spans = val::array();
  size_t byte = 0;
  size_t unit = 0;
  const auto advance_to = [&](size_t next) {
    unit += units_before(std::string_view(line).substr(byte), next - byte);
    byte = next;
    return unit;
  };
  for (const auto& [range, colour] : colours_of(line)) {
    val span = val::object();
    span.set("from", advance_to(range.start));
    span.set("to", advance_to(range.start + range.length));
    span.set("colour", std::string(kColourNames.at(std::to_underlying(colour))));
    if (range.length > 0) spans.call<void>("push", span);
  }
  return spans;
}

val completion_for_editor(const App& app, size_t offset) {
  const std::string& text = app.draft.text(app.session);
  const Completion found = complete_at(text, bytes_before(text, offset), app.battle());
  val candidates = val::array();
  for (const Candidate& each : found.candidates) {
    val candidate = val::object();
    candidate.set("word", each.word);
    candidate.set("note", translated(each.note));
    candidates.call<void>("push", candidate);
  }
  val completion = val::object();
  completion.set("from", units_before(text, found.start));
  completion.set("candidates", candidates);
  return completion;
}

val help_for_editor(const App& app, size_t offset) {
  const std::string& text = app.draft.text(app.session);
  const std::optional<WordHelp> found = help_at(text, bytes_before(text, offset), app.battle());
  if (!found) return val::null();
  val help = val::object();
  help.set("from", units_before(text, found->range.start));
  help.set("to", units_before(text, found->range.start + found->range.length));
  help.set("usage", found->usage);
  help.set("summary", translated(found->summary));
  return help;
}

}  // namespace sandtable::web::edit
