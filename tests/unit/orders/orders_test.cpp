#include "core/orders/orders.hpp"

#include <fmt/format.h>

#include <map>
#include <ranges>
#include <set>

#include "core/orders/casualties.hpp"
#include "core/rules/targeting.hpp"
#include "core/script/apply.hpp"
#include "core/space/reach.hpp"
#include "tests/unit/random_battles.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::orders_tests {
namespace {

using Kind = Mode::Kind;

// Lines that are really played, by the battle's own dice.
class Deed final : public EventSink {
 public:
  Deed(const Script& script, Battle start, std::string_view lines) : battle(std::move(start)) {
    for (const auto line : std::views::split(lines, '\n')) {
      const auto parsed = parse_line(script, std::string_view(line.begin(), line.end()), 1);
      REQUIRE_MESSAGE(parsed.has_value(), lines);
      accepted = accepted && !sandtable::apply(battle, parsed->statement->command, this);
    }
  }

  void on_event(const Battle& played, const Event& event) override { records.push_back(record_of(played, event)); }

  Battle battle;
  std::vector<Record> records;
  bool accepted = true;
};

using Counts = std::map<std::string, int>;

// Compares all that is shown of one unit's orders with what its commands do. It finds the legal ones by trying them.
class Audit {
 public:
  Audit(const Script& script, const Battle& battle, UnitIndex unit, Random& random, Counts& counts)
      : script_(script),
        battle_(battle),
        found_(once_turn_opens(battle).value_or(battle)),
        unit_(unit),
        id_(battle.units[unit].id),
        random_(random),
        counts_(counts) {}

  void run() {
    try_every_move();
    audit({Kind::kMarch});
    for (const Kind kind : {Kind::kAny, Kind::kMove, Kind::kAttack}) audit({kind});
    for (const AbilityIndex ability : battle_.catalog->types[found_.units[unit_].type].abilities) {
      if (!battle_.squads()) audit({Kind::kAbility, ability});
    }
    const Orders orders(battle_, unit_, {});
    if (const auto hint = random_.below(4) == 0 ? orders.hint(battle_) : std::nullopt) {
      ++counts_["hints"];
      ends_as_shown(orders, *hint);
    }
  }

 private:
  [[nodiscard]] std::vector<Cell> every_cell() const {
    return cells_in(battle_.board, Metric::kChebyshev, {}, {0, Orders::kHorizon});
  }

  static bool accepts(const Battle& battle, const Command& command) { return !check(battle, command); }

  [[nodiscard]] Command aimed(Mode mode, UnitIndex target) const {
    const UnitId id = battle_.units[target].id;
    if (mode.kind != Kind::kAbility) return command::Attack{.id = id_, .target = id};
    return command::Use{.id = id_, .ability = mode.ability, .target = id};
  }

  [[nodiscard]] Pointing pointing_at(Cell cell, UnitIndex unit) const {
    const auto lean = [&] { return (static_cast<float>(random_.below(11)) / 10) - 0.5F; };
    return {cell, unit, lean(), lean()};
  }

  // Whether it has died of the ground, perhaps short of where it was going.
  [[nodiscard]] bool burnt(const Deed& deed) const {
    return !deed.battle.units[unit_].alive() && deed.battle.ground.going(end_of(deed)).hurts;
  }

  void try_every_move() {
    for (const Cell goal : every_cell()) {
      const Command move = command::Move{id_, as_point(goal)};
      if (!accepts(battle_, move)) continue;
      const Deed deed(script_, found_, fmt::format("MOVE {} {} {}", id_, goal.x, goal.y));
      if (deed.battle.random.state() == found_.random.state()) sure_moves_.push_back(deed.battle);
      counts_["moves cut short"] += end_of(deed) != goal ? 1 : 0;
      ends_.insert(reading_order(burnt(deed) ? route_of(found_, unit_, goal).back() : end_of(deed)));
    }
  }

  void audit(Mode mode) {
    INFO("unit ", id_, ", mode ", static_cast<int>(mode.kind), ", ability ", mode.ability);
    const Orders orders(battle_, unit_, mode);
    if (mode.kind == Kind::kMarch) {
      const Cell goal = cell_at(static_cast<int>(random_.below(10)), static_cast<int>(random_.below(8)));
      if (!orders.allows(battle_, mode)) return;
      const auto order = orders.at(battle_, {goal});
      CHECK(Deed(script_, battle_, order->lines).accepted == !order->refusal);
      ++counts_["marches"];
      return;
    }
    if (!orders.allows(battle_, mode)) CHECK((orders.cells().empty() && orders.targets().empty()));
    if (mode.kind == Kind::kAbility && !battle_.catalog->abilities[mode.ability].aims_at_unit()) {
      audit_aimed_cells(orders, mode.ability);
      return;
    }
    if (mode.kind <= Kind::kMove) audit_gold_cells(orders, mode);
    if (mode.kind != Kind::kMove) audit_targets(orders, mode);
  }

