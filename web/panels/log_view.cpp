#include "web/panels/log_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/public/text.hpp"
#include "core/public/words.hpp"
#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/panels/blow.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr size_t kLinesInAPage = 600;
constexpr size_t kMostLinesInAHurry = 30;
constexpr double kHurriedRefresh = 150;  // milliseconds
constexpr float kTickWidth = 40;
constexpr float kCodeWidth = 168;
constexpr Font kCodeFont{.face = Face::kMono, .size = 12};

Color color_of(LogLine::Tone tone, Color plain) {
  if (tone == LogLine::Tone::kPlain) return plain;
  return tone == LogLine::Tone::kError ? color::kDanger : color::kAccent;
}

// The command behind an entry, unless it only let time pass or the entry before it came of the same one.
std::string command_of(const Session& session, uint64_t number) {
  const Journal& journal = session.journal();
  const uint32_t line = journal[number].line;
  uint64_t earlier = number;
  while (earlier > journal.first() && journal[earlier - 1].record.event.kind == EventKind::kFactor) --earlier;
  if (line == 0 || (earlier > journal.first() && journal[earlier - 1].line == line)) return {};
  const std::string_view text = session.line(line);
  const std::vector<Statement>& statements = session.script().statements;
  const auto cause = std::ranges::lower_bound(statements, line, {}, &Statement::line);
  return cause == statements.end() || takes_time(cause->command) ? "" : std::string(text.substr(0, 200));
}

std::vector<Phrase> code_phrases(const LogLine& line) {
  const Color ink = line.tone == LogLine::Tone::kError ? color::kText : color_of(line.tone, color::kText);
  std::vector<Phrase> phrases{{.font = kCodeFont, .color = ink},
                              {.font = kCodeFont, .color = color::kDanger, .underlined = true},
                              {.font = kCodeFont, .color = ink}};
  size_t position = 0;
  for (const char32_t character : code_points(line.code)) {
    const size_t part = position < line.fault_start ? 0 : (position < line.fault_start + line.fault_length ? 1 : 2);
    append_code_point(phrases[part].text, character);
    ++position;
  }
  return phrases;
}

}  // namespace

void LogView::measure(const App& app, Row& row) const {
  const float width = source_->width - kTickWidth - kGap;
  row.phrases = phrases_of(app.battle(), row.line.words, color_of(row.line.tone, color::kMuted));
  // An event has its command on its right, if there is room; the console's own answers have theirs first, in full.
  row.stacked = !row.entry && !row.line.code.empty() && draw::text_width(row.line.code, kCodeFont) > code_width_ - kGap;
  const bool indented = !row.entry && !row.stacked && !row.line.code.empty();
  const float words = draw::paragraph_height(width - (indented ? code_width_ : 0), row.phrases);
  const float code = row.stacked ? draw::paragraph_height(width, row.line.code, kCodeFont) : 0;
  row.height = std::max(words + code, font::kBody.line_height()) + 3;
  row.margin = row.entry ? std::floor((ui::touchable(row.height) - row.height) / 2) : 0;
  if (row.entry) row.height = ui::touchable(row.height);
}

void LogView::rebuild(App& app) {
  const Journal& journal = app.session.journal();
  const UnitIndex only = source_->only;
  code_width_ = source_->width > 560 ? kCodeWidth : 0;
  rows_.clear();
  app.remarks.follow(journal);
  const auto& notes = app.remarks.all();
  auto note = notes.rbegin();
  const size_t most = source_->hurried ? kMostLinesInAHurry : kLinesInAPage * pages_;
  uint64_t end = journal.end();
  for (; rows_.size() < most; --end) {
    for (; note != notes.rend() && note->before_entry >= end; ++note) rows_.push_back({.line = note->line});
    if (end == journal.first()) break;
    const Record& record = journal[end - 1].record;
    if (record.event.kind == EventKind::kFactor) continue;
    if (only != kNobody && record.event.actor != only && record.event.target != only) continue;
    Text words = sentence(app.battle(), record);
    if (words.empty()) continue;
    rows_.push_back({.line = {.code = command_of(app.session, end - 1), .words = std::move(words)},
                     .tick = record.event.tick,
                     .entry = end - 1});
  }
  earliest_ = end;
  std::ranges::reverse(rows_);
  for (Row& row : rows_) measure(app, row);
  built_at_ = browser::milliseconds();
}

