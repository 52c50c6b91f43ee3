#include "web/games/quick_dialog.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "core/public/words.hpp"
#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/board/looks.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr uint32_t kSeeds = 1'000'000;

// The clock is read at a click, so its last digits are as good as dice.
Random fresh_dice() { return Random(static_cast<uint64_t>(browser::milliseconds() * 1000)); }

bool choose(std::string_view id, const Rect& rect, std::span<const ui::Choice> choices, size_t& current) {
  const std::optional<size_t> picked =
      rect.GetWidth() < 270 ? ui::dropdown(id, rect, choices, current) : ui::segmented(id, rect, choices, current);
  return picked && std::exchange(current, *picked) != *picked;
}

Text counted(const UnitType& type, uint32_t count) {
  return count == 1 ? display_name(type) : say("{0} ×{1}", display_name(type), count);
}

std::string enemies_of(const Battle& field) {
  std::vector<uint32_t> members(field.catalog->types.items.size());
  for (const Unit& unit : field.units) members[unit.type] += field.fields_designs() ? unit.hp() : 1;
  std::string list;
  for (size_t type = 0; type < members.size(); ++type) {
    if (members[type] != 0)
      list += (list.empty() ? "" : ", ") + translated(counted(field.catalog->types.items[type], members[type]));
  }
  return tr("Against you: {0}.", list);
}

}  // namespace

void QuickDialog::open(const App& app) {
  if (app.games.challenge) take(app.session.setup_text());
  if (!challenge_) make({.seed = fresh_dice().below(kSeeds)});
}

void QuickDialog::take(std::string_view setup) {
  challenge_ = Challenge::of(setup);
  described_.reset();
  picture();
}

// The army that was being bought stays, as far as the new budget allows.
void QuickDialog::make(const QuickTerms& terms) {
  const bool keeps_army = challenge_ && challenge_->terms.ruleset == terms.ruleset;
  take(challenge_for(terms) + (keeps_army ? challenge_->market.deployed(challenge_->army, Market::Camp::kWest) : ""));
}

void QuickDialog::picture() {
  if (challenge_) picture_ = gallery::Summary::of(challenge_->with_army());
  window::request_frame();
}

void QuickDialog::draw_terms(Challenge& challenge) {
  std::array<ui::Choice, kRulesetNames.size()> rulesets;
  for (size_t i = 0; i < kRulesetNames.size(); ++i)
    rulesets.at(i) = {std::string(kRulesetNames.at(i)), translated(display_name(static_cast<Ruleset>(i)))};
  const std::array<ui::Choice, 3> sizes{{{"small", tr("Small")}, {"medium", tr("Medium")}, {"large", tr("Large")}}};
  const std::array<ui::Choice, 3> levels{{{"easy", tr("Easy")}, {"normal", tr("Normal")}, {"hard", tr("Hard")}}};

  QuickTerms terms = challenge.terms;
  size_t ruleset = std::to_underlying(terms.ruleset);
  const Rect row = ui::row(ui::touchable(34));
  const float gap = ui::is_compact() ? 4 : 16;
  bool changed = choose("quick.ruleset", column(row, 0, 3, gap), rulesets, ruleset);
  changed |= choose("quick.size", column(row, 1, 3, gap), sizes, terms.size);
  changed |= choose("quick.opponent", column(row, 2, 3, gap), levels, terms.opponent);
  terms.ruleset = static_cast<Ruleset>(ruleset);
  if (changed) asked_ = terms;
}

void QuickDialog::draw_map(App& app, Challenge& challenge, Rect rest) {
  const std::string enemies = enemies_of(challenge.market.field());
  const float lines = std::clamp(draw::paragraph_height(rest.GetWidth(), enemies, font::kSmall),
                                 ui::is_compact() ? 32.0F : 48.0F, 64.0F);
  const Rect words = cut_bottom(rest, lines, 6);
  Rect buttons = cut_bottom(rest, ui::control_height(), kGap);
  if (picture_) picture_->thumbnail.draw(rest);
  draw::list().PushClipRect(words.Min, words.Max, true);
  draw::paragraph(words, enemies, {.font = font::kSmall, .color = color::kMuted});
  draw::list().PopClipRect();

  QuickTerms terms = challenge.terms;
  ui::Button another{.label = tr("New map"), .icon = "dices"};
  if (buttons.GetWidth() < 330) std::swap(another.label, another.tip);
  if (ui::button_left("quick.another", buttons, another)) terms.seed = fresh_dice().below(kSeeds);
  const ui::Button send{.label = rest.GetWidth() < 440 ? "" : tr("Send to a friend"),
                        .icon = "link",
                        .tip = tr("A friend gets this map and this enemy, and buys an army of their own.")};
  if (ui::button_right("quick.share", buttons, send)) share(app, {.scenario = challenge.text});
  draw::cut_text(buttons, tr("Seed"), {.color = color::kMuted});
  const auto seed = static_cast<int64_t>(terms.seed);
  terms.seed = static_cast<uint64_t>(
      ui::number_field("quick.seed", buttons, seed, 0, std::numeric_limits<uint32_t>::max()).value_or(seed));
  if (terms.seed != challenge.terms.seed) asked_ = terms;
}

