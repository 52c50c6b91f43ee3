#include "core/rules/short_cuts.hpp"

#include <set>

#include "core/script/log.hpp"
#include "core/script/state.hpp"
#include "tests/fuzz/grammar.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

std::string whole_story(const Script& script) {
  std::string log;
  LogWriter writer(LogFormat::kText, [&](std::string_view piece) { log += piece; });
  Playback playback(script);
  playback.run(script, &writer, 100);
  writer.flush();
  return log + state_json(playback.battle());
}

TEST_CASE("short cuts: random battles agree with them on and off") {
  constexpr std::array kShortCuts{short_cut::kPlainMarch, short_cut::kBareBlow, short_cut::kBareAmount};
  std::array<int, kShortCuts.size()> taken{};
  for (const char* ruleset : {"skirmish", "army", "squads"}) {
    for (uint64_t seed = 0; seed < 120; ++seed) {
      const std::string text = Grammar(seed).scenario(ruleset);
      INFO(text);
      Script script = parse(text);
      REQUIRE_MESSAGE(script.valid(), script.diagnostics[0].line, ": ", script.diagnostics[0].message.english());
      const std::string quick = whole_story(script);
      for (size_t i = 0; i < taken.size(); ++i) taken.at(i) += allows(script.start(), kShortCuts.at(i)) ? 1 : 0;
      Catalog long_way = *script.catalog;
      long_way.features.add(Feature::kLongWay);
      script.catalog = std::make_shared<const Catalog>(std::move(long_way));
      for (const Features short_cut : kShortCuts) REQUIRE(!allows(script.start(), short_cut));
      REQUIRE(whole_story(script) == quick);
    }
  }
  for (const int battles : taken) CHECK(battles > 40);
}

}  // namespace
}  // namespace sandtable::engine_tests
