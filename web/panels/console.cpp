#include "web/panels/console.hpp"

#include <algorithm>
#include <utility>

#include "core/public/answers.hpp"
#include "core/public/scenario.hpp"
#include "core/public/text.hpp"
#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/opening.hpp"
#include "web/app/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

std::span<const ConsoleWord> console_words() {
  static const std::array<ConsoleWord, 3> words{{{.word = "undo", .summary = say("Takes back the last change.")},
                                                 {.word = "redo", .summary = say("Brings back what was undone.")},
                                                 {.word = "clear", .summary = say("Clears the console's answers.")}}};
  return words;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlank = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlank), text.size()));
  return text.substr(0, text.find_last_not_of(kBlank) + 1);
}

// A link alone, or in a message such as "Your move: LINK". A scenario or a command may only be quoting one.
bool is_link(const Session& session, std::string_view text) {
  if (looks_like_link(text)) return true;
  if (!contains_link(text) || session.is_scenario(text)) return false;
  bool in_prose = false;
  for_each_line(text, [&](std::string_view line, uint32_t number) {
    in_prose = contains_link(line) && !parse_line(session.script(), line, number);
    return !in_prose;
  });
  return in_prose;
}

void replace_from(ImGuiInputTextCallbackData& field, size_t start, std::string_view text) {
  field.DeleteChars(static_cast<int>(start), field.BufTextLen - static_cast<int>(start));
  if (!text.empty()) field.InsertChars(field.BufTextLen, text.data(), text.data() + text.size());
  field.CursorPos = field.SelectionStart = field.SelectionEnd = field.BufTextLen;
}

}  // namespace

bool Console::take_paste(App& app, const std::string& text) {
  const bool into_field = ImGui::GetIO().WantTextInput;
  const std::string_view content = trimmed(text);
  if (into_field && !has_caret_) return false;
  if (is_link(app.session, content)) {
    open_link(app, content);
    return true;
  }
  if (!content.contains('\n')) {
    if (into_field) return false;
    typed_ = content;
    app.focus_console();
    return true;
  }
  const std::expected<std::string, Diagnostic> lines = decode(text);
  if (!lines) {
    report(app, "", std::array{lines.error()});
  } else if (checking::looks_like_log(*lines)) {
    app.log_to_check = *lines;
  } else if (app.session.is_scenario(*lines)) {
    app.opener.open(app, *lines);
  } else {
    run(app, *lines);
  }
  return true;
}

// What the console says or does by itself, with no part in the scenario.
bool Console::answer(App& app, const std::string& line) {
  const std::string word = folded(line);
  if (word == "undo") undo(app);
  if (word == "redo") redo(app);
  if (word == "clear") app.remarks.clear();
  if (std::ranges::find(console_words(), word, &ConsoleWord::word) != console_words().end()) return true;
  const auto page = answer_query(app.battle(), line, console_words());
  if (!page) return false;
  if (!*page) {
    app.remarks.add(app.session.journal(), {.tone = LogLine::Tone::kError, .code = line, .words = page->error()});
    browser::announce(translated(page->error()));
    return true;
  }
  help_.show(line, **page);
  return true;
}

void Console::submit(App& app, const std::string& line) {
  recalled_ = 0;
  if (line.empty()) return;
  if (history_.empty() || history_.back() != line) history_.push_back(line);
  if (is_link(app.session, line)) {
    open_link(app, line);
    return;
  }
  if (answer(app, line)) return;
  const uint64_t events_before = app.session.journal().end();
  const Reply reply = try_run_or_restart(app, line);
  app.remarks.add(app.session.journal(), line, reply.diagnostics);
  for (const Diagnostic& diagnostic : reply.diagnostics) browser::announce(translated(diagnostic.message));
  if (reply.diagnostics.empty() && !app.session.busy() && app.session.journal().end() == events_before) {
    app.remarks.add(app.session.journal(), {.code = line, .words = say("Done.")});
  }
}

void Console::recall(ImGuiInputTextCallbackData& field) {
  if (recalled_ == 0) draft_ = field.Buf;
  if (field.EventKey == ImGuiKey_UpArrow && recalled_ < history_.size()) ++recalled_;
  if (field.EventKey == ImGuiKey_DownArrow && recalled_ > 0) --recalled_;
  replace_from(field, 0, recalled_ == 0 ? draft_ : history_[history_.size() - recalled_]);
}

