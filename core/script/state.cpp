#include "core/script/state.hpp"

#include <nlohmann/json.hpp>

#include "core/rules/ending.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/traits.hpp"
#include "core/rules/turns.hpp"
#include "core/words/goal_words.hpp"

namespace sandtable {
namespace {

using Json = nlohmann::ordered_json;

Json team_json(const Battle& battle, TeamIndex team) {
  return team == kNoTeam ? Json() : Json(battle.teams.name(team));
}

void add_states(Json& json, const Battle& battle, UnitIndex unit) {
  const std::string_view form = form_name(battle, unit);
  json["form"] = form.empty() ? Json() : Json(form);
  json["mount"] = nullptr;
  json["statuses"] = Json::array();
  battle.states.for_each(unit, [&](const State& state) {
    const Trait& trait = battle.catalog->traits[state.trait];
    if (trait.cooldown()) {
      json["cooldowns"][trait.name] = state.turns_left;
    } else if (trait.kind == DefinitionKind::kMount) {
      json["mount"] = trait.name;
    } else if (trait.kind != DefinitionKind::kForm) {
      const Json turns = state.turns_left == State::kForGood ? Json() : Json(state.turns_left);
      json["statuses"].push_back({{"name", trait.name}, {"turns_left", turns}});
    }
  });
}

Json unit_json(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  Json json{{"id", unit.id},
            {"type", battle.catalog->types[unit.type].name},
            {"team", battle.teams.name(unit.team)},
            {"x", unit.cell.x},
            {"y", unit.cell.y}};
  battle.catalog->for_each_stat(
      [&](Stat stat) { json[std::string(battle.catalog->key_of(stat))] = stat_of(battle, index, stat); });
  if (battle.has_facing()) json["facing"] = name_of(unit.facing);
  if (unit.travel != Travel::kWalk) json["travel"] = name_of(unit.travel);
  if (battle.ground.at(unit.cell) != kBare) json["terrain"] = terrain_at(battle, unit.cell).name;
  const bool has_states = battle.states.find(index, [](const State& /*any*/) { return true; }) != nullptr;
  if (has_states || !battle.fields_designs()) add_states(json, battle, index);
  json["order"] = unit.advancing ? "advance" : "none";
  json["march"] = unit.marching ? Json{{"x", unit.goal.x}, {"y", unit.goal.y}} : Json();
  return json;
}

// A terrain with no letter of its own is lent one from U+0100 on.
Json ground_json(const Battle& battle) {
  Json json{{"legend", Json::object()}, {"rows", Json::array()}};
  std::vector<std::string> letters;
  for (const Terrain& terrain : battle.catalog->terrains.items) {
    const auto index = static_cast<TerrainIndex>(letters.size());
    letters.push_back(terrain.letter != 0 ? std::string(1, terrain.letter)
                                          : std::string{static_cast<char>(0xc4 + (index >> 6)),
                                                        static_cast<char>(0x80 + (index & 63))});
    if (battle.ground.area_of(index) != 0) json["legend"][letters.back()] = terrain.name;
  }
  for (int y = 0; y < battle.board.height(); ++y) {
    std::string row;
    for (const TerrainIndex terrain : battle.ground.row(y)) row += letters[terrain];
    json["rows"].push_back(std::move(row));
  }
  return json;
}

Json goals_json(const Battle& battle) {
  Json json = Json::array();
  for (const Goal& goal : goals_of(battle)) {
    json.push_back({{"team", goal.team},
                    {"condition", goal_phrase(*battle.catalog, goal).english()},
                    {"met", battle.muster.met == json.size()}});
  }
  return json;
}

}  // namespace

// Units are written one at a time: as a single tree, a million of them would take gigabytes.
std::string state_json(const Battle& battle) {
  Json head{{"outcome", name_of(battle.outcome)},
            {"winner", team_json(battle, battle.winner)},
            {"tick", battle.tick},
            {"hash", state_hash(battle)},
            {"reason", describe_outcome(battle).english()},
            {"ruleset", name_of(battle.ruleset)},
            {"width", battle.board.width()},
            {"height", battle.board.height()},
            {"turn", team_json(battle, battle.over() ? kNoTeam : active_team(battle))}};
  if (battle.muster.goals != 0) {
    head["round"] = battle.round;
    head["goals"] = goals_json(battle);
  }
  if (battle.ground.painted()) head["terrain"] = ground_json(battle);
  head["units"] = Json::array();
  std::string text = head.dump();
  constexpr std::string_view kClosing = "]}";
  text.resize(text.size() - kClosing.size());
  battle.for_each_living([&](UnitIndex unit) {
    if (text.back() != '[') text += ',';
    text += unit_json(battle, unit).dump();
  });
  return text += kClosing;
}

}  // namespace sandtable
