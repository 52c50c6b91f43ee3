#include "core/games/countryside.hpp"

#include <algorithm>
#include <array>

#include "core/space/patches.hpp"

namespace sandtable {
namespace {

// The share of the map that each terrain covers, as a percentage.
struct Country {
  uint8_t water = 0;
  uint8_t shallows = 0;
  uint8_t swamp = 0;
  uint8_t mountain = 0;
  uint8_t hill = 0;
  uint8_t forest = 0;
  bool river = false;
};

constexpr std::array<Country, 6> kCountries{{
    {.hill = 8, .forest = 18, .river = true},
    {.mountain = 7, .hill = 7, .forest = 12, .river = true},
    {.water = 13, .shallows = 5, .hill = 6, .forest = 15},
    {.mountain = 13, .hill = 12, .forest = 12},
    {.water = 7, .shallows = 3, .swamp = 11, .forest = 13},
    {.water = 4, .mountain = 3, .hill = 5, .forest = 28},
}};

class Countryside {
 public:
  Countryside(Point size, Random& random)
      : whole_{{}, cell_at(size.x - 1, size.y - 1)},
        centre_(cell_at(size.x / 2, size.y / 2)),
        letters_(whole_.area(), '.'),
        random_(random) {}

  std::string rows() {
    const Country& country = kCountries.at(random_.below(kCountries.size()));
    if (country.river) lay_river();
    // Terrains that are scattered from one seed lie in rings round the first.
    const uint64_t lowland = random_.next();
    scatter('w', country.water, lowland);
    scatter('o', country.shallows, lowland);
    scatter('s', country.swamp, lowland);
    const uint64_t highland = random_.next();
    scatter('m', country.mountain, highland);
    scatter('h', country.hill, highland);
    scatter('f', country.forest, random_.next());
    lay_road();

    std::string lines;
    for (int y = 0; y <= whole_.last.y; ++y) {
      const std::string row = letters_.substr(whole_.place_of(cell_at(0, y)), static_cast<size_t>(whole_.last.x) + 1);
      lines += "ROW " + std::to_string(y) + ' ' + row + '\n';
    }
    return lines;
  }

 private:
  [[nodiscard]] char at(Cell cell) const { return letters_[whole_.place_of(cell)]; }
  [[nodiscard]] bool is_wet(Cell cell) const { return at(cell) == 'w' || at(cell) == 'o' || at(cell) == 'b'; }

  void put(Cell cell, char letter) {
    letters_[whole_.place_of(cell)] = letter;
    letters_[whole_.place_of(whole_.last - cell)] = letter;
  }

  int swerve() { return static_cast<int>(random_.below(3)) - 1; }

  void scatter(char letter, uint32_t percent, uint64_t seed) {
    const bool suits_a_camp = letter == 'f' || letter == 'h';
    const auto may_cover = [&](Cell cell) { return at(cell) == '.' && (suits_a_camp || cell.x >= kCampDepth); };
    const Patches patches{whole_, percent, letter == 'f' ? 3 : 4, true, seed};
    patches.scatter(may_cover, [&](Cell cell) { put(cell, letter); });
  }

  // From the centre to the northern edge, with a ford on the way.
  void lay_river() {
    const int ford = static_cast<int>(random_.below(static_cast<uint32_t>(centre_.y) - 2));
    put(centre_, 'w');
    for (int x = centre_.x, y = centre_.y - 1; y >= 0; --y) {
      const int next = std::clamp(x + swerve(), kCampDepth + 2, whole_.last.x - kCampDepth - 2);
      for (const int wet : {x, next}) put(cell_at(wet, y), y == ford ? 'o' : 'w');
      x = next;
    }
  }

  // From the centre to the western edge. It bends only on dry land, and not twice running.
  void lay_road() {
    const auto pave = [&](Cell cell) { put(cell, is_wet(cell) ? 'b' : 'r'); };
    bool bent = true;
    for (Cell cell = centre_; cell.x >= 0; --cell.x) {
      pave(cell);
      const Cell aside = cell_at(cell.x, std::clamp(cell.y + swerve(), 2, whole_.last.y - 2));
      bent = !bent && cell.x > 0 && aside != cell && !is_wet(cell) && !is_wet(aside);
      if (!bent) continue;
      pave(aside);
      cell = aside;
    }
  }

  Region whole_;
  Cell centre_;
  std::string letters_;
  Random& random_;
};

}  // namespace

std::string countryside(Point size, Random& random) { return Countryside(size, random).rows(); }

}  // namespace sandtable
