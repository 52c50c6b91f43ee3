#include "core/script/verbs.hpp"

#include <algorithm>

#include "core/catalog/lookup.hpp"
#include "core/script/arguments.hpp"
#include "core/script/chances.hpp"
#include "core/script/declarations.hpp"
#include "core/script/painting.hpp"

namespace sandtable {
namespace {

command::CreateMap read_map(Reader& reader) { return {read_bounded_point(reader, "width", "height", 1)}; }
command::Control read_control(Reader& reader) { return {read_team(reader), read_controller(reader)}; }
command::Remove read_remove(Reader& reader) { return {read_id(reader)}; }
command::March read_march(Reader& reader) { return {read_id(reader), read_point(reader)}; }
command::Move read_move(Reader& reader) { return {read_id(reader), read_point(reader)}; }
command::Face read_face(Reader& reader) { return {read_id(reader), read_direction(reader)}; }
command::Attack read_attack(Reader& reader) { return {read_id(reader), read_id(reader, "target")}; }
command::Wait read_end_turn(Reader& /*reader*/) { return {1}; }
command::Finish read_finish(Reader& /*reader*/) { return {}; }

command::Wait read_wait(Reader& reader) {
  return {static_cast<uint32_t>(read_number(reader, "ticks", 0, limits::kWait))};
}

command::Spawn read_spawn(Reader& reader, const Scope& scope) {
  command::Spawn spawn{.type = read_type(reader, scope.catalog, scope.squads)};
  spawn.id = read_id(reader);
  spawn.at = read_point(reader);
  spawn.settings = read_settings(reader, scope, SettingsOf::kSpawn);
  return spawn;
}

template <ClassicKind Kind>
Command read_classic(Reader& reader, const Scope& scope) {
  if (scope.squads) reader.fail(say("this command makes an individual; in squads use SPAWN with a design"));
  return read_classic_spawn(reader, Kind, scope.catalog, scope.classic);
}

template <ClassicKind Kind>
void note_edition(Reader& reader, Declarations& so_far) {
  so_far.chance_edition = so_far.chance_edition || ends_in_a_chance(reader, Kind);
}

command::Scatter read_scatter(Reader& reader, const Scope& scope) {
  command::Scatter scatter{.type = read_type(reader, scope.catalog, scope.squads)};
  scatter.count = static_cast<uint32_t>(read_number(reader, "n", 0, limits::kLivingUnits));
  const Region region = read_region(reader);
  scatter.first = region.first;
  scatter.last = region.last;
  scatter.settings = read_settings(reader, scope, SettingsOf::kSpawn);
  return scatter;
}

command::Set read_set(Reader& reader, const Scope& scope) {
  const UnitId id = read_id(reader);
  return {read_settings(reader, scope, SettingsOf::kSet), id};
}

// The catalog has read the line, and reported what is wrong with it.
command::SetGoal read_goal_line(Reader& reader, const Scope& scope) {
  const std::vector<Goal>& goals = scope.catalog.goals;
  while (!reader.done()) reader.raw_word();
  return {static_cast<uint32_t>(std::ranges::find(goals, reader.line_number(), &Goal::line) - goals.begin())};
}

bool at_end_of_deed(Reader& reader) { return reader.done() || reader.peek() == ";"; }

command::Use read_use_by(UnitId id, Reader& reader, const Scope& scope) {
  command::Use use{id, read_ability(reader, scope.catalog)};
  const Aim aim = scope.catalog.abilities[use.ability].aim;
  Reader ahead = reader;
  const bool one_number = !ahead.raw_word().empty() && at_end_of_deed(ahead);
  if (aim == Aim::kSelf && at_end_of_deed(reader)) return use;
  if (aim == Aim::kEmpty || (aim == Aim::kCell && !one_number)) {
    use.cell = read_point(reader);
  } else {
    use.target = read_id(reader, "target");
  }
  return use;
}

command::Use read_use(Reader& reader, const Scope& scope) { return read_use_by(read_id(reader), reader, scope); }

command::Order read_step(UnitId id, Reader& reader, const Scope& scope) {
  enum class Step : uint8_t { kMove, kDetour, kFace, kAttack, kUse };
  constexpr std::array<std::string_view, 5> kSteps{"move", "detour", "face", "attack", "use"};
  const auto step = reader.choice<Step>([] { return say("order"); }, kSteps);
  if (step == Step::kFace) return command::Face{id, read_direction(reader)};
  if (step == Step::kAttack) return command::Attack{id, read_id(reader, "target")};
  if (step == Step::kUse) return read_use_by(id, reader, scope);
  return command::Move{id, read_point(reader), step == Step::kDetour};
}

command::Turn read_turn(Reader& reader, const Scope& scope) {
  const Controller who = read_controller(reader);
  std::vector<command::Order> orders;
  for (std::string_view mark = ":"; !reader.done(); mark = ";") {
    reader.require(mark);
    const UnitId id = read_id(reader);
    if (at_end_of_deed(reader)) orders.emplace_back(command::Stay{id});
    while (!at_end_of_deed(reader)) orders.push_back(read_step(id, reader, scope));
  }
  return {std::make_shared<const std::vector<command::Order>>(std::move(orders)), who};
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

template <typename Either>
Either read_subject(Reader& reader, const Scope& scope) {
  if (reader.accept("outcome")) return read_outcome(reader);
  const UnitId id = read_id(reader);
  return command::ExpectUnit{reader.accept("dead") ? nullptr : read_settings(reader, scope, SettingsOf::kExpect), id};
}

Command read_expectation(Reader& reader, const Scope& scope) {
  if (!reader.accept("odds")) return read_subject<Command>(reader, scope);
  command::OddsClaim claim = read_chance(reader);
  claim.subject = read_subject<decltype(claim.subject)>(reader, scope);
  return command::ExpectOdds{std::make_shared<const command::OddsClaim>(std::move(claim))};
}

// `Read` takes the reader, and the scope if it needs one.
template <auto Read>
auto read_in(Reader& reader, const Scope& scope) {
  if constexpr (std::invocable<decltype(Read), Reader&>) {
    return Read(reader);
  } else {
    return Read(reader, scope);
  }
}

template <auto Read>
Verb::Reading reads(void (*first)(Reader&, Declarations&) = nullptr) {
  using Result = std::invoke_result_t<decltype(read_in<Read>), Reader&, const Scope&>;
  return {[](Reader& reader, const Scope& scope) -> Command { return read_in<Read>(reader, scope); }, is_move(Result{}),
          first};
}

std::vector<Verb> table_of_verbs() {
  using enum Verb::Group;
  using enum ClassicKind;
  const Text classic = say("Puts a unit on the board, as classic files do.");
  // clang-format off
  return {
      // A verb is looked for from the top, and these fill the largest files.
      {kUnlisted, reads<read_classic<kWarrior>>(), {"SPAWN_WARRIOR", "id x y hp strength", classic}},
      {kUnlisted, reads<read_classic<kSwordsman>>(note_edition<kSwordsman>),
          {"SPAWN_SWORDSMAN", "id x y hp strength [chance rending]", classic}},
      {kUnlisted, reads<read_classic<kArcher>>(), {"SPAWN_ARCHER", "id x y hp agility strength range", classic}},
      {kUnlisted, reads<read_classic<kHunter>>(note_edition<kHunter>),
          {"SPAWN_HUNTER", "id x y hp agility strength range [chance poison]", classic}},

      {kPlaying, reads<read_move>(), {"MOVE", "unit x y", say("Moves a unit in its team's turn."), "MOVE 3 6 5"}},
      {kPlaying, reads<read_attack>(), {"ATTACK", "unit target",
          say("Attacks an enemy with whichever attack reaches it."), "ATTACK 4 7"}},
      {kPlaying, reads<read_use>(), {"USE", "unit ability [target]",
          say("Uses an ability or a spell on a unit, or on a cell given as x y."), "USE 9 fireball 7"}},
      {kUnlisted, reads<read_use>(), {"CAST", "unit ability [target]",
          say("Another word for USE."), "CAST 9 fireball 7"}},
      {kPlaying, reads<read_face>(), {"FACE", "unit n|ne|e|se|s|sw|w|nw",
          say("Turns a squad in place of its move."), "FACE 1 ne"}},
      {kPlaying, reads<read_march>(), {"MARCH", "unit x y",
          say("Gives a standing order to walk to a cell."), "MARCH 1 9 0"}},
      {kPlaying, reads<read_end_turn>(), {"END_TURN", "", say("Ends the turn: the same as WAIT 1.")}},
      {kPlaying, reads<read_wait>(), {"WAIT", "ticks", say("Lets this many ticks pass."), "WAIT 5"}},
      {kUnlisted, reads<read_turn>(), {"TURN", "controller [orders]",
          say("Plays a tick as the computer once played it. It is written for you, once a move is made by hand."),
          "TURN greedy: 3 move 4 5 use melee 7; 4 move 2 2"}},
      {kPlaying, reads<read_finish>(), {"FINISH", "", say("Plays the battle to its end.")}},

      {kSettingUp, {.first = declare_ruleset}, {"RULESET", "ruleset",
          say("Chooses the game. It is a scenario's first command."), "RULESET army"}},
      {kSettingUp, reads<read_map>(), {"CREATE_MAP", "width height",
          say("Makes the board, once, before any unit."), "CREATE_MAP 16 12"}},
      {kSettingUp, reads<read_paint>(), {"PAINT", "terrain x0 y0 x1 y1",
          say("Fills a rectangle with a terrain, or with none."), "PAINT forest 3 1 5 2"}},
      {kSettingUp, reads<read_row>(), {"ROW", "y letters",
          say("Paints a row from the left, with a terrain's letter or a dot for each cell."), "ROW 1 ..ff.hh"}},
      {kSettingUp, reads<read_patches>(), {"PATCHES", "terrain percent [x0 y0 x1 y1] [size=cells] [mirror=on]",
          say("Covers a share of the bare ground with patches that follow from the seed."),
          "PATCHES forest 20% size=4 mirror=on"}},
      {kSettingUp, reads<read_goal_line>(declare_definition), {"GOAL", "team : condition",
          say("Gives a team the victory once a condition holds."), "GOAL red: any red on bridge"}},
      {kSettingUp, reads<read_spawn>(), {"SPAWN", "type id x y [key=value…]",
          say("Puts a new unit on the board."), "SPAWN @ 4 8 6 team=blue hp=61"}},
      {kSettingUp, reads<read_scatter>(), {"SCATTER", "type count x0 y0 x1 y1 [key=value…]",
          say("Puts units on random free cells of a rectangle."), "SCATTER @ 50 0 0 9 19 team=red order=advance"}},
      {kSettingUp, reads<read_set>(), {"SET", "unit key=value…",
          say("Edits a unit, outside the rules."), "SET 4 hp=30 x=2 y=5"}},
      {kSettingUp, reads<read_remove>(), {"REMOVE", "unit", say("Takes a unit off the board."), "REMOVE 4"}},
      {kSettingUp, reads<read_control>(), {"CONTROL", "team controller",
          say("Chooses who plays a team."), "CONTROL red tactician"}},
      {kSettingUp, reads<read_rule>(), {"RULE", "rule value",
          say("Changes a rule from here on."), "RULE counterattack 25"}},

      {kScenario, {.first = declare_definition}, {"DEFINE", "kind name [key=value…]",
          say("Makes a unit, an ability, a trait, a part, a design or a terrain, or replaces one."),
          "DEFINE unit champion from @ hp=150 has=drain"}},
      {kScenario, {.first = declare_parameter, .second = declare_parameter}, {"LET", "name value",
          say("Names a value for use as $name, which experiments can vary."), "LET n 10"}},
      {kScenario, {.second = declare_seed}, {"SEED", "number", say("Chooses how the dice fall."), "SEED 7"}},
      {kScenario, {.second = declare_title}, {"TITLE", "text", say("Names the scenario."), "TITLE Night raid"}},
      {kScenario, {.second = declare_note}, {"NOTE", "text",
          say("Adds a line for whoever opens the scenario."), "NOTE Hold the bridge."}},
      {kScenario, reads<read_expectation>(), {"EXPECT", "subject key=value…",
          say("Checks a unit or the outcome; with ODDS its chance, or with REFUSED that a command is refused."),
          "EXPECT 4 hp=61"}},
      {kUnlisted, {.first = declare_version}, {"VERSION", "number",
          say("States the scenario's format, so that it plays the same in later releases."), "VERSION 2"}},
  };
  // clang-format on
}

}  // namespace

std::span<const Verb> verbs() {
  static const std::vector<Verb> table = table_of_verbs();
  return table;
}

const Verb* find_verb(std::string_view word) {
  for (const Verb& verb : verbs()) {
    if (word.size() == verb.term.word.size() && same_ascii_word(word, verb.term.word)) return &verb;
  }
  return nullptr;
}

const Verb& read_verb(Reader& reader) {
  const std::string_view word = reader.raw_word();
  if (const Verb* verb = find_verb(word)) return *verb;
  if (word.empty()) reader.fail(say("{0} is missing", say("command")));
  if (std::optional<Text> hint = hint_for_spawn(word)) reader.fail(*std::move(hint));
  std::vector<std::string_view> known;
  for (const Verb& verb : verbs()) known.push_back(verb.term.word);
  reader.fail_unknown(say("command"), known);
}

Statement read_statement(Reader& reader, const Verb& verb, const Scope& scope) {
  const auto column = static_cast<uint16_t>(std::min<uint32_t>(reader.column(), 0xffff));
  const bool expect_refusal = verb.term.word == "EXPECT" && reader.accept("refused");
  const Verb& given = expect_refusal ? read_verb(reader) : verb;
  if (expect_refusal && (&given == &verb || given.declares() || given.term.word == "GOAL"))
    reader.fail(say("the rules never refuse this command"));
  Statement statement{given.reading.command(reader, scope), reader.line_number(), column, expect_refusal};
  reader.require_end();
  return statement;
}

command::SetRule read_rule(Reader& reader) {
  std::array<std::string_view, kRules.size()> names;
  std::ranges::transform(kRules, names.begin(), &RuleInfo::name);
  const auto rule = reader.choice<Rule>([] { return say("rule"); }, names);
  const RuleInfo& info = info_of(rule);
  reader.accept("=");
  if (!info.numeric()) return {rule, static_cast<int32_t>(reader.choice([] { return say("value"); }, info.words))};
  if (!info.other_word.empty() && reader.accept(info.other_word)) return {rule, kOtherWord};
  const bool percent = !reader.next_starts_with('(') && (rule == Rule::kCounterattack || rule == Rule::kDamageSpread);
  return {rule, static_cast<int32_t>(percent ? reader.percent(info.name, info.max)
                                             : read_number(reader, info.name, info.min, info.max))};
}

}  // namespace sandtable
