#include "shell/terminal/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "core/public/battle.hpp"
#include "core/public/session.hpp"
#include "core/public/text.hpp"
#include "core/public/words.hpp"
#include "shell/terminal/legend.hpp"

namespace sandtable::terminal {
namespace {

constexpr Screen kFileSized{.columns = 200, .rows = 100};
constexpr int kRulerWidth = 5;
constexpr int kRowsWorthScrolling = 32;
constexpr size_t kLinesInCell = 4;
constexpr TeamIndex kTeamsListed = 8;
constexpr std::array<std::string_view, 8> kArrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};

// A rectangle of cells, corners included.
struct View {
  Point first;
  Point last;

  [[nodiscard]] int width() const { return last.x - first.x + 1; }
  [[nodiscard]] int height() const { return last.y - first.y + 1; }
};

int digits(int number) { return static_cast<int>(std::to_string(number).size()); }
int length(std::string_view text) { return static_cast<int>(count_characters(text)); }

void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

// Only an alphabet's letter is sure to be one column wide.
std::string initial(std::string_view name) {
  std::string letter;
  const char32_t code = take_code_point(name);
  if (code >= '0' && code <= '9') return "o";  // a numbered team, of which a digit would tell nothing
  append_code_point(letter, code < 0x590 ? code : U'@');
  return letter;
}

class Drawing {
 public:
  Drawing(const Battle& battle, Screen screen, Overview& overview)
      : battle_(battle), screen_(screen), overview_(overview), legend_(battle) {}

  std::string whole() {
    heading();
    if (battle_.board.exists()) map();
    legend();
    goals();
    teams();
    units();
    return std::move(text_);
  }

 private:
  [[nodiscard]] std::string painted(std::string_view words, std::string_view code) const {
    return screen_.colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, words) : std::string(words);
  }
  [[nodiscard]] std::string faint(std::string_view words) const { return painted(words, "2"); }

  [[nodiscard]] std::string sign_of(TerrainIndex terrain) const {
    return painted(legend_[terrain].glyph, legend_[terrain].colour);
  }

  [[nodiscard]] std::string in_colour_of(TeamIndex team, std::string_view words) const {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kColours{{{"blue", "1;94"},
                                                                                     {"red", "1;91"},
                                                                                     {"green", "1;92"},
                                                                                     {"yellow", "1;93"},
                                                                                     {"purple", "1;95"},
                                                                                     {"cyan", "1;96"}}};
    if (!screen_.colour) return std::string(words);
    // A team that is named for a colour gets it, and the others share out what is left.
    std::vector<std::string_view> spare;
    for (const auto& [name, code] : kColours) {
      const TeamIndex namesake = battle_.teams.find(name);
      if (namesake == team) return painted(words, code);
      if (namesake == kNoTeam) spare.push_back(code);
    }
    return painted(words, spare.empty() ? "1" : spare[team % spare.size()]);
  }

  // "W3", or "C3→10" for a squad. Of two teams the second has small letters, which tells them apart without colour.
  [[nodiscard]] std::string token(UnitIndex index) const {
    const Unit& unit = battle_.units[index];
    const std::string letter = initial(battle_.catalog->types[unit.type].name);
    const std::string label =
        (battle_.teams.size() == 2 && unit.team == 1 ? letter : capitalised(letter)) + std::to_string(unit.id);
    return battle_.squads() ? fmt::format("{}{}{}", label, kArrows[std::to_underlying(unit.facing)], unit.hp()) : label;
  }

  void heading() {
    text_ += fmt::format("{}, tick {}", name_of(battle_.ruleset), battle_.tick);
    if (battle_.over()) {
      text_ += fmt::format(", {}", name_of(battle_.outcome));
    } else if (const TeamIndex team = active_team(battle_); team != kNoTeam) {
      text_ += fmt::format(", {} to play", in_colour_of(team, battle_.teams.name(team)));
    }
    text_ += battle_.board.exists() ? "\n" : ", no map yet\n";
  }

  // Where the units are, with a cell to spare.
  [[nodiscard]] View occupied(const View& all) const {
    if (battle_.living == 0) return all;
    const auto [first, last] = overview_.occupied();
    return {{std::max(first.x - 1, 0), std::max(first.y - 1, 0)},
            {std::min(last.x + 1, all.last.x), std::min(last.y + 1, all.last.y)}};
  }

