#include "core/script/script.hpp"

#include <algorithm>

#include "core/script/dead_act.hpp"
#include "core/script/declarations.hpp"
#include "core/script/formats.hpp"
#include "core/script/lookalike_teams.hpp"
#include "core/script/precedent.hpp"
#include "core/script/verbs.hpp"

namespace sandtable {
namespace {

constexpr size_t kShortestCommand = 4;
constexpr int64_t kBytesInAStep = 4;

// These two decide how other lines are read, wherever they stand.
bool shapes_the_script(const Statement& statement) {
  const auto* rule = std::get_if<command::SetRule>(&statement.command);
  return rule != nullptr && !statement.expect_refusal &&
         (rule->rule == Rule::kEdges || rule->rule == Rule::kArcherOrder);
}

// Most lines of a large file are spawns and marches, and can be passed over by their first letters.
bool declares_nothing(std::string_view line) {
  if (line.empty() || line[0] == 'M') return true;
  return line[0] == 'S' && (line.starts_with("SPAWN_W") || line.starts_with("SPAWN_A") || line.starts_with("SPAWN "));
}

bool changes_the_catalog(const Script& script, const Verb& verb, Reader reader) {
  if (verb.reading.first == declare_definition) return true;
  if (verb.reading.first == nullptr || has_chance_edition(*script.catalog)) return false;
  Declarations alone;
  verb.reading.first(reader, alone);
  return alone.chance_edition;
}

size_t units_placed_by(const Command& any) {
  if (const auto* scatter = std::get_if<command::Scatter>(&any)) return scatter->count;
  return is<command::Spawn, command::ClassicSpawn>(any) ? 1 : 0;
}

// Reads the text twice: first for what the other lines depend on, then for the rest.
class TwoPasses : Declarations {
 public:
  TwoPasses(std::string_view text, Overrides given, Precedent* precedent = nullptr)
      : text_(text), precedent_(precedent) {
    overrides = std::move(given);
    rewind();
  }

  std::optional<Script> advance(Work& work) {
    if (!script.catalog) {
      if (!read_lines(work, [&](std::string_view line) { return read_foundation(line); })) return std::nullopt;
      if (given_up) return std::move(script);
      if (chance_edition) {
        const std::vector<DefineLine> edition = chance_definitions();
        definitions.insert(definitions.begin(), edition.begin(), edition.end());
      }
      script.catalog = precedent_ == nullptr ? compile_catalog(definitions, script.ruleset, script.diagnostics)
                                             : follow(*precedent_);
      script.rules = Rules(script.ruleset);
      script.statements.reserve(likely_statements_);
      rewind();
    }
    const Scope scope(script);
    if (!read_lines(work, [&](std::string_view line) { return read_command(scope, line); })) return std::nullopt;
    conclude();
    return std::move(script);
  }

 private:
  std::shared_ptr<const Catalog> follow(Precedent& precedent) {
    if (precedent.follow(definitions, script.ruleset, script.diagnostics)) {
      first_lines_ = std::make_shared<std::vector<Precedent::Line>>();
      precedent.lines = first_lines_;
    }
    return precedent.catalog;
  }

  // What the precedent made of this line; null if it has to be read.
  [[nodiscard]] const Statement* known(std::string_view line) const {
    if (precedent_ == nullptr || !precedent_->lines || line_number_ > precedent_->lines->size()) return nullptr;
    const auto& [text, statement] = (*precedent_->lines)[line_number_ - 1];
    return !line.empty() && line == text ? &statement : nullptr;
  }

  void rewind() {
    unread_ = text_;
    line_number_ = 0;
    script.parameters = overrides.parameters;
  }

  // Tells whether the pass is over: at the end of the text, or once `read` has returned false.
  template <typename Read>
  bool read_lines(Work& work, Read read) {
    while (!unread_.empty()) {
      if (work.exhausted()) return false;
      const std::string_view line = take_line(unread_);
      ++line_number_;
      work.spend(1 + (std::ssize(line) / kBytesInAStep));
      if (!read(line)) break;
    }
    return true;
  }

  bool read_foundation(std::string_view line) {
    likely_statements_ += line.size() >= kShortestCommand ? 1 : 0;
    if (auto too_large = filled_.add(line, line_number_, script.parameters)) {
      script.diagnostics = {*std::move(too_large)};
      given_up = true;
      return false;
    }
    if (declares_nothing(line) || known(line) != nullptr) return true;
    return guarded(line, line_number_, [&](Reader& reader) {
      const Verb* verb = find_verb(reader.raw_word());
      if (verb != nullptr && verb->reading.first != nullptr) verb->reading.first(reader, *this);
    });
  }

  bool read_command(const Scope& scope, std::string_view line) {
    if (const Statement* statement = known(line)) {
      add(Statement(*statement));
      return script.diagnostics.size() <= limits::kDiagnostics;
    }
    return guarded(line, line_number_, [&](Reader& reader) {
      const Verb& verb = read_verb(reader);
      if (verb.reading.second != nullptr) verb.reading.second(reader, *this);
      if (verb.declares()) return;
      Statement statement = read_statement(reader, verb, scope);
      if (first_lines_ && verb.reading.first == nullptr && !line.contains('$')) {
        first_lines_->resize(line_number_);
        first_lines_->back() = {std::string(line), statement};
      }
      add(std::move(statement));
    });
  }

