#include "web/edit/text_pane.hpp"

#include <algorithm>
#include <utility>

#include "core/public/scenario.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/app/wording.hpp"
#include "web/edit/text_service.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/overlay.hpp"
#include "web/platform/window.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::edit {
namespace {

using emscripten::val;

// The whole text is read again after each pause in the typing.
constexpr size_t kLongestText = size_t{256} << 10U;
constexpr double kPause = 450;
constexpr size_t kMostProblems = 100;
constexpr float kBarHeight = 48;
constexpr float kSplitterReach = 4;

std::optional<UnitId> unit_placed_by(const Statement& statement) {
  if (const auto* spawn = std::get_if<command::Spawn>(&statement.command)) return spawn->id;
  if (const auto* spawn = std::get_if<command::ClassicSpawn>(&statement.command)) return spawn->id;
  return std::nullopt;
}

// From a line of the session's text to the same line of the draft, or 0.
uint32_t line_in_draft(const App& app, uint32_t line) {
  return line - std::min(line, app.draft.hidden_lines(app.session));
}

// By CodeMirror's names for them.
val editor_phrases() {
  val phrases = val::object();
  phrases.set("name", tr("The scenario's text"));
  phrases.set("Find", tr("Find"));
  phrases.set("Replace", tr("Replace with"));
  phrases.set("next", tr("Next match"));
  phrases.set("previous", tr("Previous"));
  phrases.set("replace", tr("Replace"));
  phrases.set("replace all", tr("Replace all"));
  phrases.set("close", tr("Close"));
  phrases.set("Go to line", tr("Go to line"));
  phrases.set("go", tr("Go"));
  phrases.set("Completions", tr("Completions"));
  return phrases;
}

void draw_too_long(App& app, const Rect& area) {
  const ui::Panel panel("edit.text_pane", area);
  ui::paragraph(tr("This text is too long to edit here. Save it, edit the file, and drop it on the page."));
  if (ui::button("edit.text.save", ui::row(), {.label = tr("Save the scenario"), .icon = "save"})) save_scenario(app);
}

void draw_without_editor(const Rect& area, bool failed) {
  const ui::Panel panel("edit.text_pane", area, {.background = color::kBackground});
  ui::paragraph(failed ? tr("The editor could not be loaded. Check the connection.") : tr("Loading the editor…"));
  if (failed && ui::button("edit.text.retry", ui::row(), {.label = tr("Load it again")}))
    browser::host().call<void>("textEditor", true);
}

}  // namespace

bool apply_typing(App& app) {
  if (app.draft.unchecked(app.session)) {
    apply_draft(app);
    if (app.tab().id() == "edit") seek(app, 1);
    const std::vector<Diagnostic> found = app.draft.diagnostics(app.session);
    if (app.draft.pending() && !found.empty()) browser::announce(as_sentence(found.front().message));
    window::request_frame();
  } else if (app.draft.typing()) {
    app.draft.apply(app.session);
  }
  return !app.draft.pending();
}

void TextPane::update(App& app) {
  if (!app.draft.typing()) return;
  if (std::exchange(typed_, app.draft.revision()) != app.draft.revision()) due_ = browser::milliseconds() + kPause;
  const double left = due_ - browser::milliseconds();
  if (left > 0 && overlay::has_caret() && !ImGui::IsAnyMouseDown()) {
    window::request_frame(left / 1000);
  } else {
    apply_typing(app);
  }
}

void TextPane::draw(App& app, const Rect& area) {
  if (app.session.text().size() > kLongestText && !app.draft.pending()) {
    draw_too_long(app, area);
    return;
  }
  if (!app.draft.typing()) apply_typing(app);
  const val editor = browser::host().call<val>("textEditor", false);
  if (editor.isString()) {
    draw_without_editor(area, editor.as<std::string>() == "failed");
    return;
  }
  Rect field = area;
  const Rect bar = cut_bottom(field, kBarHeight);
  {
    const ui::Panel panel("edit.text_pane", field,
                          {.background = color::kBackground, .padding = {0, 0}, .scrolls = false});
    // Tab comes here, and Enter goes in.
    if (ui::press("edit.text", inset(field, 2))) editor.call<void>("focus");
    ui::name_for_screen_readers(tr("The scenario's text"));
  }
  field.Min.x += kSplitterReach;
  overlay::show(inset(field, 0, 2));
  inform(app, editor, field);
  draw_bar(app, editor, bar);
}

void TextPane::inform(App& app, const val& editor, const Rect& area) {
  editor.call<void>(std::exchange(shown_.started, true) ? "follow" : "restart");
  if (std::exchange(shown_.language, language()) != language()) editor.call<void>("setPhrases", editor_phrases());
  if (std::exchange(shown_.height, area.GetHeight()) > area.GetHeight()) editor.call<void>("keepCaretInSight");
  find_help(app, editor);
  if (app.draft.typing()) return;
  show_problems(app, editor);
  link_selection(app, editor);
}

