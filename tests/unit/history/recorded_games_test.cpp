// A game that was played by hand holds the computer's moves, unless format 1 has frozen them.
#include "core/history/correspondence.hpp"
#include "core/history/log_replay.hpp"
#include "core/rules/ending.hpp"
#include "core/script/apply.hpp"
#include "core/script/draft.hpp"
#include "core/script/formats.hpp"
#include "core/script/state.hpp"
#include "tests/unit/history/fixtures.hpp"

namespace sandtable::history_tests {
namespace {

// The first word of each line from the first move on.
std::string verbs_played(const Session& session) {
  std::string verbs;
  const Draft draft(moves_of(session));
  for (const Draft::Line& line : draft.lines()) verbs += line.word(0) + ' ';
  return verbs;
}

// The same text where no controller would ever do a thing.
std::string with_idle_controllers(std::string text) {
  return text.insert(text.find("CREATE_MAP"), "CONTROL blue passive\nCONTROL red passive\n");
}

std::string whole_army_setup(uint64_t seed) {
  Random random(seed);
  const bool squads = seed % 3 == 0;
  std::string text = "VERSION 2\nRULESET " + std::string(squads ? "squads" : "army") + "\nSEED " +
                     std::to_string(seed) + "\nRULE damage_spread 20\nRULE patience 6\nCREATE_MAP 14 9\n";
  std::vector<std::string> types;
  const Script empty = parse(text);
  for (const UnitType& type : empty.catalog->types.items) {
    if (type.squad() == squads && type.travel != Travel::kSail) types.push_back(type.name);
  }
  for (int group = 0; group < 6; ++group) {
    text += "SCATTER " + types[random.below(static_cast<uint32_t>(types.size()))] +
            (group % 2 == 0 ? " 2 0 0 3 8 team=blue\n" : " 2 10 0 13 8 team=red\n");
  }
  if (!squads && seed % 2 == 0) text += "DEFINE unit wall hp=500 can=none speed=0\nSCATTER wall 8 6 0 6 7 team=blue\n";
  return text + "MARCH 1 5 4\n";
}

}  // namespace

TEST_SUITE_BEGIN("history");

TEST_CASE("recorded games: the computer's turn is written down once a move is made by hand") {
  Session session = opened(kDuel);
  give(session, "WAIT 2 // watching");
  CHECK(moves_of(session) == "WAIT 2 // watching\n");
  const Moment watched = session.moment();

  give(session, "MOVE 2 0 7");
  CHECK(verbs_played(session) == "turn turn control move ");
  CHECK(session.line(session.script().statements[5].line).ends_with(" // watching"));
  for (uint64_t number = session.journal().first(); number < session.journal().end(); ++number) {
    const Entry& entry = session.journal()[number];
    if (entry.record.event.tick == 1) continue;
    CHECK(first_word(session.line(entry.line)) == (entry.moment < watched ? "TURN" : "MOVE"));
  }
  step(session, 2);
  CHECK(verbs_played(session) == "turn turn control move wait turn ");
  CHECK(hash_afresh(with_idle_controllers(session.text())) == hash_of(session));

  session.undo();
  session.undo();
  session.settle();
  CHECK(moves_of(session) == "WAIT 2 // watching\n");
}

TEST_CASE("recorded games: format 1 and skirmishes have no TURN") {
  Session old = opened(restated(kDuel, Format::kOne));
  give(old, "ATTACK 1 3\nWAIT 2\nFINISH");
  CHECK_FALSE(old.text().contains("TURN"));
  Session skirmish = opened(random_setup(0));
  give(skirmish, "WAIT 1\nSET 1 hp=1\nFINISH");
  CHECK_FALSE(skirmish.text().contains("TURN"));
}

TEST_CASE("recorded games: format 1 has a TURN wherever its controllers are not frozen") {
  for (const char* news : {"PAINT forest 5 5 6 6", "GOAL red: round > 30", "CONTROL red strategist",
                           "SPAWN soldier 9 5 6 team=red travel=fly", "RULE counterattack full", "DEFINE stat rage",
                           "DEFINE kind fire", "DEFINE ability zap: damage target by 2d6",
                           "DEFINE ability zap cooldown=2: damage target by 5", "DEFINE ability zap: push target 1"}) {
    Session session = opened(restated(kDuel, Format::kOne) + news + '\n');
    give(session, "ATTACK 1 3\nWAIT 2");
    CHECK_MESSAGE(session.text().contains("TURN "), news);
    CHECK(session.script().format == Format::kOne);
  }
}

TEST_CASE("recorded games: a record gives the log, the state and the judge's view, with no controller") {
  constexpr std::array<std::string_view, 5> kControllers{"greedy", "hold", "greedy", "tactician", "strategist"};
  std::string all;
  for (uint64_t seed = 0; seed < 36; ++seed) {
    const std::string setup =
        seed < 24 ? whole_army_setup(seed)
                  : restated(whole_army_setup(seed), Format::kOne) + "PATCHES forest 15%\nPATCHES water 10%\n";
    const std::string moves =
        "RULE effort 5\nWAIT 1\nCONTROL red " + std::string(kControllers[seed % 5]) + "\nWAIT 3\nFINISH\n";
    const Session straight = opened(setup + moves);
    Session played = opened(setup);
    give(played, moves);
    CAPTURE(played.text());
    all += played.text();
    CHECK(played.text() == straight.text_to_keep());

    const Session replayed = opened(with_idle_controllers(played.text()));
    REQUIRE_FALSE(replayed.halt());
    CHECK(full_log(replayed) == full_log(straight));
    CHECK(hash_of(replayed) == hash_of(straight));
    CHECK(replayed.moment().tick == straight.moment().tick);
    const auto view = [](const Activity& seen) { return std::array{seen.change, seen.progress, seen.attack}; };
    CHECK(view(replayed.battle().activity) == view(straight.battle().activity));
  }
  for (const char* word : {" move ", " detour ", " attack ", " use "}) CHECK_MESSAGE(all.contains(word), word);
}

TEST_CASE("recorded games: a FINISH that is cancelled keeps the turns that were played") {
  for (const int quantum : {40, 150, 400}) {
    Session session = opened(kDuel);
    give(session, "ATTACK 1 3");
    REQUIRE(session.exec("FINISH").ok());
    for (Work work(quantum); session.tick() < 4; work = Work(quantum)) session.advance(work);
    session.cancel();
    session.settle();
    CAPTURE(session.text());
    CHECK(session.text().contains("TURN greedy"));
    CHECK_FALSE(session.text().contains("WAIT"));
    CHECK(hash_afresh(session.text()) == hash_of(session));
  }
}

TEST_CASE("recorded games: a TURN with one bad order changes nothing") {
  Session session = opened(kDuel);
  const std::string before = hash_of(session);
  const Reply reply = session.exec("TURN greedy: 1 attack 3; 2 move 7 0");
  REQUIRE_FALSE(reply.ok());
  CHECK(reply.diagnostics.front().message.english().starts_with("unit 2 cannot play as recorded: "));

  const Script script = parse(std::string(kDuel) + "TURN greedy: 1 attack 3; 3 attack 1\n");
  Battle battle = session.battle();
  CHECK(apply(battle, script.statements.back().command));
  CHECK(state_hash(battle) == before);
  for (const char* line : {"TURN", "TURN greedy 1", "TURN greedy: 1 fly", "TURN greedy: 1;", "TURN greedy: 9"}) {
    CHECK_FALSE_MESSAGE(session.exec(line).ok(), line);
  }
  give(session, "TURN greedy: 1 attack 3; 2 move 0 4");
  CHECK(session.battle().tick == 2);
  CHECK(session.battle().units[2].hp() < 100);
}

TEST_CASE("recorded games: past the size of a link, play goes on unrecorded and says so once") {
  Session session = opened("// " + std::string(limits::kLinkBytes, 'x') + '\n' + std::string(kDuel));
  give(session, "ATTACK 1 3");
  step(session, 4);
  CHECK(session.text().ends_with("ATTACK 1 3\nWAIT 4\n"));
  const std::vector<Diagnostic> notices = session.take_notices();
  REQUIRE(notices.size() == 1);
  CHECK(notices[0].message.english().contains("no longer written into it"));
}

TEST_CASE("recorded games: a reply that writes the ticks out continues the game") {
  Session session = opened(kDuel);
  step(session, 2);
  const std::string sent = session.text();
  give(session, "MOVE 2 0 7");
  CHECK(compare_games(sent, session.text()).kind == Comparison::Kind::kContinues);
  CHECK(compare_games("TURN greedy: 1 move 2 2", "TURN greedy: 1 move 2 3").kind == Comparison::Kind::kDiffers);
}

TEST_SUITE_END();

}  // namespace sandtable::history_tests
