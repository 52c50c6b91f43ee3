#pragma once

#include <span>
#include <string_view>

#include "core/public/session.hpp"

// Every change to the open battle goes through one of these, which keep the selection and the animation in step.
namespace sandtable::web {

struct App;

// One command line or several, all or nothing. A refusal is shown as a toast and in the console.
bool run(App& app, std::string_view lines);
// These two leave it to the caller to show what went wrong. `rewrite` replaces the text, as an edit that can be undone.
Reply try_run(App& app, std::string_view lines);
Reply rewrite(App& app, std::string_view text);
// The same for what was typed in the Text pane.
void apply_draft(App& app);

// As try_run(). But a RULE or CONTROL would change nothing in a battle that is over, so it starts again with that line.
Reply try_run_or_restart(App& app, std::string_view line);
// Back to the set-up, without the moves. It can be undone.
void restart(App& app);

// Typing that the session has not taken is undone in its turn among the session's changes.
bool can_undo(const App& app);
bool can_redo(const App& app);
void undo(App& app);
void redo(App& app);
void seek(App& app, Tick tick);
void seek(App& app, const Entry& entry);
void seek_end(App& app);
// These three never play or pass a human's turn.
void toggle_play(App& app);
void step(App& app);
// To the last recorded move, or from there to a human's next turn or the end of the battle.
void go_to_end(App& app);
void step_back(App& app);
// The computer's teams then play, up to a human's next turn.
void end_turn(App& app);
void cancel_work(App& app);

// Shows the diagnostics of `text` in the console, and the first of them as a toast.
void report(App& app, std::string_view text, std::span<const Diagnostic> diagnostics);

}  // namespace sandtable::web
