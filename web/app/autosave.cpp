#include "web/app/autosave.hpp"

#include <string_view>
#include <utility>

#include "web/app/app.hpp"
#include "web/app/backup.hpp"
#include "web/platform/browser.hpp"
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

storage::Contents contents_of(const App& app) {
  return {.title = app.session.script().title,
          .text = app.session.text(),
          .draft = app.draft.pending() ? app.draft.text(app.session) : "",
          .design = app.design};
}

Autosave::Revision Autosave::revision_of(const App& app) {
  return {app.session.text_revision(), app.draft.revision(), app.design};
}

void Autosave::begin(App& app, Start start, storage::Slot slot) {
  *this = {};
  slot_ = std::move(slot);
  start_ = start;
  flushed_ = revision_of(app);
  if (start == Start::kAtOnce) {
    milestone_ = true;
    write(app, contents_of(app));
  } else {
    opened_ = contents_of(app);
    note(app);
  }
}

void Autosave::update(App& app) {
  // Something may have been deleted to make room.
  if (failing_ && std::exchange(tried_at_, storage::revision()) != storage::revision()) flush(app);
  if (revision_of(app) == flushed_) return;
  const double now = browser::milliseconds();
  if (due_ == 0) due_ = now + kDelay;
  if (now >= due_) {
    flush(app);
  } else {
    window::request_frame((due_ - now) / 1000);
  }
}

bool Autosave::is_untouched(const storage::Contents& now) const {
  if (!opened_ || start_ != Start::kWhenPlayed) return now == opened_;
  return without_closing_waits(now.text) == without_closing_waits(opened_->text) && now.draft == opened_->draft &&
         now.design == opened_->design;
}

bool Autosave::flush(App& app) {
  if (std::exchange(flushed_, revision_of(app)) == revision_of(app) && !failing_) return true;
  due_ = 0;
  if (const storage::Contents now = contents_of(app); is_untouched(now)) {
    note(app);
  } else {
    write(app, now);
  }
  return !failing_;
}

bool Autosave::keep(App& app) {
  if (opened_ && start_ == Start::kOnChange && id().empty()) write(app, contents_of(app));
  return flush(app);
}

bool Autosave::note(const App& app) const {
  if (const std::string saved = id(); !saved.empty() && !failing_) {
    storage::note_saved(saved);
    return true;
  }
  return !app.opener.visiting() &&
         storage::note_unsaved(contents_of(app), std::to_underlying(failing_ ? Start::kAtOnce : start_));
}

void Autosave::write(App& app, const storage::Contents& now) {
  opened_.reset();
  const bool had_record = !id().empty();
  const storage::Result result = slot_.save(now, milestone_);
  const bool was_failing = std::exchange(failing_, result >= storage::Result::kFull);
  // A reload should now find this, and not the link that it began from.
  if (note(app)) browser::clear_fragment();
  if (failing_) {
    if (!was_failing) report_unsaved(app, result);
    return;
  }
  milestone_ = false;
  storage::ask_to_last();
  if (!had_record) warn_if_storage_is_short(app);
  if (result == storage::Result::kCopied) {
    ui::toast(ui::Tone::kNews, tr("Another tab has changed this battle, so yours goes on as a copy. Both are saved."));
  } else if (!had_record && app.opener.visiting()) {
    ui::toast(ui::Tone::kNews, tr("You have changed the replay, so it is saved as a battle of its own."));
  }
}

}  // namespace sandtable::web
