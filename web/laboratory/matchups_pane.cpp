#include <algorithm>

#include "core/public/battle.hpp"
#include "core/public/words.hpp"
#include "web/board/looks.hpp"
#include "web/laboratory/panes.hpp"
#include "web/play/unit_sheet.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr std::array<Side, 3> kSides{Side::kFront, Side::kFlank, Side::kRear};
constexpr float kWideCell = 76;

struct Contender {
  Contender(const AllStats& stats, uint32_t members, Travel way) : count(members), travel(way) {
    SquadArms::for_each_stat([&](Stat stat) { arms[stat] = stats[stat]; });
  }

  SquadArms arms;
  uint32_t count;
  Travel travel;
};

// Its melee, and the better of its weapons from afar.
std::vector<Strike> strikes_of(const Rules& rules, const Contender& striker, const Contender& victim, Side side) {
  std::vector<Strike> strikes;
  for (const Weapon weapon : {Weapon::kMelee, Weapon::kShoot, Weapon::kThrow}) {
    const bool overhead = weapon == Weapon::kMelee && victim.travel == Travel::kFly && striker.travel != Travel::kFly;
    if (reach_of(striker.arms, weapon) < 0 || overhead) continue;
    const Strike strike =
        strike_between(rules, {striker.arms, striker.count}, weapon, {victim.arms, victim.count}, side);
    if (strikes.empty() || strikes.back().weapon == Weapon::kMelee) {
      strikes.push_back(strike);
    } else if (strike.killed > strikes.back().killed || (strike.pierces && !strikes.back().pierces)) {
      strikes.back() = strike;
    }
  }
  return strikes;
}

// The name, then three sides for each direction of attack.
struct Columns {
  explicit Columns(Rect row) {
    const bool narrow = row.GetWidth() < 520;
    name = cut_left(row, row.GetWidth() * (narrow ? 0.27F : 0.22F));
    dealt = column(row, 0, 2, narrow ? 6 : 16);
    taken = column(row, 1, 2, narrow ? 6 : 16);
  }

  static Rect cell(const Rect& group, Side side) { return column(group, std::to_underlying(side), kSides.size(), 2); }

  Rect name;
  Rect dealt;
  Rect taken;
};

// The larger the share of the `victims` that dies, the stronger the tint.
void draw_cell(const Rect& cell, std::span<const Strike> strikes, uint32_t victims, Color tint, bool picked) {
  float heat = 0;
  for (const Strike& strike : strikes) {
    if (strike.pierces) heat = std::max(heat, 0.04F + (0.16F * share_of(strike.killed, victims)));
  }
  draw::box(cell, faded(tint, heat), picked ? faded(color::kAccent, 0.7F) : color::kNone, 4);
  if (strikes.empty()) draw::icon("ban", cell.GetCenter(), 12, color::kFaint);
  Rect rest = with_height(cell, cell.GetWidth() < kWideCell ? 16.0F * static_cast<float>(strikes.size()) : 16);
  for (size_t i = 0; i < strikes.size(); ++i) {
    const Strike& strike = strikes[i];
    const Rect slot = cell.GetWidth() < kWideCell ? cut_top(rest, 16) : column(inset(rest, 4, 0), i, strikes.size(), 0);
    const Color ink = strike.pierces ? tint : color::kFaint;
    const std::string figure = strike.pierces ? abbreviated(strike.killed) : "–";
    Rect pair = around(slot.GetCenter(), std::min(slot.GetWidth(), 16 + draw::text_width(figure, font::kStrong)), 16);
    draw::icon(weapon_icon(strike.weapon), cut_left(pair, 12, 3).GetCenter(), 12, faded(ink, 0.8F));
    draw::text(pair, figure, {.font = font::kStrong, .color = ink});
  }
}

class Matchups {
 public:
  Matchups(const Rules& rules, Bench& bench)
      : rules_(rules),
        bench_(bench),
        own_(bench.prototype().assembly->stats, bench.count, bench.prototype().assembly->travel) {}

  void draw() {
    draw_heading();
    const std::vector<const UnitType*> designs = designs_in(bench_.catalog());
    const bool stacked = Columns::cell(Columns(ui::remaining()).dealt, Side::kFront).GetWidth() < kWideCell;
    const UnitType& picked = bench_.opponent();
    ui::rows(designs.size(), stacked ? 44 : ui::touchable(32),
             [&](size_t i, Rect row) { draw_row(*designs[i], row, designs[i] == &picked); });
  }

