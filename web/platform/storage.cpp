#include "web/platform/storage.hpp"

#include "web/platform/browser.hpp"

namespace sandtable::web::storage {
namespace {

using browser::host;
using emscripten::val;

std::vector<SavedBattle> battles_in(const val& records) {
  std::vector<SavedBattle> battles;
  for (const val& record : emscripten::vecFromJSArray<val>(records)) {
    battles.push_back({.id = record["id"].as<std::string>(),
                       .title = record["title"].as<std::string>(),
                       .text = record["text"].as<std::string>(),
                       .saved_at = record["savedAt"].as<std::string>()});
  }
  return battles;
}

}  // namespace

Shelf saved_battles() {
  const val shelf = host().call<val>("savedBattles");
  return {.battles = battles_in(shelf["battles"]), .unreadable = battles_in(shelf["unreadable"])};
}

std::string saved_text(const std::string& id) { return host().call<std::string>("savedText", id); }

std::string new_battle_id() { return host().call<std::string>("newBattleId"); }

Result save_battle(const SavedBattle& battle) {
  const auto problem = host().call<std::string>("saveBattle", battle.id, battle.title, battle.text);
  if (problem.empty()) return Result::kSaved;
  return problem == "full" ? Result::kFull : Result::kBlocked;
}

void forget_battle(const std::string& id) { host().call<void>("forgetBattle", id); }

std::string setting(std::string_view name) { return host().call<std::string>("setting", std::string(name)); }

void save_setting(std::string_view name, std::string_view value) {
  host().call<void>("saveSetting", std::string(name), std::string(value));
}

}  // namespace sandtable::web::storage
