#include "web/app/autosave.hpp"

#include <string_view>
#include <utility>

#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/storage.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

constexpr double kDelay = 700;  // milliseconds

std::string_view without_closing_waits(std::string_view text) {
  while (true) {
    while (text.ends_with('\n')) text.remove_suffix(1);
    const std::string_view last = text.substr(text.rfind('\n') + 1);
    if (!last.starts_with("WAIT") && last != "FINISH") return text;
    text.remove_suffix(last.size());
  }
}

}  // namespace

void Autosave::begin(const App& app, Start start, std::string id) {
  id_ = std::move(id);
  stored_ = id_.empty() ? "" : storage::saved_text(id_);
  opened_ = app.session.text();
  start_ = start;
  saved_revision_ = app.session.text_revision() - (start == Start::kAtOnce ? 1 : 0);
  due_ = 0;
  failing_ = false;
}

void Autosave::update(App& app) {
  if (app.session.text_revision() == saved_revision_) return;
  const double now = browser::milliseconds();
  if (due_ == 0) due_ = now + kDelay;
  if (now >= due_) {
    flush(app);
  } else {
    window::request_frame((due_ - now) / 1000);
  }
}

bool Autosave::flush(App& app) {
  const std::string& text = app.session.text();
  if (app.session.text_revision() == saved_revision_ && !failing_) return true;
  saved_revision_ = app.session.text_revision();
  due_ = 0;
  if (start_ == Start::kWhenPlayed && without_closing_waits(text) == without_closing_waits(opened_)) return true;
  start_ = Start::kOnChange;

  // Another tab may have written to the record since, and then each keeps its own.
  if (id_.empty() || storage::saved_text(id_) != stored_) id_ = storage::new_battle_id();
  const storage::Result result = storage::save_battle({.id = id_, .title = app.session.script().title, .text = text});
  const bool was_failing = std::exchange(failing_, result != storage::Result::kSaved);
  if (!failing_) {
    stored_ = text;
    // A reload should now find this, and not the link that it began from.
    browser::clear_fragment();
  } else if (!was_failing) {
    ui::toast(ui::Tone::kError,
              result == storage::Result::kFull
                  ? tr("This battle is not being autosaved: the browser's storage is full. Delete old battles under "
                       "Examples, or save a file.")
                  : tr("This battle is not being autosaved: the browser blocks storage. Save a file to keep it."),
              {.label = tr("Save file"), .run = [&app] { save_scenario(app); }});
  }
  return !failing_;
}

}  // namespace sandtable::web
