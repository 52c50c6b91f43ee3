#include "core/history/preview.hpp"

#include <cmath>

#include "tests/unit/history/fixtures.hpp"

namespace sandtable::history_tests {
namespace {

Preview preview_of(const Session& session, std::initializer_list<std::string_view> lines) {
  std::vector<Command> commands;
  for (const std::string_view line : lines) {
    const auto parsed = parse_line(session.script(), line, 1);
    if (!parsed || !parsed->statement) return {.refusal = Text::verbatim("malformed")};
    commands.push_back(parsed->statement->command);
  }
  return preview(session.battle(), commands);
}

auto gist(const Record& record) {
  const Event& event = record.event;
  return std::tuple(event.kind, event.actor, event.target, event.amount, event.after, event.factor.value);
}

void check_came_true(const Preview& foreseen, const Battle& before, Session& session) {
  for (UnitIndex unit = 0; unit < before.units.size(); ++unit) {
    const auto fate = std::ranges::find(foreseen.fates, unit, &Preview::Fate::unit);
    const uint32_t was = before.units[unit].hp();
    CHECK((fate == foreseen.fates.end() ? Bounds{was, was} : fate->after).holds(session.battle().units[unit].hp()));
  }
  uint64_t number = session.take_news();
  if (!foreseen.certain) return;
  REQUIRE(session.journal().end() - number == foreseen.steps.size());
  for (const Preview::Step& step : foreseen.steps) CHECK(gist(step.record) == gist(session.journal()[number++].record));
}

}  // namespace

TEST_SUITE_BEGIN("history");

TEST_CASE("preview equals result") {
  std::array<int, 2> by_certainty{};
  for (uint64_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Session session = opened(random_setup(seed) + "CONTROL blue human\nCONTROL red human\n");
    for (int order = 1; order <= 100 && session.battle().turn_based(); ++order) {
      if (order % 20 == 0) step(session);
      const std::string line = random_order(session.battle(), random);
      CAPTURE(line);
      const Battle before = session.battle();
      const Preview foreseen = preview_of(session, {line});
      session.take_news();
      REQUIRE(session.exec(line).ok() == !foreseen.refusal);
      if (foreseen.refusal) continue;
      check_came_true(foreseen, before, session);
      ++by_certainty[foreseen.certain ? 1 : 0];
    }
  }
  CHECK(by_certainty[0] > 10);
  CHECK(by_certainty[1] > 10);
}

TEST_CASE("a move and then an attack are previewed as one exchange") {
  const Session session = opened(kDuel);
  const Preview foreseen = preview_of(session, {"MOVE 1 2 0", "ATTACK 1 3"});
  REQUIRE(foreseen.fates.size() == 2);
  CHECK(foreseen.certain);
  CHECK(foreseen.fates[0].after.least == 90);
  CHECK(foreseen.fates[1].before == 100);
  CHECK(foreseen.fates[1].after.most == 80);
  CHECK(preview_of(session, {"MOVE 1 0 1", "ATTACK 1 3"}).refusal);
}

TEST_CASE("with chance the preview gives the odds, whatever the seed") {
  for (const std::string_view seed : {"SEED 1", "SEED 2", "SEED 3"}) {
    Session session = opened(kDuel);
    give(session, seed);
    give(session, "DEFINE unit dancer from soldier: dodge 25%\nSPAWN dancer 9 1 0 team=red hp=20");
    const Preview foreseen = preview_of(session, {"ATTACK 1 9"});
    CHECK_FALSE(foreseen.certain);
    CHECK(foreseen.exhaustive);
    CHECK(foreseen.fates.at(1).death_odds == doctest::Approx(0.75));
    CHECK(foreseen.fates.at(1).after.most == 20);
    CHECK(foreseen.steps.back().record.event.kind == EventKind::kDied);
    CHECK(foreseen.steps.back().odds == doctest::Approx(0.75));
  }
}

TEST_CASE("a wide spread is tried in full, and told at its middle") {
  // Format 2 merges the rolls that come to the same, and so can try them all.
  Session session = opened(std::string(kDuel).replace(kDuel.find("VERSION 2"), 9, "VERSION 1"));
  give(session, "RULE damage_spread 50");
  const Preview foreseen = preview_of(session, {"ATTACK 1 3"});
  CHECK(foreseen.exhaustive);
  CHECK(foreseen.fates.at(1).after.least == 70);
  CHECK(foreseen.fates.at(1).after.most == 90);
  CHECK(foreseen.fates.at(0).after.least == 85);
  CHECK(foreseen.steps.back().record.event.amount == 10);
}

TEST_CASE("dice with too many ways to try still give their extremes") {
  Session session = opened(kDuel);
  give(session, "DEFINE ability wild attack=melee: damage target by d9000\nDEFINE unit giant hp=9999 can=wild");
  give(session, "SPAWN giant 8 6 0 team=blue\nSPAWN giant 9 7 0 team=red");
  const Preview foreseen = preview_of(session, {"ATTACK 8 9"});
  CHECK_FALSE(foreseen.exhaustive);
  CHECK(foreseen.fates.at(1).after.least == 999);
  CHECK(foreseen.fates.at(1).after.most == 9998);
}

TEST_CASE("each of many strikes has its own chance to hit, and is told as a hit that is no critical") {
  Session session = opened(kDuel);
  give(session,
       "DEFINE ability storm attack=melee strikes=8: let r be d20, damage target by d4 * (3 if r is 20 else 1) if r > "
       "15\n"
       "DEFINE unit dervish can=storm\nDEFINE unit post can=none");
  give(session, "SPAWN dervish 8 6 0 team=blue\nSPAWN post 9 7 0 team=red hp=96");
  const Preview foreseen = preview_of(session, {"ATTACK 8 9"});
  int hits = 0;
  for (const Preview::Step& step : foreseen.steps) {
    if (step.record.event.kind != EventKind::kDamaged) continue;
    ++hits;
    CHECK(step.odds == doctest::Approx(0.25));
    CHECK(step.record.event.amount <= 4);
    CHECK(step.amount.most == 12);
  }
  CHECK(hits == 8);
  REQUIRE(foreseen.exhaustive);
  CHECK(foreseen.fates.at(1).harm_odds == doctest::Approx(1 - std::pow(0.75, 8)));
  CHECK(foreseen.fates.at(1).death_odds == doctest::Approx(std::pow(1.0 / 80, 8)).scale(0));
}

TEST_SUITE_END();

}  // namespace sandtable::history_tests
