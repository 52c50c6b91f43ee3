#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Browser storage. The other side is shell/page/storage.js.
namespace sandtable::web::storage {

enum class Result : std::uint8_t { kSaved, kFull, kBlocked };

struct SavedBattle {
  std::string id;
  std::string title;
  std::string text;
  std::string saved_at;  // for people, in the page's language
};

struct Shelf {
  std::vector<SavedBattle> battles;     // newest first
  std::vector<SavedBattle> unreadable;  // damaged, or from a newer version; `text` is the whole record
};

Shelf saved_battles();
// Empty when there is no such record, or it cannot be read.
std::string saved_text(const std::string& id);
std::string new_battle_id();
Result save_battle(const SavedBattle& battle);
void forget_battle(const std::string& id);

// Empty when it has never been set.
std::string setting(std::string_view name);
void save_setting(std::string_view name, std::string_view value);

}  // namespace sandtable::web::storage
