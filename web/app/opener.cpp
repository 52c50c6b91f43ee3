#include "web/app/opener.hpp"

#include <new>
#include <utility>

#include "core/public/session.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/backup.hpp"
#include "web/app/correspondence.hpp"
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

// The record that an opened text belongs in, if it has one. What is in a record is never at risk, whichever it is.
void choose_record(const Session& session, const std::optional<Relative>& relative, Opening& how) {
  if (how.slot || how.visit) return;
  if (relative && relative->kind == Relative::Kind::kNextMoves) {
    how.slot.emplace(relative->id);
    how.saving = Autosave::Start::kAtOnce;
  } else {
    for (const storage::SavedBattle& saved : storage::saved_battles().battles) {
      if (!how.slot && saved.contents.text == session.text() && saved.contents.draft.empty())
        how.slot.emplace(saved.id);
    }
  }
  if (const auto held = how.slot ? how.slot->held() : std::nullopt; held && how.design.empty())
    how.design = held->design;
}

void go_to_linked_moment(App& app, const Link& link) {
  if (link.unit) app.selection.select_id(*link.unit);
  if (!link.tick) return;
  app.session.seek(*link.tick, link.after);
  app.blow.asked = link.blow;
}

}  // namespace

struct Opener::Job {
  Job(std::string scenario, Opening opening) : text(std::move(scenario)), how(std::move(opening)), loading(text) {}

  std::string text;
  Opening how;
  Loading loading;
  double began = browser::milliseconds();
};

struct Opener::Home {
  Session session;
  Autosave autosave;
  TextDraft draft;
  std::string design;
  Selection selection;
  std::optional<storage::Contents> unsaved;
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

Reply Opener::replace_session(App& app, Loading& loading, bool visit) {
  auto unsaved = app.autosave.flush(app) ? std::nullopt : std::optional(contents_of(app));
  Session next;
  Reply reply = next.load(loading);
  if (!reply.ok()) return reply;
  next.succeed(app.session);
  if (visit && !visiting()) {
    home_ = std::make_unique<Home>(std::move(app.session), app.autosave, app.draft, app.design, app.selection,
                                   std::exchange(unsaved, {}));
  } else if (!visit && visiting()) {
    if (home_->unsaved) offer_unsaved(*home_->unsaved);
    home_.reset();
  }
  if (unsaved) offer_unsaved(*unsaved);
  app.session = std::move(next);
  return reply;
}

void Opener::finish(App& app) {
  const Reply reply = replace_session(app, job_->loading, job_->how.visit);
  if (!reply.ok()) {
    report(app, job_->text, reply.diagnostics);
    drop()();
    return;
  }
  const std::unique_ptr<Job> job = std::move(job_);
  Opening& how = job->how;
  app.forget_battle();
  app.gallery_open = false;
  report(app, job->text, reply.diagnostics);

  const std::optional<Relative> relative = how.link ? find_relative(app.session) : std::nullopt;
  choose_record(app.session, relative, how);
  app.design = how.design;
  app.draft.clear();
  if (!how.draft.empty()) app.draft.restore(app.session, how.draft);
  if (!how.in_address && !how.visit) browser::clear_fragment();
  app.autosave.begin(app, how.visit ? Autosave::Start::kWhenPlayed : how.saving, how.slot.value_or(storage::Slot()));

  // The Edit tab would show the set-up in its place.
  if (how.link && how.link->tick > 1) app.show_tab("play");
  for (const auto& tab : app.tabs) tab->on_battle_opened(app, how);
  if (how.link) go_to_linked_moment(app, *how.link);
  if (relative) follow_up(app, *relative, !how.link->tick);
  if (how.then) how.then();
}

const Session& Opener::home(const App& app) const { return visiting() ? home_->session : app.session; }

bool Opener::home_is_unsaved() const { return visiting() && home_->unsaved; }

void Opener::come_back(App& app) {
  if (running() && job_->how.visit) job_.reset();
  if (!visiting()) return;
  if (!app.autosave.flush(app)) offer_unsaved(contents_of(app));
  const std::unique_ptr<Home> home = std::move(home_);
  home->session.succeed(app.session);
  app.session = std::move(home->session);
  app.forget_battle();
  app.autosave = home->autosave;
  app.draft = home->draft;
  app.design = home->design;
  app.selection = home->selection;
  app.autosave.note(app);
  for (const auto& tab : app.tabs) tab->on_battle_opened(app, {.back = true});
  window::request_frame();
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
