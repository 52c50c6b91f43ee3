// The functions that shell/page/ calls; shell/page/sandtable.d.ts declares them. Nothing runs until `start`, so a
// worker can load the same module for experiments alone.
#include <emscripten/bind.h>

#include <new>
#include <string>
#include <utility>

#include "core/public/scenario.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/opening.hpp"
#include "web/app/sharing.hpp"
#include "web/edit/text_service.hpp"
#include "web/frame/frame.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/input.hpp"
#include "web/platform/probe.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

Frame& whole_page() {
  static Frame instance;
  return instance;
}

App& app() { return whole_page().app; }

// The battle may be half changed, so it is closed. Its text is offered first.
void close_for_lack_of_memory() {
  App& page = app();
  page.log_export.cancel();
  ui::ToastAction offer = ui::offer_file("battle.txt", page.draft.text(page.session));
  Session empty;
  empty.succeed(page.session);
  page.session = std::move(empty);
  page.draft.clear();
  page.forget_battle();
  page.autosave.begin(page, Autosave::Start::kOnChange);
  for (const auto& tab : page.tabs) tab->on_battle_opened(page, {});
  page.opener.come_back(page);
  page.failure = "out of memory";
  ui::toast(ui::Tone::kError, tr("The page ran out of memory, and had to close the battle."), std::move(offer));
}

template <typename Change>
void guarded(Change change) {
  try {
    change();
  } catch (const std::bad_alloc&) {
    close_for_lack_of_memory();
  }
}

// Unpacking a link or decoding a file leaves the open battle alone, so there is no cause to close that.
template <typename Open>
void opening(Open open) {
  const uint64_t revision = app().session.text_revision();
  try {
    open();
  } catch (const std::bad_alloc&) {
    app().session.text_revision() == revision ? report_too_large_to_open(app()) : close_for_lack_of_memory();
  }
}

void start() {
  window::open();
  apply_theme();
  opening([] { open_first_battle(app()); });
}

int frame() {
  window::begin_frame();
  guarded([] { whole_page().draw(); });
  return window::end_frame();
}

bool work() {
  guarded([] {
    app().opener.work(app());
    app().pacer.work(app());
    app().log_export.work();
  });
  if (app().opener.running() || app().log_export.running()) return true;
  // A battle that is playing never comes to rest for longer than between two ticks.
  return app().pacer.playing() ? app().session.busy() : app().session.has_work();
}

// A frame is sure to follow: each asks for the next while there is work, and for one when a tick is due.
double keep_up() {
  App& page = app();
  const auto due_in = [&] { return page.opener.running() || page.log_export.running() ? 0 : page.pacer.due_in(page); };
  if (due_in() != 0) return due_in();
  guarded([&] {
    page.opener.work(page);
    page.pacer.update(page);
    page.log_export.work();
  });
  return due_in();
}

bool save() { return app().autosave.flush(app()) && !app().opener.home_is_unsaved(); }

void drop_graphics() { app().board.drop_graphics(); }

void paste(const std::string& text) {
  guarded([&] {
    if (!whole_page().console.take_paste(app(), text)) input::paste_into_field(text);
  });
}

void save_file() { save_scenario(app()); }

void undo_change() {
  guarded([] { undo(app()); });
}

void redo_change() {
  guarded([] { redo(app()); });
}

std::string draft_revision() { return edit::draft_revision(app()); }
std::string draft_text() { return app().draft.text(app().session); }
void type_draft(std::string text) { app().draft.type(app().session, std::move(text)); }

bool paste_over_draft(const std::string& text) {
  bool taken = true;
  opening([&] { taken = edit::paste_over_draft(app(), text); });
  return taken;
}

emscripten::val complete_draft(size_t offset) { return edit::completion_for_editor(app(), offset); }
emscripten::val explain_draft(size_t offset) { return edit::help_for_editor(app(), offset); }

size_t largest_file() { return kLargestFile; }

void open_file(std::string bytes) {
  opening([&] { open_bytes(app(), std::move(bytes)); });
}

void refuse_file(const std::string& name, double size) {
  ui::toast(ui::Tone::kError,
            size > kLargestFile ? tr("“{0}” is larger than the {1} MiB that the page opens.", name, kLargestFile >> 20U)
                                : tr("“{0}” could not be read.", name));
}

void open_address() {
  if (const std::string fragment = browser::fragment(); fragment.size() > 1)
    opening([&] { open_link(app(), fragment, {.in_address = true}); });
}

void load(std::string text) {
  app().failure.clear();
  const auto skip_replay = [] {
    if (app().pacer.playing()) seek_end(app());  // a script wants the result, and not a replay of the new moves
  };
  opening([&] { open_bytes(app(), std::move(text), {.saving = Autosave::Start::kOnChange, .then = skip_replay}); });
}

void exec(const std::string& lines) {
  app().failure.clear();
  guarded([&] { run(app(), lines); });
}

std::string failure() { return app().failure; }

emscripten::val error(const std::string& message) { return emscripten::val::global("Error").new_(message); }

// The text, or else an Error for the promise to reject with.
template <typename Make>
emscripten::val text_or_error(Make make) {
  try {
    const std::expected<std::string, Text> text = make();
    return text ? emscripten::val(*text) : error(text.error().english());
  } catch (const std::bad_alloc&) {
    return error("out of memory");
  }
}

emscripten::val state() {
  return text_or_error([] { return state_json(app().battle()); });
}

void write_log(const emscripten::val& receive) {
  constexpr size_t kLongestString = (size_t{1} << 29U) - 24;  // in Chromium, whose limit is the lowest
  try {
    app().log_export.begin(app(), app().session.moment(), kLongestString, [receive](const LogExport::Result& log) {
      const bool cancelled = !log && log.error() == LogExport::Failure::kCancelled;
      receive(log ? emscripten::val(*log) : error(cancelled ? "cancelled" : "out of memory"));
    });
  } catch (const std::bad_alloc&) {
    receive(error("out of memory"));
  }
}

emscripten::val link() {
  return text_or_error([] { return write_link(link_to_moment(app()), browser::public_address()); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  using emscripten::function;
  function("start", start);
  function("frame", frame);
  function("work", work);
  function("keepUp", keep_up);
  function("save", save);
  function("dropGraphics", drop_graphics);
  function("restoreGraphics", window::restore_graphics);
  function("typeText", input::type_text);
  function("eraseText", input::erase_text);
  function("paste", paste);
  function("saveScenario", save_file);
  function("undo", undo_change);
  function("redo", redo_change);
  function("draftRevision", draft_revision);
  function("draftText", draft_text);
  function("typeDraft", type_draft);
  function("pasteOverDraft", paste_over_draft);
  function("coloursOf", edit::colours_for_editor);
  function("completeAt", complete_draft);
  function("helpAt", explain_draft);
  function("finishCopy", browser::finish_copy);
  function("finishFetchingTranslation", browser::finish_fetching_translation);
  function("largestFile", largest_file);
  function("openFile", open_file);
  function("refuseFile", refuse_file);
  function("openAddress", open_address);
  function("load", load);
  function("exec", exec);
  function("failure", failure);
  function("state", state);
  function("writeLog", write_log);
  function("link", link);
  function("probe", probe::report);
}

}  // namespace sandtable::web
