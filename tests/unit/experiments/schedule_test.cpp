#include "core/experiments/merge.hpp"
#include "core/experiments/sheet.hpp"
#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {
namespace {

// Workers that stop at random moments and report in a random order, with everything sent as text.
Tallies played_chaotically(const Study& study, Schedule schedule, size_t workers, uint64_t seed) {
  Random random(seed);
  std::vector<Worker> crew(workers, Worker(study));
  std::vector<Job> jobs(workers);
  while (!schedule.done()) {
    const size_t who = random.below(static_cast<uint32_t>(workers));
    if (jobs[who].empty()) {
      jobs[who] = read_job(write_job(schedule.take(workers))).value();
      continue;
    }
    const Report report = crew[who].work(std::exchange(jobs[who], {}), [&] { return random.below(3) == 0; });
    schedule.accept(read_report(write_report(report, {})).value());
  }
  CHECK(schedule.progress() == 1);
  return schedule.tallies();
}

std::vector<NamedShard> shards_of(const Study& study, uint32_t count) {
  std::vector<NamedShard> shards;
  for (uint32_t number = count; number >= 1; --number) {
    const Shard shard{number, count};
    const Tallies tallies = played_chaotically(study, {study, pieces_of(study, shard).value()}, 2, number);
    const std::string line = write_shard({shard, study.scenario(), study.experiment(), {}, tallies});
    shards.push_back({"part" + std::to_string(number), read_shard(line).value()});
  }
  return shards;
}

std::vector<Study> assorted_studies() {
  return {planned(kMelee, {.vary = {"n=2..4"}, .seeds = 7, .both_orders = true}),
          planned(kWager, {.vary = {"p=0,40,100"}, .seeds = 300}),
          planned(kWager, {.kind = Kind::kSolve, .vary = {"p=1..99"}, .seeds = 20, .overrides = {.seed = 5}}),
          planned_as_asked(kWager, {.vary = {"p=0,4,40,100"}}),
          planned_as_asked(kWatchedWager, {.vary = {"p=0,4,40,100"}}),
          planned_as_asked(kWatchedWager, {.kind = Kind::kSolve, .vary = {"p=1..61:20"}, .target = 20}),
          planned_as_asked(kWager, {.kind = Kind::kSolve, .vary = {"p=1..61:20"}, .target = 20}),
          planned(std::string(kMelee) + "WAIT 2\nSPAWN rogue 50 2 2\n", {.vary = {"n=4,8"}, .seeds = 30}),
          planned(kMelee, {.kind = Kind::kMatrix, .seeds = 3, .duels = {.types = {"rogue", "wizard"}, .cost = 250}})};
}

}  // namespace

TEST_SUITE("experiments schedule") {
  TEST_CASE("results do not depend on how many workers there are, or on when they stop") {
    for (const Study& study : assorted_studies()) {
      const Tallies expected = played(study);
      for (const size_t workers : {1, 3, 16})
        CHECK(played_chaotically(study, Schedule(study), workers, workers) == expected);
    }
  }

  TEST_CASE("results do not depend on the sharding") {
    for (const Study& study : assorted_studies()) {
      const Tallies tallies = played(study);
      const std::string expected = findings_json(Findings(study, tallies), "");
      for (const uint32_t count : {1, 2, 5, 23}) {
        const Merged merged = merge(shards_of(study, count)).value();
        CHECK(findings_json(Findings(merged.study, merged.tallies), "") == expected);
      }
    }
  }

  TEST_CASE("merge refuses shards that are missing, repeated, incomplete or of another experiment") {
    const Study study = planned(kWager, {.seeds = 50});
    const auto refusal = [&](auto spoil) {
      std::vector<NamedShard> shards = shards_of(study, 3);
      spoil(shards);
      const auto merged = merge(shards);
      return merged ? "" : merged.error();
    };
    CHECK(refusal([](auto& shards) { shards.pop_back(); }) == "missing shard 1/3");
    CHECK(refusal([](auto& shards) { shards.push_back(shards[1]); }).contains("2/3 is repeated"));
    CHECK(refusal([](auto& shards) { shards[1].result.tallies.clear(); }).contains("incomplete"));
    CHECK(refusal([](auto& shards) { shards[1].result.scenario += "SEED 1\n"; }).contains("scenario differs"));
    CHECK(refusal([](auto& shards) { shards[1].result.experiment.overrides.seed = 1; }).contains("options differ"));
    CHECK(refusal([](auto& shards) { shards[1].result.shard.of = 4; }).contains("one of 4 shards"));
  }

  TEST_CASE("a row is reported only when all its seeds are in") {
    const Study study = planned(kWager, {.vary = {"p=20,40"}, .seeds = 10});
    const Tallies tallies = Worker(study).work({{0, 0, 10}, {1, 0, 9}}).tallies;
    const Findings findings(study, tallies);
    CHECK(findings.rows().size() == 1);
    CHECK_FALSE(findings.complete());
  }

  TEST_CASE("merge refuses a row that was cut off before it was settled") {
    const Study study = planned_as_asked(kWatchedWager, {.vary = {"p=50,100"}});
    std::vector<NamedShard> shards = shards_of(study, 1);
    shards[0].result.tallies[0] = Worker(study).work({{0, 0, 50}}).tallies.at(0);
    CHECK(merge(shards).error().contains("incomplete"));
  }

  TEST_CASE("every row has a first figure before any is played to the end") {
    const Study study = planned_as_asked(kWager, {.vary = {"p=10..90:10"}});
    Schedule schedule(study);
    Worker worker(study);
    while (schedule.tallies().size() < study.cases()) schedule.accept(worker.work(schedule.take(1)));
    for (const auto& [index, tally] : schedule.tallies()) CHECK(tally.seeds <= 5);
  }

  TEST_CASE("a link of format 1 asks the question that it asked then") {
    const Experiment sweep = read_experiment(R"({"kind":"sweep","seeds":100,"vary":[],"both_orders":false})").value();
    CHECK(planned_as_asked(kMelee, sweep).stagings().size() == 1);
    const Experiment matrix =
        read_experiment(R"({"kind":"matrix","seeds":9,"cost":600,"controller":"greedy"})").value();
    CHECK(planned_as_asked(kMelee, matrix).stagings().size() == 2);
    CHECK(planned_as_asked(kMelee, matrix).seeds() == 9);
  }

  TEST_CASE("a description survives being written down, and a garbled one is refused") {
    for (const Study& study : assorted_studies()) {
      const std::string text = write_experiment(study.experiment());
      CHECK(played(planned_as_asked(study.scenario(), read_experiment(text).value())) == played(study));
    }
    for (const char* text :
         {"", "[]", R"({"kind":"race"})", R"({"kind":"sweep","seeds":-1})", R"({"kind":"sweep","vary":7})"}) {
      CHECK_FALSE(read_experiment(text).has_value());
    }
    CHECK_FALSE(read_experiment(std::string(100'000, '[')).has_value());
  }
}

}  // namespace sandtable::experiments::testing
