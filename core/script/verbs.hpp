#pragma once

#include <span>

#include "core/script/classic.hpp"
#include "core/syntax/term.hpp"

namespace sandtable {

struct Declarations;

// What the words of a command may refer to.
struct Scope {
  explicit Scope(const Script& script)
      : catalog(*script.catalog), squads(script.ruleset == Ruleset::kSquads), classic(classic_types(catalog)) {}

  const Catalog& catalog;
  bool squads;
  ClassicTypes classic;
};

// A command's row in the table of verbs.cpp, which is all that parsing, help, completion and colouring know of it.
struct Verb {
  // Where `help` lists it.
  enum class Group : uint8_t { kPlaying, kSettingUp, kScenario, kUnlisted };

  // How the rest of its line is read: as a statement, or else as a declaration.
  struct Reading {
    Command (*command)(Reader&, const Scope&) = nullptr;
    bool moves = false;                               // is_move() holds of that command
    void (*first)(Reader&, Declarations&) = nullptr;  // before the catalog is compiled
    void (*second)(Reader&, Declarations&) = nullptr;
  };

  Group group;
  Reading reading;
  Term term;

  [[nodiscard]] bool declares() const { return reading.command == nullptr; }
};

std::span<const Verb> verbs();
// In any letter case; null if there is none.
const Verb* find_verb(std::string_view word);

const Verb& read_verb(Reader& reader);
// The rest of a line whose verb has been read, and is no declaration.
Statement read_statement(Reader& reader, const Verb& verb, const Scope& scope);
command::SetRule read_rule(Reader& reader);

}  // namespace sandtable
