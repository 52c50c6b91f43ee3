#include "core/script/painting.hpp"

#include "core/catalog/formula_reader.hpp"
#include "core/catalog/lookup.hpp"
#include "core/catalog/stat_keys.hpp"
#include "core/catalog/terrains.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/states.hpp"
#include "core/script/arguments.hpp"
#include "core/script/edits.hpp"
#include "core/space/patches.hpp"
#include "core/text/name.hpp"
#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

Region region_of(const command::Row& row) {
  return {cell_at(0, row.y), cell_at(static_cast<int>(row.cells->size()) - 1, row.y)};
}

Region region_of(const Battle& battle, const command::Patches& patches) {
  return patches.region ? *patches.region : Region::round(battle.board, {}, kEverywhere);
}

std::vector<UnitIndex> units_on(const Battle& battle, Region region) {
  std::vector<UnitIndex> units;
  battle.board.for_each_taken(region.first, region.last, [&](Cell cell) {
    battle.for_each_in(cell, [&](UnitIndex unit) {
      if (battle.units[unit].alive()) units.push_back(unit);
    });
  });
  std::ranges::sort(units);
  return units;
}

bool would_bear(const Battle& battle, TerrainIndex terrain, UnitIndex unit) {
  return battle.catalog->terrains[terrain].going.cost(battle.units[unit].travel) != 0;
}

Refusal check_painting(const Battle& battle, Region region, const std::function<TerrainIndex(Cell)>& terrain_for) {
  if (Refusal refusal = worded(battle, check_on_map(battle, as_point(region.last)))) return refusal;
  for (const UnitIndex index : units_on(battle, region)) {
    const Unit& unit = battle.units[index];
    if (would_bear(battle, terrain_for(unit.cell), index)) continue;
    return say("unit {0} stands at ({1}, {2}), and cannot enter {3}", unit.id, unit.cell.x, unit.cell.y,
               terrain_in_words(*battle.catalog, terrain_for(unit.cell)));
  }
  return std::nullopt;
}

// Whoever stands in the region takes on the clauses of the new ground.
void repaint(Play& play, Region region, const std::function<void(Ground::Brush&)>& paint) {
  Battle& battle = play.battle;
  std::vector<std::pair<UnitIndex, Standing>> before;
  for (const UnitIndex unit : units_on(battle, region)) before.emplace_back(unit, standing_of(battle, unit));
  {
    Ground::Brush brush(battle.ground, battle.board, goings_of(play.catalog));
    paint(brush);
  }
  battle.influence.rough |= battle.ground.painted();
  battle.atlas = {};
  Play unheard(battle);
  for (const auto& [unit, standing] : before) States(unheard, unit).take_new_ground(standing);
  reopen(battle);
}

}  // namespace

command::Paint read_paint(Reader& reader, const Scope& scope) {
  const TerrainIndex terrain = read_terrain(reader, scope.catalog);
  return {read_region(reader), terrain};
}

command::Row read_row(Reader& reader, const Scope& scope) {
  const auto y = static_cast<int16_t>(read_number(reader, "y", 0, limits::kMapSide));
  std::vector<TerrainIndex> cells;
  if (reader.done()) reader.fail(say("{0} is missing", say("a letter for each cell")));
  std::array<std::optional<TerrainIndex>, 256> known;
  while (!reader.done()) {
    const std::string_view letters = reader.raw_word();
    if (cells.size() + letters.size() > limits::kMapSide + 1)
      reader.fail(say("a row has at most {0} cells", limits::kMapSide));
    for (const char letter : letters) {
      std::optional<TerrainIndex>& terrain = known.at(static_cast<unsigned char>(letter));
      if (!terrain) terrain = terrain_of_letter(scope.catalog, letter);
      if (!terrain && (letter & 0x80) != 0)
        reader.fail(say("a row is written in Latin letters, and \".\" for bare ground"));
      if (!terrain) {
        reader.fail(say("no terrain has the letter {0}; \".\" is bare ground, and DEFINE terrain takes letter=",
                        quoted(std::string(1, letter))));
      }
      cells.push_back(*terrain);
    }
  }
  return {std::make_shared<const std::vector<TerrainIndex>>(std::move(cells)), y};
}

command::Patches read_patches(Reader& reader, const Scope& scope) {
  command::Patches patches{.terrain = read_terrain(reader, scope.catalog)};
  patches.percent = static_cast<uint8_t>(reader.next_starts_with('(') ? read_number(reader, "percent", 0, 100)
                                                                      : reader.percent("percent", 100));
  if (reader.peek().find_first_of("(-0123456789") == 0)
    patches.region = std::make_shared<const Region>(read_region(reader));
  while (!reader.done()) {
    constexpr std::array<std::string_view, 2> kKeys{"size", "mirror"};
    if (read_key(reader, scope.catalog, kKeys, std::nullopt) == "size") {
      patches.size = static_cast<int16_t>(read_number(reader, "size", 1, limits::kMapSide));
    } else {
      patches.mirrored = reader.on_or_off();
    }
  }
  return patches;
}

Refusal check(const Battle& battle, const command::Paint& paint) {
  return check_painting(battle, paint.region, [&](Cell /*any*/) { return paint.terrain; });
}

Refusal check(const Battle& battle, const command::Row& row) {
  return check_painting(battle, region_of(row), [&](Cell cell) { return (*row.cells)[static_cast<size_t>(cell.x)]; });
}

Refusal check(const Battle& battle, const command::Patches& patches) {
  return worded(battle, check_on_map(battle, as_point(region_of(battle, patches).last)));
}

void perform(Play& play, const command::Paint& paint) {
  repaint(play, paint.region,
          [&](Ground::Brush& brush) { paint.region.for_each([&](Cell cell) { brush.paint(cell, paint.terrain); }); });
}

void perform(Play& play, const command::Row& row) {
  repaint(play, region_of(row), [&](Ground::Brush& brush) {
    region_of(row).for_each([&](Cell cell) { brush.paint(cell, (*row.cells)[static_cast<size_t>(cell.x)]); });
  });
}

// They cover only bare ground, and spare the cell of a unit that could not enter them.
void perform(Play& play, const command::Patches& patches) {
  constexpr int kLeastSize = 5;
  constexpr int kPatchesAcross = 12;
  const Battle& battle = play.battle;
  const Region region = region_of(battle, patches);
  const int size =
      patches.size != 0 ? patches.size : std::max(kLeastSize, king_steps(region.last - region.first) / kPatchesAcross);
  const auto may_cover = [&](Cell cell) {
    bool borne = battle.ground.at(cell) == kBare;
    if (battle.board.taken(cell))
      battle.for_each_in(cell, [&](UnitIndex unit) { borne = borne && would_bear(battle, patches.terrain, unit); });
    return borne;
  };
  const Patches plan{region, patches.percent, size, patches.mirrored, play.dice.deal(limits::kTypedNumber)};
  repaint(play, region, [&](Ground::Brush& brush) {
    plan.scatter(may_cover, [&](Cell cell) { brush.paint(cell, patches.terrain); });
  });
}

}  // namespace sandtable
