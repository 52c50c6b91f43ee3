#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {
namespace {

// Its answer points into its study.
struct Compared {
  Compared(std::string_view scenario, Experiment experiment)
      : study(planned(scenario, (experiment.kind = Kind::kCompare, experiment))),
        answer(answer_of(study, played(study))) {}

  [[nodiscard]] std::vector<std::string> moved() const {
    std::vector<std::string> ids;
    ids.reserve(answer.rows.size());
    for (const Answer::Row& row : answer.rows) ids.push_back(row.id);
    return ids;
  }

  Study study;
  Answer answer;
};

std::string winner_of(const Answer::Example& example) {
  const Battle battle = replayed(*example.study, example.index, example.run);
  return battle.teams.name(battle.winner);
}

}  // namespace

TEST_SUITE("experiments compare") {
  TEST_CASE("a known change is found at its size, and its two battles show it") {
    const Compared compared(kWager, {.seeds = 1000, .change = {.parameters = {{"p", "50"}}}});
    REQUIRE(compared.answer.rows.size() >= 2);
    const Answer::Row& red = compared.answer.rows[compared.moved().front() == "wins_red" ? 0 : 1];
    REQUIRE(red.id == "wins_red");
    CHECK(red.bar.low < 0.2);
    CHECK(red.bar.high > 0.2);
    CHECK(red.bar.high - red.bar.low < 0.08);
    CHECK(winner_of(red.examples[0]) == "blue");
    CHECK(winner_of(red.examples[1]) == "red");
  }

  TEST_CASE("the same seeds show a change that separate samples would hide, whatever SEED the later text has") {
    const Compared compared(std::string(kWager) + "SEED 9999\n",
                            {.seeds = 400, .earlier = std::string(kWager), .change = {.parameters = {{"p", "34"}}}});
    CHECK(std::ranges::count(compared.moved(), "wins_red") == 1);
    CHECK_FALSE(differ(0.30, 0.34, 400));
  }

  TEST_CASE("a change that only stirs the dice is seldom taken for one") {
    // The other way round, the same dice fall differently and the odds stay as they are.
    const auto wager = [](std::string_view blow) {
      return std::string(kWager) + "DEFINE ability gamble: damage target by 100 if " + std::string(blow) + '\n';
    };
    int alarms = 0;
    for (uint64_t first = 0; first < 100; ++first) {
      const Compared compared(wager("1d6 <= 3"),
                              {.seeds = 30, .overrides = {.seed = first * 30}, .earlier = wager("1d6 > 3")});
      CHECK_FALSE(compared.answer.headline.front().english().contains("came out the same"));
      alarms += compared.answer.rows.empty() ? 0 : 1;
    }
    CHECK(alarms <= 5);
    CHECK(z_among(1) == doctest::Approx(kZ95).epsilon(1e-5));
    CHECK(z_among(50) == doctest::Approx(3.2905).epsilon(1e-4));
  }

  TEST_CASE("a change that turns no battle still shows in what is left") {
    const std::string duel = "RULESET army\nCREATE_MAP 2 1\nSPAWN warrior 1 0 0 hp=$hp\nSPAWN warrior 2 1 0\n";
    const Compared compared(duel,
                            {.overrides = {.parameters = {{"hp", "200"}}}, .change = {.parameters = {{"hp", "400"}}}});
    CHECK(compared.moved() == std::vector<std::string>{"left_1"});
  }

  TEST_CASE("two matrices differ only in the duels of the type that changed, the largest first") {
    const Compared compared("RULESET army\nDEFINE unit rogue from rogue hp=110\nDEFINE unit imp\n",
                            {.seeds = 1, .earlier = "RULESET army\n", .matrix = true});
    REQUIRE(compared.answer.complete);
    REQUIRE(compared.answer.rows.size() > 10);
    CHECK(compared.study.unmatched() == std::vector<std::string>{"imp"});
    std::pair<bool, double> last{true, 2};
    for (const Answer::Row& row : compared.answer.rows) {
      CHECK(row.id.contains("rogue"));
      const std::pair rank{row.id.ends_with("score"), std::abs(row.bar.value)};
      CHECK(rank <= std::exchange(last, rank));
      if (rank.first) CHECK((row.bar.value > 0) == row.id.starts_with("rogue"));
    }
  }

  TEST_CASE("one controller plays both versions, and a fault says which has it") {
    const Experiment grown{.kind = Kind::kCompare, .change = {.parameters = {{"n", "30"}}}};
    const Study study = planned_as_asked(std::string(kMelee), grown);
    CHECK(study.earlier().terms().controller() == Controller::kGreedy);
    CHECK(refusal_of(kMelee, {.kind = Kind::kCompare, .earlier = "RULESET army\nSPAWM\n"})
              .starts_with("in line 2 of the earlier version"));
  }
}

}  // namespace sandtable::experiments::testing