void TextPane::show_problems(const App& app, const val& editor) {
  const std::optional<Diagnostic>& halt = app.session.halt();
  const std::string key = draft_revision(app) + shown_.language + (halt ? std::to_string(halt->line) : "");
  if (std::exchange(shown_.problems, key) == key) return;

  refused_ = app.draft.pending();
  std::vector<Diagnostic> found = app.draft.diagnostics(app.session);
  if (halt && !refused_) {
    found.push_back(*halt);
    found.back().line = line_in_draft(app, halt->line);
  }
  std::ranges::stable_sort(found, std::greater(), &Diagnostic::severity);
  found.resize(std::min(found.size(), kMostProblems));
  std::ranges::stable_sort(found, {}, &Diagnostic::line);

  const std::string& text = app.draft.text(app.session);
  problems_.clear();
  val problems = val::array();
  for (const Diagnostic& each : found) {
    const TextRange range = each.line == 0 ? TextRange{} : range_of(text, each);
    const size_t from = units_before(text, range.start);
    const bool is_error = each.severity >= Diagnostic::Severity::kFailedExpectation;
    if (is_error) problems_.push_back({.line = std::max(each.line, 1U), .offset = from});
    val problem = val::object();
    problem.set("from", from);
    problem.set("to", units_before(text, range.start + range.length));
    problem.set("severity", is_error ? val("error") : val("warning"));
    problem.set("message", as_sentence(each.message));
    problems.call<void>("push", problem);
  }
  editor.call<void>("showProblems", problems);
}

// A finger cannot hover, so the bar says what the tooltip would, or else what the line needs next.
void TextPane::find_help(const App& app, const val& editor) {
  const auto caret = editor.call<size_t>("caret");
  const std::string key = draft_revision(app) + shown_.language + std::to_string(caret);
  if (std::exchange(shown_.caret, key) == key) return;
  const std::string& text = app.draft.text(app.session);
  const size_t byte = bytes_before(text, caret);
  if (const std::optional<WordHelp> help = help_at(text, byte, app.battle())) {
    usage_ = help->usage;
    summary_ = translated(help->summary);
    return;
  }
  const Completion next = complete_at(text, byte, app.battle());
  usage_ = next.usage;
  summary_ = translated(next.hint);
}

// The caret selects the unit that its line places, and a unit selected on the board shows its line.
void TextPane::link_selection(App& app, const val& editor) {
  const std::vector<Statement>& statements = app.session.script().statements;
  const auto caret_line = editor.call<uint32_t>("caretLine");
  if (!refused_ && overlay::has_caret() && std::exchange(shown_.caret_line, caret_line) != caret_line) {
    const auto found =
        std::ranges::find(statements, caret_line + app.draft.hidden_lines(app.session), &Statement::line);
    const std::optional<UnitId> id = found != statements.end() ? unit_placed_by(*found) : std::nullopt;
    if (id) {
      app.selection.select(app.battle(), app.battle().find(*id));
      window::request_frame();
    }
  }
  const UnitIndex selected = app.selection.single();
  const auto found = selected == kNobody || refused_
                         ? statements.end()
                         : std::ranges::find(statements, app.battle().units[selected].id, unit_placed_by);
  const uint32_t line = found != statements.end() ? line_in_draft(app, found->line) : 0;
  if (std::exchange(shown_.unit_line, line) != line) editor.call<void>("showUnitLine", line);
}

// It goes to the first error after the caret's line.
void TextPane::draw_problem_button(const val& editor, Rect area) {
  auto next = std::ranges::upper_bound(problems_, editor.call<uint32_t>("caretLine"), {}, &Place::line);
  if (next == problems_.end()) next = problems_.begin();
  if (ui::list_row("edit.text.problem", area, false)) editor.call<void>("goTo", next->offset);
  ui::tooltip(tr("Go to line {0}", next->line));
  draw::icon("circle-alert", cut_left(area, 26).GetCenter(), 16, color::kDanger);
  draw::text(area, std::to_string(problems_.size()), {.font = font::kStrong, .color = color::kDanger});
}

void TextPane::draw_bar(App& app, const val& editor, const Rect& area) {
  const ui::Panel panel("edit.text.bar", area, {.padding = {0, 0}, .scrolls = false});
  Rect rest = inset(area, 4, 0);
  const ui::Button find{.icon = "search", .tip = tr("Find and replace"), .look = ui::Look::kQuiet};
  if (ui::button_right("edit.text.find", rest, find, 0)) editor.call<void>("toggleSearch");
  const ui::Button revert{.label = tr("Revert"), .tip = tr("Go back to the last good text"), .look = ui::Look::kQuiet};
  if (refused_ && ui::button_right("edit.text.revert", rest, revert, 0)) app.draft.revert(app.session);
  if (!problems_.empty()) draw_problem_button(editor, with_height(cut_left(rest, 52), ui::control_height()));

  rest = inset(rest, kGap, 0);
  const bool helps = overlay::has_caret() && !(usage_.empty() && summary_.empty());
  std::string words = refused_ ? tr("The board shows the last good text.") : tr("The board follows the text.");
  if (helps) words = summary_;
  if (helps && !usage_.empty()) {
    const Ink code{.font = {.face = Face::kMono, .size = font::kSmall.size}};
    rest = inset(rest, 0, 6);
    draw::text(words.empty() ? rest : cut_top(rest, 18), usage_, code);
    draw::text(rest, words, {.font = font::kSmall, .color = color::kMuted});
    return;
  }
  const float height = std::min(draw::paragraph_height(rest.GetWidth(), words, font::kSmall), kBarHeight - 4);
  draw::paragraph(with_height(rest, height), words, {.font = font::kSmall, .color = color::kMuted});
}

}  // namespace sandtable::web::edit
