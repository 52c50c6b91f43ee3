#pragma once

#include "core/script/classic.hpp"

namespace sandtable {

enum class Verb : uint8_t {
  kMarch,
  kSpawnWarrior,
  kSpawnArcher,
  kSpawnSwordsman,
  kSpawnHunter,
  kSpawn,
  kScatter,
  kSet,
  kRemove,
  kMove,
  kFace,
  kAttack,
  kUse,
  kCast,
  kWait,
  kEndTurn,
  kFinish,
  kExpect,
  kCreateMap,
  kControl,
  kRule,
  // Declarations.
  kRuleset,
  kVersion,
  kSeed,
  kTitle,
  kNote,
  kLet,
  kDefine,
};

// The commonest come first.
inline constexpr std::array<std::string_view, 28> kVerbNames{"MARCH",
                                                             kClassicVerbs[0].word,
                                                             kClassicVerbs[1].word,
                                                             kClassicVerbs[2].word,
                                                             kClassicVerbs[3].word,
                                                             "SPAWN",
                                                             "SCATTER",
                                                             "SET",
                                                             "REMOVE",
                                                             "MOVE",
                                                             "FACE",
                                                             "ATTACK",
                                                             "USE",
                                                             "CAST",
                                                             "WAIT",
                                                             "END_TURN",
                                                             "FINISH",
                                                             "EXPECT",
                                                             "CREATE_MAP",
                                                             "CONTROL",
                                                             "RULE",
                                                             "RULESET",
                                                             "VERSION",
                                                             "SEED",
                                                             "TITLE",
                                                             "NOTE",
                                                             "LET",
                                                             "DEFINE"};

constexpr bool is_declaration(Verb verb) { return verb >= Verb::kRuleset; }

Verb read_verb(Reader& reader);
command::SetRule read_rule(Reader& reader);

// Reads the arguments of every command that is not a declaration.
class CommandReader {
 public:
  CommandReader(const Catalog& catalog, Ruleset ruleset)
      : catalog_(catalog), squads_(ruleset == Ruleset::kSquads), classic_types_(classic_types(catalog)) {}

  // To the end of the line.
  Statement statement(Reader& reader, Verb verb) const;

 private:
  enum class Purpose : uint8_t { kSpawn, kSet, kExpect };

  Command command(Reader& reader, Verb verb) const;
  command::ClassicSpawn classic_spawn(Reader& reader, Verb verb) const;
  command::Spawn spawn(Reader& reader) const;
  command::Scatter scatter(Reader& reader) const;
  command::Use use(Reader& reader) const;
  Command expectation(Reader& reader) const;
  Boxed<Settings> settings(Reader& reader, Purpose purpose) const;
  void setting(Reader& reader, std::string_view key, Purpose purpose, Settings& into) const;
  TraitIndex state(Reader& reader, DefinitionKind kind) const;

  const Catalog& catalog_;
  bool squads_;
  ClassicTypes classic_types_;
};

}  // namespace sandtable