void LogView::draw_row(App& app, const Row& row, Rect rest) {
  if (row.line.tone == LogLine::Tone::kError) draw::box(rest, faded(color::kDanger, 0.1F));
  // The keyboard reaches past blows through the inspector's history, rather than by Tab through hundreds of rows.
  ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);
  if (row.entry && ui::list_row("log." + std::to_string(&rows_.back() - &row), rest, false))
    visit_blow(app, *row.entry);
  ImGui::PopItemFlag();
  rest.Min.y += 1 + row.margin;
  Rect margin = cut_left(rest, kTickWidth - 12, 12);
  margin = cut_top(margin, font::kBody.line_height());
  cut_right(rest, kGap);
  if (row.entry) {
    margin.Min.x -= 6;
    draw::text(margin, std::to_string(row.tick),
               {.font = font::kSmall, .color = color::kFaint, .align = Align::kRight});
  } else if (row.line.tone >= LogLine::Tone::kWarning) {
    const bool error = row.line.tone == LogLine::Tone::kError;
    draw::icon(error ? "ban" : "triangle-alert", margin.GetCenter() + ImVec2(8, 0), 13, color_of(row.line.tone, 0));
  }
  if (row.stacked) {
    cut_top(rest, draw::paragraph(rest, code_phrases(row.line)));
  } else if (row.entry) {
    Rect spare = rest;
    for (const Phrase& phrase : row.phrases) cut_left(spare, draw::text_width(phrase.text, phrase.font));
    cut_left(spare, kPadding);
    if (!row.line.code.empty() && spare.GetWidth() > 80) {
      draw::text(spare, row.line.code, {.font = kCodeFont, .color = color::kFaint, .align = Align::kRight});
    }
  } else if (!row.line.code.empty()) {
    Rect column = cut_left(rest, code_width_ - kGap, kGap);
    draw::phrases(cut_top(column, font::kBody.line_height()), code_phrases(row.line));
  }
  draw::paragraph(rest, row.phrases);
}

// Over the first row, if the battle began before it.
void LogView::draw_beginning(App& app) {
  if (earliest_ == 0 || source_->hurried) return;
  Rect rest = ui::row(ui::control_height(), 4);
  if (earliest_ > app.session.journal().first()) {
    if (ui::button("log.earlier", rest, {.label = tr("Show earlier lines"), .icon = "arrow-up"})) ++pages_;
    return;
  }
  if (ui::button_right("log.export", rest, {.label = tr("Export the log")}))
    app.log_export.download(app, app.session.moment());
  const std::string words = tr("For earlier lines, go back in time.");
  draw::paragraph(with_height(rest, draw::paragraph_height(rest.GetWidth(), words)), words, {.color = color::kMuted});
}

float LogView::height() const {
  float total = 0;
  for (const Row& row : rows_) total += row.height;
  return total;
}

void LogView::draw(App& app, const Rect& area, UnitIndex only) {
  const ui::Panel panel("log", area, {.background = color::kBackground, .padding = {8, 4}});
  if (source_ && source_->revision != app.session.battle_revision()) pages_ = 1;
  const Source source{.revision = app.session.battle_revision(),
                      .only = only,
                      .width = ui::row_width(),
                      .language = language(),
                      .hurried = app.pacer.playing() || app.session.busy(),
                      .pages = pages_};
  if (std::exchange(remarks_seen_, app.remarks.revision()) != app.remarks.revision()) {
    source_.reset();
    follow_ = true;
  }
  const bool at_bottom = ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - 2;
  if (source != source_) {
    if (source_ && source.hurried && browser::milliseconds() - built_at_ < kHurriedRefresh) {
      window::request_frame(kHurriedRefresh / 1000);
    } else {
      follow_ = follow_ || at_bottom || source.hurried || source.only != source_->only;
      const bool extended = source_ && source.pages > source_->pages;
      const float before = height();
      source_ = source;
      rebuild(app);
      if (extended) ImGui::SetScrollY(ImGui::GetScrollY() + height() - before);
    }
  }

  // To follow the end without a frame's delay, the rows are laid out where the scroll is about to put them.
  const float top = ui::remaining().Min.y;
  draw_beginning(app);
  Rect rest = ui::row(height(), 0);
  if (std::exchange(follow_, false)) {
    const float scroll = std::max(rest.Max.y - top + 8 - area.GetHeight(), 0.0F);
    rest.TranslateY(ImGui::GetScrollY() - scroll);
    ImGui::SetScrollY(scroll);
    window::request_frame();
  }
  for (const Row& row : rows_) {
    const Rect place = cut_top(rest, row.height);
    if (place.Overlaps(area)) draw_row(app, row, place);
  }
}

}  // namespace sandtable::web
