#include "web/play/order_cards.hpp"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/rules/actions.hpp"
#include "core/rules/traits.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/names.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

struct Offer {
  std::string id;
  Mode mode;
  ui::Card card;
};

std::string describe_attacks(const Battle& battle, UnitIndex unit) {
  std::vector<Text> attacks;
  for (const AbilityIndex index : battle.catalog->types[battle.units[unit].type].abilities) {
    const Ability& ability = battle.catalog->abilities[index];
    if (ability.attack) attacks.push_back(describe(battle, unit, ability));
  }
  return battle.squads() ? tr("With the weapon in reach that kills most.") : translated(Text::joined(attacks, " "));
}

std::vector<Offer> offers_of(const Battle& battle, UnitIndex unit) {
  static constexpr std::string_view kDigits = "123456789";
  const bool ready = is_ready(battle, unit);
  std::vector<Offer> offers;
  if (battle.turn_based()) {
    const bool can_move = ready && !battle.units[unit].moved && pace_of(battle, unit) > 0;
    offers.push_back({"move",
                      {Mode::Kind::kMove},
                      {.title = tr("Move"),
                       .detail = translated(describe_movement(battle, unit)),
                       .icon = "footprints",
                       .key = "M",
                       .enabled = can_move}});
  } else {
    offers.push_back({"march",
                      {Mode::Kind::kMarch},
                      {.title = tr("March"),
                       .detail = tr("Pick a cell for it to head for."),
                       .icon = "flag",
                       .key = "M",
                       .enabled = !battle.over()}});
  }
  if (const std::string attacks = describe_attacks(battle, unit); !attacks.empty()) {
    offers.push_back({"attack",
                      {Mode::Kind::kAttack},
                      {.title = tr("Attack"), .detail = attacks, .icon = "swords", .key = "A", .enabled = ready}});
  }
  size_t count = 0;
  for (const AbilityIndex index : battle.catalog->types[battle.units[unit].type].abilities) {
    const Ability& ability = battle.catalog->abilities[index];
    if (ability.attack) continue;
    offers.push_back({"use." + ability.name,
                      {.kind = Mode::Kind::kAbility, .ability = index},
                      {.title = translated(display_name(ability)),
                       .detail = translated(describe(battle, unit, ability)),
                       .icon = ability.icon.empty() ? "sparkles" : std::string_view(ability.icon),
                       .key = kDigits.substr(std::min(count++, kDigits.size()), 1),
                       .enabled = ready && !check_usable(battle, unit, index)}});
  }
  return offers;
}

// Returns the command for a new facing.
std::string draw_compass(const Battle& battle, UnitIndex unit) {
  const bool can_turn = !check_face(battle, unit);
  const Rect row = ui::row(kControlHeight, 6);
  std::string command;
  for (size_t i = 0; i < kCompass.size(); ++i) {
    const auto direction = static_cast<Direction>(i);
    const Rect place = column(row, i, kCompass.size(), 4);
    const std::string name(name_of(direction));
    const bool current = battle.units[unit].facing == direction;
    if (ui::button("order.face." + name, place,
                   {.tip = tr("Face {0}, instead of moving", direction_name(direction)),
                    .selected = current,
                    .enabled = can_turn})) {
      command = "FACE " + std::to_string(battle.units[unit].id) + " " + name;
    }
    ImVec2 way = corner_of(offset_of(direction));
    way *= ImInvLength(way, 0) * 7;
    const Color ink = current ? color::kAccent : (can_turn ? color::kText : color::kFaint);
    draw::list().AddLine(place.GetCenter() - way - ImVec2(0.5F, 0.5F),
                         place.GetCenter() + (way / 2) - ImVec2(0.5F, 0.5F), ink, 1.5F);
    draw::arrow_head(place.GetCenter() + way, way, 6, ink);
  }
  return command;
}

}  // namespace

void draw_order_cards(App& app, PlayTool& tool, UnitIndex unit) {
  const Battle& battle = app.battle();
  const bool ready = is_ready(battle, unit);
  ui::caption(ready ? tr("This turn") : tr("Abilities"), ready ? tr("one move, then one action") : "");
  for (Offer& offer : offers_of(battle, unit)) {
    offer.card.selected = tool.mode() == offer.mode;
    if (!ready && offer.mode.kind != Mode::Kind::kMarch) {
      ui::fact(offer.card);
    } else if (ui::card("order." + offer.id, offer.card)) {
      tool.choose(app, offer.mode);
    }
  }
  if (!battle.squads() || !ready) return;
  if (const std::string command = draw_compass(battle, unit); !command.empty()) run(app, command);
}

void handle_order_keys(App& app, PlayTool& tool) {
  if (ui::hotkey(ImGuiKey_N)) PlayTool::select_next(app);
  if ((std::exchange(app.hint_asked, false) || ui::hotkey(ImGuiKey_H)) && app.battle().turn_based()) tool.hint(app);
  if (ui::hotkey(ImGuiKey_E) && awaits_orders(app)) end_turn(app);
  const UnitIndex unit = app.selection.single();
  const bool any_key = !ImGui::GetIO().InputQueueCharacters.empty() || ui::hotkey(ImGuiKey_M) || ui::hotkey(ImGuiKey_A);
  if (!any_key || unit == kNobody || !app.battle().units[unit].alive()) return;
  for (const Offer& offer : offers_of(app.battle(), unit)) {
    const std::string_view key = offer.card.key;
    if (key.empty() || !offer.card.enabled) continue;
    const bool is_letter = key.front() >= 'A';
    if (is_letter ? ui::hotkey(ImGuiKey_A + (key.front() - 'A')) : ui::hotkey_character(key.front()))
      tool.choose(app, offer.mode);
  }
}

}  // namespace sandtable::web
