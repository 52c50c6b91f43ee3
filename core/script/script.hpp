#pragma once

#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/rules/play.hpp"
#include "core/script/command.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

// --rule, --set and --seed. Each beats every line of the scenario that sets the same thing.
struct Overrides {
  std::vector<command::SetRule> rules;
  Parameters parameters;  // names in lower case
  std::optional<uint64_t> seed;
};

// A parsed scenario. RULESET, VERSION, SEED, TITLE, NOTE, LET, DEFINE and the rules `edges` and `archer_order` are
// declarations: they shape the whole script and are not among its statements.
struct Script {
  Format format = kNewestFormat;
  Ruleset ruleset = Ruleset::kSkirmish;
  Rules rules;  // at the start
  uint64_t seed = 0;
  std::string title;
  std::vector<std::string> notes;
  Parameters parameters;  // as they stand at the end
  std::shared_ptr<const Catalog> catalog;
  std::vector<Statement> statements;
  size_t units_placed = 0;
  std::vector<Diagnostic> diagnostics;  // by line
  // The lines that state what was worked out: RULESET and RULE for a classic file, and VERSION for a text that has
  // none. Put them before the text when storing it.
  std::string preamble;

  [[nodiscard]] bool valid() const;
  // The empty battle that the statements start from.
  [[nodiscard]] Battle start() const;
};

// `text` is UTF-8 with "\n" between lines, as decode() gives it.
Script parse(std::string_view text, const Overrides& overrides = {});

// The same, a few lines at a time. The text must outlive it.
class Parser {
 public:
  Parser(std::string_view text, const Overrides& overrides);
  ~Parser();

  // Call it until it gives the script.
  std::optional<Script> advance(Work& work);

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

// One more line for a parsed script.
struct ParsedLine {
  std::optional<Statement> statement;
  bool declaration = false;  // it takes effect, and is checked, only when the whole text is parsed again
};
std::expected<ParsedLine, Diagnostic> parse_line(const Script& script, std::string_view line, uint32_t number);

// Takes in one more line if it is a sound LET, TITLE or NOTE, which change nothing that stands before them.
bool annotate(Script& script, const Overrides& overrides, std::string_view line, uint32_t number);

// "counterattack" and "25".
std::expected<command::SetRule, Text> parse_rule(std::string_view name, std::string_view value);

}  // namespace sandtable
