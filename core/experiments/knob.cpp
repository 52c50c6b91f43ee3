#include "core/experiments/knob.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/catalog/stat_keys.hpp"
#include "core/experiments/axis.hpp"
#include "core/text/suggest.hpp"

namespace sandtable::experiments {
namespace {

std::vector<std::string> names_in_use(const Draft& draft) {
  std::vector<std::string> names;
  for (const Draft::Line& line : draft.lines()) {
    if (line.word(0) == "let") names.push_back(line.word(1));
  }
  for (const RuleInfo& rule : kRules) names.emplace_back(rule.name);
  return names;
}

Text unknown_knob(const Draft& draft, const Catalog& catalog, std::string_view name) {
  const std::vector<std::string> names = names_in_use(draft);
  if (std::ranges::find(names, name) != names.end()) {
    return say("nothing that is played uses ${0}. Give it to a stat or a count", name);
  }
  if (std::ranges::count(stat_keys(catalog, catalog.squads), name) != 0) {
    return say("{0} is a stat, so say whose: TYPE.{0} for a type's, or ID.{0} for one unit's", name);
  }
  return unknown_word(say("parameter or rule"), name, std::vector<std::string_view>(names.begin(), names.end()));
}

}  // namespace

std::expected<const UnitType*, Text> find_type(const Script& script, std::string_view name) {
  std::vector<std::string_view> fielded;
  for (const UnitType& type : script.catalog->types.items) {
    if (type.squad() != (script.ruleset == Ruleset::kSquads)) continue;
    if (type.name == name) return &type;
    fielded.push_back(type.name);
  }
  return std::unexpected(script.catalog->types.find(name)
                             ? say("{0} does not fight under RULESET {1}", name, name_of(script.ruleset))
                             : unknown_word(say("type"), name, fielded));
}

std::expected<Knob, Text> Knob::find(const Draft& draft, const Script& script, std::string_view name) {
  const size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) {
    if (draft.uses_parameter(name)) return Knob{Kind::kParameter, std::string(name)};
    if (std::ranges::find(kRules, name, &RuleInfo::name) != kRules.end()) return Knob{Kind::kRule, std::string(name)};
    return std::unexpected(unknown_knob(draft, *script.catalog, name));
  }
  const std::string owner(name.substr(0, dot));
  const std::string part(name.substr(dot + 1));
  if (const auto wanted = whole_number(part); wanted && owner == "scatter") {
    const auto scatters = std::ranges::count_if(script.statements, [](const Statement& statement) {
      return std::holds_alternative<command::Scatter>(statement.command);
    });
    if (*wanted >= 1 && *wanted <= scatters) return Knob{Kind::kScatter, part};
    return std::unexpected(say("the scenario has no SCATTER number {0}", part));
  }
  if (whole_number(owner)) return Knob{Kind::kUnit, owner, part};
  const auto type = find_type(script, owner);
  const bool of_ground = part == "sight" || std::ranges::count(kTravelNames, part) != 0;
  if (of_ground && script.catalog->terrains.find(owner))
    return Knob{Kind::kType, owner, part, DefinitionKind::kTerrain};
  if (!type) return std::unexpected(type.error());
  return Knob{Kind::kType, owner, part, (*type)->kind};
}

uint64_t Knob::number() const { return static_cast<uint64_t>(whole_number(subject).value_or(0)); }

void Knob::turn(Draft& draft, std::string_view value) const {
  switch (kind) {
    case Kind::kParameter:
      draft.declare("LET " + subject, value);
      break;
    case Kind::kRule:
      draft.declare("RULE " + subject, value);
      break;
    case Kind::kUnit: {
      const bool has_maximum = key == "hp" || key == "mana";
      const std::string maximum = has_maximum ? fmt::format(" max_{}={}", key, value) : "";
      draft.append_to_setup(fmt::format("SET {} {}={}{}", subject, key, value, maximum));
      break;
    }
    case Kind::kType:
      draft.append(fmt::format("DEFINE {0} {1} from {1} {2}={3}", name_of(defined_as), subject, key, value));
      break;
    case Kind::kScatter:
      if (Draft::Line* line = draft.scatter(number())) line->replace_word(2, value);
      break;
  }
}

}  // namespace sandtable::experiments
