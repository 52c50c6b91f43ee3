#include "tests/unit/history/fixtures.hpp"

#include <fmt/format.h>

#include "core/script/playback.hpp"
#include "core/script/state.hpp"

namespace sandtable::history_tests {

Session opened(std::string_view text) {
  Session session;
  const Reply reply = session.load(text);
  REQUIRE_MESSAGE(reply.ok(), reply.diagnostics.front().message.english());
  session.settle();
  return session;
}

void give(Session& session, std::string_view lines) {
  const Reply reply = session.exec(lines);
  REQUIRE_MESSAGE(reply.ok(), reply.diagnostics.front().message.english());
  session.settle();
}

void step(Session& session, int ticks) {
  for (int tick = 0; tick < ticks && session.step(); ++tick) session.settle();
}

std::string hash_of(const Session& session) { return state_hash(session.battle()); }

std::string hash_afresh(std::string_view text) {
  const Script script = parse(text);
  REQUIRE(script.valid());
  Playback playback(script);
  Work work;
  REQUIRE(playback.advance(script, nullptr, work) == Playback::Status::kDone);
  return state_hash(playback.battle());
}

std::string moves_of(const Session& session) { return session.text().substr(session.setup_text().size()); }

std::string random_setup(uint64_t seed) {
  constexpr std::array<std::string_view, 8> kFighters{"soldier",  "archer", "vampire", "wizard",
                                                      "werewolf", "priest", "warlock", "dancer"};
  Random random(seed);
  const auto ruleset = static_cast<Ruleset>(seed % kRulesetNames.size());
  std::string text =
      fmt::format("VERSION 2\nRULESET {}\nSEED {}\nRULE damage_spread {}\n", name_of(ruleset), seed, seed % 2 * 10);
  text += "DEFINE unit dancer from soldier: dodge 25%\nCREATE_MAP 6 6\n";
  for (int group = 0; group < 6; ++group) {
    const bool squads = ruleset == Ruleset::kSquads;
    const std::string_view type = squads ? "clubman" : kFighters[random.below(kFighters.size())];
    text += fmt::format("SCATTER {} 1 1 1 4 4 team={} {}\n", type, group % 2 == 0 ? "blue" : "red",
                        squads                          ? fmt::format("count={}", 5 + random.below(30))
                        : ruleset == Ruleset::kSkirmish ? "order=advance"
                                                        : "");
  }
  return text;
}

std::string random_order(const Battle& battle, Random& random) {
  const auto anyone = [&] { return battle.units[random.below(static_cast<uint32_t>(battle.units.size()))]; };
  const Unit unit = anyone();
  const Unit other = anyone();
  const std::vector<AbilityIndex>& abilities = battle.catalog->types[unit.type].abilities;
  switch (random.below(4)) {
    case 0:
      return fmt::format("MOVE {} {} {}", unit.id, other.cell.x + (battle.squads() ? 0 : 1), other.cell.y);
    case 1:
      if (abilities.empty()) break;
      return fmt::format(
          "USE {} {} {}", unit.id,
          battle.catalog->abilities[abilities[random.below(static_cast<uint32_t>(abilities.size()))]].name, other.id);
    default:
      break;
  }
  return fmt::format("ATTACK {} {}", unit.id, other.id);
}

}  // namespace sandtable::history_tests
