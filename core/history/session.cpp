#include "core/history/session.hpp"

#include <algorithm>

#include "core/history/recorder.hpp"
#include "core/history/recording.hpp"
#include "core/script/draft.hpp"
#include "core/script/formats.hpp"

namespace sandtable {

bool Reply::ok() const {
  return std::ranges::none_of(diagnostics, [](const Diagnostic& diagnostic) {
    return diagnostic.severity >= Diagnostic::Severity::kFailedExpectation;
  });
}

Session::Session(Overrides overrides) : recorder_(std::make_unique<history::Recorder>(std::move(overrides))) {}
Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

Reply Session::load(std::string_view text) {
  Loading loading(text, recorder_->document().overrides());
  return load(loading);
}

Reply Session::load(Loading& loading) { return recorder_->load(loading); }
void Session::succeed(const Session& other) { recorder_->succeed(*other.recorder_); }
Reply Session::rewrite(std::string_view text) { return recorder_->rewrite(text); }
Reply Session::exec(std::string_view lines) { return recorder_->exec(lines); }
bool Session::append_each(std::string_view lines) { return recorder_->append_each(lines); }
void Session::play_command() { recorder_->play_command(); }
bool Session::step() { return recorder_->step(); }
bool Session::end_turn() { return recorder_->end_turn(); }
bool Session::can_undo() const { return recorder_->changes().can_undo(); }
bool Session::can_redo() const { return recorder_->changes().can_redo(); }
bool Session::undo() { return recorder_->undo(); }
bool Session::redo() { return recorder_->redo(); }

void Session::seek(Tick tick) { recorder_->seek({.tick = std::max<Tick>(tick, 1)}); }
void Session::seek(const Entry& entry) { recorder_->seek({.moment = entry.moment.next()}); }
void Session::seek_end() { recorder_->seek({}); }

void Session::seek(Tick tick, std::optional<uint32_t> commands) {
  commands&& tick > 0 ? recorder_->seek({.moment = {tick, *commands}}) : seek(tick);
}

void Session::advance(Work& work) { recorder_->advance(work); }

void Session::settle() {
  Work work;
  while (has_work()) advance(work);
}

void Session::cancel() { recorder_->cancel(); }
bool Session::busy() const { return recorder_->timeline().busy(); }
bool Session::has_work() const { return busy() || recorder_->timeline().scouting(); }
std::optional<float> Session::progress() const { return recorder_->timeline().progress(script()); }
std::vector<Diagnostic> Session::take_notices() { return recorder_->take_notices(); }

const Battle& Session::battle() const { return recorder_->now().battle(); }
const Tally& Session::tally() const { return recorder_->now().tally(); }
const Journal& Session::journal() const { return recorder_->timeline().journal(); }
uint64_t Session::take_news() { return recorder_->take_news(); }
Tick Session::tick() const { return recorder_->now().tick(); }
Moment Session::moment() const { return recorder_->now().moment(); }
bool Session::in_past() const { return !recorder_->attempting() && !recorder_->timeline().at_end(script()); }
bool Session::waits_for_human() const { return recorder_->waits_for_human(); }
uint64_t Session::battle_revision() const { return recorder_->battle_revision(); }
uint64_t Session::text_revision() const { return recorder_->text_revision(); }

const std::string& Session::text() const { return recorder_->document().text(); }
std::string_view Session::line(uint32_t number) const { return recorder_->document().line(number); }
const Script& Session::script() const { return recorder_->script(); }
const Chart& Session::chart() const { return recorder_->timeline().chart(); }
const std::optional<Diagnostic>& Session::halt() const { return recorder_->timeline().halt(); }

Tick Session::last_tick() const {
  const std::vector<Chart::Sample>& samples = chart().samples();
  return samples.empty() ? tick() : std::max(tick(), samples.back().tick);
}

std::string Session::text_to_keep() const {
  const history::Document& document = recorder_->document();
  const history::Transcript& transcript = recorder_->timeline().transcript();
  std::string kept = text();
  if (transcript.belongs_in(document) && transcript.fits_in(document)) {
    kept = history::Transcription(transcript, document).change().splice.applied_to(std::move(kept));
  }
  if (!halt()) return kept;
  Draft draft(kept);
  const uint32_t added = static_cast<uint32_t>(draft.lines().size()) - document.line_count();
  for (const Statement& statement : script().statements) {
    if (statement.line >= halt()->line) draft.line(statement.line + added).text.insert(0, "// ");
  }
  return draft.text();
}

std::string Session::text_so_far() const {
  return drop_later_moves(recorder_->document(), recorder_->now()).splice.applied_to(text());
}

std::string Session::setup_text() const { return text_without_moves(recorder_->document()); }
std::string Session::setup_in_newest_format() const { return restated(setup_text(), kNewestFormat); }
uint32_t Session::preamble_lines() const { return recorder_->document().preamble_lines(); }
bool Session::is_scenario(std::string_view lines) const { return history::starts_afresh(battle(), lines); }

}  // namespace sandtable
