#include "web/experiments/experiments_tab.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "core/public/answers.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/app/wording.hpp"
#include "web/experiments/chart.hpp"
#include "web/experiments/form.hpp"
#include "web/experiments/run.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

constexpr std::uint64_t kMostChartedCases = 2500;
constexpr size_t kMostShownWarnings = 3;
constexpr size_t kLongestReadAtOnce = size_t{256} << 10U;
constexpr double kSecondsBetweenUpdates = 0.15;

class ExperimentsTab final : public Tab {
 public:
  [[nodiscard]] std::string_view id() const override { return "experiments"; }
  [[nodiscard]] std::string label() const override { return tr("Experiments"); }
  [[nodiscard]] std::string_view icon() const override { return "chart-line"; }
  [[nodiscard]] bool shows_console() const override { return false; }

  std::vector<Pane> panes(App& app) override {
    follow(app);
    if (run_ && run_->running()) window::request_frame(kSecondsBetweenUpdates);
    // On a phone the panes hide the board, except while a replay is on it.
    const bool hides_board = ui::is_compact() && !replay_title_;
    return {{"question", tr("Question"), "settings-2", Pane::Place::kLeft, 280,
             [&](const Rect& area) { draw_question(app, area); }},
            {"results", tr("Results"), "chart-line", hides_board ? Pane::Place::kCentre : Pane::Place::kRight, 560,
             [&](const Rect& area) { draw_results(app, area); }}};
  }

  // Opening a battle replaces the one that the board is drawing, so it waits until the panes are done.
  void update(App& app) override {
    if (const auto picked = std::exchange(picked_, {}); picked && run_) open_replay(app, *picked);
    if (std::exchange(going_back_, false)) app.opener.come_back(app);
    if (const auto text = std::exchange(to_write_, {})) write_in(app, *text);
  }

  void on_battle_opened(App& app, const Opening& how) override {
    seen_revision_.reset();
    replay_title_ = how.visit ? std::optional<std::string>("") : std::nullopt;
    if (how.visit || how.back) return;
    run_.reset();
    form_ = {};
    problem_.clear();
    setup_.clear();
    if (app.session.text().size() <= kLongestReadAtOnce) form_.versions.look_at(app.session.setup_text(), {});
    if (how.link && !how.link->experiment.empty()) offer_linked(app, how.link->experiment);
  }

  // A link gives what is on the screen: the replay, or else the results, or else the question being put.
  void add_to_link(Link& link) const override {
    if (replay_title_) return;
    link.experiment = run_ && !outdated() ? asked_ : experiments::write_experiment(form_.experiment());
  }

 private:
  // The subject is the user's own battle, even while a replay has its place on the board.
  void follow(const App& app) {
    const Session& own = app.opener.home(app);
    if (seen_revision_ == own.text_revision()) return;
    seen_revision_ = own.text_revision();
    subject_ = own.text();
    if (std::string setup = own.setup_text(); setup != setup_) {
      setup_ = std::move(setup);
      form_.look_at(subject_);
      form_.versions.look_at(setup_, app.opener.visiting() ? "" : app.autosave.id());
    }
  }

  [[nodiscard]] bool outdated() const {
    const experiments::Study& study = run_->study();
    const bool with_moves = study.experiment().moves && !study.experiment().brings_board();
    return with_moves ? subject_ != study.scenario() : setup_ != setup_when_asked_;
  }

  // Planning parses the scenario several times over, so for a long one it waits to be asked for.
  void offer_linked(App& app, const std::string& text) {
    if (app.session.text().size() + text.size() <= kLongestReadAtOnce) {
      take_linked(app, text);
      return;
    }
    ui::toast(ui::Tone::kNews, tr("This link holds an experiment on a large battle, which takes a while to prepare."),
              {.label = tr("Prepare"), .run = [this, &app, text] { take_linked(app, text); }});
  }

  void take_linked(App& app, std::string_view text) {
    const std::optional<experiments::Experiment> experiment = experiments::read_experiment(text);
    if (!experiment) {
      ui::toast(ui::Tone::kWarning, tr("The experiment in this link is garbled, or from a newer version."));
      return;
    }
    follow(app);
    form_.fill_in(*experiment);
    app.show_tab(id());
    start(app, *experiment);
  }

  void start(App& app, const experiments::Experiment& experiment) {
    auto study = experiments::Study::plan(subject_, form_.labelled(experiment));
    problem_ = study ? "" : as_sentence(study.error().message);
    if (study && experiment.kind != experiments::Kind::kSolve && study->cases() > kMostChartedCases) {
      problem_ = tr("That is {0} results, and the page charts at most {1}. Take larger steps, or use the runner.",
                    study->cases(), kMostChartedCases);
    }
    if (experiment.kind == experiments::Kind::kCompare && !experiment.earlier && experiment.change.parameters.empty() &&
        experiment.change.rules.empty()) {
      problem_ = tr("There is no earlier version to compare with.");
    }
    if (!problem_.empty()) {
      browser::announce(problem_);
      app.show_pane("question");
      return;
    }
    going_back_ = true;
    run_.reset();
    run_ = std::make_unique<ExperimentRun>(*std::move(study));
    asked_ = experiments::write_experiment(experiment);
    form_when_asked_ = experiments::write_experiment(form_.experiment());
    selected_.reset();
    setup_when_asked_ = setup_;
    written_.clear();
    app.show_pane("results");
  }

