#include "core/script/classic.hpp"

#include <algorithm>

#include "core/assets.hpp"
#include "core/catalog/lookup.hpp"
#include "core/catalog/stat_keys.hpp"
#include "core/script/arguments.hpp"
#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

constexpr std::array<std::string_view, 4> kClassicNames{"warrior", "archer", "swordsman", "hunter"};

uint32_t read_stat_value(Reader& reader, Stat stat) {
  return static_cast<uint32_t>(read_number(reader, name_of(stat), least_value(stat), limits::kTypedNumber));
}

command::ClassicSpawn read_common_numbers(Reader& reader, ClassicKind kind) {
  command::ClassicSpawn spawn{read_id(reader), read_point(reader), read_stat_value(reader, Stat::kHp)};
  spawn.shoots = kind == ClassicKind::kArcher || kind == ClassicKind::kHunter;
  if (spawn.shoots) spawn.agility = read_stat_value(reader, Stat::kAgility);
  spawn.strength = read_stat_value(reader, Stat::kStrength);
  if (spawn.shoots) spawn.range = read_stat_value(reader, Stat::kRange);
  return spawn;
}

command::Spawn with_chance(const command::ClassicSpawn& spawn, Reader& reader, const Catalog& catalog) {
  constexpr int64_t kAlways = 1000;
  Settings settings{.stats = {{Stat::kHp, spawn.hp}, {Stat::kStrength, spawn.strength}}};
  if (spawn.shoots)
    settings.stats.insert(settings.stats.end(), {{Stat::kAgility, spawn.agility}, {Stat::kRange, spawn.range}});
  fail_if_retired(reader, catalog, spawn.shoots ? "envenom" : "rend");
  Reader ahead = reader;
  read_number(ahead, "chance", 0, kAlways);
  for (const std::string_view key : {"chance", spawn.shoots ? "poison" : "rending"}) {
    read_stat(reader, catalog, key, false, StatUse::kGiven, settings.stats);
  }
  return {std::make_shared<const Settings>(std::move(settings)), spawn.id, spawn.at, spawn.type, true};
}

// The first line that shows each quirk, or 0.
class Evidence {
 public:
  explicit Evidence(const Script& script) : types_(classic_types(*script.catalog)) {
    for (const Statement& statement : script.statements) {
      line_ = statement.line;
      std::visit([&](const auto& command) { look(command); }, statement.command);
    }
  }

  uint32_t wait = 0;
  uint32_t archer = 0;
  uint32_t later_edition = 0;
  uint32_t chance_edition = 0;
  uint32_t on_edge = 0;
  uint32_t march_outside = 0;

 private:
  void mark(uint32_t& first, bool shown) const { first = first == 0 && shown ? line_ : first; }
  void look_at_cell(Point at) { mark(on_edge, size_ && (at.x == size_->x || at.y == size_->y)); }

  void look(const command::CreateMap& map) { size_ = size_.value_or(map.size); }
  void look(const command::Wait& /*wait*/) { mark(wait, true); }

  void look(const command::Spawn& spawn) {
    look_at_cell(spawn.at);
    mark(later_edition, spawn.classic);
    mark(chance_edition, spawn.classic);
  }

  void look(const command::ClassicSpawn& spawn) {
    look_at_cell(spawn.at);
    const auto kind = static_cast<ClassicKind>(std::ranges::find(types_, spawn.type) - types_.begin());
    mark(archer, kind == ClassicKind::kArcher);
    mark(later_edition, kind >= ClassicKind::kSwordsman);
  }

  void look(const command::March& march) {
    look_at_cell(march.to);
    mark(march_outside, size_ && (march.to.x < 0 || march.to.y < 0 || march.to.x > size_->x || march.to.y > size_->y));
  }

  void look(const auto& /*other*/) {}

  ClassicTypes types_;
  std::optional<Point> size_;
  uint32_t line_ = 0;
};

void warn(Script& script, uint32_t line, Text message) {
  script.diagnostics.push_back(
      {.severity = Diagnostic::Severity::kWarning, .line = line, .message = std::move(message)});
}

}  // namespace