void QuickDialog::draw_ware(Challenge& challenge, size_t index, const Rect& tile) {
  const Ware& ware = challenge.market.wares()[index];
  const UnitType& type = challenge.market.field().catalog->types[ware.type];
  const std::string id = "quick.ware." + type.name;
  const std::string name = translated(counted(type, ware.members));
  uint32_t& owned = challenge.army[index];
  const uint32_t before = owned;
  const bool affordable = challenge.market.can_add(challenge.army, index, challenge.budget);

  draw::box(tile, color::kRaised);
  Rect rest = tile;
  const Rect less = cut_right(rest, owned == 0 ? 0 : kFingertip);
  const ui::Press press = ui::list_row(id, rest, false, color::kRaised);
  ui::name_for_screen_readers(name);
  if (press.hovered || press.focused || press.clicked) described_ = index;
  if (owned != 0 && ui::button(id + ".less", less, {.icon = "minus", .tip = tr("One fewer"), .look = ui::Look::kQuiet}))
    --owned;
  if (press && affordable) ++owned;
  if (owned != before) picture();

  if (before != 0) draw::box(tile, color::kNone, faded(color::kAccent, 0.7F));
  const Color ink = affordable || before != 0 ? color::kText : color::kFaint;
  rest = inset(rest, 6, 4);
  if (before != 0) rest.Max.x += 16;  // into the margin of the minus
  Rect emblem = cut_left(rest, 26, 6);
  if (before != 0) {
    draw::text(cut_bottom(emblem, 13), "×" + std::to_string(before),
               {.font = font::kCaption, .color = color::kAccent, .align = Align::kCentre});
  }
  draw::icon(type.icon, emblem.GetCenter(), 24, ink);
  draw::text(cut_top(rest, rest.GetHeight() / 2), translated(display_name(type)),
             {.font = font::kStrong, .color = ink});
  const auto figure = [&](std::string_view icon, uint64_t number) {
    draw::icon(icon, cut_left(rest, 12, 3).GetCenter(), 12, color::kFaint);
    const std::string digits = std::to_string(number);
    draw::text(cut_left(rest, draw::text_width(digits, font::kSmall) + 1, 5), digits,
               {.font = font::kSmall, .color = color::kMuted});
  };
  figure("coins", ware.price);
  if (type.squad()) figure("users", ware.members);
}

void QuickDialog::draw_shop(Challenge& challenge, Rect rest) {
  const Market& market = challenge.market;
  const Catalog& catalog = *market.field().catalog;
  const uint64_t spent = market.worth(challenge.army);
  Rect purse = cut_top(rest, 20, 2);
  draw::cut_text(purse, tr("Your army"), {.font = font::kStrong});
  draw::text(purse, tr("{0} of {1} left to spend", challenge.budget - spent, challenge.budget),
             {.color = color::kAccent, .align = Align::kRight});
  draw::bar(cut_top(rest, 4, kGap), share_of(spent, challenge.budget), color::kAccent);

  const Rect words = cut_bottom(rest, rest.GetHeight() < 200 ? 0 : 48, 6);
  const Text about = described_ ? describe(catalog, catalog.types[market.wares()[*described_].type])
                                : describe(market.field().ruleset);
  draw::list().PushClipRect(words.Min, words.Max, true);
  draw::paragraph(words, translated(about), {.font = font::kSmall, .color = color::kMuted});
  draw::list().PopClipRect();

  constexpr float kScrollBar = 12;
  const ui::Panel shelf("quick.wares", inset(rest, -kScrollBar, 0),
                        {.background = color::kNone, .padding = {kScrollBar, 0}});
  const size_t columns = std::max<size_t>(static_cast<size_t>(rest.GetWidth() / 160), 1);
  Rect row;
  for (size_t index = 0; index < market.wares().size(); ++index) {
    if (index % columns == 0) row = ui::row(44, 6);
    draw_ware(challenge, index, column(row, index % columns, columns, 6));
  }
}

void QuickDialog::draw_footer(App& app, Challenge& challenge) {
  const bool has_army = challenge.market.worth(challenge.army) != 0;
  const Army before = challenge.army;
  Rect rest = ui::row(ui::touchable(36), 0);
  if (ui::button_left("quick.pick", rest, {.label = tr("Pick for me")})) {
    Random dice = fresh_dice();
    challenge.army = challenge.market.spend(challenge.budget, dice);
  }
  const ui::Button clear{.icon = "eraser", .tip = tr("Clear"), .enabled = has_army};
  if (ui::button_left("quick.clear", rest, clear)) challenge.army = challenge.market.nobody();
  if (challenge.army != before) picture();
  const ui::Button fight{.label = tr("Fight"), .icon = "swords", .look = ui::Look::kPrimary, .enabled = has_army};
  if (!ui::button("quick.fight", cut_right(rest, 200), fight)) return;
  app.opener.open(app, challenge.with_army(), {.then = [&app] {
                    app.show_tab("play");
                    if (!app.battle().turn_based()) app.pacer.play(app);
                  }});
}

void QuickDialog::draw(App& app) {
  const auto asked_for = [&] { return app.games.dialog == Games::Dialog::kQuickBattle; };
  if (asked_for()) app.pacer.pause();
  if (asked_for() && !open_) open(app);
  if (asked_) make(*std::exchange(asked_, {}));
  open_ = asked_for();
  ui::modal("quick", open_, tr("Quick battle"), 1040, [&] {
    if (!challenge_) return;
    Challenge& challenge = *challenge_;
    draw_terms(challenge);
    const bool beside = ui::row_width() >= 600;
    Rect body = ui::row(std::clamp(ui::screen().GetHeight() - 204, beside ? 140.0F : 300.0F, beside ? 350.0F : 760.0F));
    draw_map(app, challenge,
             beside ? cut_left(body, body.GetWidth() * 0.46F, 20) : cut_top(body, body.GetHeight() * 0.44F, 4));
    const ImVec2 below = ImGui::GetCursorScreenPos();
    draw_shop(challenge, body);
    ImGui::SetCursorScreenPos(below);
    draw_footer(app, challenge);
    open_ = asked_for();
  });
  if (!open_ && asked_for()) app.games.dialog = Games::Dialog::kNone;
  if (asked_) window::request_frame();
}

}  // namespace sandtable::web
