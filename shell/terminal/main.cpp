// The command line. CLI11 is slow to compile, so every subcommand's flags are declared here and nowhere else.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <functional>
#include <memory>
#include <new>

#include "core/public/text.hpp"
#include "shell/terminal/check/command.hpp"
#include "shell/terminal/commands.hpp"
#include "shell/terminal/experiments/commands.hpp"

namespace sandtable::terminal {
namespace {

constexpr const char* kSourceHelp = "A scenario file, - for stdin, a link, or example:NAME";

constexpr const char* kFooter = R"(Examples:
  sandtable battle.txt                     print the battle's log
  sandtable run battle.txt --format board  draw how it ends
  sandtable run battle.txt --seed 7 --set n=12 --format json
  sandtable examples                       list the built-in battles
  sandtable play                           type commands and watch the board
  sandtable test scenarios/                check every EXPECT in a folder
  sandtable check battle.txt yours.log     compare another simulator's log with ours
  sandtable odds duel.txt                  who wins, over every roll
  sandtable sweep duel.txt --vary n=1..20  win rates for each value of $n
  sandtable matrix                         every type against every other
  sandtable price faction.txt              what each type is worth
  sandtable compare old.txt new.txt        what a change did
  sandtable draft battle.txt --team red --budget 600
  sandtable link battle.txt --base http://localhost:8000/
  sandtable show '#v1.eNpz…'               print the scenario in a link

Exit status: 0, 1 for a failed EXPECT or logs that differ, 2 for bad input.
`sandtable SUBCOMMAND --help` lists a subcommand's flags.)";

// Only a recent CLI11 reflows a footer, and has this switch.
void keep_footer_layout(auto& formatter) {
  if constexpr (requires { formatter.enable_footer_formatting(false); }) formatter.enable_footer_formatting(false);
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
    app_.require_subcommand(1);
    keep_footer_layout(*app_.get_formatter());
    app_.footer(kFooter);
  }

