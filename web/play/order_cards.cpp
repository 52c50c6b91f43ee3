#include "web/play/order_cards.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/public/battle.hpp"
#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/play/unit_sheet.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

struct Offer {
  std::string id;
  Mode mode;
  ui::Card card;
  uint32_t mana = 0;
};

// One order makes them all. A scenario's own go by their names. No detail means that the unit has none.
ui::Card attacks_card(const Battle& battle, UnitIndex unit) {
  ui::Card card{.title = tr("Attack"), .icon = "swords", .key = "A"};
  std::vector<const Ability*> attacks;
  for (const AbilityIndex index : battle.catalog->types[battle.units[unit].type].abilities) {
    if (battle.catalog->abilities[index].attack) attacks.push_back(&battle.catalog->abilities[index]);
  }
  for (const Ability* attack : attacks) {
    if (!card.detail.empty()) card.detail += ' ';
    if (attack->line != 0 && attacks.size() == 1) card.title = translated(display_name(*attack));
    if (attack->line != 0 && attacks.size() > 1) card.detail += translated(display_name(*attack)) + ": ";
    card.detail += translated(describe(battle, unit, *attack));
  }
  if (battle.squads()) card.detail = tr("With the weapon in reach that kills most.");
  return card;
}

std::vector<Offer> offers_of(const Battle& battle, UnitIndex unit) {
  static constexpr std::string_view kDigits = "123456789";
  std::vector<Offer> offers;
  if (battle.turn_based()) {
    offers.push_back({"move",
                      {Mode::Kind::kMove},
                      {.title = tr("Move"),
                       .detail = translated(describe_movement(battle, unit)),
                       .icon = travel_icon(battle.units[unit].travel),
                       .key = "M"}});
  } else {
    offers.push_back(
        {"march",
         {Mode::Kind::kMarch},
         {.title = tr("March"), .detail = tr("Pick a cell for it to head for."), .icon = "flag", .key = "M"}});
  }
  if (const ui::Card attacks = attacks_card(battle, unit); !attacks.detail.empty())
    offers.push_back({"attack", {Mode::Kind::kAttack}, attacks});
  size_t count = 0;
  for (const AbilityIndex index : battle.catalog->types[battle.units[unit].type].abilities) {
    const Ability& ability = battle.catalog->abilities[index];
    if (ability.attack) continue;
    offers.push_back({"use." + ability.name,
                      {.kind = Mode::Kind::kAbility, .ability = index},
                      {.title = translated(display_name(ability)),
                       .detail = translated(describe(battle, unit, ability)),
                       .icon = ability.icon.empty() ? "sparkles" : std::string_view(ability.icon),
                       .key = kDigits.substr(std::min(count++, kDigits.size()), 1)},
                      SpellBook(battle, unit).price_of(ability)});
  }
  return offers;
}

