#include "core/words/sentences.hpp"

#include "core/words/breakdown.hpp"
#include "tests/unit/words/stage.hpp"

namespace sandtable::words_test {
namespace {

std::string told(Stage& scene, std::string_view line, const Translation& language = {}) {
  Lines lines;
  for (const Record& record : scene.play(line)) {
    if (const Text words = sentence(scene.battle, record); !words.empty()) lines.push_back(words.in(language));
  }
  return one_a_line(lines);
}

std::string rows(Stage& scene, std::string_view line) {
  Lines lines;
  for (const ExplainedStep& step : breakdown(scene.battle, scene.play(line))) {
    lines.push_back(step.title.english() + " | " + step.detail.english());
  }
  return one_a_line(lines);
}

Stage vampire_and_soldier() {
  return stage(kArmy, {"SPAWN vampire 4 8 6 team=blue hp=61 max_hp=100 strength=20",
                       "SPAWN soldier 7 9 6 team=red hp=100 strength=20"});
}

TEST_CASE("an exchange reads as sentences") {
  Stage scene = vampire_and_soldier();
  CHECK(told(scene, "ATTACK 4 7") ==
        one_a_line({"Vampire 4 hits Soldier 7 for 20, leaving 80 HP.", "Drain heals Vampire 4 by 10, to 71 HP.",
                    "Soldier 7 strikes back at Vampire 4 for 10, leaving 61 HP."}));
}

TEST_CASE("names keep their teams' marks in any word order") {
  Stage scene = vampire_and_soldier();
  const std::vector<Record> records = scene.play("ATTACK 4 7");
  const Record& blow =
      *std::ranges::find(records, EventKind::kDamaged, [](const Record& each) { return each.event.kind; });
  std::string marked;
  for (const auto& [words, mark] : sentence(scene.battle, blow).spans(russian())) {
    if (mark.kind == Mark::Kind::kTeam) marked += "<" + std::to_string(mark.team) + ">";
    marked += mark.kind == Mark::Kind::kPlain ? words : "[" + words + "]";
  }
  CHECK(marked == "<0>[Вампир 4] бьёт: <1>[Солдат 7] получает [20] урона, остаётся 80 ОЗ.");
  CHECK(history_entry(scene.battle, blow, 4).english() == "Hit Soldier 7 for 20");
  CHECK(history_entry(scene.battle, blow, 7).english() == "Hit by Vampire 4");
  CHECK(history_entry(scene.battle, blow, 0).empty());
}

TEST_CASE("spells, summons and changes of type read as sentences") {
  Stage scene =
      stage(kArmy, {"SPAWN wizard 1 0 0 team=blue", "SPAWN warlock 2 0 5 team=blue", "SPAWN soldier 3 0 9 team=blue",
                    "SPAWN rogue 4 2 0 team=red hp=30", "SPAWN rogue 5 9 9 team=red"});
  CHECK(told(scene, "USE 1 fireball 4") == one_a_line({"Wizard 1 casts Fireball on Rogue 4, spending 20 mana.",
                                                       "Rogue 4 takes 30 damage from Fireball.", "Rogue 4 dies."}));
  CHECK(told(scene, "USE 2 summon 1 5").ends_with("Warlock 2 summons Demon 6 at (1, 5).\n"));
  CHECK(told(scene, "USE 3 train") == one_a_line({"Soldier 3 uses Train.", "Soldier 3 becomes an Archer."}));
}

TEST_CASE("a blow is broken down modifier by modifier") {
  Stage scene = vampire_and_soldier();
  CHECK(rows(scene, "ATTACK 4 7") ==
        one_a_line({"Melee | strength 20", "Drain | 50% of 20 dealt", "Counterattack | 50% of strength 20"}));
  Stage holy = stage(kArmy, {"DEFINE unit lich from necromancer: take -4", "SPAWN priest 1 0 0", "SPAWN lich 2 2 0"});
  CHECK(rows(holy, "USE 1 fireball 2") == "Fireball | base 30, ×50% Healing mage, ×2 Smite, −4 Lich\n");
}

TEST_CASE("a strike is explained with its numbers") {
  Stage scene = stage(kSquads, {"SPAWN clubman 1 0 0 team=blue", "SPAWN clubman 2 0 0 team=red"});
  CHECK(told(scene, "ATTACK 1 2") ==
        one_a_line({"Clubman 1 strikes Clubman 2: 10 × 2 blows × 1 = 20 damage; 20 ÷ 4 front defence = 5 dead.",
                    "Clubman 2 answers Clubman 1: 5 × 2 blows × 1 = 10 damage; 10 ÷ 4 front defence ≈ 3 dead."}));
}

TEST_CASE("a strike says why nobody died, or why no more did") {
  Strike strike{.count = 1, .frequency = 1, .lethality = 1, .defence = 6, .side = Side::kFlank};
  CHECK(explain(strike).english() ==
        "1 × 1 blow × 1 = 1 damage; lethality 1 cannot pierce 6 flank defence, so nobody dies");
  strike.pierces = true;
  strike.defence = 3;
  CHECK(explain(strike).english().ends_with("1 ÷ 3 flank defence is under a half, so nobody dies"));
  strike.count = strike.frequency = strike.lethality = 1'000'000'000;
  strike.killed = 2;
  CHECK(explain(strike).english().ends_with(
      "1000000000000000000000000000 ÷ 3 flank defence is more than the 2 there: all dead"));
}

TEST_CASE("every event of a whole battle can be told, in both languages") {
  Lines army;
  for (const char* type :
       {"vampire", "werewolf", "wizard", "healer", "priest", "warlock", "necromancer", "berserker", "archer"}) {
    army.push_back("SCATTER " + std::string(type) + " 2 0 0 3 11 team=blue");
    army.push_back("SCATTER " + std::string(type) + " 2 6 0 9 11 team=red");
  }
  Stage scene = stage(kArmy, army);
  const std::vector<Record> records = scene.play("FINISH");
  REQUIRE(records.size() > 200);
  std::string all;
  for (const Record& record : records) {
    CHECK(sentence(scene.battle, record).empty() == (record.event.kind == EventKind::kFactor));
    all += sentence(scene.battle, record).in(russian());
    for (const UnitId unit : {record.actor.id, record.target.id})
      all += history_entry(scene.battle, record, unit).in(russian());
  }
  for (const ExplainedStep& step : breakdown(scene.battle, records))
    all += step.title.in(russian()) + step.detail.in(russian());
  CHECK(all.find_first_of("{}abcdefghijklmnopqrstuvwxyz") == std::string::npos);
}

}  // namespace
}  // namespace sandtable::words_test
