// Any bytes as a scenario file: decoded, parsed, and played for a while with the log on.
#include "core/rules/ending.hpp"
#include "core/script/log.hpp"
#include "core/script/playback.hpp"
#include "core/script/state.hpp"
#include "core/text/decode.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/goal_words.hpp"
#include "tests/fuzz/grammar.hpp"
#include "tests/fuzz/require.hpp"

using namespace sandtable;

namespace {

constexpr size_t kMostUnits = 300;
constexpr int64_t kSteps = 30'000;

void spell_out(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) require(!diagnostic.message.english().empty(), "it says why");
}

void check_units(const Battle& battle) {
  uint32_t living = 0;
  battle.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle.units[index];
    ++living;
    require(battle.board.contains(unit.cell) && battle.board.taken(unit.cell), "a unit is on the board");
    require(battle.shares_cells() || battle.board.occupant(unit.cell) == index, "a cell holds one individual");
    require(battle.find(unit.id) == index, "an id names one unit");
  });
  require(living == battle.living, "the living are counted");
}

}  // namespace

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

// Changing bytes seldom builds a deep formula, so now and then an input is written afresh from the grammar.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  if (seed % 16 != 0) return LLVMFuzzerMutate(data, size, most);
  const std::string text = Grammar(seed).scenario(kRulesetNames.at(seed % kRulesetNames.size()));
  const size_t length = std::min(text.size(), most);
  std::copy_n(text.begin(), length, data);
  return length;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const auto text = decode({data, data + size});
  if (!text) return 0;
  const Script script = parse(*text);
  spell_out(script.diagnostics);
  if (!script.valid() || script.units_placed > kMostUnits) return 0;

  const Catalog& catalog = *script.catalog;
  for (const Ability& ability : catalog.abilities.items) {
    if (ability.line != 0) require(!describe(catalog, ability).english().empty(), "an ability has words");
  }
  for (const UnitType& type : catalog.types.items) {
    if (type.line != 0) require(!describe(catalog, type).english().empty(), "a type has words");
  }

  LogWriter log(size % 2 == 0 ? LogFormat::kText : LogFormat::kJsonLines, [](std::string_view) {});
  Playback playback(script);
  Work work(kSteps);
  Playback::Status status = Playback::Status::kRefused;
  while (status == Playback::Status::kRefused) status = playback.advance(script, &log, work);
  if (status == Playback::Status::kDone) playback.finish(&log, work);
  log.flush();

  spell_out(playback.diagnostics());
  check_units(playback.battle());
  require(!describe_outcome(playback.battle()).english().empty(), "the outcome has words");
  require(state_json(playback.battle()).contains(state_hash(playback.battle())), "the state carries its hash");
  return 0;
}