  void audit_gold_cells(const Orders& orders, Mode mode) {
    for (const Cell cell : every_cell()) {
      INFO("cell ", cell.x, " ", cell.y);
      REQUIRE(orders.has_cell(cell) == ends_.contains(reading_order(cell)));
      const auto order = orders.at(battle_, pointing_at(cell, kNobody));
      REQUIRE((order && !order->refusal) == orders.has_cell(cell));
      if (!orders.has_cell(cell) || mode.kind != Kind::kMove) continue;
      CHECK(order->route.back() == cell);
      if (random_.below(4) == 0) ends_as_shown(orders, *order);
      ++counts_["gold cells"];
    }
  }

  void audit_targets(const Orders& orders, Mode mode) {
    battle_.for_each_living([&](UnitIndex target) {
      INFO("target ", battle_.units[target].id);
      const bool at_once = accepts(battle_, aimed(mode, target));
      const bool after_a_move =
          std::ranges::any_of(sure_moves_, [&](const Battle& battle) { return accepts(battle, aimed(mode, target)); });
      REQUIRE(orders.targets().contains(target) == (at_once || after_a_move));
      const auto order = orders.at(battle_, pointing_at(battle_.units[target].cell, target));
      if (!at_once && !after_a_move) {
        if (!order) return;
        CHECK(orders.foresee(script_, battle_, *order).refusal.has_value());
        CHECK((mode.kind != Kind::kAny || (order->screen && battle_.ground.going(*order->screen).hides)));
        return;
      }
      CHECK(!orders.targets().at(target).front().move == at_once);
      REQUIRE(order.has_value());
      if (mode.kind != Kind::kAttack) ends_as_shown(orders, *order);
      ++counts_[at_once ? "targets" : "targets after a move"];
    });
  }

  void audit_aimed_cells(const Orders& orders, AbilityIndex ability) {
    const bool on_self = battle_.catalog->abilities[ability].aim == Aim::kSelf;
    for (const Cell cell : every_cell()) {
      INFO("cell ", cell.x, " ", cell.y);
      const bool own = cell == found_.units[unit_].cell;
      const command::Use use{
          .id = id_, .ability = ability, .cell = on_self ? std::nullopt : std::optional(as_point(cell))};
      REQUIRE(orders.has_cell(cell) == ((own || !on_self) && accepts(battle_, use)));
      if (!orders.has_cell(cell) || (!on_self && random_.below(8) != 0)) continue;
      ends_as_shown(orders, *orders.at(battle_, pointing_at(cell, own ? unit_ : kNobody)));
      ++counts_["aimed cells"];
    }
  }

  [[nodiscard]] Cell end_of(const Deed& deed) const {
    const auto latest_first = std::views::reverse(deed.records);
    const auto moved = std::ranges::find_if(latest_first, [&](const Record& record) {
      return record.event.kind == EventKind::kMoved && record.event.actor == unit_ && record.event.target == kNobody;
    });
    return moved == latest_first.end() ? found_.units[unit_].cell : as_cell(moved->event.to);
  }

  void check_route(const std::vector<Cell>& route) const {
    CHECK(route.front() == found_.units[unit_].cell);
    CHECK(std::ssize(route) - 1 <= pace_of(found_, unit_));
    for (size_t i = 1; i < route.size(); ++i) {
      CHECK(gait_of(found_).steps(route[i] - route[i - 1]) == 1);
      const Unit& mover = found_.units[unit_];
      const bool last = i + 1 == route.size();
      const bool open = battle_.squads() ? last || blockers_in(found_, route[i], mover) == 0
                                         : !found_.board.taken(route[i]) || (!last && mover.travel == Travel::kFly);
      CHECK(found_.ground.bears(route[i], mover.travel));
      CHECK(open);
    }
  }

  void check_area(const Order& order, const Deed& deed) const {
    for (const Record& record : deed.records) {
      const Event& event = record.event;
      const bool own_effect =
          event.kind == EventKind::kDamaged && event.actor == unit_ && event.origin != Origin::kTrigger;
      if (!own_effect || event.target == unit_ || event.target == order.target) continue;
      CHECK((record.target.cell == order.aim || std::ranges::count(order.area, record.target.cell) == 1));
      ++counts_["hits in an area"];
    }
  }

  void check_card(const Preview& card, const Deed& deed) const {
    for (UnitIndex unit = 0; unit < found_.units.size(); ++unit) {
      const auto fate = std::ranges::find(card.fates, unit, &Preview::Fate::unit);
      const uint32_t hp = deed.battle.units[unit].hp();
      INFO("the fate of ", found_.units[unit].id, ", who is left with ", hp);
      if (card.exhaustive) CHECK((fate == card.fates.end() ? hp == found_.units[unit].hp() : fate->after.holds(hp)));
    }
    const std::vector<Casualty> lines = list_casualties(card.fates, found_.units[unit_].team, random_.below(8));
    size_t listed = 0;
    for (const Casualty& line : lines) listed += line.count;
    CHECK(listed == card.fates.size());
    CHECK(std::ranges::is_partitioned(lines, &Casualty::own));
  }

