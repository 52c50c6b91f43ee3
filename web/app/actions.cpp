#include "web/app/actions.hpp"

#include <algorithm>

#include "web/app/app.hpp"
#include "web/app/turn.hpp"
#include "web/app/wording.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

// A small battle is whole again before the next panel looks at it.
void catch_up(App& app) { app.pacer.work(app); }

template <typename Travel>
void travel(App& app, Travel go) {
  app.autosave.flush(app);
  app.pacer.pause();
  app.board.animation().clear();
  app.blow.close();
  go();
  catch_up(app);
}

bool has_later_moves(const Session& session) { return session.in_past() || session.halt(); }

// Does something at the moment shown, and says so if that cost the moves after it.
template <typename Act>
void act_now(App& app, Act act) {
  const bool had_later_moves = has_later_moves(app.session);
  const uint64_t revision = app.session.text_revision();
  if (had_later_moves) app.autosave.flush(app);
  if (!act() || !had_later_moves || has_later_moves(app.session) || app.session.text_revision() == revision) return;
  ui::toast(ui::Tone::kNews,
            tr("The later moves are dropped. Undo brings them back, and Your battles keeps the earlier version."));
}

// Says so, if time cannot go on until a human has played.
bool held_for_human(const App& app) {
  if (app.session.in_past() || !app.session.waits_for_human()) return false;
  ui::toast(
      ui::Tone::kNews,
      tr("This turn is yours. Give your orders and end it, or hand the team to the computer in the list of teams."));
  return true;
}

bool changes_the_terms(const Script& script, std::string_view line) {
  const auto parsed = parse_line(script, line, 1);
  if (!parsed || !parsed->statement || parsed->statement->expect_refusal) return false;
  const Command& given = parsed->statement->command;
  return std::holds_alternative<command::SetRule>(given) || std::holds_alternative<command::Control>(given);
}

}  // namespace

Reply try_run(App& app, std::string_view lines) {
  if (app.session.is_scenario(lines)) app.autosave.flush(app);
  Reply reply;
  act_now(app, [&] {
    reply = app.session.exec(lines);
    return reply.ok();
  });
  if (reply.ok()) {
    app.board.animation().skip();
    app.blow.close();
    catch_up(app);
  }
  return reply;
}

bool run(App& app, std::string_view lines) {
  const Reply reply = try_run(app, lines);
  report(app, lines, reply.diagnostics);
  return reply.ok();
}

Reply rewrite(App& app, std::string_view text) {
  Reply reply;
  travel(app, [&] { reply = app.session.rewrite(text); });
  return reply;
}

Reply try_run_or_restart(App& app, std::string_view line) {
  if (!app.battle().over() || !changes_the_terms(app.session.script(), line)) return try_run(app, line);
  Reply reply = rewrite(app, app.session.setup_text() + std::string(line) + '\n');
  if (reply.ok()) ui::toast(ui::Tone::kNews, tr("The battle was over, so it starts again with this change."));
  return reply;
}

void restart(App& app) {
  rewrite(app, app.session.setup_text());
  app.selection.clear();
}

void apply_draft(App& app) {
  travel(app, [&] { app.draft.apply(app.session); });
}

bool can_undo(const App& app) { return app.draft.can_undo(app.session) || app.session.can_undo(); }
bool can_redo(const App& app) { return app.draft.can_redo(app.session) || app.session.can_redo(); }

void undo(App& app) {
  if (!app.draft.undo(app.session)) travel(app, [&] { app.session.undo(); });
}

void redo(App& app) {
  if (!app.draft.redo(app.session)) travel(app, [&] { app.session.redo(); });
}

void seek(App& app, Tick tick) {
  travel(app, [&] { app.session.seek(tick); });
}

void seek(App& app, const Entry& entry) {
  travel(app, [&] { app.session.seek(entry); });
}

void seek_end(App& app) {
  travel(app, [&] { app.session.seek_end(); });
}

void toggle_play(App& app) {
  if (app.pacer.playing()) {
    app.pacer.pause();
  } else if (!held_for_human(app)) {
    if (app.battle().over() && !app.session.in_past()) seek(app, 1);
    app.pacer.play(app);
  }
}

void go_to_end(App& app) {
  app.pacer.pause();
  if (app.session.in_past()) {
    seek_end(app);
  } else if (has_human(app.battle())) {
    if (!held_for_human(app)) app.pacer.hurry(app);
  } else if (!app.battle().over()) {
    run(app, "FINISH");
  }
}

void step_back(App& app) { seek(app, std::max<Tick>(app.session.tick(), 2) - 1); }

void step(App& app) {
  app.pacer.pause();
  if (held_for_human(app)) return;
  app.blow.close();
  if (app.session.step()) app.board.animation().skip();
  catch_up(app);
}

void end_turn(App& app) {
  if (app.session.busy()) return;
  const bool by_human = app.battle().teams.controller(app.battle().turn.team) == Controller::kHuman;
  app.pacer.pause();
  app.blow.close();
  app.board.animation().skip();
  act_now(app, [&] { return app.session.end_turn(); });
  catch_up(app);
  app.selection.clear();
  if (by_human) app.pacer.play(app);
}

void cancel_work(App& app) {
  app.failure = "cancelled";
  app.log_export.cancel();
  travel(app, [&] { app.session.cancel(); });
}

void report(App& app, std::string_view text, std::span<const Diagnostic> diagnostics) {
  if (diagnostics.empty()) return;
  app.remarks.add(app.session.journal(), text, diagnostics);
  const Diagnostic& worst = *std::ranges::max_element(diagnostics, {}, &Diagnostic::severity);
  const bool many_lines = text.substr(0, text.size() - 1).contains('\n');
  const bool names_line = many_lines && worst.line > 0 && worst.severity != Diagnostic::Severity::kNote;
  const Text message = names_line ? say("Line {0}: {1}", worst.line, worst.message) : worst.message;
  if (worst.severity >= Diagnostic::Severity::kFailedExpectation) app.failure = message.english();
  ui::toast(worst.severity == Diagnostic::Severity::kNote ? ui::Tone::kNews : ui::Tone::kWarning, as_sentence(message));
}

}  // namespace sandtable::web
