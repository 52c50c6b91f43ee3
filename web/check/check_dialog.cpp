#include "web/check/check_dialog.hpp"

#include <algorithm>

#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/check/sketch.hpp"
#include "web/platform/browser.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

// The page waits for the answer, and the switches take some dozens of battles.
constexpr size_t kLargestCheckInKiB = 512;

}  // namespace

void CheckDialog::draw(App& app) {
  if (!app.log_to_check.empty()) take(app, std::exchange(app.log_to_check, {}));
  ui::modal("check", open_, tr("Checking your log"), 640, [&] {
    if (problem_.empty()) {
      draw_verdict(app);
    } else {
      ui::paragraph(problem_, {.color = color::kDanger});
    }
  });
}

void CheckDialog::take(const App& app, std::string bytes) {
  *this = {};
  open_ = true;
  scenario_ = app.opener.home(app).text();
  if (bytes.size() + scenario_.size() > (kLargestCheckInKiB << 10U)) {
    problem_ =
        tr("The page checks a battle and a log of {0} KiB in all. For more, use sandtable check.", kLargestCheckInKiB);
  } else if (auto log = checking::ForeignLog::read(std::move(bytes))) {
    log_ = *std::move(log);
    judge();
  } else {
    problem_ = as_sentence(log.error().message);
  }
}

void CheckDialog::judge() {
  auto verdict = checking::judge_log(scenario_, log_, conditions_);
  if (!verdict) {
    problem_ = as_sentence(verdict.error().back().message) + ' ' + tr("Open the log's scenario first.");
    return;
  }
  verdict_ = *std::move(verdict);
  if (!verdict_.difference) return;
  remedies_ = checking::find_remedies(scenario_, log_, conditions_);
  browser::announce(translated(verdict_.difference->reason));
}

void CheckDialog::draw_verdict(App& app) {
  const Ink small{.font = font::kSmall, .color = color::kMuted};
  const std::optional<checking::Difference>& difference = verdict_.difference;
  ui::paragraph(translated(verdict_.headline()),
                {.font = font::kHeading, .color = difference ? color::kText : color::kHealth});
  if (!switches_.empty()) ui::paragraph(tr("Compared with {0}.", switches_), small);
  if (difference) {
    ui::paragraph(translated(difference->reason), {});
    if (verdict_.events == 0) ui::paragraph(tr("Open the log's scenario first."), {.color = color::kAccent});
    draw_versions();
    ui::paragraph(translated(remedies_.sentence()), {});
  }
  if (!verdict_.allowances.empty()) ui::paragraph(translated(verdict_.allowances), small);
  if (difference) draw_buttons(app);
}

void CheckDialog::draw_versions() const {
  const checking::Difference& difference = *verdict_.difference;
  const Ink mono{.font = {.face = Face::kMono, .size = 11}, .color = color::kMuted};
  const std::array lines{difference.ours, shortened(difference.theirs)};
  const float width = (ui::row_width() - kPadding) / 2;
  const float board = difference.battle.board.exists() ? std::min(width, 240.0F) : 0;
  float words = 16;
  for (const std::string& line : lines) words = std::max(words, draw::paragraph_height(width, line, mono.font));
  const Rect both = ui::row(22 + board + kGap + words);
  for (const bool ours : {true, false}) {
    Rect rest = column(both, ours ? 0 : 1, 2, kPadding);
    const Color color = ours ? color::kHealth : color::kDanger;
    draw::text(cut_top(rest, 22), ours ? tr("By the rules") : tr("In your log"),
               {.font = font::kStrong, .color = color});
    const Rect area = cut_top(rest, board, kGap);
    if (board != 0) draw_sketch(area, difference, ours ? difference.our_gesture : difference.their_gesture, color);
    const std::string& line = lines[ours ? 0 : 1];
    draw::paragraph(rest, line.empty() ? tr("Nothing happens.") : line, mono);
  }
}

void CheckDialog::draw_buttons(App& app) {
  Rect rest = ui::row(ui::control_height(), 0);
  if (ui::button_right("check.open", rest,
                       {.label = tr("Open this tick"), .icon = "play", .look = ui::Look::kPrimary})) {
    Link link = verdict_.difference->link;
    std::string scenario = std::exchange(link.scenario, {});
    app.show_tab("play");
    app.opener.open(app, std::move(scenario), {.saving = Autosave::Start::kOnChange, .link = std::move(link)});
    open_ = false;
  }
  const std::optional<checking::Remedy> remedy =
      remedies_.fewest.empty() ? remedies_.partial : remedies_.fewest.front();
  if (remedy && ui::button_right("check.switch", rest, {.label = tr("Use the switches")})) {
    conditions_ = remedy->applied_to(conditions_);
    switches_ += (switches_.empty() ? "" : " ") + remedy->flags();
    judge();
  }
}

}  // namespace sandtable::web
