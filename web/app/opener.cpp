#include "web/app/opener.hpp"

#include <new>
#include <utility>

#include "core/history/loading.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/correspondence.hpp"
#include "web/app/sharing.hpp"
#include "web/app/slice.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/storage.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

// Counted in steps, so that whether a battle opens within the call never depends on the machine.
constexpr int64_t kWorkOfSmallBattle = 100'000;

std::string id_of_identical_save(std::string_view text) {
  for (storage::SavedBattle& saved : storage::saved_battles().battles) {
    if (saved.text == text) return std::move(saved.id);
  }
  return {};
}

}  // namespace

struct Opener::Job {
  Job(std::string scenario, Opening opening) : text(std::move(scenario)), how(std::move(opening)), loading(text) {}

  std::string text;
  Opening how;
  Loading loading;
  double began = browser::milliseconds();
};

Opener::Opener() = default;
Opener::~Opener() = default;

void Opener::open(App& app, std::string text, Opening how) {
  if (running()) app.failure = "cancelled";
  job_.reset();
  app.autosave.flush(app);
  job_ = std::make_unique<Job>(std::move(text), std::move(how));
  advance(app, Work(kWorkOfSmallBattle));
  window::request_frame();
}

void Opener::work(App& app) {
  const Slice slice(Slice::kWaiting);
  while (running() && slice.lasts()) advance(app, Slice::piece());
}

void Opener::advance(App& app, Work work) {
  try {
    if (!job_->loading.advance(work)) return;
  } catch (const std::bad_alloc&) {
    const std::function<void()> otherwise = drop();
    report_too_large_to_open(app);
    otherwise();
    return;
  }
  finish(app);
}

void Opener::cancel(App& app) {
  app.failure = "cancelled";
  browser::clear_fragment();  // or a reload would start it again
  drop()();
}

// Frees the job's memory, and returns what is to be done in its place.
std::function<void()> Opener::drop() {
  const std::unique_ptr<Job> job = std::move(job_);
  if (job->how.otherwise) return std::move(job->how.otherwise);
  return [] {};
}

void Opener::finish(App& app) {
  const std::string unsaved = app.autosave.flush(app) ? "" : app.session.text();
  const std::string unsaved_name = file_name(app, ".txt");
  const Reply reply = app.session.load(job_->loading);
  if (!reply.ok()) {
    report(app, job_->text, reply.diagnostics);
    drop()();
    return;
  }
  const std::unique_ptr<Job> job = std::move(job_);
  Opening& how = job->how;
  if (!unsaved.empty()) {
    ui::toast(ui::Tone::kError, tr("The battle that was open could not be autosaved. Save it now, or it is lost."),
              ui::offer_file(unsaved_name, unsaved));
  }
  app.forget_battle();
  report(app, job->text, reply.diagnostics);

  const std::optional<Relative> relative = how.link ? find_relative(job->text) : std::nullopt;
  if (relative && relative->is_continued()) how.saved_id = relative->saved.id;
  app.autosave.begin(app, how.saving, how.saved_id.empty() ? id_of_identical_save(app.session.text()) : how.saved_id);
  if (how.saving != Autosave::Start::kOnChange) browser::clear_fragment();
  for (const auto& tab : app.tabs) tab->on_battle_opened(app, how);
  if (how.link && how.link->unit) app.selection.select_id(*how.link->unit);
  if (how.link && how.link->tick) {
    app.session.seek(*how.link->tick);
  } else if (relative) {
    follow_up(app, *relative);
  }
  if (how.then) how.then();
}

void Opener::draw(App& app) {
  if (!running()) return;
  window::request_frame();
  if (browser::milliseconds() - job_->began < Slice::kPatience) return;
  const Rect card = around(ui::screen().GetCenter(), std::min(360.0F, ui::screen().GetWidth() - (2 * kGap)), 64);
  const ui::Panel panel("opening", card, {.background = color::kNone, .padding = {0, 0}, .scrolls = false});
  draw::box(card, color::kRaised, color::kOutline, 8);
  Rect rest = inset(card, kPadding, 0);
  const bool cancelled =
      ui::button_right("opening.cancel", rest, {.label = tr("Cancel"), .key = "Esc", .look = ui::Look::kOutlined});
  draw::text(rest, tr("Opening the battle…"), {.font = font::kStrong});
  if (cancelled || ui::hotkey(ImGuiKey_Escape)) cancel(app);
}

void report_too_large_to_open(App& app) {
  app.failure = "out of memory";
  ui::toast(ui::Tone::kError, tr("The page ran out of memory, and could not open that battle."));
}

}  // namespace sandtable::web