  void conclude() {
    for (const command::SetRule& rule : overrides.rules) {
      script.rules.set(rule.rule, rule.value);
      stated_rules_.push_back(rule.rule);
    }
    script.seed = overrides.seed.value_or(script.seed);
    const uint32_t doubtful_line = ruleset_stated_on == 0 ? infer_classic_rules(script, stated_rules_) : 0;
    if (version_stated_on == 0) {
      script.format = unstated_.conclusion(ruleset_stated_on != 0);
      script.preamble += version_line(script.format);
    }
    settle_archers(script, script.statements);
    if (auto doubt = doubtful_line != 0 && script.valid() ? doubt_about_the_dead(script) : std::nullopt) {
      script.diagnostics.push_back(
          {.severity = Diagnostic::Severity::kNote, .line = doubtful_line, .message = *std::move(doubt)});
    }
    if (auto note = note_lookalike_teams(script.statements)) script.diagnostics.push_back(*std::move(note));
    warn_of_absent_teams(*script.catalog, script.statements, script.diagnostics);
    tidy_diagnostics();
  }

  void add(Statement statement) {
    if (!shapes_the_script(statement)) unstated_.look_at(statement);
    if (const auto* rule = std::get_if<command::SetRule>(&statement.command)) {
      if (std::ranges::count(stated_rules_, rule->rule) == 0) stated_rules_.push_back(rule->rule);
      if (std::ranges::count(overrides.rules, rule->rule, &command::SetRule::rule) != 0) return;
      if (shapes_the_script(statement)) {
        script.rules.set(rule->rule, rule->value);
        return;
      }
    }
    script.units_placed += units_placed_by(statement.command);
    script.statements.push_back(std::move(statement));
  }

  // Tells whether to go on to the next line.
  template <typename Read>
  bool guarded(std::string_view line, uint32_t number, Read read) {
    Reader reader(line, number, script.parameters);
    if (reader.done()) return true;
    try {
      read(reader);
    } catch (Malformed& malformed) {
      const bool known = std::ranges::count(script.diagnostics, number, &Diagnostic::line) != 0;
      if (!known) script.diagnostics.push_back(std::move(malformed.diagnostic));
    }
    return !given_up && script.diagnostics.size() <= limits::kDiagnostics;
  }

  void tidy_diagnostics() {
    std::vector<Diagnostic>& all = script.diagnostics;
    std::ranges::stable_sort(all, {}, &Diagnostic::line);
    if (all.size() <= limits::kDiagnostics) return;
    all.resize(limits::kDiagnostics + 1);
    all.back().message = say("too many errors; the rest are not shown");
    all.back().severity = Diagnostic::Severity::kError;
  }

  std::string_view text_;
  Precedent* precedent_;
  std::shared_ptr<std::vector<Precedent::Line>> first_lines_;  // the precedent's, if this text sets it
  std::string_view unread_;                                    // in this pass
  uint32_t line_number_ = 0;
  size_t likely_statements_ = 0;
  FilledSize filled_{text_.size()};
  std::vector<Rule> stated_rules_;
  UnstatedFormat unstated_;
};

}  // namespace

class Parser::Passes : public TwoPasses {
  using TwoPasses::TwoPasses;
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

Script parse(std::string_view text, Precedent& precedent) {
  Work unlimited;
  return TwoPasses(text, {}, &precedent).advance(unlimited).value_or(Script());
}

std::expected<ParsedLine, Diagnostic> parse_line(const Script& script, std::string_view line, uint32_t number) try {
  if (auto too_large = FilledSize(line.size()).add(line, number, script.parameters))
    return std::unexpected(*std::move(too_large));
  Reader reader(line, number, script.parameters);
  if (reader.done()) return ParsedLine{};
  const Verb& verb = read_verb(reader);
  if (verb.declares() || changes_the_catalog(script, verb, reader)) return ParsedLine{.declaration = true};
  Statement statement = read_statement(reader, verb, Scope(script));
  if (shapes_the_script(statement)) return ParsedLine{.declaration = true};
  Script alone{.rules = script.rules, .catalog = script.catalog};
  settle_archers(alone, {&statement, 1});
  return ParsedLine{std::move(statement)};
} catch (Malformed& malformed) {
  return std::unexpected(std::move(malformed.diagnostic));
}

bool annotate(Script& script, const Overrides& overrides, std::string_view line, uint32_t number) {
  const Verb* verb = find_verb(first_word(line));
  const auto declare = verb == nullptr ? nullptr : verb->reading.second;
  if (declare == nullptr || declare == declare_seed) return false;
  Declarations so_far{overrides, std::move(script)};
  bool sound = true;
  try {
    Reader reader(line, number, so_far.script.parameters);
    reader.raw_word();
    declare(reader, so_far);
  } catch (const Malformed&) {
    sound = false;
  }
  script = std::move(so_far.script);
  return sound;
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
