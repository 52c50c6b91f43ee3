#include "core/script/script.hpp"

#include <algorithm>

#include "core/catalog/compile.hpp"
#include "core/script/command_reader.hpp"
#include "core/script/formats.hpp"
#include "core/script/lookalike_teams.hpp"
#include "core/script/parameters.hpp"
#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

constexpr size_t kMostParameters = 1000;
constexpr size_t kLongestValue = 256;
constexpr int64_t kBytesInAStep = 4;

// These two decide how other lines are read, wherever they stand.
bool shapes_the_script(const Statement& statement) {
  const auto* rule = std::get_if<command::SetRule>(&statement.command);
  return rule != nullptr && !statement.expect_refusal &&
         (rule->rule == Rule::kEdges || rule->rule == Rule::kArcherOrder);
}

size_t units_placed_by(const Command& any) {
  if (const auto* scatter = std::get_if<command::Scatter>(&any)) return scatter->count;
  return std::holds_alternative<command::Spawn>(any) || std::holds_alternative<command::ClassicSpawn>(any) ? 1 : 0;
}

}  // namespace

// Reads the text twice: first for what the other lines depend on, then for the rest.
class Parser::Passes {
 public:
  Passes(std::string_view text, Overrides overrides) : text_(text), overrides_(std::move(overrides)) { rewind(); }

  std::optional<Script> advance(Work& work) {
    if (!script_.catalog) {
      if (!read_lines(work, [&](std::string_view line) { return read_foundation(line); })) return std::nullopt;
      if (given_up_) return std::move(script_);
      script_.catalog = compile_catalog(definitions_, script_.diagnostics);
      script_.rules = Rules(script_.ruleset);
      script_.statements.reserve(likely_statements_);
      rewind();
    }
    const CommandReader commands(*script_.catalog, script_.ruleset);
    if (!read_lines(work, [&](std::string_view line) { return read_command(commands, line); })) return std::nullopt;
    conclude();
    return std::move(script_);
  }

 private:
  void rewind() {
    unread_ = text_;
    line_number_ = 0;
    script_.parameters = overrides_.parameters;
  }

  // Tells whether the pass is over: at the end of the text, or once `read` has returned false.
  template <typename Read>
  bool read_lines(Work& work, Read read) {
    while (!unread_.empty()) {
      if (work.exhausted()) return false;
      const std::string_view line = unread_.substr(0, unread_.find('\n'));
      unread_.remove_prefix(std::min(line.size() + 1, unread_.size()));
      ++line_number_;
      work.spend(1 + (std::ssize(line) / kBytesInAStep));
      if (!read(line)) break;
    }
    return true;
  }

  bool read_foundation(std::string_view line) {
    likely_statements_ += line.size() >= kVerbNames[std::to_underlying(Verb::kWait)].size() ? 1 : 0;
    if (auto too_large = filled_.add(line, line_number_, script_.parameters)) {
      script_.diagnostics = {*std::move(too_large)};
      given_up_ = true;
      return false;
    }
    // Most lines of a large file are spawns and marches, and can be passed over by their first letter.
    if (line.empty() || line[0] == 'S' || line[0] == 'M') return true;
    return guarded(line, line_number_, [&](Reader& reader) {
      const std::string_view word = reader.raw_word();
      if (same_ascii_word(word, "RULESET")) read_ruleset(reader);
      if (same_ascii_word(word, "VERSION")) read_version(reader);
      if (same_ascii_word(word, "LET")) read_parameter(reader);
      if (same_ascii_word(word, "DEFINE")) note_definition(line, line_number_);
    });
  }

  bool read_command(const CommandReader& commands, std::string_view line) {
    return guarded(line, line_number_, [&](Reader& reader) {
      const Verb verb = read_verb(reader);
      if (is_declaration(verb)) {
        read_declaration(reader, verb);
      } else {
        add(commands.statement(reader, verb));
      }
    });
  }

  void conclude() {
    for (const command::SetRule& rule : overrides_.rules) {
      script_.rules.set(rule.rule, rule.value);
      stated_rules_.push_back(rule.rule);
    }
    script_.seed = overrides_.seed.value_or(script_.seed);
    if (ruleset_line_ == 0) infer_classic_rules(script_, stated_rules_);
    if (version_line_ == 0) {
      script_.format = unstated_.conclusion(ruleset_line_ != 0);
      script_.preamble += version_line(script_.format);
    }
    settle_archers(script_, script_.statements);
    if (auto note = note_lookalike_teams(script_.statements)) script_.diagnostics.push_back(*std::move(note));
    tidy_diagnostics();
  }

  void read_declaration(Reader& reader, Verb verb) {
    if (verb == Verb::kLet) read_parameter(reader);
    if (verb == Verb::kTitle) script_.title = reader.rest();
    if (verb == Verb::kNote) script_.notes.push_back(reader.rest());
    if (verb == Verb::kSeed) {
      script_.seed = static_cast<uint64_t>(reader.number("SEED", 0, std::numeric_limits<int64_t>::max()));
      reader.require_end();
    }
  }

  void add(Statement statement) {
    if (!shapes_the_script(statement)) unstated_.look_at(statement);
    if (const auto* rule = std::get_if<command::SetRule>(&statement.command)) {
      if (std::ranges::count(stated_rules_, rule->rule) == 0) stated_rules_.push_back(rule->rule);
      if (std::ranges::count(overrides_.rules, rule->rule, &command::SetRule::rule) != 0) return;
      if (shapes_the_script(statement)) {
        script_.rules.set(rule->rule, rule->value);
        return;
      }
    }
    script_.units_placed += units_placed_by(statement.command);
    script_.statements.push_back(std::move(statement));
  }