  void open_replay(App& app, const PickedBattle& picked) {
    const auto play = [this, &app,
                       title = picked.title.empty() ? case_title(run_->study(), picked.index) : picked.title] {
      replay_title_ = title;
      app.session.seek(1);
      if (!browser::prefers_reduced_motion()) app.pacer.play(app);
    };
    const experiments::Study& study = picked.version != nullptr ? *picked.version : run_->study();
    app.opener.open(app, study.replay(picked.index, picked.run, picked.armies).scenario, {.visit = true, .then = play});
  }

  void write_in(App& app, const std::string& text) {
    app.opener.come_back(app);
    const Reply reply = rewrite(app, text);
    report(app, text, reply.diagnostics);
    if (!reply.ok()) return;
    written_ = app.session.setup_text();
    const bool priced = run_->study().experiment().kind == experiments::Kind::kPrice;
    ui::toast(ui::Tone::kSuccess,
              priced ? tr("The fair costs are now in the scenario.") : tr("The army is now on the board."),
              {.label = tr("Undo"), .run = [&app, revision = app.session.text_revision()] {
                 if (app.session.text_revision() == revision) undo(app);
               }});
  }

  void draw_question(App& app, Rect area) {
    const float words =
        problem_.empty() ? 0 : draw::paragraph_height(area.GetWidth() - (2 * kPadding), problem_, font::kSmall) + kGap;
    const Rect foot = cut_bottom(area, 24 + ui::touchable(36) + words, 1);
    {
      const ui::Panel panel("experiment.form", area);
      form_.draw();
    }
    const ui::Panel panel("experiment.foot", foot, {.padding = {kPadding, 12}, .scrolls = false});
    if (!problem_.empty()) ui::paragraph(problem_, {.font = font::kSmall, .color = color::kDanger});
    if (ui::button("experiment.run", ui::row(ui::touchable(36), 0),
                   {.label = tr("Run experiment"), .icon = "play", .look = ui::Look::kPrimary})) {
      start(app, form_.experiment());
    }
  }

  [[nodiscard]] std::string status() const {
    const std::uint64_t battles = run_->schedule().battles();
    if (run_->running())
      return tr("{0} · {1} {1|battle|battles} so far", percent_of(run_->schedule().progress()), battles);
    if (run_->state() != ExperimentRun::State::kFinished) {
      if (run_->study().experiment().lists()) return tr("Stopped. The results are rough.");
      return run_->study().settles() ? tr("Stopped before every result was settled.")
                                     : tr("Stopped. Only finished results are shown.");
    }
    return tr("{0} {0|battle|battles} in {1} s", battles, fmt::format("{:.1f}", run_->seconds()));
  }

  void draw_header(App& app, const Rect& area) {
    const ui::Panel panel("results.header", area, {.padding = {kPadding, 10}, .scrolls = false});
    Rect rest = ui::row(ui::control_height(), 0);
    if (run_->running()) {
      if (ui::button_right("experiment.cancel", rest, {.label = tr("Cancel"), .icon = "x"})) run_->cancel();
    } else if (ui::button_right("experiment.csv", rest,
                                {.label = "CSV",
                                 .icon = "download",
                                 .tip = tr("Download the results"),
                                 .enabled = !run_->findings().rows().empty()})) {
      const std::string ending = fmt::format("-{}.csv", name_of(run_->study().experiment().kind));
      browser::download(file_name(app, ending), "text/csv",
                        experiments::to_csv(run_->findings(), browser::public_address()));
    }
    if (replay_title_) {
      going_back_ |= ui::button_right("experiment.back", rest,
                                      {.label = ui::is_compact() ? "" : tr("My battle"),
                                       .icon = "undo-2",
                                       .tip = tr("Leave the replay for the battle that is being studied")});
    }
    const bool names_replay = replay_title_ && !replay_title_->empty() && !run_->running();
    draw::text(rest, names_replay ? *replay_title_ : status(), {.color = names_replay ? color::kText : color::kMuted});
    const Rect line(area.Min.x, area.Max.y - 2, area.Max.x, area.Max.y);
    if (run_->running()) draw::bar(line, static_cast<float>(run_->schedule().progress()), color::kAccent);
  }