  void ends_as_shown(const Orders& orders, const Order& order) const {
    INFO(order.lines);
    REQUIRE(Deed(script_, battle_, order.lines).accepted);
    const Deed deed(script_, found_, order.lines);
    const Preview card = orders.foresee(script_, battle_, order);
    REQUIRE(!card.refusal);
    if (burnt(deed) && !order.route.empty()) {
      CHECK(std::ranges::count(order.route, end_of(deed)) == 1);
    } else {
      CHECK(end_of(deed) == (order.route.empty() ? found_.units[unit_].cell : order.route.back()));
    }
    if (!order.route.empty()) check_route(order.route);
    check_area(order, deed);
    check_card(card, deed);
  }

  const Script& script_;
  const Battle& battle_;
  Battle found_;
  UnitIndex unit_;
  UnitId id_;
  Random& random_;
  Counts& counts_;
  std::set<int> ends_;
  std::vector<Battle> sure_moves_;  // after those that roll no dice
};

// What may be aimed at depends on where these stand, on what they rolled, or on what they did last.
constexpr std::string_view kAwkward = R"(
DEFINE ability shove range=2 cooldown=1: push target 2, damage target by d4
DEFINE ability lob attack=shot min_range=2 range=4 engaged=off: damage others within 1 by 12
DEFINE ability poke attack=melee strikes=2 chance=60: damage target by 7
DEFINE ability stomp target=self: damage enemies within 2 by 5, push enemies within 1 1
DEFINE ability mend target=ally range=2 min_range=1: heal allies within 1 by 6
DEFINE unit bully speed=4 can=shove,stomp,poke
DEFINE unit mortar can=lob,poke,mend: range +2 if any allies within 1
DEFINE unit snare speed=0 can=none: on enemy within 1, give target stunned with chance 50%
DEFINE unit gust speed=0 can=none: on enemy within 1, push target 1
)";

TEST_CASE("orders: all that is offered is accepted and ends as it was shown, and nothing legal is missing") {
  Counts counts;
  const auto audit_some_turns = [&](const Script& script, Playback& playback, uint64_t seed) {
    Battle& battle = playback.battle();
    Random random(seed);
    for (int tick = 0; tick < 4 && !battle.over(); ++tick) {
      INFO("after ", tick, " ticks");
      std::vector<UnitIndex> units;
      battle.for_each_living([&](UnitIndex unit) {
        if (!check_ready(battle, unit) || random.below(8) == 0) units.push_back(unit);
      });
      if (!units.empty()) Audit(script, battle, units[random.below(units.size())], random, counts).run();
      REQUIRE(!sandtable::apply(battle, command::Wait{1}));
    }
  };
  engine_tests::for_random_battles(30, audit_some_turns, kAwkward);
  for (const char* what : {"marches", "gold cells", "moves cut short", "targets", "targets after a move", "aimed cells",
                           "hits in an area", "hints"}) {
    CHECK_MESSAGE(counts[what] >= 10, std::string(what));
  }
}

struct Scene {
  explicit Scene(const std::string& text) : script(parse(text)), battle(engine_tests::passes(text).battle) {}

  Script script;
  Battle battle;
};

TEST_CASE("orders: the first turn's offers allow for what its upkeep will roll") {
  std::set<bool> seen;
  for (int seed = 0; seed < 12; ++seed) {
    const Scene scene(fmt::format(R"(RULESET army
SEED {}
DEFINE status rooted: cannot move
DEFINE unit clumsy from soldier: on turn, give self rooted with chance 50%
CREATE_MAP 6 6
SPAWN clumsy 1 0 0 team=a
SPAWN soldier 2 5 5 team=b)",
                                  seed));
    const bool offered = Orders(scene.battle, 0, {}).has_cell(cell_at(1, 0));
    CHECK(offered == Deed(scene.script, scene.battle, "MOVE 1 1 0").accepted);
    seen.insert(offered);
  }
  CHECK(seen.size() == 2);
}

TEST_CASE("orders: no blow is promised after a move that may be the unit's last") {
  const auto marks_target = [](const std::string& chance) {
    const Scene scene(R"(RULESET army
DEFINE unit trap speed=0 can=none: on enemy within 1, kill target with chance )" +
                      chance + R"(%
CREATE_MAP 6 1
SPAWN soldier 1 0 0 team=a speed=3
SPAWN trap 2 3 0 team=b)");
    return Orders(scene.battle, 0, {}).targets().contains(1);
  };
  CHECK(marks_target("0"));
  CHECK(!marks_target("30"));
}

}  // namespace
}  // namespace sandtable::orders_tests