ClassicTypes classic_types(const Catalog& catalog) {
  ClassicTypes types{};
  const std::vector<UnitType>& all = catalog.types.items;
  std::ranges::transform(kClassicNames, types.begin(), [&](std::string_view name) {
    return static_cast<TypeIndex>(std::ranges::find(all, name, &UnitType::name) - all.begin());
  });
  return types;
}

Command read_classic_spawn(Reader& reader, ClassicKind kind, const Catalog& catalog, const ClassicTypes& types) {
  command::ClassicSpawn spawn = read_common_numbers(reader, kind);
  spawn.type = types[std::to_underlying(kind)];
  if (kind < ClassicKind::kSwordsman || reader.done() || !has_chance_edition(catalog)) return spawn;
  return with_chance(spawn, reader, catalog);
}

bool ends_in_a_chance(Reader& reader, ClassicKind kind) {
  read_common_numbers(reader, kind);
  return !reader.done();
}

std::vector<DefineLine> chance_definitions() {
  const auto none = std::make_shared<const Parameters>();
  std::vector<DefineLine> lines;
  std::string_view text = std::ranges::find(assets(), "editions/chance.txt", &Asset::path)->text;
  while (!text.empty()) lines.push_back({take_line(text), 0, none});
  return lines;
}

bool has_chance_edition(const Catalog& catalog) {
  return std::ranges::all_of(std::array{"chance", "rending", "poison"},
                             [&](const char* name) { return catalog.stats.find(name).has_value(); });
}

uint32_t infer_classic_rules(Script& script, const std::vector<Rule>& stated) {
  script.preamble = "RULESET skirmish\n";
  const auto guess = [&](uint32_t line, Rule rule, int32_t value, const Text& why) {
    if (line == 0 || std::ranges::count(stated, rule) != 0) return;
    script.rules.set(rule, value);
    const std::string setting = "RULE " + std::string(name_of(rule)) + " " + script.rules.spelled(rule);
    script.preamble += setting + "\n";
    if (!why.empty()) warn(script, line, say("{0}, so {1} is assumed", why, setting));
  };
  const Evidence evidence(script);
  guess(evidence.wait != 0 ? evidence.archer : 0, Rule::kArcherOrder, 1,
        say("a file with WAIT and SPAWN_ARCHER is the early edition, whose archers end in strength, range, agility"));
  guess(evidence.on_edge, Rule::kEdges, 1, say("this cell lies exactly on the map's width or height"));
  guess(evidence.march_outside, Rule::kMarchOutside, 1, say("this march leads off the map"));
  guess(evidence.later_edition, Rule::kDeadAct, 0, {});
  const bool sure = evidence.chance_edition != 0 || std::ranges::count(stated, Rule::kDeadAct) != 0;
  return sure ? 0 : evidence.later_edition;
}

std::optional<Text> hint_for_spawn(std::string_view verb) {
  constexpr std::string_view kStart = "SPAWN_";
  if (verb.size() <= kStart.size() || !same_ascii_word(verb.substr(0, kStart.size()), kStart)) return std::nullopt;
  const auto meant = [&](std::string_view name) { return is_slip_for(verb.substr(kStart.size()), name); };
  if (std::ranges::any_of(kClassicNames, meant)) return std::nullopt;
  return say(
      "unknown command {0}: other units are defined with DEFINE and placed with SPAWN, as example:planned-units "
      "does for the tower, the healer, the mine and the raven",
      quoted(verb));
}

void settle_archers(Script& script, std::span<Statement> statements) {
  std::optional<TypeIndex> archer;
  const bool early = script.rules.on(Rule::kArcherOrder);
  for (Statement& statement : statements) {
    auto* spawn = std::get_if<command::ClassicSpawn>(&statement.command);
    if (spawn == nullptr) continue;
    if (!archer) archer = classic_types(*script.catalog)[std::to_underlying(ClassicKind::kArcher)];
    if (spawn->type != *archer) continue;
    if (early) {
      std::tie(spawn->strength, spawn->range, spawn->agility) =
          std::tuple(+spawn->agility, +spawn->strength, +spawn->range);
    } else if (spawn->range < 2) {
      warn(script, statement.line,
           say("with range {0} this archer cannot shoot; if its last numbers are strength, range, agility, use "
               "RULE archer_order early",
               spawn->range));
      return;
    }
  }
}

}  // namespace sandtable
