#include "core/history/recorder.hpp"

#include <algorithm>

#include "core/history/recording.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/turns.hpp"

namespace sandtable::history {
namespace {

Reply about_lines_after(uint32_t skipped, Reply reply) {
  std::erase_if(reply.diagnostics, [&](const Diagnostic& diagnostic) {
    return diagnostic.line <= skipped && diagnostic.severity != Diagnostic::Severity::kError;
  });
  return {counted_after(skipped, std::move(reply.diagnostics))};
}

bool decided(const Battle& battle) { return battle.over() || verdict(battle) != Outcome::kUnfinished; }

}  // namespace

Recorder::Recorder(Overrides overrides) : document_("RULESET skirmish", std::move(overrides)), timeline_(script()) {
  timeline_.head_for(script(), {});
}

Reply Recorder::load(Loading& loading) {
  Reply reply = adopt(loading, nullptr);
  if (reply.ok()) {
    attempt_.reset();
    changes_ = {};
    notices_.clear();
    told_of_no_room_ = false;
  }
  return reply;
}

void Recorder::succeed(const Recorder& other) {
  text_revision_ = std::max(text_revision_, other.text_revision_) + 1;
  battle_revision_ = std::max(battle_revision_, other.battle_revision_) + 1;
}

Reply Recorder::open(std::string_view text, Goal goal, Splice* made) {
  Loading loading(text, document_.overrides(), goal);
  return adopt(loading, made);
}

// Replaces the text and the timeline, unless the text is malformed or its set-up is refused.
Reply Recorder::adopt(Loading& loading, Splice* made) {
  Work unlimited;
  loading.advance(unlimited);
  Reply reply = std::move(loading.reply_);
  if (!loading.timeline_) return reply;
  Document& document = loading.reader_.document();
  if (made != nullptr) *made = Splice::between(document_.text(), document.text());
  document_ = std::move(document);
  timeline_ = *std::move(loading.timeline_);
  ++text_revision_;
  ++battle_revision_;
  return reply;
}

Reply Recorder::rewrite(std::string_view text) {
  if (attempt_) cancel();
  return edit(text, same_tick());
}

Reply Recorder::edit(std::string_view text, Goal goal) {
  if (whole_lines(text) == document_.text()) return {};
  Amendment change{.before = view(), .after = goal};
  Reply reply = open(text, goal, &change.splice);
  if (reply.ok()) changes_.record(std::move(change));
  return reply;
}

// What is shown, or soon will be.
Goal Recorder::view() const { return timeline_.busy() ? timeline_.goal() : Goal{.moment = now().moment()}; }

// The same for a text that is about to change, where moments lose their meaning.
Goal Recorder::same_tick() const {
  const Goal heading = timeline_.goal();
  if (timeline_.busy()) return {.tick = std::min(heading.tick, heading.moment.tick)};
  // Whoever asked for a tick stays there, even where a refused move had made it the last.
  const bool follows_end = timeline_.at_end(script()) && (!timeline_.halt() || heading.tick == Playback::kNever);
  return follows_end ? Goal{} : Goal{.tick = now().tick()};
}

Reply Recorder::exec(std::string_view lines) {
  if (attempt_ && attempt_->step) {
    cancel();
    timeline_.arrive(script());
  } else if (timeline_.busy() && timeline_.goal().tick == now().moment().tick + 1) {
    timeline_.arrive(script());
    ++battle_revision_;
  }
  if (timeline_.busy()) return {{{.message = say("the battle is still being played; wait for it or cancel")}}};
  if (starts_afresh(now().battle(), lines)) return edit(lines, {});

  Input input(script(), lines);
  if (!input.errors.empty()) return {std::move(input.errors)};
  if (input.commands == 0 && lines.find_first_not_of(" \t\n") == std::string_view::npos) return {};
  return input.declares ? declare(input, whole_lines(lines)) : command(input, whole_lines(lines));
}

Reply Recorder::declare(const Input& input, const std::string& lines) {
  if (input.commands == 0) {
    if (timeline_.at_end(script()) && !timeline_.halt() && std::ranges::count(lines, '\n') == 1) {
      Script trial;
      trial.parameters = script().parameters;
      if (annotate(trial, document_.overrides(), line_of(lines, 1), 1)) return command(input, lines);
    }
    const uint32_t lines_before = document_.line_count();
    return about_lines_after(lines_before, edit(document_.text() + lines, same_tick()));
  }
  Attempt attempt{.change = drop_later_moves(document_, now()), .start = now().moment()};
  attempt.change.fork.reset();
  attempt.change.before = view();
  const std::string kept = attempt.change.splice.applied_to(document_.text());
  attempt.change.splice.inserted += lines;
  attempt.lines_before = static_cast<uint32_t>(std::ranges::count(kept, '\n'));

  Reply reply = about_lines_after(attempt.lines_before, open(kept + lines, {.moment = attempt.start}, nullptr));
  if (!reply.ok()) return reply;
  timeline_.head_for(script(), {}, attempt.start);
  timeline_.play_instants(script());
  attempt_ = std::move(attempt);
  if (auto refusal = review()) return {{std::move(*refusal)}};
  return reply;
}

bool Recorder::append_each(std::string_view lines) {
  if (timeline_.busy() || !now().in_setup() || !timeline_.at_end(script())) return false;
  const uint32_t lines_before = document_.line_count();
  Loading loading(document_.text() + std::string(lines), document_.overrides());
  Work unlimited;
  loading.advance(unlimited);
  if (!loading.timeline_ || loading.timeline_->busy() || !loading.timeline_->notices().empty() ||
      !about_lines_after(lines_before, loading.reply_).diagnostics.empty())
    return false;
  size_t offset = document_.text().size();
  Moment moment = now().moment();
  adopt(loading, nullptr);
  timeline_.head_for(script(), {.moment = moment});
  for (uint32_t number = lines_before + 1; number <= document_.line_count(); ++number) {
    Amendment change{.splice = {offset, "", whole_lines(document_.line(number))}, .before = {.moment = moment}};
    offset += change.splice.inserted.size();
    if (!document_.declares(number)) change.fork = std::exchange(moment, moment.next());
    changes_.record(std::move(change));
  }
  return true;
}

void Recorder::play_command() {
  timeline_.head_for(script(), {.moment = now().moment().next()}, now().moment());
  ++battle_revision_;
}

Reply Recorder::command(const Input& input, const std::string& lines) {
  if (!input.first) {
    // Comments alone drop no moves.
    Amendment change = append_lines(document_, now(), lines);
    change.before = change.after = view();
    make(change);
    changes_.record(std::move(change));
    return {};
  }
  const Statement& first = *input.first;
  if (auto refusal = refusal_of(now().battle(), first, line_of(lines, first.line))) return {{std::move(*refusal)}};

  Attempt attempt = begin_attempt();
  if (auto handover = handover_line(now().battle(), first)) {
    extend(attempt, append_lines(document_, now(), std::move(*handover)));
    timeline_.play_instants(script());
  }
  const auto* wait = std::get_if<command::Wait>(&first.command);
  const bool merges =
      wait != nullptr && !first.expect_refusal && is_plain(lines) && std::ranges::count(lines, '\n') == 1;
  extend(attempt, merges ? append_wait(document_, now(), wait->ticks) : append_lines(document_, now(), lines));
  attempt.change.passes_time = merges;
  attempt.lines_before = document_.line_count() - static_cast<uint32_t>(std::ranges::count(lines, '\n'));
  timeline_.play_instants(script());
  attempt_ = std::move(attempt);

  if (auto refusal = review()) {
    timeline_.arrive(script());
    return {{std::move(*refusal)}};
  }
  if (!is<command::ExpectOdds>(first.command)) return {};
  return {{{.severity = Diagnostic::Severity::kNote,
            .line = first.line,
            .message = say("the line is kept; the Odds panel and sandtable test check it")}}};
}

bool Recorder::step() {
  if (timeline_.busy()) return false;
  if (timeline_.at_end(script())) return !timeline_.halt() && end_turn();
  timeline_.head_for(script(), {.tick = now().moment().tick + 1}, now().moment());
  ++battle_revision_;
  return true;
}

bool Recorder::end_turn() {
  const Battle& battle = now().battle();
  if (timeline_.busy() || battle.over() || battle.units.empty()) return false;
  const bool continues = timeline_.at_end(script()) && !timeline_.halt() && !waits_for_human();
  const bool has_tick = now().tick() > battle.tick || !decided(battle);
  Attempt attempt = begin_attempt();
  attempt.step = attempt.change.passes_time = true;
  attempt.continues = continues;
  if (has_tick) extend(attempt, append_wait(document_, now(), 1));
  attempt_ = std::move(attempt);
  review();
  return true;
}

// Makes the moment shown the end of the text.
Recorder::Attempt Recorder::begin_attempt() {
  Attempt attempt{.change = drop_later_moves(document_, now())};
  attempt.change.before = view();
  if (!attempt.change.splice.removed.empty()) {
    make(attempt.change);
    timeline_.arrive(script());
  }
  attempt.start = now().moment();
  return attempt;
}

void Recorder::extend(Attempt& attempt, const Amendment& change) {
  make(change, attempt.start);
  attempt.change.absorb(change);
}

// Takes the attempt back if one of its lines has failed, and lets it stand once all are played.
std::optional<Diagnostic> Recorder::review() {
  if (!attempt_) return std::nullopt;
  Attempt& attempt = *attempt_;
  std::vector<Diagnostic>& met = timeline_.notices();
  const auto failure = std::ranges::find_if(met, [&](const Diagnostic& diagnostic) {
    return diagnostic.severity == Diagnostic::Severity::kError ||
           (diagnostic.severity == Diagnostic::Severity::kFailedExpectation && diagnostic.line > attempt.lines_before &&
            !attempt.step);
  });
  if (failure != met.end()) {
    Diagnostic refusal = counted_after(attempt.lines_before, {*failure}).front();
    met.clear();
    make(attempt.change.inverse());
    attempt_.reset();
    return refusal;
  }
  if (timeline_.busy()) return std::nullopt;
  if (attempt.step && decided(now().battle())) {
    extend(attempt, append_lines(document_, now(), "FINISH\n"));
    timeline_.arrive(script());
  }
  write_down_turns(attempt);
  commit();
  return std::nullopt;
}

void Recorder::write_down_turns(Attempt& attempt) {
  const Transcript& transcript = timeline_.transcript();
  if (!transcript.belongs_in(document_)) return;
  if (!transcript.fits_in(document_)) {
    if (std::exchange(told_of_no_room_, true)) return;
    notices_.push_back({.severity = Diagnostic::Severity::kWarning,
                        .message = say("the computer's moves would take this scenario past {0} MiB, so they are no "
                                       "longer written into it, and a later release may play them differently",
                                       limits::kLinkBytes >> 20)});
    return;
  }
  const Transcription transcription(transcript, document_);
  document_.replace_tail(transcription.change().splice);
  timeline_.follow(transcription);
  attempt.change.absorb(transcription.change());
  ++text_revision_;
}

void Recorder::commit() {
  if (!attempt_) return;
  if (attempt_->continues) {
    changes_.record_continuing(std::move(attempt_->change));
  } else {
    changes_.record(std::move(attempt_->change));
  }
  attempt_.reset();
}

void Recorder::make(const Amendment& change, Moment news_from) {
  // What the old text gave notice of must not count against the next attempt.
  notices_ = take_notices();
  if (change.fork) {
    document_.replace_tail(change.splice);
    timeline_.branch(script(), *change.fork);
  } else {
    document_ = Document(change.splice.applied_to(document_.text()), document_.overrides());
    timeline_ = Timeline(script());
  }
  timeline_.head_for(script(), change.after, news_from);
  ++text_revision_;
  ++battle_revision_;
}

bool Recorder::undo() {
  if (attempt_) cancel();
  if (!changes_.can_undo()) return false;
  make(changes_.undo());
  return true;
}

bool Recorder::redo() {
  if (attempt_) cancel();
  if (!changes_.can_redo()) return false;
  make(changes_.redo());
  return true;
}

void Recorder::seek(Goal goal) {
  if (attempt_) cancel();
  timeline_.head_for(script(), goal);
  ++battle_revision_;
}

void Recorder::advance(Work& work) {
  if (timeline_.busy()) ++battle_revision_;
  timeline_.advance(script(), work);
  if (auto refusal = review()) notices_.push_back(std::move(*refusal));
}

void Recorder::cancel() {
  if (!attempt_) {
    timeline_.stop(script());
    ++battle_revision_;
  } else if (now().moment() <= attempt_->start) {
    make(attempt_->change.inverse());
    attempt_.reset();
  } else {
    write_down_turns(*attempt_);
    const Amendment cut = drop_later_moves(document_, now());
    make(cut);
    attempt_->change.absorb(cut);
    commit();
  }
}

bool Recorder::waits_for_human() const {
  const Battle& battle = now().battle();
  if (timeline_.busy() || !timeline_.at_end(script()) || battle.over()) return false;
  const TeamIndex team = active_team(battle);
  return team != kNoTeam && battle.teams.controller(team) == Controller::kHuman;
}

std::vector<Diagnostic> Recorder::take_notices() {
  std::vector<Diagnostic> notices = std::exchange(notices_, {});
  for (Diagnostic& notice : std::exchange(timeline_.notices(), {})) {
    if (notices.size() < limits::kDiagnostics) notices.push_back(std::move(notice));
  }
  return notices;
}

}  // namespace sandtable::history
