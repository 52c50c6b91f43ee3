#include "core/script/command_reader.hpp"

#include <algorithm>

#include "core/catalog/lookup.hpp"
#include "core/catalog/stat_keys.hpp"

namespace sandtable {
namespace {

UnitId read_id(Reader& reader, std::string_view what = "id") {
  return static_cast<UnitId>(reader.number(what, 0, limits::kUnitId));
}

// A cell off the map is for the rules to refuse, so any number will do here.
int32_t read_coordinate(Reader& reader, std::string_view what) {
  return static_cast<int32_t>(reader.number(what, -limits::kTypedNumber, limits::kTypedNumber));
}

Point read_point(Reader& reader) { return {read_coordinate(reader, "x"), read_coordinate(reader, "y")}; }

Point read_bounded_point(Reader& reader, std::string_view x, std::string_view y, int least) {
  return {static_cast<int32_t>(reader.number(x, least, limits::kMapSide)),
          static_cast<int32_t>(reader.number(y, least, limits::kMapSide))};
}

uint32_t read_stat_value(Reader& reader, Stat stat) {
  return static_cast<uint32_t>(reader.number(name_of(stat), least_value(stat), limits::kTypedNumber));
}

Direction read_direction(Reader& reader) {
  return reader.choice<Direction>([] { return say("direction"); }, kDirectionNames);
}

Boxed<std::string> read_team(Reader& reader) {
  return std::make_shared<const std::string>(reader.name([] { return say("team"); }));
}

command::ExpectOutcome read_outcome(Reader& reader) {
  command::ExpectOutcome expected;
  reader.require("=");
  expected.outcome = reader.choice<Outcome>([] { return say("outcome"); }, kOutcomeNames);
  if (reader.done()) return expected;
  reader.require("winner");
  reader.require("=");
  expected.winner = read_team(reader);
  return expected;
}

}  // namespace

Verb read_verb(Reader& reader) {
  const std::string_view word = reader.raw_word();
  const auto found =
      std::ranges::find_if(kVerbNames, [&](std::string_view name) { return same_ascii_word(word, name); });
  if (word.empty()) reader.fail(say("{0} is missing", say("command")));
  if (found == kVerbNames.end()) reader.fail_unknown(say("command"), kVerbNames);
  return static_cast<Verb>(found - kVerbNames.begin());
}

command::SetRule read_rule(Reader& reader) {
  std::array<std::string_view, kRules.size()> names;
  std::ranges::transform(kRules, names.begin(), &RuleInfo::name);
  const auto rule = reader.choice<Rule>([] { return say("rule"); }, names);
  const RuleInfo& info = info_of(rule);
  reader.accept("=");
  if (!info.numeric()) return {rule, static_cast<int32_t>(reader.choice([] { return say("value"); }, info.words))};
  const bool percent = rule == Rule::kCounterattack || rule == Rule::kDamageSpread;
  return {rule, static_cast<int32_t>(percent ? reader.percent(info.name, info.max)
                                             : reader.number(info.name, info.min, info.max))};
}

Statement CommandReader::statement(Reader& reader, Verb verb) const {
  const auto column = static_cast<uint16_t>(std::min<uint32_t>(reader.column(), 0xffff));
  const bool expect_refusal = verb == Verb::kExpect && reader.accept("refused");
  if (expect_refusal) {
    verb = read_verb(reader);
    if (verb == Verb::kExpect || is_declaration(verb)) reader.fail(say("the rules never refuse this command"));
  }
  Statement result{command(reader, verb), reader.line_number(), column, expect_refusal};
  reader.require_end();
  return result;
}

Command CommandReader::command(Reader& reader, Verb verb) const {
  switch (verb) {
    case Verb::kMarch:
      return command::March{read_id(reader), read_point(reader)};
    case Verb::kSpawn:
      return spawn(reader);
    case Verb::kScatter:
      return scatter(reader);
    case Verb::kSet: {
      const UnitId id = read_id(reader);
      return command::Set{settings(reader, Purpose::kSet), id};
    }
    case Verb::kRemove:
      return command::Remove{read_id(reader)};
    case Verb::kMove:
      return command::Move{read_id(reader), read_point(reader)};
    case Verb::kFace:
      return command::Face{read_id(reader), read_direction(reader)};
    case Verb::kAttack:
      return command::Attack{read_id(reader), read_id(reader, "target")};
    case Verb::kUse:
    case Verb::kCast:
      return use(reader);
    case Verb::kWait:
      return command::Wait{static_cast<uint32_t>(reader.number("ticks", 0, limits::kWait))};
    case Verb::kEndTurn:
      return command::Wait{1};
    case Verb::kFinish:
      return command::Finish{};
    case Verb::kExpect:
      return expectation(reader);
    case Verb::kCreateMap:
      return command::CreateMap{read_bounded_point(reader, "width", "height", 1)};
    case Verb::kControl:
      return command::Control{read_team(reader),
                              reader.choice<Controller>([] { return say("controller"); }, kControllerNames)};
    case Verb::kRule:
      return read_rule(reader);
    default:
      return classic_spawn(reader, verb);
  }
}

command::ClassicSpawn CommandReader::classic_spawn(Reader& reader, Verb verb) const {
  if (squads_) reader.fail(say("this command makes an individual; in squads use SPAWN with a design"));
  const auto kind = static_cast<size_t>(std::to_underlying(verb) - std::to_underlying(Verb::kSpawnWarrior));
  command::ClassicSpawn spawn{read_id(reader), read_point(reader), read_stat_value(reader, Stat::kHp)};
  spawn.type = classic_types_[kind];
  spawn.shoots = kClassicVerbs[kind].shoots;
  if (spawn.shoots) spawn.agility = read_stat_value(reader, Stat::kAgility);
  spawn.strength = read_stat_value(reader, Stat::kStrength);
  if (spawn.shoots) spawn.range = read_stat_value(reader, Stat::kRange);
  return spawn;
}

command::Spawn CommandReader::spawn(Reader& reader) const {
  command::Spawn result{.type = read_type(reader, catalog_, squads_)};
  result.id = read_id(reader);
  result.at = read_point(reader);
  result.settings = settings(reader, Purpose::kSpawn);
  return result;
}

command::Scatter CommandReader::scatter(Reader& reader) const {
  command::Scatter result{.type = read_type(reader, catalog_, squads_)};
  result.count = static_cast<uint32_t>(reader.number("n", 0, limits::kLivingUnits));
  const Point a = read_bounded_point(reader, "x0", "y0", 0);
  const Point b = read_bounded_point(reader, "x1", "y1", 0);
  result.first = cell_at(std::min(a.x, b.x), std::min(a.y, b.y));
  result.last = cell_at(std::max(a.x, b.x), std::max(a.y, b.y));
  result.settings = settings(reader, Purpose::kSpawn);
  return result;
}

command::Use CommandReader::use(Reader& reader) const {
  command::Use result{read_id(reader), read_ability(reader, catalog_)};
  const Aim aim = catalog_.abilities[result.ability].aim;
  Reader ahead = reader;
  const bool one_number = !ahead.raw_word().empty() && ahead.done();
  if (aim == Aim::kSelf && reader.done()) return result;
  if (aim == Aim::kEmpty || (aim == Aim::kCell && !one_number)) {
    result.cell = read_point(reader);
  } else {
    result.target = read_id(reader, "target");
  }
  return result;
}

Command CommandReader::expectation(Reader& reader) const {
  if (reader.accept("outcome")) return read_outcome(reader);
  const UnitId id = read_id(reader);
  return command::ExpectUnit{reader.accept("dead") ? nullptr : settings(reader, Purpose::kExpect), id};
}

Boxed<Settings> CommandReader::settings(Reader& reader, Purpose purpose) const {
  std::vector<std::string_view> keys{"team", "order"};
  if (squads_) keys.emplace_back("facing");
  if (!squads_) keys.insert(keys.end(), {"mount", "form"});
  if (purpose != Purpose::kSpawn) keys.insert(keys.end(), {"x", "y"});
  if (purpose == Purpose::kExpect) keys.emplace_back("type");
  Settings result;
  for (bool needed = purpose != Purpose::kSpawn; needed || !reader.done(); needed = false) {
    setting(reader, read_key(reader, keys, squads_), purpose, result);
  }
  return std::make_shared<const Settings>(std::move(result));
}

void CommandReader::setting(Reader& reader, std::string_view key, Purpose purpose, Settings& into) const {
  constexpr std::array<std::string_view, 2> kOrders{"none", "advance"};
  if (key == "team") {
    into.team = *read_team(reader);
  } else if (key == "order") {
    into.advance = reader.choice([] { return say("order"); }, kOrders) == 1;
  } else if (key == "facing") {
    into.facing = read_direction(reader);
  } else if (key == "mount") {
    into.mount = state(reader, DefinitionKind::kMount);
  } else if (key == "form") {
    into.form = state(reader, DefinitionKind::kForm);
  } else if (key == "x" || key == "y") {
    (key == "x" ? into.x : into.y) = read_coordinate(reader, key);
  } else if (key == "type") {
    into.type = read_type(reader, catalog_, squads_);
  } else if (purpose == Purpose::kExpect) {
    read_stat(reader, key, into.stats, 0, limits::kComputedStat);
  } else {
    read_stat(reader, key, into.stats);
    check_maximums(reader, into.stats);
  }
}

// "none", or the name that some type gives its natural form, means no state of that kind.
TraitIndex CommandReader::state(Reader& reader, DefinitionKind kind) const {
  const std::string name = reader.peek();
  const auto is_natural = [&](const UnitType& type) { return !name.empty() && type.natural_form == name; };
  if (name == "none" || (kind == DefinitionKind::kForm && std::ranges::any_of(catalog_.types.items, is_natural))) {
    reader.raw_word();
    return kNoTrait;
  }
  const Expected what = kind == DefinitionKind::kForm ? +[] { return say("form"); } : +[] { return say("mount"); };
  return read_reference(reader, catalog_.traits, what, [&](const Trait& trait) { return trait.kind == kind; });
}

}  // namespace sandtable