void Console::on_field_event(ImGuiInputTextCallbackData& field) {
  const std::string_view text(field.Buf, static_cast<size_t>(field.BufTextLen));
  if (field.EventFlag == ImGuiInputTextFlags_CallbackHistory) {
    recall(field);
  } else if (field.EventFlag == ImGuiInputTextFlags_CallbackCompletion) {
    if (completion_.candidates.empty() || completed_for_.first != text) return;
    // Where the candidates share nothing more, Tab takes the one that is shown.
    const std::string shared = completion_.insertion();
    const std::string& first = completion_.candidates.front().word;
    const bool adds = shared.size() > text.size() - completion_.start;
    replace_from(field, completion_.start, adds ? shared : first + (first.ends_with('=') ? "" : " "));
  } else if (has_caret_ &&
             (ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false))) {
    submitted_ = trimmed(text);
    replace_from(field, 0, {});
  }
}

void Console::draw_suggestions(Rect rest) const {
  const float typed_width =
      atlas::field_font(font::kMono, typed_)->CalcTextSizeA(font::kMono.line_height(), FLT_MAX, 0, typed_.c_str()).x;
  cut_left(rest, typed_width);
  const auto& candidates = completion_.candidates;
  if (!candidates.empty() && !ui::is_compact() && rest.GetWidth() > 200) ui::key_cap(rest, "Tab");
  const size_t begun = typed_.size() - completion_.start;
  std::string ghost =
      candidates.empty() ? "" : candidates.front().word.substr(std::min(begun, candidates.front().word.size()));
  if (!completion_.usage.empty()) ghost += (ghost.empty() && typed_.ends_with(' ') ? "" : " ") + completion_.usage;
  draw::cut_text(rest, ghost, {.font = font::kMono, .color = color::kFaint}, 20);
  std::string remark = translated(completion_.hint);
  if (remark.empty() && candidates.size() == 1) remark = translated(candidates.front().note);
  if (candidates.size() > 1 && (begun > 0 || remark.empty())) {
    remark.clear();
    for (const Candidate& candidate : candidates) remark += (remark.empty() ? "" : "  ·  ") + candidate.word;
  }
  draw::text(rest, remark, {.font = font::kSmall, .color = color::kFaint});
}

void Console::draw_input(App& app, Rect rest) {
  draw::box(rest, color::kPanel, has_caret_ ? color::kAccent : color::kOutline);
  draw::icon("chevron-right", cut_left(rest, 32).GetCenter(), 14, color::kAccent);
  cut_right(rest, kGap);
  if (std::exchange(app.console_asked, false)) ImGui::SetKeyboardFocusHere();
  const ui::Field field{.hint = tr("Type a command or “help”, or paste a scenario"),
                        .font = font::kMono,
                        .framed = false,
                        // An empty line lets Tab move on.
                        .flags = ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackHistory |
                                 (typed_.empty() ? 0 : ImGuiInputTextFlags_CallbackCompletion),
                        .callback =
                            [](ImGuiInputTextCallbackData* data) {
                              static_cast<Console*>(data->UserData)->on_field_event(*data);
                              return 0;
                            },
                        .callback_data = this};
  ImGui::GetIO().ConfigInputTextEnterKeepActive = true;
  ui::text_field("console.input", rest, typed_, field);
  ImGui::GetIO().ConfigInputTextEnterKeepActive = false;
  has_caret_ = ImGui::IsItemActive();
  if (const std::optional<std::string> line = std::exchange(submitted_, {})) submit(app, *line);
  if (!has_caret_ || typed_.empty()) return;
  if (const std::pair now(typed_, app.session.battle_revision()); now != completed_for_) {
    if (now.first != completed_for_.first || !app.session.busy())
      completion_ = complete(app.battle(), typed_, console_words());
    completed_for_ = now;
  }
  draw_suggestions(rest);
}

void Console::draw(App& app, Rect area) {
  const UnitIndex unit = app.selection.single();
  Rect bar = cut_bottom(area, ui::control_height() + 10);
  log_.draw(app, area, filtered_ ? unit : kNobody);
  const ui::Panel panel("console", bar, {.background = color::kBackground, .padding = {0, 0}, .scrolls = false});
  bar = inset(bar, kGap, 5);
  bar.TranslateY(-2);
  if (unit != kNobody) {
    const Text name = unit_name(app.battle(), unit);
    const ui::Button filter{.label = filtered_ && !ui::is_compact() ? translated(name) : "",
                            .icon = "funnel",
                            .tip = tr("Show only the log of {0}", name),
                            .selected = filtered_};
    if (ui::button_right("console.filter", bar, filter)) filtered_ = !filtered_;
  }
  draw_input(app, bar);
}

}  // namespace sandtable::web