  void map() {
    const View all{{0, 0}, {battle_.board.width() - 1, battle_.board.height() - 1}};
    int cell_width = std::max(digits(all.last.x), 2);
    if (battle_.living != 0) cell_width = std::max(cell_width, overview_.most_digits() + (battle_.squads() ? 2 : 1));
    const auto fits = [&](const View& view) {
      return kRulerWidth + view.width() * (cell_width + 1) <= screen_.columns &&
             view.height() <= std::max(screen_.rows, kRowsWorthScrolling);
    };
    const View view = fits(all) ? all : occupied(all);
    if (view.width() < all.width() || view.height() < all.height()) {
      text_ += faint(fmt::format("({}, {}) to ({}, {}) of a {}×{} map", view.first.x, view.first.y, view.last.x,
                                 view.last.y, all.width(), all.height()));
      end_line(text_);
    }
    if (fits(view)) {
      close_up(view, cell_width);
    } else {
      from_afar(view);
    }
  }

  // The first few of those in a cell, and how many they all are.
  struct Stack {
    std::array<UnitIndex, kLinesInCell> first{};
    size_t size = 0;
  };

  [[nodiscard]] Stack living_in(Cell cell) const {
    if (!battle_.board.taken(cell)) return {};
    const UnitIndex top = battle_.board.occupant(cell);
    if (!battle_.shares_cells()) return {{top}, battle_.units[top].alive() ? 1U : 0U};
    const std::set<UnitIndex>& squads = overview_.squads_in(cell);
    Stack stack{.size = squads.size()};
    std::copy_n(squads.begin(), std::min(stack.size, kLinesInCell), stack.first.begin());
    return stack;
  }

  // Squads that share a cell stand one under another.
  [[nodiscard]] std::string cell_line(Cell cell, const Stack& stack, size_t line, int width) const {
    const auto padding = [&](std::string_view words) { return std::string(std::max(width - length(words), 0), ' '); };
    if (line >= stack.size) return padding("·") + (line == 0 ? sign_of(battle_.ground.at(cell)) : " ");
    if (line + 1 == kLinesInCell && stack.size > kLinesInCell) {
      return fmt::format("{:>{}}", fmt::format("+{}", stack.size - line), width);
    }
    const std::string label = token(stack.first[line]);
    return padding(label) + in_colour_of(battle_.units[stack.first[line]].team, label);
  }

  void close_up(const View& view, int cell_width) {
    const int ruler_width = digits(view.last.y);
    std::string ruler(ruler_width, ' ');
    for (int x = view.first.x; x <= view.last.x; ++x) ruler += fmt::format(" {:{}}", x, cell_width);
    text_ += faint(ruler) + '\n';
    for (int y = view.first.y; y <= view.last.y; ++y) {
      std::vector<Stack> row;
      size_t tallest = 1;
      for (int x = view.first.x; x <= view.last.x; ++x) {
        tallest = std::max(tallest, row.emplace_back(living_in(cell_at(x, y))).size);
      }
      for (size_t line = 0; line < std::min(tallest, kLinesInCell); ++line) {
        text_ += faint(fmt::format("{:>{}}", line == 0 ? std::to_string(y) : "", ruler_width));
        for (int x = view.first.x; const auto& stack : row)
          text_ += ' ' + cell_line(cell_at(x++, y), stack, line, cell_width);
        end_line(text_);
      }
    }
  }

  // A mark for each square block of cells: its team's initial, "*" for several teams, or else its ground.
  void from_afar(const View& view) {
    const auto parts = [](int whole, int part) { return (whole + part - 1) / part; };
    const int scale = std::max(parts(view.width(), std::max((screen_.columns - kRulerWidth) / 2, 1)),
                               parts(view.height(), screen_.rows));
    const Overview::Frame frame{{as_cell(view.first), as_cell(view.last)}, scale};
    overview_.look_through(battle_, frame);
    text_ += faint(fmt::format("a mark is {0}×{0} cells: a team's initial, or * for several teams", scale)) + '\n';
    for (int row = 0; row < frame.rows(); ++row) {
      text_ += faint(fmt::format("{:{}}", view.first.y + row * scale, digits(view.last.y)));
      for (int column = 0; column < frame.columns(); ++column) {
        const TeamIndex team = overview_.team_in(column, row);
        text_ += ' ';
        text_ += team == kNoTeam                   ? sign_of(overview_.terrain_in(battle_, column, row))
                 : team == Overview::kSeveralTeams ? "*"
                                                   : in_colour_of(team, initial(battle_.teams.name(team)));
      }
      end_line(text_);
    }
  }

  void legend() {
    const Catalog& catalog = *battle_.catalog;
    int width = 0;
    for (const TerrainIndex terrain : legend_.painted())
      width = std::max(width, length(catalog.terrains[terrain].name));
    for (const TerrainIndex terrain : legend_.painted()) {
      text_ += fmt::format("{} {:{}}  {}\n", sign_of(terrain), catalog.terrains[terrain].name, width,
                           faint(describe(catalog, catalog.terrains[terrain]).english()));
    }
  }

