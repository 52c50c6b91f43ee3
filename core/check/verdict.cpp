#include "core/check/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/check/explanation.hpp"
#include "core/script/draft.hpp"
#include "core/text/unicode.hpp"
#include "core/words/phrases.hpp"

namespace sandtable::checking {
namespace {

Text allowances_of(const Habits& habits, const Comparison& comparison) {
  std::vector<Text> parts;
  const auto add = [&](bool found, Text words) { parts.push_back(found ? std::move(words) : Text()); };
  add(habits.white_space, say("white space"));
  add(habits.letter_case || comparison.letter_case, say("letter case"));
  add(habits.line_ends, say("line ends"));
  add(habits.punctuation, say("other punctuation or words on a line"));
  add(habits.other_lines != 0, say("{0} other {0|line|lines}", habits.other_lines));
  const auto [commands, actions, from_zero] = comparison.shifts;
  add(from_zero, say("ticks that start at 0"));
  add(actions && actions != commands, say("first actions in tick {0}", 2 + actions.value_or(0)));
  add(habits.deaths_apart, say("UNIT_DIED apart from its blow"));
  add(comparison.rolls != 0, say("{0} random {0|choice|choices} of yours", comparison.rolls));
  const Text list = all_of(std::move(parts));
  return list.empty() ? list : say("Allowed for: {0}.", list);
}

std::string spawn_line(const Battle& battle, const Unit& unit) {
  const UnitType& type = battle.catalog->types[unit.type];
  std::string line = fmt::format("SPAWN {} {} {} {}", type.name, unit.id, unit.cell.x, unit.cell.y);
  const std::string team = battle.teams.name(unit.team);
  if (team != std::to_string(unit.id)) line += " team=" + team;
  for (const Stat stat : {Stat::kMaxHp, Stat::kHp, Stat::kStrength, Stat::kAgility, Stat::kRange}) {
    line += fmt::format(" {}={}", name_of(stat), unit.stats[stat]);
  }
  return unit.advancing ? line + " order=advance" : line;
}

void keep_only_position(Draft& draft, const Battle& battle) {
  draft.drop_if([](const Draft::Line& line) {
    constexpr std::array<std::string_view, 6> kKept{"version", "ruleset", "rule", "let", "define", "create_map"};
    return std::ranges::find(kKept, line.word(0)) == kKept.end();
  });
  battle.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle.units[index];
    draft.append(spawn_line(battle, unit));
    if (unit.marching) draft.append(fmt::format("MARCH {} {} {}", unit.id, unit.goal.x, unit.goal.y));
  });
}

Link link_to(const Parting& parting, Draft draft, bool position) {
  const Battle& battle = parting.battle;
  if (position) {
    keep_only_position(draft, battle);
  } else {
    draft.drop_checks_and_finish();
    draft.append("FINISH");
  }
  Link link{.scenario = draft.text(), .tick = position ? 1 : battle.tick};
  if (parting.unit != kNobody && (!position || battle.units[parting.unit].alive()))
    link.unit = battle.units[parting.unit].id;
  return link;
}

std::optional<Gesture> gesture_of(const Battle& battle, const Entry& entry) {
  const auto cell = [&](size_t field) {
    const auto near = [](int64_t value, int side) {
      return static_cast<int32_t>(std::clamp<int64_t>(value, -1, side));
    };
    return Point{near(entry.values[field], battle.board.width()), near(entry.values[field + 1], battle.board.height())};
  };
  if (std::ranges::count(entry.values, Entry::kAbsent) != 0) return {};
  if (entry.deed == Deed::kSpawned) return Gesture{entry.deed, cell(2), cell(2)};
  if (entry.deed == Deed::kMarchStarted) return Gesture{entry.deed, cell(1), cell(3)};
  const UnitIndex unit = unit_with_id(battle, entry.unit());
  const UnitIndex other = entry.deed == Deed::kAttacked ? unit_with_id(battle, entry.target()) : unit;
  if (unit == kNobody || other == kNobody) return {};
  const bool steps = entry.deed == Deed::kMoved || entry.deed == Deed::kMarchEnded;
  return Gesture{entry.deed, as_point(battle.units[unit].cell), steps ? cell(1) : as_point(battle.units[other].cell)};
}

Difference difference_of(const Comparison& comparison, const ForeignLog& log, Draft scenario) {
  const Parting& parting = *comparison.parting;
  const bool position = comparison.rolls != 0;
  Difference difference{.tick = comparison.shifts.counted(parting.battle.now(), false),
                        .reason = explain(comparison, log),
                        .battle = parting.battle,
                        .link = link_to(parting, std::move(scenario), position),
                        .position = position};
  if (comparison.matched < log.entries().size()) {
    const Entry& theirs = log.entries()[comparison.matched];
    difference.line = theirs.line;
    difference.theirs = trimmed(log.line(theirs.line));
    difference.tick = theirs.tick;
    difference.their_gesture = gesture_of(parting.battle, theirs);
  }
  if (std::optional<Entry> ours = parting.ours) {
    difference.tick = ours->tick = comparison.shifts.counted(ours->tick, ours->is_command());
    difference.ours = trimmed(ours->text());
    difference.our_gesture = gesture_of(parting.battle, *ours);
  }
  return difference;
}

}  // namespace

Text Verdict::headline() const {
  if (!difference) return say("The logs agree: {0} {0|event|events}.", events);
  const Text where = difference->line == 0 ? say("at the end of yours") : say("at line {0} of yours", difference->line);
  if (events == 0) return say("The logs differ from the start, {0}.", where);
  return say("After {0} {0|event|events}, the logs differ in tick {1}, {2}.", events, difference->tick, where);
}

std::expected<Verdict, std::vector<Diagnostic>> judge_log(std::string_view scenario, const ForeignLog& log,
                                                          const Conditions& conditions) {
  const auto refusal = [](Text why) { return std::unexpected(std::vector<Diagnostic>{{.message = std::move(why)}}); };
  const Script script = parse(scenario, conditions.overrides);
  if (!script.valid()) return std::unexpected(script.diagnostics);
  if (script.ruleset != Ruleset::kSkirmish) {
    return refusal(say("only the log of a classic file or a skirmish can be checked, and this is RULESET {0}",
                       name_of(script.ruleset)));
  }
  if (std::ranges::none_of(script.statements, is<command::CreateMap>, &Statement::command)) {
    return refusal(say("there is no battle: CREATE_MAP is missing"));
  }
  const Comparison comparison = follow(script, log, conditions.ignored);
  if (comparison.refused) return std::unexpected(comparison.diagnostics);

  const auto compared = [&](const Entry& entry) { return !conditions.ignored.contains(entry.deed); };
  Verdict verdict{
      static_cast<size_t>(std::ranges::count_if(std::span(log.entries()).first(comparison.matched), compared)),
      allowances_of(log.habits(), comparison), script.diagnostics};
  for (const Diagnostic& said : comparison.diagnostics) {
    if (said.severity == Diagnostic::Severity::kWarning) verdict.warnings.push_back(said);
  }
  if (!comparison.parting) return verdict;
  Draft draft(scenario, script.preamble);
  draft.impose(conditions.overrides);
  verdict.difference = difference_of(comparison, log, std::move(draft));
  return verdict;
}

}  // namespace sandtable::checking
