#include "core/odds/key.hpp"

#include <algorithm>

#include "core/catalog/catalog.hpp"

// Each struct is taken apart by a structured binding, so a new field stops the build here until it has its place.
namespace sandtable::odds {
namespace {

class KeyWriter {
 public:
  KeyWriter(Key& key, const Battle& battle, Detail detail) : key_(key), battle_(battle), detail_(detail) {}

  void write() {
    // `catalog`, `format` and `ruleset` never change. `living`, `highest_id`, `ids`, `stacks`, the enemy index and who
    // is where on the board follow from the units.
    const auto& [catalog, format, ruleset, rules, random, tick, round, turn, outcome, winner, activity, influence,
                 timed, units, arms, present, rosters, corpses, cold, living, first_summoned, highest_id, ids, teams,
                 states, watchers, minions, board, ground, muster, stacks, lull, atlas, enemy_index_cache,
                 bearings_taken, listings] = battle_;
    add(bits(timed, bearings_taken, tick > 1), outcome, winner, first_summoned, board.width(), board.height());
    if (catalog->uses(Feature::kRounds) || std::ranges::any_of(catalog->goals, &Goal::timed)) add(round);
    if (influence.rough) add(ground.fingerprint());
    // Its counts follow from the units.
    if (!catalog->goals.empty()) add(muster.goals, muster.met.value_or(kNobody));
    for (size_t rule = 0; rule < kRules.size(); ++rule) add(rules[static_cast<Rule>(rule)]);
    write(turn);
    write(activity);
    write(influence);
    write(lull);
    write(atlas);
    teams.for_each_number([&](auto number) { add(number); });
    add_list(present);
    add_list(corpses);
    add_size(rosters);
    for (const std::vector<UnitIndex>& roster : rosters) add_list(roster);
    add_size(units);
    for (UnitIndex unit = 0; unit < units.size(); ++unit) write_unit(unit);
  }

 private:
  template <typename... Numbers>
  void add(Numbers... numbers) {
    (add_one(numbers), ...);
  }

  template <typename Number>
  void add_one(Number number) {
    key_.push_back(static_cast<char32_t>(number));
    if constexpr (sizeof(Number) > sizeof(char32_t)) key_.push_back(static_cast<char32_t>(number >> 32));
  }

  void add_one(Cell cell) { add_one(reading_order(cell)); }
  void add_one(Hooks hooks) { add_one(std::bit_cast<uint16_t>(hooks)); }

  void add_size(const auto& list) { add(static_cast<uint32_t>(list.size())); }

  void add_list(const auto& list) {
    add_size(list);
    for (const auto number : list) add(number);
  }

  template <typename... Flags>
  static uint32_t bits(Flags... flags) {
    uint32_t all = 0;
    ((all = all << 1 | (flags ? 1U : 0U)), ...);
    return all;
  }

  // The rules only ever ask whether it was within the last round.
  [[nodiscard]] uint32_t age(Tick then) const {
    return std::min(battle_.now() - then, 1 + (battle_.turn_based() ? battle_.teams.size() : 1));
  }

  void write(const Turn& turn) {
    const auto& [team, open, begun, cursor, length, agenda] = turn;
    const auto& [schemes, served, thoughts, thoughts_left] = agenda;
    const bool planned = agenda.under_way() || !served.empty();
    add(team, bits(open, begun, planned), cursor, length);
    if (!planned) return;
    add(thoughts, thoughts_left);
    add_list(served);
    add_size(schemes);
    for (const auto& [tasks, score] : schemes) {
      add(score);
      add_size(tasks);
      for (const Task& task : tasks) write(task);
    }
  }

  void write(const Task& task) {
    const auto& [move, face, action, steps_left] = task.plan;
    const auto [ability, target, cell] = action.value_or(Action{});
    add(task.unit, bits(move, face, action, steps_left), move.value_or(Cell{}), face.value_or(Direction::kN), ability,
        target, cell, steps_left.value_or(0));
  }

