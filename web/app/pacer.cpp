#include "web/app/pacer.hpp"

#include <algorithm>
#include <vector>

#include "core/public/battle.hpp"
#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/slice.hpp"
#include "web/app/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

using browser::milliseconds;

constexpr double kTickSeconds = 0.55;
constexpr double kDeedSeconds = 0.36;
constexpr size_t kMostAnnounced = 6;

// The news of the last tick, with what began the next team's turn: at speed there is no time to act out more.
std::vector<Record> latest_records(const Battle& battle, const Journal& journal, uint64_t from) {
  const Tick last = journal[journal.end() - 1].record.event.tick;
  std::vector<Record> records;
  for (uint64_t number = from; number < journal.end(); ++number) {
    const Record& record = journal[number].record;
    if (record.event.kind != EventKind::kFactor && record.event.tick + (battle.turn_based() ? 1 : 0) >= last) {
      records.push_back(record);
    }
  }
  return records;
}

void pass_on_notices(App& app) {
  std::vector<Diagnostic> notices = app.session.take_notices();
  const std::optional<Diagnostic>& halt = app.session.halt();
  for (Diagnostic& notice : notices) {
    if (halt && halt->line == notice.line)
      notice.message = say("the replay stops at this move, which is now refused: {0}", notice.message);
  }
  report(app, app.session.text(), notices);
}

}  // namespace

void Pacer::play(App& app) {
  mode_ = Mode::kPlaying;
  next_tick_ = milliseconds();
  app.blow.close();
  window::request_frame();
}

void Pacer::hurry(App& app) {
  play(app);
  mode_ = Mode::kHurrying;
}

void Pacer::replay(App& app) {
  play(app);
  mode_ = Mode::kReplaying;
}

bool Pacer::is_slow() const { return busy_since_ > 0 && milliseconds() - busy_since_ > Slice::kPatience; }

double Pacer::due_in(const App& app) const {
  if (!playing()) return app.session.has_work() ? 0 : -1;
  const bool acts_out_turns = app.battle().turn_based() && !hurried();
  return acts_out_turns && !app.session.busy() ? -1 : std::max(next_tick_ - milliseconds(), 0.0);
}

bool Pacer::start_tick(App& app) {
  Session& session = app.session;
  const double period = 1000 * kTickSeconds / pace();
  if (!playing() || milliseconds() < next_tick_) return false;
  if (app.battle().turn_based() && !hurried() && app.board.animation().acting()) return false;
  if (mode_ == Mode::kReplaying && !session.in_past()) {
    ui::toast(ui::Tone::kNews, whose_turn(app.battle()));
    pause();
  }
  if (!session.in_past() && session.waits_for_human()) {
    if (playing()) browser::announce(whose_turn(app.battle()));
    pause();
  }
  if (playing() && !session.step()) pause();
  if (playing() && hurried() && app.battle().turn_based()) app.board.animation().skip();
  // Ticks keep an even pace, but do not race to make up for a stall.
  next_tick_ = std::max(next_tick_ + period, milliseconds() + (hurried() ? -50 : period * 0.9));
  return playing();
}

void Pacer::advance(App& app, const Slice& slice) {
  while (app.session.has_work() && slice.lasts()) {
    Work steps = Slice::piece();
    app.session.advance(steps);
  }
  if (!app.session.busy()) busy_since_ = 0;
  if (app.session.busy() && busy_since_ == 0) busy_since_ = milliseconds();
}

void Pacer::work(App& app) {
  advance(app, Slice(playing() ? Slice::kWatching : Slice::kWaiting));
  pass_on_news(app);
  pass_on_notices(app);
}

void Pacer::update(App& app) {
  const Slice slice(playing() ? Slice::kWatching : Slice::kWaiting);
  for (bool started = true; started && slice.lasts();) {
    started = !app.session.busy() && start_tick(app);
    advance(app, slice);
  }
  pass_on_news(app);
  pass_on_notices(app);
  if (playing()) window::request_frame((next_tick_ - milliseconds()) / 1000);
}

void Pacer::pass_on_news(App& app) const {
  const Battle& battle = app.battle();
  app.selection.follow(battle);
  const Journal& journal = app.session.journal();
  const uint64_t from = std::max(app.session.take_news(), journal.first());
  const Camera& camera = app.board.camera();
  const bool few = journal.end() - from < 200;
  if (from >= journal.end() || (UnitPainter::shows_dots(camera) && !few)) return;

  const std::vector<Record> records = latest_records(battle, journal, from);
  const double beat = (battle.turn_based() ? kDeedSeconds : kTickSeconds) / pace();
  if (!UnitPainter::shows_dots(camera))
    app.board.animation().stage(battle, records, inset(camera.visible_cells(), -1), beat);
  // A screen reader could not keep up with a running skirmish; its end is announced.
  if (playing() && !battle.turn_based()) return;
  for (const Record& record : std::span(records).last(std::min(records.size(), kMostAnnounced))) {
    if (const Text words = sentence(battle, record); !words.empty()) browser::announce(translated(words));
  }
}

}  // namespace sandtable::web