  void goals() {
    for (uint32_t index = 0; const Goal& goal : goals_of(battle_)) {
      const TeamIndex team = battle_.teams.find(goal.team);
      text_ += fmt::format("{} wins if {}{}\n", team == kNoTeam ? goal.team : in_colour_of(team, goal.team),
                           goal_phrase(*battle_.catalog, goal).english(), battle_.muster.met == index++ ? ": met" : "");
    }
    if (const std::optional<uint32_t> left = battle_.over() ? std::nullopt : rounds_left(battle_))
      text_ += fmt::format("round {}; {} round{} left\n", battle_.round, *left, *left == 1 ? "" : "s");
  }

  [[nodiscard]] std::string footing(const Unit& unit) const {
    const TerrainIndex terrain = battle_.ground.at(unit.cell);
    const std::string place = terrain == kBare ? "" : battle_.catalog->terrains[terrain].name;
    if (unit.travel == Travel::kFly) return place.empty() ? ", flying" : ", flying over " + place;
    return place.empty() ? "" : (unit.travel == Travel::kSail ? ", sailing on " : ", on ") + place;
  }

  // A few units are listed one by one, and many are counted by team.
  [[nodiscard]] size_t units_listed() const { return static_cast<size_t>(std::max(screen_.rows / 3, 4)); }

  void teams() {
    if (battle_.living <= units_listed()) return;
    const TeamIndex standing = battle_.teams.standing();
    text_ += fmt::format("{} units in {} team{}", battle_.living, standing, standing == 1 ? "" : "s");
    for (TeamIndex team = 0; team < battle_.teams.size() && standing <= kTeamsListed; ++team) {
      if (battle_.teams.living(team) == 0) continue;
      text_ += fmt::format("; {} has {}", in_colour_of(team, battle_.teams.name(team)), battle_.teams.living(team));
    }
    end_line(text_);
  }

  [[nodiscard]] std::string condition(UnitIndex index) const {
    const Unit& unit = battle_.units[index];
    if (battle_.squads()) return fmt::format("count {}, facing {}", unit.hp(), name_of(unit.facing));
    std::string words = fmt::format("hp {}/{}", unit.hp(), stat_of(battle_, index, Stat::kMaxHp));
    if (const auto max_mana = stat_of(battle_, index, Stat::kMaxMana); max_mana != 0) {
      words += fmt::format(", mana {}/{}", unit.stats[Stat::kMana], max_mana);
    }
    battle_.states.for_each(index, [&](State state) { words += ", " + battle_.catalog->traits[state.trait].name; });
    return words;
  }

  void units() {
    std::vector<std::pair<UnitIndex, std::array<std::string, 4>>> rows;
    std::array<int, 4> widths{};
    const size_t listed = std::min<size_t>(units_listed(), battle_.living);
    for (UnitIndex index = overview_.first_unit(); rows.size() < listed; ++index) {
      const Unit& unit = battle_.units[index];
      if (!unit.alive()) continue;
      const auto& [_, cells] =
          rows.emplace_back(index, std::array{token(index), battle_.catalog->types[unit.type].name,
                                              "team " + battle_.teams.name(unit.team),
                                              fmt::format("at ({}, {})", unit.cell.x, unit.cell.y)});
      for (size_t i = 0; i < cells.size(); ++i) widths[i] = std::max(widths[i], length(cells[i]));
    }
    for (const auto& [index, cells] : rows) {
      text_ += in_colour_of(battle_.units[index].team, fmt::format("{:{}}", cells[0], widths[0]));
      for (size_t i = 1; i < cells.size(); ++i) text_ += fmt::format("  {:{}}", cells[i], widths[i]);
      text_ += "  " + condition(index) + footing(battle_.units[index]) + '\n';
    }
    if (rows.size() < battle_.living) text_ += faint(fmt::format("and {} more", battle_.living - rows.size())) + '\n';
  }

  const Battle& battle_;
  Screen screen_;
  Overview& overview_;
  Legend legend_;
  std::string text_;
};

}  // namespace

std::string draw_board(const Battle& battle, Screen screen) {
  Overview overview;
  overview.update_all(battle);
  return draw_board(battle, screen, overview);
}

std::string draw_board(const Battle& battle, Screen screen, Overview& overview) {
  return Drawing(battle, screen.columns == 0 ? kFileSized : screen, overview).whole();
}

}  // namespace sandtable::terminal