// Returns the command for a new facing.
std::string draw_compass(const Battle& battle, UnitIndex unit) {
  const bool can_turn = !check_face(battle, unit);
  const size_t columns = ui::is_compact() && ui::row_width() < 8 * (kFingertip + 4) ? 4 : 8;
  Rect row;
  std::string command;
  for (size_t i = 0; i < kCompass.size(); ++i) {
    const auto direction = static_cast<Direction>(i);
    if (i % columns == 0) row = ui::row(ui::control_height(), 4);
    const Rect place = column(row, i % columns, columns, 4);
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

// One that is of no use just now is dimmed, but can be picked to see why.
bool draw_tile(const Offer& offer, const Rect& tile, bool chosen) {
  const ui::Card& card = offer.card;
  const ui::Press press = ui::list_row("order." + offer.id, tile, chosen, color::kRaised);
  ui::tooltip(card.title + ". " + card.detail);
  const Color ink = chosen ? color::kAccent : (card.enabled ? color::kText : color::kFaint);
  const bool narrow = tile.GetWidth() < 120;
  Rect rest = inset(tile, narrow ? 5 : kGap, 0);
  // The name matters more than the icon.
  if (!narrow || draw::text_width(card.title, font::kTiny) <= rest.GetWidth() - 24)
    draw::icon(card.icon, cut_left(rest, 20, narrow ? 4 : kGap).GetCenter(), 20, ink);
  if (!ui::is_compact() && !card.key.empty()) ui::key_cap(rest, card.key, chosen ? ink : color::kFaint);
  Font font = narrow ? font::kCaption : font::kStrong;
  if (draw::text_width(card.title, font) > rest.GetWidth()) font = font::kTiny;
  if (offer.mana > 0) {
    rest = with_height(rest, 32);
    draw::text(cut_bottom(rest, 14), tr("{0} mana", offer.mana),
               {.font = font::kTiny, .color = faded(color::kMana, card.enabled ? 1 : 0.5F)});
  }
  draw::text(rest, card.title, {.font = font, .color = ink});
  return press.clicked;
}

}  // namespace

void draw_order_cards(App& app, PlayTool& tool, UnitIndex unit) {
  const Battle& battle = app.battle();
  std::vector<Offer> offers = offers_of(battle, unit);
  for (Offer& offer : offers) offer.card.enabled = tool.orders(app).allows(battle, offer.mode);
  if (!battle.turn_based()) {
    Offer& march = offers.front();
    march.card.selected = tool.mode() == march.mode;
    if (ui::card("order." + march.id, march.card)) tool.choose(app, march.mode);
    return;
  }
  if (!ui::is_compact()) ui::caption(tr("This turn"), tr("one move, then one action"));
  const size_t columns = ui::is_compact() && offers.size() > 2 && offers.size() != 4 ? 3 : 2;
  Rect row;
  for (size_t i = 0; i < offers.size(); ++i) {
    if (i % columns == 0) row = ui::row(kFingertip, 4);
    if (draw_tile(offers[i], column(row, i % columns, columns, 4), tool.mode() == offers[i].mode))
      tool.choose(app, offers[i].mode);
  }
  if (const auto chosen = std::ranges::find(offers, tool.mode(), &Offer::mode); chosen != offers.end())
    ui::paragraph(chosen->card.detail, {.font = font::kSmall, .color = color::kMuted}, 4);
  if (!battle.squads()) return;
  if (const std::string command = draw_compass(battle, unit); !command.empty()) run(app, command);
}

void draw_abilities(const Battle& battle, UnitIndex unit) {
  std::vector<Offer> offers = offers_of(battle, unit);
  std::erase_if(offers, [](const Offer& offer) { return offer.mode.kind == Mode::Kind::kMarch; });
  if (offers.empty()) return;
  // What sets it apart comes before what every unit does.
  std::ranges::stable_partition(offers, [](const Offer& offer) { return offer.mode.kind == Mode::Kind::kAbility; });
  ui::divider();
  ui::caption(tr("Abilities"));
  for (const Offer& offer : offers) ui::fact(offer.card);
}

void handle_order_keys(App& app, PlayTool& tool) {
  if (ui::hotkey(ImGuiKey_N)) PlayTool::select_next(app);
  if ((std::exchange(app.hint_asked, false) || ui::hotkey(ImGuiKey_H)) && app.battle().turn_based()) tool.hint(app);
  tool.work_on_hint(app);
  if (ui::hotkey(ImGuiKey_D)) app.threats_shown = !app.threats_shown;
  if (ui::hotkey(ImGuiKey_E) && awaits_orders(app)) end_turn(app);
  const UnitIndex unit = app.selection.single();
  const bool any_key = !ImGui::GetIO().InputQueueCharacters.empty() || ui::hotkey(ImGuiKey_M) || ui::hotkey(ImGuiKey_A);
  if (!any_key || unit == kNobody || !app.battle().units[unit].alive()) return;
  for (const Offer& offer : offers_of(app.battle(), unit)) {
    const std::string_view key = offer.card.key;
    if (key.empty() || !(app.battle().turn_based() ? is_ready(app.battle(), unit) : !app.battle().over())) continue;
    const bool is_letter = key.front() >= 'A';
    if (is_letter ? ui::hotkey(ImGuiKey_A + (key.front() - 'A')) : ui::hotkey_character(key.front()))
      tool.choose(app, offer.mode);
  }
}

}  // namespace sandtable::web