  void read_ruleset(Reader& reader) {
    if (ruleset_line_ != 0) reader.fail(say("the ruleset is already chosen on line {0}", ruleset_line_));
    ruleset_line_ = reader.line_number();
    script_.ruleset = reader.choice<Ruleset>([] { return say("ruleset"); }, kRulesetNames);
    reader.require_end();
  }

  void read_version(Reader& reader) {
    const int64_t version = reader.number("VERSION", 1, limits::kTypedNumber);
    if (version > std::to_underlying(kNewestFormat)) {
      given_up_ = true;
      script_.diagnostics.clear();
      reader.fail(say("this scenario is in format {0}, from a newer Sandtable; this one reads up to format {1}",
                      version, std::to_underlying(kNewestFormat)));
    }
    if (version_line_ != 0 && version != std::to_underlying(script_.format)) {
      reader.fail(say("line {0} states another format", version_line_));
    }
    version_line_ = reader.line_number();
    script_.format = static_cast<Format>(version);
    reader.require_end();
  }

  void read_parameter(Reader& reader) {
    const std::string name = reader.name([] { return say("name"); });
    if (name.find_first_of("-.") != std::string::npos)
      reader.fail(say("a parameter's name has only letters, digits and \"_\""));
    if (script_.parameters.size() >= kMostParameters)
      reader.fail(say("a scenario has at most {0} parameters", kMostParameters));
    reader.accept("=");
    const std::string value = reader.word([] { return say("value"); });
    if (value.size() > kLongestValue) reader.fail(say("a parameter's value has at most {0} bytes", kLongestValue));
    reader.require_end();
    if (!overrides_.parameters.contains(name)) script_.parameters[name] = value;
  }

  void note_definition(std::string_view line, uint32_t number) {
    if (definitions_.size() > limits::kDefinitions) return;
    Parameters used;
    for (const std::string& name : parameters_named_in(line)) {
      if (const auto found = script_.parameters.find(name); found != script_.parameters.end()) used.insert(*found);
    }
    definitions_.push_back({line, number, std::make_shared<const Parameters>(std::move(used))});
  }

  // Tells whether to go on to the next line.
  template <typename Read>
  bool guarded(std::string_view line, uint32_t number, Read read) {
    Reader reader(line, number, script_.parameters);
    if (reader.done()) return true;
    try {
      read(reader);
    } catch (Malformed& malformed) {
      const bool known = std::ranges::count(script_.diagnostics, number, &Diagnostic::line) != 0;
      if (!known) script_.diagnostics.push_back(std::move(malformed.diagnostic));
    }
    return !given_up_ && script_.diagnostics.size() <= limits::kDiagnostics;
  }

  void tidy_diagnostics() {
    std::vector<Diagnostic>& all = script_.diagnostics;
    std::ranges::stable_sort(all, {}, &Diagnostic::line);
    if (all.size() <= limits::kDiagnostics) return;
    all.resize(limits::kDiagnostics + 1);
    all.back().message = say("too many errors; the rest are not shown");
    all.back().severity = Diagnostic::Severity::kError;
  }

  std::string_view text_;
  std::string_view unread_;  // in this pass
  uint32_t line_number_ = 0;
  size_t likely_statements_ = 0;
  FilledSize filled_{text_.size()};
  Overrides overrides_;
  Script script_;
  std::vector<DefineLine> definitions_;
  std::vector<Rule> stated_rules_;
  uint32_t ruleset_line_ = 0;
  uint32_t version_line_ = 0;
  UnstatedFormat unstated_;
  bool given_up_ = false;  // the rest of the text cannot be read
};

Parser::Parser(std::string_view text, const Overrides& overrides)
    : passes_(std::make_unique<Passes>(text, overrides)) {}

Parser::~Parser() = default;

std::optional<Script> Parser::advance(Work& work) { return passes_->advance(work); }

bool Script::valid() const {
  return std::ranges::count(diagnostics, Diagnostic::Severity::kError, &Diagnostic::severity) == 0;
}

Battle Script::start() const {
  Battle battle{.catalog = catalog, .format = format, .ruleset = ruleset, .rules = rules, .random = Random(seed)};
  battle.reserve(std::min<size_t>(units_placed, limits::kLivingUnits));
  return battle;
}

Script parse(std::string_view text, const Overrides& overrides) {
  Work unlimited;
  return Parser(text, overrides).advance(unlimited).value_or(Script());
}

std::expected<ParsedLine, Diagnostic> parse_line(const Script& script, std::string_view line, uint32_t number) try {
  if (auto too_large = FilledSize(line.size()).add(line, number, script.parameters))
    return std::unexpected(*std::move(too_large));
  Reader reader(line, number, script.parameters);
  if (reader.done()) return ParsedLine{};
  const Verb verb = read_verb(reader);
  if (is_declaration(verb)) return ParsedLine{.declaration = true};
  Statement statement = CommandReader(*script.catalog, script.ruleset).statement(reader, verb);
  if (shapes_the_script(statement)) return ParsedLine{.declaration = true};
  Script alone{.rules = script.rules, .catalog = script.catalog};
  settle_archers(alone, {&statement, 1});
  return ParsedLine{std::move(statement)};
} catch (Malformed& malformed) {
  return std::unexpected(std::move(malformed.diagnostic));
}

std::expected<command::SetRule, Text> parse_rule(std::string_view name, std::string_view value) try {
  const std::string line = std::string(name) + " " + std::string(value);
  const Parameters none;
  Reader reader(line, 0, none);
  const command::SetRule rule = read_rule(reader);
  reader.require_end();
  return rule;
} catch (Malformed& malformed) {
  return std::unexpected(std::move(malformed.diagnostic.message));
}

}  // namespace sandtable
