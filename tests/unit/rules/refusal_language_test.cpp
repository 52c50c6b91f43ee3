#include <doctest/doctest.h>

#include "core/script/apply.hpp"
#include "core/script/playback.hpp"

namespace sandtable {

TEST_CASE("a refusal names an ability as typed in English, and by its Russian name in Russian") {
  const Script script =
      parse("RULESET army\nCREATE_MAP 8 8\nSPAWN wizard 1 0 0 team=blue\nSPAWN soldier 7 5 0 team=red\n");
  Playback playback(script);
  REQUIRE(playback.run(script, nullptr, 0));
  const Refusal refusal = check(playback.battle(), parse_line(script, "USE 1 fireball 7", 5)->statement->command);
  REQUIRE(refusal);
  CHECK(refusal->english() == "fireball reaches 3 cells; unit 7 is 5 away");
  CHECK(refusal->in(Translation::shipped("ru")).starts_with("Огненный шар "));
}

}  // namespace sandtable
