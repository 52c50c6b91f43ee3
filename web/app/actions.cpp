#include "web/app/actions.hpp"

#include <algorithm>

#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

// A small battle is whole again before the next panel looks at it.
void catch_up(App& app) { app.pacer.work(app); }

template <typename Travel>
void travel(App& app, Travel go) {
  app.pacer.pause();
  app.board.animation().clear();
  app.blow.close();
  go();
  catch_up(app);
}

}  // namespace

Reply try_run(App& app, std::string_view lines) {
  Reply reply = app.session.exec(lines);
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

void undo(App& app) {
  travel(app, [&] { app.session.undo(); });
}

void redo(App& app) {
  travel(app, [&] { app.session.redo(); });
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

void step(App& app) {
  app.pacer.pause();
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
  app.session.end_turn();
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
  const Text message = many_lines && worst.line > 0 ? say("Line {0}: {1}", worst.line, worst.message) : worst.message;
  if (worst.severity >= Diagnostic::Severity::kFailedExpectation) app.failure = message.english();
  ui::toast(worst.severity == Diagnostic::Severity::kNote ? ui::Tone::kNews : ui::Tone::kWarning, as_sentence(message));
}

}  // namespace sandtable::web
