#include "web/edit/rules_form.hpp"

#include <algorithm>
#include <array>

#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/board/looks.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::edit {
namespace {

constexpr float kRuleControlWidth = 132;

std::vector<Rule> rules_of(Ruleset ruleset) {
  using enum Rule;
  if (ruleset == Ruleset::kSquads) return {kPierceLimit, kDamageSpread, kDistance, kEffort, kPatience, kTickLimit};
  if (ruleset == Ruleset::kArmy) {
    return {kCounterattack,     kDamageSpread, kManaRegen, kSteps,    kDistance,
            kInfectionConverts, kEffort,       kPatience,  kTickLimit};
  }
  return {kCounterattack, kDamageSpread, kManaRegen, kSteps, kDistance, kTargetLock, kDeadAct, kPatience, kTickLimit};
}

void draw_heading(App& app) {
  const std::string title = scenario_words(app.session.script().title);
  if (const auto typed = ui::committed_field("edit.title", ui::row(), title, {.hint = tr("Name this battle")})) {
    change_setup(app, [&](SetupEditor& editor) { editor.declare("TITLE", *typed); });
  }
  // Under RULE edges inclusive the board is a cell larger than the size that is typed.
  const int extra = app.battle().rules.on(Rule::kEdges) ? 1 : 0;
  Point size{std::max(app.battle().board.width() - extra, 1), std::max(app.battle().board.height() - extra, 1)};
  if (size_fields("edit", size)) change_setup(app, [&](SetupEditor& editor) { editor.resize(size); });

  const auto seed = static_cast<int64_t>(std::min<uint64_t>(app.session.script().seed, INT64_MAX));
  if (const auto typed =
          ui::number_field("edit.seed", ui::labelled_row(tr("Seed"), kRuleControlWidth), seed, 0, INT64_MAX)) {
    change_setup(app, [&](SetupEditor& editor) { editor.declare("SEED", std::to_string(*typed)); });
  }
}

void draw_controllers(App& app) {
  constexpr TeamIndex kMostListed = 12;
  std::vector<ui::Choice> choices;
  choices.reserve(kControllerNames.size());
  for (size_t who = 0; who < kControllerNames.size(); ++who) {
    choices.push_back({std::string(kControllerNames.at(who)), translated(level_name(static_cast<Controller>(who)))});
  }
  ui::divider();
  ui::caption(tr("Who plays"));
  for (TeamIndex team = 0; team < std::min(app.battle().teams.size(), kMostListed); ++team) {
    const std::string name = app.battle().teams.name(team);
    const Controller who = app.battle().teams.controller(team);
    const TeamLook look = team_look(app.battle(), team);
    Rect rest = ui::row(ui::control_height(), 2);
    const auto picked = ui::dropdown("edit.control." + name, cut_right(rest, kRuleControlWidth, kGap), choices,
                                     std::to_underlying(who));
    draw::shape(look.shape, cut_left(rest, 12, kGap).GetCenter(), 5.5F, look.bright);
    draw::text(rest, translated(team_name(name)), {.font = font::kStrong});
    ui::paragraph(translated(describe_level(who)), {.font = font::kSmall, .color = color::kFaint}, 10);
    if (picked) change_setup(app, [&](SetupEditor& editor) { editor.control(name, static_cast<Controller>(*picked)); });
  }
}

// The new value, as a RULE line spells it.
std::optional<std::string> rule_control(Rule rule, int32_t value) {
  const RuleInfo& info = info_of(rule);
  const std::string id = "edit.rule." + std::string(info.name);
  const std::string label = translated(display_name(rule));
  Rect rest = ui::row(ui::control_height(), 2);
  if (info.words[1] == "on") {
    bool on = value != 0;
    return ui::toggle(id, rest, label, on) ? std::optional<std::string>(info.words.at(on ? 1 : 0)) : std::nullopt;
  }
  const Rect control = cut_right(rest, kRuleControlWidth, kGap);
  draw::text(rest, label);
  if (info.numeric()) {
    return ui::number_field(id, control, value, info.min, info.max).transform([](int64_t number) {
      return std::to_string(number);
    });
  }
  const bool steps = rule == Rule::kSteps;
  const std::array<ui::Choice, 2> choices{{{std::string(info.words[0]), steps ? tr("8 ways") : tr("Chebyshev")},
                                           {std::string(info.words[1]), steps ? tr("4 ways") : tr("Euclidean")}}};
  return ui::dropdown(id, control, choices, static_cast<size_t>(value)).transform([&](size_t picked) {
    return choices.at(picked).id;
  });
}

// A percentage, or else the target's own attack.
std::optional<std::string> counterattack_control(int32_t value, Ruleset ruleset) {
  bool full = value == kFullAnswer;
  std::optional<std::string> percent = full ? std::nullopt : rule_control(Rule::kCounterattack, value);
  if (!ui::toggle("edit.rule.counterattack.full", ui::row(ui::control_height(), 2), tr("Full counterattack"), full))
    return percent;
  return full ? std::string(info_of(Rule::kCounterattack).other_word) : Rules(ruleset).spelled(Rule::kCounterattack);
}

void draw_moves(App& app) {
  if (!app.session.in_past() && !app.session.halt()) return;
  ui::divider();
  ui::caption(tr("Moves"));
  ui::paragraph(tr("After each edit the recorded moves are played again, up to the first that is refused."),
                {.font = font::kSmall, .color = color::kFaint});
  if (ui::button("edit.drop_moves", ui::row(), {.label = tr("Drop the moves"), .icon = "rotate-ccw"})) {
    rewrite(app, app.session.setup_text());
  }
}

}  // namespace

void draw_rules_form(App& app, const Rect& area) {
  const ui::Panel panel("edit.rules", area);
  if (!shows_setup(app)) {
    ui::paragraph(tr("Edits change the set-up, and the board shows a later tick."));
    return;
  }
  draw_heading(app);
  if (app.battle().turn_based() && app.battle().teams.size() > 0) draw_controllers(app);
  draw_moves(app);
  ui::divider();
  ui::caption(tr("Rules"), translated(display_name(app.battle().ruleset)));
  for (const Rule rule : rules_of(app.battle().ruleset)) {
    const int32_t now = app.battle().rules[rule];
    const std::optional<std::string> value =
        rule == Rule::kCounterattack ? counterattack_control(now, app.battle().ruleset) : rule_control(rule, now);
    ui::paragraph(translated(describe(rule)), {.font = font::kSmall, .color = color::kFaint}, 10);
    if (value) change_setup(app, [&](SetupEditor& editor) { editor.rule(rule, *value); });
  }
}

}  // namespace sandtable::web::edit
