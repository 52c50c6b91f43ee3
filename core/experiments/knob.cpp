#include "core/experiments/knob.hpp"

#include <fmt/format.h>

#include <algorithm>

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

Text unknown_knob(const Draft& draft, std::string_view name) {
  const std::vector<std::string> names = names_in_use(draft);
  if (std::ranges::find(names, name) != names.end()) return say("nothing in the scenario uses ${0}", name);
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
    if (draft.uses_parameter(name)) return Knob(Kind::kParameter, name);
    if (std::ranges::find(kRules, name, &RuleInfo::name) != kRules.end()) return Knob(Kind::kRule, name);
    return std::unexpected(unknown_knob(draft, name));
  }
  const std::string_view subject = name.substr(0, dot);
  const std::string_view key = name.substr(dot + 1);
  if (const auto number = whole_number(key); number && subject == "scatter") {
    const auto scatters =
        std::ranges::count_if(draft.lines(), [](const auto& line) { return line.word(0) == "scatter"; });
    if (*number >= 1 && *number <= scatters) return Knob(Kind::kScatter, key);
    return std::unexpected(say("the scenario has no SCATTER number {0}", key));
  }
  if (whole_number(subject)) return Knob(Kind::kUnit, subject, key);
  const auto type = find_type(script, subject);
  if (!type) return std::unexpected(type.error());
  return Knob(Kind::kType, fmt::format("{0} {1} from {1}", name_of((*type)->kind), subject), key);
}

void Knob::turn(Draft& draft, std::string_view value) const {
  switch (kind_) {
    case Kind::kParameter:
      draft.declare("LET " + subject_, value);
      break;
    case Kind::kRule:
      draft.declare("RULE " + subject_, value);
      break;
    case Kind::kUnit: {
      const bool has_maximum = key_ == "hp" || key_ == "mana";
      const std::string maximum = has_maximum ? fmt::format(" max_{}={}", key_, value) : "";
      draft.append_to_setup(fmt::format("SET {} {}={}{}", subject_, key_, value, maximum));
      break;
    }
    case Kind::kType:
      draft.append(fmt::format("DEFINE {} {}={}", subject_, key_, value));
      break;
    case Kind::kScatter:
      draft.scatter(static_cast<uint64_t>(*whole_number(subject_)))->replace_word(2, value);
      break;
  }
}

}  // namespace sandtable::experiments