  // The picked cells, with their numbers.
  [[nodiscard]] std::vector<std::vector<Phrase>> workings() const {
    const Contender other(bench_.opponent().stats, bench_.opponent().stats[Stat::kCount], bench_.opponent().travel);
    std::vector<std::vector<Phrase>> lines;
    const auto add = [&](const Contender& striker, const Contender& victim, const Text& name, Color tint) {
      const std::vector<Strike> strikes = strikes_of(rules_, striker, victim, bench_.side);
      if (strikes.empty()) {
        lines.push_back({{translated(name) + ": ", font::kSmall, tint},
                         {tr("no weapon of its own reaches the other."), font::kSmall, color::kMuted}});
      }
      for (const Strike& strike : strikes) {
        lines.push_back(
            {{translated(name) + " · " + translated(display_name(strike.weapon)) + ": ", font::kSmall, tint},
             {translated(explain(strike)), font::kSmall, color::kMuted}});
      }
    };
    add(own_, other, display_name(bench_.prototype().name), color::kHealth);
    add(other, own_, display_name(bench_.opponent()), color::kDanger);
    return lines;
  }

 private:
  void draw_heading() const {
    const Columns groups(ui::row(20, 0));
    draw::text(groups.dealt, tr("It kills"), {.font = font::kStrong, .color = color::kHealth, .align = Align::kCentre});
    draw::text(groups.taken, tr("It loses"), {.font = font::kStrong, .color = color::kDanger, .align = Align::kCentre});
    const Columns sides(ui::row(20, 2));
    for (const Side side : kSides) {
      const Ink ink{
          .font = font::kTiny, .color = side == bench_.side ? color::kText : color::kMuted, .align = Align::kCentre};
      for (const Rect& group : {sides.dealt, sides.taken})
        draw::text(Columns::cell(group, side), translated(display_name(side)), ink);
    }
  }

  // A pointer picks the side that it is on, and the keyboard the next one.
  void pick(const UnitType& design, const Columns& columns, bool by_keyboard) {
    if (by_keyboard && &design == &bench_.opponent())
      bench_.side = kSides.at((std::to_underlying(bench_.side) + 1) % kSides.size());
    for (const Side side : kSides) {
      const auto holds = [&](const Rect& group) { return Columns::cell(group, side).Contains(ImGui::GetMousePos()); };
      if (!by_keyboard && (holds(columns.dealt) || holds(columns.taken))) bench_.side = side;
    }
    bench_.opponent_name = design.name;
  }

  void draw_row(const UnitType& design, const Rect& row, bool picked) {
    const std::string name = translated(display_name(design));
    const ui::Press press =
        ui::list_row("laboratory.opponent." + design.name, row, false, picked ? color::kRaised : color::kNone);
    ui::name_for_screen_readers(name);
    Columns columns(inset(row, 2));
    if (press) pick(design, columns, press.focused);
    const Color ink = picked ? color::kAccent : color::kText;
    Rect label = inset(columns.name, 4, 0);
    if (label.GetWidth() > 110)
      draw::icon(design.icon, cut_left(label, 20, kGap).GetCenter(), 20, picked ? ink : color::kMuted);
    const Font font = label.GetWidth() > 100 ? font::kBody : font::kSmall;
    draw::paragraph(with_height(label, draw::paragraph_height(label.GetWidth(), name, font)), name,
                    {.font = font, .color = ink});
    const Contender other(design.stats, design.stats[Stat::kCount], design.travel);
    for (const Side side : kSides) {
      const bool spelled_out = picked && side == bench_.side;
      draw_cell(Columns::cell(columns.dealt, side), strikes_of(rules_, own_, other, side), other.count, color::kHealth,
                spelled_out);
      draw_cell(Columns::cell(columns.taken, side), strikes_of(rules_, other, own_, side), own_.count, color::kDanger,
                spelled_out);
    }
  }

  const Rules& rules_;
  Bench& bench_;
  Contender own_;
};

}  // namespace

void draw_matchups_pane(const Rules& rules, Bench& bench, const Rect& area) {
  if (!bench.prototype().assembly) {
    const ui::Panel panel("laboratory.matchups", area);
    draw::paragraph(with_height(inset(area, 32, 0), 40),
                    tr("Once the parts make a design, this shows whom it can pierce, and who can pierce it."),
                    {.color = color::kFaint, .align = Align::kCentre});
    return;
  }
  Matchups table(rules, bench);
  const std::vector<std::vector<Phrase>> workings = table.workings();
  float height = 2 * kGap;
  for (const auto& line : workings) height += draw::paragraph_height(area.GetWidth() - (2 * kPadding), line) + 2;
  Rect rest = area;
  const Rect foot = cut_bottom(rest, std::min(std::max(height, 92.0F), area.GetHeight() * 0.4F), 1);
  {
    const ui::Panel panel("laboratory.matchups", rest, {.padding = {kPadding, 12}});
    ui::paragraph(tr("The dead in one strike by a full squad. A dash: the weapon cannot pierce."),
                  {.font = font::kSmall, .color = color::kMuted}, 4);
    table.draw();
  }
  const ui::Panel panel("laboratory.workings", foot, {.padding = {kPadding, kGap}});
  for (const auto& line : workings) ui::row(draw::paragraph(ui::remaining(), line), 2);
}

}  // namespace sandtable::web
