#include "web/edit/text_pane.hpp"

#include <algorithm>

#include "core/history/document.hpp"
#include "core/text/decode.hpp"
#include "core/text/unicode.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/app/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::edit {
namespace {

// A text field looks at all of its text in every frame.
constexpr size_t kLongestText = size_t{256} << 10U;
constexpr double kPause = 450;
constexpr float kGutter = 46;
constexpr size_t kMostListed = 3;

Color color_of(const Diagnostic& mark) {
  return mark.severity == Diagnostic::Severity::kError ? color::kDanger : color::kAccent;
}

float width_in_field(std::string_view text) {
  if (text.empty()) return 0;
  const ImFont& face = *atlas::field_font(font::kMono, text);
  return face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

float width_of_first(std::string_view line, uint32_t characters) {
  std::string_view rest = line;
  for (; characters > 0 && !rest.empty(); --characters) take_code_point(rest);
  return width_in_field(line.substr(0, line.size() - rest.size()));
}

// `row` starts where the line's text does.
void draw_mark(const Rect& row, std::string_view line, const Diagnostic& mark) {
  const float end = width_in_field(line);
  const float left = width_of_first(line, mark.column - 1);
  const float right = mark.length == 0 ? end : width_of_first(line, mark.column - 1 + mark.length);
  draw::fill({row.Min.x + left, row.Max.y - 2, row.Min.x + std::max(right, left + 8), row.Max.y}, color_of(mark));
  const Rect after(row.Min.x + end + 20, row.Min.y, row.Max.x - 12, row.Max.y);
  if (after.GetWidth() > 80)
    draw::text(after, translated(mark.message), {.font = font::kSmall, .color = color_of(mark)});
}

// ImGui draws a field in one colour, so a comment is dimmed by a veil.
void dim_comment(ImDrawList& over_text, const Rect& row, std::string_view line) {
  const size_t start = line.size() - remark_of(line).size();
  if (start == line.size()) return;
  const ImVec2 from(row.Min.x + width_in_field(line.substr(0, start)), row.Min.y);
  over_text.AddRectFilled(from, {row.Min.x + width_in_field(line), row.Max.y}, faded(color::kBackground, 0.5F));
}

std::optional<UnitId> unit_placed_by(const Statement& statement) {
  if (const auto* spawn = std::get_if<command::Spawn>(&statement.command)) return spawn->id;
  if (const auto* spawn = std::get_if<command::ClassicSpawn>(&statement.command)) return spawn->id;
  return std::nullopt;
}

int note_caret(ImGuiInputTextCallbackData* field) {
  const std::string_view before(field->Buf, static_cast<size_t>(field->CursorPos));
  *static_cast<std::optional<uint32_t>*>(field->UserData) = 1 + static_cast<uint32_t>(std::ranges::count(before, '\n'));
  return 0;
}

}  // namespace

void TextPane::discard() { *this = {}; }

void TextPane::close() {
  if (refused_ || due_) {
    ui::toast(ui::Tone::kError, tr("What you typed in the Text pane was not saved. Save it now, or it is lost."),
              ui::offer_file("draft.txt", draft_));
  }
  discard();
}

void TextPane::update(App& app) {
  if (!due_) return;
  const double left = *due_ - browser::milliseconds();
  left > 0 ? window::request_frame(left / 1000) : apply(app);
}

void TextPane::apply(App& app) {
  due_.reset();
  const std::expected<std::string, Diagnostic> text = decode(std::string(draft_));
  const Reply reply = text ? rewrite(app, *text) : Reply{{text.error()}};
  refused_ = !reply.ok();
  if (app.tab().id() == "edit") seek(app, 1);
  diagnostics_ = reply.diagnostics;
  if (refused_) browser::announce(as_sentence(diagnostics_.back().message));
  window::request_frame();
}

void TextPane::follow_session(const App& app) {
  if (typing_ || due_ || refused_ || revision_ == app.session.text_revision()) return;
  revision_ = app.session.text_revision();
  if (draft_ != app.session.text()) diagnostics_.clear();
  draft_ = app.session.text();
}

void TextPane::draw(App& app, const Rect& area) {
  if (app.session.text().size() > kLongestText && !refused_) {
    const ui::Panel panel("edit.text_pane", area);
    ui::paragraph(tr("This text is too long to edit here. Save it, edit the file, and drop it on the page."));
    if (ui::button("edit.text.save", ui::row(), {.label = tr("Save the scenario"), .icon = "save"})) save_scenario(app);
    return;
  }
  follow_session(app);
  std::vector<Diagnostic> marks = diagnostics_;
  if (const std::optional<Diagnostic>& halt = app.session.halt(); halt && !refused_) marks.push_back(*halt);
  std::ranges::stable_sort(marks, std::greater(), &Diagnostic::severity);

  Rect rest = area;
  const auto listed = static_cast<float>(std::min(marks.size(), ui::is_compact() ? 1 : kMostListed));
  const Rect problems = cut_bottom(rest, marks.empty() ? 0 : (listed * 42) + (refused_ ? 48 : 12));
  draw_field(app, rest, marks);
  if (!marks.empty()) draw_problems(marks, problems);
}

void TextPane::draw_field(App& app, const Rect& area, const std::vector<Diagnostic>& marks) {
  const ui::Panel panel("edit.text_pane", area,
                        {.background = color::kBackground, .padding = {0, 0}, .scrolls = false});
  Rect field = area;
  const Rect gutter = cut_left(field, kGutter);
  std::optional<uint32_t> caret_line;
  const ui::Field style{.font = font::kMono,
                        .multiline = true,
                        .framed = false,
                        .flags = ImGuiInputTextFlags_CallbackAlways,
                        .callback = note_caret,
                        .callback_data = &caret_line};
  if (ui::text_field("edit.text", field, draft_, style)) due_ = browser::milliseconds() + kPause;
  const bool was_typing = std::exchange(typing_, ImGui::IsItemActive());
  if (was_typing && !typing_ && due_) apply(app);
  link_selection(app, caret_line);

  ImGuiWindow& inner = *ImGui::GetCurrentWindow()->DC.ChildWindows.back();
  const float pitch = font::kMono.line_height();
  if (const uint32_t wanted = std::exchange(line_to_reveal_, 0); wanted != 0) {
    const float top = pitch * static_cast<float>(wanted - 1);
    ImGui::SetScrollY(&inner, std::min(std::max(inner.Scroll.y, top + (3 * pitch) - field.GetHeight()), top));
    window::request_frame();
  }
  const float left = field.Min.x - (typing_ ? ImGui::GetCurrentContext()->InputTextState.ScrollX : 0);
  for_each_line(draft_, [&](std::string_view line, uint32_t number) {
    const float top = field.Min.y + kGap - inner.Scroll.y + (pitch * static_cast<float>(number - 1));
    if (top + pitch < field.Min.y) return true;
    const Rect row(left, top, field.Max.x, top + pitch);
    const auto mark = due_ ? marks.end() : std::ranges::find(marks, number, &Diagnostic::line);
    const Color tint = mark != marks.end() ? color_of(*mark) : (number == unit_line_ ? color::kAccent : color::kNone);
    draw::fill({gutter.Min.x, top, field.Max.x, row.Max.y}, faded(tint, 0.12F));
    draw::text({gutter.Min.x, top, gutter.Max.x - 12, row.Max.y}, std::to_string(number),
               {.font = font::kSmall, .color = tint != color::kNone ? tint : color::kFaint, .align = Align::kRight});
    if (mark != marks.end()) draw_mark(row, line, *mark);
    dim_comment(*inner.DrawList, row, line);
    return top < field.Max.y;
  });
}

// The caret selects the unit that its line places, and a unit selected on the board shows its line.
void TextPane::link_selection(App& app, std::optional<uint32_t> caret_line) {
  if (due_ || refused_) {
    unit_line_ = 0;
    return;
  }
  const std::vector<Statement>& statements = app.session.script().statements;
  if (caret_line && std::exchange(caret_line_, *caret_line) != *caret_line) {
    const auto found = std::ranges::find(statements, *caret_line, &Statement::line);
    const std::optional<UnitId> id = found != statements.end() ? unit_placed_by(*found) : std::nullopt;
    if (id) app.selection.select(app.battle(), app.battle().find(*id));
  }
  const UnitIndex selected = app.selection.single();
  const auto found = selected == kNobody
                         ? statements.end()
                         : std::ranges::find(statements, app.battle().units[selected].id, unit_placed_by);
  const uint32_t line = found != statements.end() ? found->line : 0;
  if (std::exchange(unit_line_, line) != line && !typing_) line_to_reveal_ = line;
}

void TextPane::draw_problems(const std::vector<Diagnostic>& marks, const Rect& area) {
  const ui::Panel panel("edit.problems", area, {.padding = {kGap, 6}});
  if (refused_) {
    Rect rest = ui::row(kControlHeight, 4);
    if (ui::button_right("edit.text.revert", rest, {.label = tr("Revert"), .icon = "undo-2"})) discard();
    draw::text(inset(rest, kGap, 0), tr("The board shows the last good text."),
               {.font = font::kSmall, .color = color::kMuted});
  }
  for (size_t i = 0; i < marks.size(); ++i) {
    const std::string words =
        as_sentence(marks[i].line == 0 ? marks[i].message : say("Line {0}: {1}", marks[i].line, marks[i].message));
    const float height = draw::paragraph_height(ui::row_width() - 40, words, font::kSmall);
    Rect rest = ui::row(std::max(height + 8, 40.0F), 2);
    if (ui::list_row("edit.problem." + std::to_string(i), rest, false)) line_to_reveal_ = marks[i].line;
    draw::icon("circle-alert", cut_left(rest, 32).GetCenter(), 16, color_of(marks[i]));
    cut_right(rest, kGap);
    draw::paragraph(with_height(rest, height), words, {.font = font::kSmall});
  }
}

}  // namespace sandtable::web::edit