  // A subcommand, and the options that its flags are to fill in before `action` gets them.
  template <typename Options>
  std::pair<CLI::App&, Options&> add(const char* name, const char* summary, const char* example,
                                     Status (*action)(const Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app_.add_subcommand(name, summary);
    command.footer(fmt::format("Example:\n  sandtable {} {}", name, example));
    command.callback([this, options, action] { status_ = action(*options); });
    return {command, *options};
  }

  Status run(std::vector<std::string> arguments) try {
    if (arguments.empty()) {
      tell(app_.help());
      return Status::kBadInput;
    }
    if (!names_subcommand(arguments.front())) arguments.insert(arguments.begin(), "run");
    std::ranges::reverse(arguments);
    app_.parse(arguments);
    return status_;
  } catch (const CLI::CallForHelp&) {
    print(app_.help() + '\n');
    return Status::kSuccess;
  } catch (const CLI::CallForVersion&) {
    print(app_.version() + '\n');
    return Status::kSuccess;
  } catch (const CLI::ParseError& error) {
    throw Failure(fmt::format("{}; see --help", error.what()));
  }

 private:
  // A bare word that is no file is more likely a slip in a subcommand than a SOURCE.
  bool names_subcommand(std::string& word) {
    if (word == "help") word = "--help";
    std::vector<std::string_view> names;
    for (const CLI::App* command : app_.get_subcommands({})) names.emplace_back(command->get_name());
    if (word == "--help" || word == "-h" || word == "--version" || std::ranges::count(names, word) != 0) return true;
    if (word.find_first_of("-./:#%") != std::string::npos || CLI::ExistingPath(word).empty()) return false;
    throw Failure(unknown_word(Text::verbatim("subcommand or file"), word, names));
  }

  CLI::App app_{"Sandtable, a battle sandbox that lives in a link. `sandtable SOURCE` is `sandtable run SOURCE`.",
                "sandtable"};
  Status status_ = Status::kSuccess;
};

// In decimal digits alone: CLI11 would read 010 as eight, and -1 as the largest number.
template <typename Number, typename Target>
CLI::Option* add_number(CLI::App& command, const std::string& flag, Target& target, const std::string& help,
                        Number least = 0, Number most = std::numeric_limits<Number>::max()) {
  const auto read = [=, &target](const std::string& typed) {
    Number number{};
    const char* end = typed.data() + typed.size();
    const auto parsed = std::from_chars(typed.data(), end, number);
    if (parsed.ec != std::errc{} || parsed.ptr != end || number < least || number > most) {
      throw Failure(
          fmt::format("{} takes a whole number from {} to {}, not {}", flag, least, most, sandtable::quoted(typed)));
    }
    target = number;
  };
  return command.add_option_function<std::string>(flag, read, help)->type_name("N");
}

// `names` are in the order of the enumerators.
template <typename Enum>
void add_choice(CLI::App& command, const std::string& what, std::optional<Enum>& target,
                std::span<const std::string_view> names, const std::string& help) {
  const auto read = [what, names, &target](const std::string& typed) {
    const auto found = std::ranges::find(names, typed);
    if (found == names.end()) throw Failure(unknown_word(Text::verbatim(what), typed, names));
    target = static_cast<Enum>(found - names.begin());
  };
  command.add_option_function<std::string>("--" + what, read, help)->type_name("NAME");
}

void add_settings(CLI::App& command, const std::string& flag, std::vector<std::string>& target, const char* help) {
  command.add_option(flag, target, help)->type_name("NAME=VALUE")->allow_extra_args(false);
}

CLI::Option* add_source(CLI::App& command, std::string& source) {
  return command.add_option("SOURCE", source, kSourceHelp)->type_name("")->required();
}

void add_overrides(CLI::App& command, ScenarioOptions& options) {
  add_settings(command, "--rule", options.rules, "Overrides a RULE; may be repeated");
  add_settings(command, "--set", options.parameters, "Overrides a LET parameter; may be repeated");
  add_number<uint64_t>(command, "--seed", options.seed, "Overrides SEED", 0, std::numeric_limits<int64_t>::max());
  command.add_flag("--strict", options.strict, "Makes warnings errors");
}

void add_run(CommandLine& line) {
  auto [command, options] =
      line.add("run", "Run a scenario, then play it to the end", "battle.txt --ticks 10 --format board", run_scenario);
  add_source(command, options.scenario.source);
  add_choice(command, "format", options.format, kFormatNames,
             "log (the default) or jsonl for the events, json for the final state, board for a drawing of it");
  add_number<Tick>(command, "--ticks", options.ticks, "Plays at most N ticks after the last line", 0, limits::kTick);
  add_overrides(command, options.scenario);
}

void add_odds(CommandLine& line) {
  auto [command, options] =
      line.add("odds", "Give the chance of every outcome, over every roll", "duel.txt --format json", print_odds);
  add_source(command, options.scenario.source);
  add_choice(command, "format", options.format, kResultFormatNames, "table (the default), csv or json");
  add_number<Tick>(command, "--ticks", options.ticks, "Plays at most N ticks after the last line", 0, limits::kTick);
  add_overrides(command, options.scenario);
}

void add_test(CommandLine& line) {
  auto [command, options] =
      line.add("test", "Run scenarios and report each EXPECT that fails", "scenarios/ duel.txt", test_scenarios);
  command.add_option("PATH", options.paths, "Files, and folders of *.txt files")->type_name("")->required();
  add_choice(command, "format", options.format, kReportFormatNames, "text (the default), junit or tap");
  command.add_option("--filter", options.filters, "Only files with this in their path; may be repeated")
      ->type_name("TEXT")
      ->allow_extra_args(false);
  add_number<uint32_t>(command, "--jobs", options.jobs, "Threads (one for each core)", 1, 1024);
  add_overrides(command, options.scenario);
}

void add_link(CommandLine& line) {
  auto [command, options] =
      line.add("link", "Turn a scenario into a link", "battle.txt --base http://localhost:8000/", print_link);
  add_source(command, options.scenario.source);
  command.add_option("--base", options.base, "The page's address; without it the link starts at its #")
      ->type_name("URL");
  add_number<Tick>(command, "--tick", options.tick, "Opens at this tick, not at the last line");
  add_number<UnitId>(command, "--unit", options.unit, "Opens with this unit selected");
  add_overrides(command, options.scenario);
}

void add_show(CommandLine& line) {
  auto [command, source] = line.add("show", "Print the scenario in a link or an example", "'#v1.eNpz…'", show_scenario);
  add_source(command, source);
}

void add_play(CommandLine& line) {
  auto [command, options] = line.add("play", "Type commands and watch the board", "battle.txt", play_in_console);
  add_source(command, options.source)->required(false);
  add_overrides(command, options);
}

void add_catalog(CommandLine& line) {
  auto [command, name] = line.add("catalog", "List the built-in definitions, or print one", "vampire", print_catalog);
  command.add_option("NAME", name, "A unit, design, ability, spell, trait, status, form, mount or part")->type_name("");
}

void add_examples(CommandLine& line) {
  line.add<std::monostate>("examples", "List the built-in examples", "", [](const auto&) { return list_examples(); });
}

void add_check(CommandLine& line) {
  auto [command, options] =
      line.add("check", "Compare another simulator's log with ours",
               "commands.txt yours.log\n  sandtable check --against './simulator {}'", check_simulator);
  command.add_option("SCENARIO", options.scenario.source, kSourceHelp)->type_name("");
  command.add_option("LOG", options.log, "What the other program printed for it, or - for stdin")->type_name("");
  command.add_option("--against", options.against, "Runs this on generated files, each in the place of {}")
      ->type_name("COMMAND");
  add_choice(command, "edition", options.edition, checking::kEditionNames,
             "Of the generated files: early, late or hunters (whichever the program reads)");
  add_number<uint64_t>(command, "--seeds", options.seeds, "How many files to generate (200), counted up from --seed",
                       1);
  add_number<uint32_t>(command, "--timeout", options.seconds, "Seconds that the program gets for a file (2)", 1, 3600);
  command.add_option("--ignore", options.ignored, "Leaves an event out of both logs; may be repeated")
      ->type_name("EVENT")
      ->allow_extra_args(false);
  command.add_option("--base", options.base, "The page's address, for the link")->type_name("URL");
  add_overrides(command, options.scenario);
}

void add_display(CLI::App& command, Display& display) {
  add_choice(command, "format", display.format, kResultFormatNames, "table (the default), csv or json");
  command.add_flag("--links", display.links, "Adds replay links to a table; csv and json always have them");
  command.add_option("--base", display.base, "The page's address, for the links")->type_name("URL");
}

// The flags that the experiments share.
std::pair<CLI::App&, ExperimentOptions&> add_experiment(CommandLine& line, experiments::Kind kind, const char* summary,
                                                        const char* example) {
  auto [command, options] = line.add(std::string(name_of(kind)).c_str(), summary, example, run_experiment);
  options.kind = kind;
  using experiments::Kind;
  const bool own_board = kind == Kind::kMatrix || kind == Kind::kPrice;
  add_source(command, options.scenario.source)->required(!own_board);
  if (own_board) {
    add_choice(command, "ruleset", options.ruleset, kRulesetNames,
               "With no SOURCE: army (the default), skirmish or squads");
  }
  if (kind == Kind::kSweep || kind == Kind::kSolve) {
    add_settings(
        command, "--vary", options.vary,
        "A parameter, a rule, 3.hp, vampire.strength or scatter.1, and its values: n=1..20, n=0..100:5, n=1,2,4");
  } else {
    command.add_option("--types", options.types, "Only these types")
        ->type_name("A,B,C")
        ->delimiter(',')
        ->allow_extra_args(false);
  }
  if (!own_board) {
    auto* both = command.add_flag("--both-orders", options.both_orders,
                                  "Plays both move orders, even with moves or a RULE turn_order");
    command.add_flag("--fixed-order", options.fixed_order, "Plays only the scenario's own move order")->excludes(both);
    command.add_flag("--no-moves", options.no_moves, "Starts from the set-up, without the scenario's moves");
  }
  add_number<uint64_t>(command, "--seeds", options.seeds,
                       kind == Kind::kPrice ? "Pairs of armies in the last stage (80 for each type, or 400 if quick)"
                       : kind == Kind::kDraft
                           ? "Fresh seeds for each finalist (from 20 to 400, by how quick battles are)"
                           : "Seeds for each row (as many as it takes to settle)",
                       1);
  add_choice(command, "controller", options.controller, kControllerNames,
             "Who plays the teams that have no CONTROL line (the strongest that the size allows)");
  add_number<uint32_t>(command, "--jobs", options.jobs, "Threads (one for each core)", 1, 1024);
  command.add_option("--shard", options.shard, "Plays only part I of N, and prints it for merge")->type_name("I/N");
  add_display(command, options.display);
  add_overrides(command, options.scenario);
  return {command, options};
}

void add_board(CLI::App& command, ExperimentOptions& options) {
  add_number<uint32_t>(command, "--board", options.board, "Cells along the board's side (16)", 2, limits::kMapSide);
  add_number<uint32_t>(command, "--distance", options.distance, "Cells from one front to the other (7)");
}

void add_duels(CLI::App& command, ExperimentOptions& options) {
  command.add_option("--one", options.one, "Only this type against the others")->type_name("TYPE");
  add_number<uint32_t>(command, "--cost", options.cost, "What each side may spend, in place of one on one", 1,
                       limits::kTypedNumber);
  add_board(command, options);
  command.add_flag("--fixed-cost", options.fixed_cost, "Spends just --cost, without averaging over budgets near it");
  command.add_flag("--fixed-sides", options.fixed_sides, "Keeps the earlier type in the west");
}

void add_experiments(CommandLine& line) {
  add_experiment(line, experiments::Kind::kSweep, "Play a scenario over varied values and many seeds",
                 "battle.txt --vary n=1..20 --seeds 100 --format csv");

  auto [solve, question] = add_experiment(line, experiments::Kind::kSolve, "Find the value at which a team breaks even",
                                          "battle.txt --vary n=1..1000 --team red");
  solve.add_option("--team", question.team, "Whose win rate to follow (the first team's)")->type_name("TEAM");
  add_number<uint32_t>(solve, "--target", question.target, "The win rate to reach, in percent (50)", 1, 100);

  auto [matrix, duels] = add_experiment(line, experiments::Kind::kMatrix, "Play every type against every other",
                                        "--one vampire --rule damage_spread=20");
  add_duels(matrix, duels);

  auto [price, armies] = add_experiment(line, experiments::Kind::kPrice, "Find what each type is worth in mixed armies",
                                        "faction.txt --types imp,ogre,shaman");
  add_number<uint32_t>(price, "--units", armies.units, "Units in a usual army (4)", 1, experiments::kMostUnitsOfMix);
  add_board(price, armies);

  auto [compare, versions] =
      add_experiment(line, experiments::Kind::kCompare, "List what a change moved by more than chance",
                     "old.txt new.txt\n  sandtable compare battle.txt --set n=12");
  compare.add_option("LATER", versions.later, "The changed scenario; without it, the change is --set, or else --rule")
      ->type_name("");
  compare.add_flag("--matrix", versions.matrix, "Compares every duel of two types, and not the scenario's own battle");
  add_duels(compare, versions);

  auto [draft, purse] = add_experiment(line, experiments::Kind::kDraft, "Find the best army for a budget",
                                       "battle.txt --team red --budget 600");
  draft.add_option("--team", purse.team, "Whose units to replace, or a new team against a lone enemy")
      ->type_name("TEAM");
  add_number<uint32_t>(draft, "--budget", purse.budget, "What the army may cost", 1, limits::kTypedNumber);

  auto [merge, shards] = line.add("merge", "Put the shards of an experiment together", "shard-*.json", merge_shards);
  merge.add_option("SHARD", shards.paths, "Files that --shard wrote, or - for stdin")->type_name("")->required();
  add_display(merge, shards.display);
  merge.add_flag("--strict", shards.strict, "Makes warnings errors");
}

Status run_command_line(std::vector<std::string> arguments) try {
  CommandLine line;
  for (const auto add : {add_run, add_odds, add_play, add_test, add_check, add_link, add_show, add_catalog,
                         add_examples, add_experiments}) {
    add(line);
  }
  return line.run(std::move(arguments));
} catch (const Failure& failure) {
  tell(failure.what());
  return Status::kBadInput;
} catch (const std::bad_alloc&) {
  tell("sandtable: error: out of memory");
  return Status::kBadInput;
} catch (const std::exception& error) {
  tell(Failure(error.what()).what());
  return Status::kBadInput;
}

}  // namespace
}  // namespace sandtable::terminal

int main(int argc, char** argv) {
  return std::to_underlying(sandtable::terminal::run_command_line({argv + 1, argv + argc}));
}