  void write(const Activity& activity) {
    const auto& [change, progress, attack, upheaval] = activity;  // `progress` is one of the clocks
    add(age(change), age(attack), age(upheaval));
  }

  void write(const Influence& influence) {
    const auto& [of_auras, aura_radius, sense_radius, flyers, rough] = influence;
    add(of_auras, aura_radius, sense_radius << 2 | bits(flyers, rough));
  }

  void write(const Lull& lull) {
    const auto& [jam, ways_since, ways, peaks] = lull;
    const bool ways_count = !ways.empty() && ways_since == std::max(jam, battle_.activity.upheaval);
    const bool peaks_count = detail_.peaks && battle_.activity.progress < battle_.tick;
    add(bits(jam > battle_.activity.upheaval, ways_count, ways_count && ways_since == battle_.tick, peaks_count));
    if (ways_count) add_list(ways);
    if (peaks_count) add_list(peaks);
  }

  // Units follow a chart that was drawn before the last moves, so a kept one has a say.
  void write(const Atlas& atlas) {
    const auto& [pages, leg, walls_counted, has_walls, keeping] = atlas;
    add(bits(walls_counted == battle_.now(), walls_counted == battle_.now() && has_walls, keeping));
    add_size(pages);
    for (const auto& [key, drawn, kept_until, chart] : pages) {
      add_list(key);
      add(drawn == battle_.now(), kept_until - battle_.now(), uint64_t{std::bit_cast<uintptr_t>(chart.get())});
    }
  }

  void write_unit(UnitIndex index) {
    const Unit& unit = battle_.units[index];
    [[maybe_unused]] const auto& [id, team, cell, goal, last_target, stats, type, hooks, closest, facing, own_travel,
                                  travel, on_terrain, marching, advancing, moved, acted, charging, on_board, watched] =
        unit;
    // A status can act for its giver long after that has gone.
    const bool matters = on_board || detail_.mid_action || battle_.catalog->uses(Feature::kCredit);
    add(id, team, type);
    if (!matters) {
      add(kNobody);
      return;
    }
    const bool locked = last_target != kNobody && battle_.units[last_target].alive();
    add(bits(marching, advancing, moved, acted, charging, on_board, watched), cell, marching ? goal : cell,
        locked ? last_target : kNobody, hooks, closest,
        std::to_underlying(facing) << 4 | std::to_underlying(own_travel) << 2 | std::to_underlying(travel));
    UnitStats::for_each_stat([&](Stat stat) { add(unit.stats[stat]); });
    if (battle_.fields_designs()) SquadArms::for_each_stat([&](Stat stat) { add(battle_.arms[index][stat]); });
    write_columns(index);
    write_lists(index);
  }

  void write_columns(UnitIndex unit) {
    std::span<const uint32_t> row = battle_.cold.row(unit);
    while (!row.empty() && row.back() == 0) row = row.first(row.size() - 1);
    add_list(row);
  }

  void write_lists(UnitIndex unit) {
    enum class Mark : uint8_t { kEnd, kState, kWatcher, kMinion };
    battle_.states.for_each(unit, [&](const State& state) {
      const auto& [trait, turns_left, giver] = state;
      add(Mark::kState, trait, turns_left, giver);
    });
    for (const UnitIndex watcher : battle_.watchers.of(unit)) add(Mark::kWatcher, watcher);
    battle_.minions.for_each(unit, [&](const Minion& minion) {
      const auto& [summoned, summoned_as] = minion;
      add(Mark::kMinion, summoned, summoned_as);
    });
    add(Mark::kEnd);
  }

  Key& key_;
  const Battle& battle_;
  Detail detail_;
};

}  // namespace

void write_key(Key& key, const Battle& battle, Detail detail) { KeyWriter(key, battle, detail).write(); }

}  // namespace sandtable::odds
