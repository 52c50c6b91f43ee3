#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Browser storage. The other side is shell/page/storage.js, whose store sees to it that no write destroys a text.
namespace sandtable::web::storage {

enum class Result : std::uint8_t {
  kSaved,
  kCopied,  // saved in a new record, since another tab had changed the old one
  kFull,
  kBlocked,
};

struct Contents {
  std::string title;
  std::string text;    // with a VERSION line
  std::string draft;   // typing that the battle has not taken, if any
  std::string design;  // on the Laboratory's bench and not yet placed, if any

  bool operator==(const Contents&) const = default;
};

// Where this tab keeps one battle. It has no record until it first saves.
class Slot {
 public:
  // With an id, it goes on in that record as it stands now.
  explicit Slot(const std::string& id = {});

  // A milestone keeps the earlier text as a version even if this one continues it.
  [[nodiscard]] Result save(const Contents& contents, bool milestone) const;
  [[nodiscard]] std::string id() const;
  // What its record held when it last looked.
  [[nodiscard]] std::optional<Contents> held() const;

 private:
  emscripten::val slot_;
};

struct SavedBattle {
  std::string id;
  Contents contents;
  std::string saved_at;  // for people, in the page's language
  uint32_t versions = 0;
};

struct Shelf {
  std::vector<SavedBattle> battles;     // newest first
  std::vector<std::string> unreadable;  // the keys of records that are damaged, or from a newer version
  bool lasting = false;                 // the browser has agreed not to clear it
};

// An earlier text of a battle, and how it differs from the one that came next.
struct Version {
  uint32_t age = 0;  // how many are older
  std::string saved_at;
  bool draft = false;
  uint32_t lost_lines = 0;
  std::string quote;   // the first of those, or else the first line that it lacks
  double seconds = 0;  // until the next was saved
};

// Typing and painting leave a version every second. Those worth a look stood for a while, or had much taken away.
inline bool is_notable(const Version& version) {
  constexpr double kWhile = 30;
  return version.age == 0 || version.seconds >= kWhile || version.lost_lines > 1;
}

Shelf saved_battles();
// Grows whenever this tab or another writes.
uint32_t revision();
bool is_short();
void ask_to_last();

// Newest first.
std::vector<Version> versions_of(const std::string& id);
std::optional<std::string> text_of(const std::string& id, const Version& version);
std::string raw_record(const std::string& key);

// Takes a deletion back. If there is no room to, it returns an export of what was deleted.
using Undo = std::function<std::string()>;

// Only at the user's word.
Undo delete_battle(const std::string& id);
Undo delete_versions(const std::string& id);
Undo delete_record(const std::string& key);

struct Imported {
  uint32_t added = 0;
  uint32_t known = 0;
  uint32_t refused = 0;  // by the browser
  uint32_t wins = 0;     // of missions, that are new or better
  uint32_t wins_refused = 0;
};

std::string export_battles(const std::optional<Contents>& unsaved);
// Nothing for a file that is no such export.
std::optional<Imported> import_battles(const std::string& file);

// What this tab comes back to after a reload.
struct Noted {
  std::string id;  // empty for one that is not saved
  Contents contents;
  int start = 0;
};

void note_saved(const std::string& id);
bool note_unsaved(const Contents& contents, int start);
std::optional<Noted> noted_battle();

// Empty when it has never been set.
std::string setting(std::string_view name);
void save_setting(std::string_view name, std::string_view value);

}  // namespace sandtable::web::storage