  void draw_cautions() {
    const Ink caution{.color = color::kAccent};
    if (!run_->failure().empty()) ui::paragraph(run_->failure(), {.color = color::kDanger});
    if (setup_ == written_) {
      ui::paragraph(tr("This result has been written into the battle."), caution);
    } else if (outdated()) {
      ui::paragraph(tr("The battle has changed since this experiment was run."), caution);
    } else if (experiments::write_experiment(form_.experiment()) != form_when_asked_) {
      ui::paragraph(tr("The question has changed. These results, and Share, are of the earlier one."), caution);
    }
    std::vector<Diagnostic> warnings = run_->study().warnings();
    std::ranges::move(run_->findings().warnings(), std::back_inserter(warnings));
    for (const Diagnostic& warning : std::span(warnings).first(std::min(warnings.size(), kMostShownWarnings))) {
      ui::paragraph(
          as_sentence(warning.line == 0 ? warning.message : say("Line {0}: {1}", warning.line, warning.message)),
          {.font = font::kSmall, .color = color::kAccent});
    }
    if (warnings.size() > kMostShownWarnings) {
      ui::paragraph(tr("More warnings: {0}.", warnings.size() - kMostShownWarnings),
                    {.font = font::kSmall, .color = color::kAccent});
    }
  }

  void draw_findings() {
    const experiments::Findings& findings = run_->findings();
    draw_cautions();
    ChartView view{findings, selected_, !run_->running()};
    if (findings.study().experiment().lists()) {
      // An army was found for one enemy and one map. Costs hold for as long as the types do, which the user must judge.
      const bool priced = findings.study().experiment().kind == experiments::Kind::kPrice;
      if (draw_answer(view, priced ? setup_ != written_ : !outdated() || setup_ == written_)) {
        to_write_ = priced ? experiments::with_costs(subject_, findings.study(), findings.answer())
                           : experiments::with_army(findings.study(), findings.answer().rows.at(selected_.value_or(0)));
      }
    } else {
      draw_cases(view);
    }
    selected_ = view.selected;
    if (view.picked) picked_ = view.picked;
    if (run_->running()) return;
    for (const Text& note : findings.notes())
      ui::paragraph(translated(note), {.font = font::kSmall, .color = color::kMuted}, 4);
  }

  // A phone has no tooltips, and its details may be far below the chart.
  void draw_selection(const Rect& area) {
    const ui::Panel panel("results.selection", area, {.padding = {kPadding, 12}, .scrolls = false});
    const experiments::Findings& findings = run_->findings();
    Rect rest = ui::row(ui::control_height(), 0);
    if (!selected_ || !findings.rows().contains(*selected_)) {
      draw::text(rest, tr("Tap a result to see it here."), {.color = color::kMuted});
      return;
    }
    if (ui::button_right("result.watch", rest, {.icon = "play", .tip = tr("Watch one of its battles")})) {
      picked_ = {*selected_, findings.rows().at(*selected_)->typical()};
    }
    draw::text(cut_top(rest, 20), case_title(findings.study(), *selected_), {.font = font::kStrong});
    draw::text(rest, wins_words(findings, *selected_), {.font = font::kSmall, .color = color::kMuted});
  }

  void draw_results(App& app, Rect area) {
    if (!run_) {
      const ui::Panel panel("results.body", area, {.padding = {40, 0}, .scrolls = false});
      ui::space(area.GetHeight() * 0.3F);
      draw::icon("chart-line", ui::row(48, 12).GetCenter(), 40, color::kFaint);
      ui::paragraph(tr("Answer a balance question"), {.font = font::kHeading, .align = Align::kCentre});
      ui::paragraph(tr("Choose what to vary and run the experiment. Results appear here as they come, and each one "
                       "opens a battle."),
                    {.color = color::kMuted, .align = Align::kCentre});
      return;
    }
    draw_header(app, cut_top(area, 20 + ui::control_height(), 1));
    const bool charted = run_->study().cases() > 1 && !run_->study().experiment().lists();
    if (ui::is_compact() && !replay_title_ && charted) draw_selection(cut_bottom(area, 64, 1));
    const ui::Panel panel("results.body", area);
    draw_findings();
  }

  ExperimentForm form_;
  std::string subject_;                      // the scenario that experiments start from
  std::string setup_;                        // its set-up, which tells an edit from a move
  std::optional<std::string> replay_title_;  // while a replay is on the board
  std::optional<std::uint64_t> seen_revision_;
  std::string problem_;  // why the last question was refused

  std::unique_ptr<ExperimentRun> run_;
  std::string asked_;  // the question that the run answers, as a link holds it
  std::string form_when_asked_;
  std::string setup_when_asked_;
  std::optional<std::uint64_t> selected_;
  std::optional<PickedBattle> picked_;
  bool going_back_ = false;
  std::optional<std::string> to_write_;
  std::string written_;  // the set-up as a result last left it
};

}  // namespace

std::unique_ptr<Tab> make_experiments_tab() { return std::make_unique<ExperimentsTab>(); }

}  // namespace sandtable::web
