#include "web/platform/storage.hpp"

#include "core/public/scenario.hpp"
#include "web/platform/browser.hpp"

namespace sandtable::web::storage {
namespace {

using emscripten::val;

const val& store() {
  static const val functions = browser::host()["storage"];
  return functions;
}

// Every text that the page stores says its format, so one that does not is from the first release.
std::string stated(const val& text) { return with_version(text.as<std::string>(), Format::kOne); }

Contents contents_of(const val& fields) {
  return {.title = fields["title"].as<std::string>(),
          .text = stated(fields["text"]),
          .draft = fields["draft"].as<std::string>(),
          .design = fields["design"].as<std::string>()};
}

val fields_of(const Contents& contents) {
  val fields = val::object();
  fields.set("title", contents.title);
  fields.set("text", contents.text);
  fields.set("draft", contents.draft);
  fields.set("design", contents.design);
  return fields;
}

Undo undo_of(const val& function) {
  return [function] { return function().as<std::string>(); };
}

}  // namespace

Slot::Slot(const std::string& id) : slot_(store().call<val>("openSlot", id)) {}

Result Slot::save(const Contents& contents, bool milestone) const {
  const auto result = slot_.call<std::string>("save", fields_of(contents), milestone);
  if (result.empty()) return Result::kSaved;
  if (result == "copied") return Result::kCopied;
  return result == "full" ? Result::kFull : Result::kBlocked;
}

std::string Slot::id() const { return slot_["id"].as<std::string>(); }

std::optional<Contents> Slot::held() const {
  const val held = slot_["held"];
  return held.isNull() ? std::nullopt : std::optional(contents_of(held));
}

Shelf saved_battles() {
  const val listed = store().call<val>("savedBattles");
  Shelf shelf{.unreadable = emscripten::vecFromJSArray<std::string>(listed["unreadable"]),
              .lasting = listed["lasting"].as<bool>()};
  for (const val& battle : emscripten::vecFromJSArray<val>(listed["battles"])) {
    shelf.battles.push_back({.id = battle["id"].as<std::string>(),
                             .contents = contents_of(battle),
                             .saved_at = battle["savedAt"].as<std::string>(),
                             .versions = battle["versions"].as<uint32_t>()});
  }
  return shelf;
}

uint32_t revision() { return store().call<uint32_t>("revision"); }
bool is_short() { return store().call<bool>("isShort"); }
void ask_to_last() { store().call<void>("askToLast"); }

std::vector<Version> versions_of(const std::string& id) {
  const auto listed = emscripten::vecFromJSArray<val>(store().call<val>("savedVersions", id));
  std::vector<Version> versions;
  versions.reserve(listed.size());
  for (const val& version : listed) {
    versions.push_back({.age = static_cast<uint32_t>(listed.size() - versions.size() - 1),
                        .saved_at = version["savedAt"].as<std::string>(),
                        .draft = version["draft"].as<bool>(),
                        .lost_lines = version["lost"].as<uint32_t>(),
                        .quote = version["quote"].as<std::string>(),
                        .seconds = version["seconds"].as<double>()});
  }
  return versions;
}

std::optional<std::string> text_of(const std::string& id, const Version& version) {
  const val text = store().call<val>("versionText", id, version.age);
  if (text.isNull()) return std::nullopt;
  return version.draft ? text.as<std::string>() : stated(text);
}

std::string raw_record(const std::string& key) {
  const val raw = store().call<val>("readRaw", key);
  return raw.isNull() ? "" : raw.as<std::string>();
}

Undo delete_battle(const std::string& id) { return undo_of(store().call<val>("deleteBattle", id)); }
Undo delete_versions(const std::string& id) { return undo_of(store().call<val>("deleteVersions", id)); }
Undo delete_record(const std::string& key) { return undo_of(store().call<val>("deleteRecord", key)); }

std::string export_battles(const std::optional<Contents>& unsaved) {
  return store().call<std::string>("exportBattles", unsaved ? fields_of(*unsaved) : val::null());
}

std::optional<Imported> import_battles(const std::string& file) {
  const val counts = store().call<val>("importBattles", file);
  if (counts.isNull()) return std::nullopt;
  return Imported{.added = counts["added"].as<uint32_t>(),
                  .known = counts["known"].as<uint32_t>(),
                  .refused = counts["refused"].as<uint32_t>(),
                  .wins = counts["wins"].as<uint32_t>(),
                  .wins_refused = counts["winsRefused"].as<uint32_t>()};
}

void note_saved(const std::string& id) { store().call<void>("noteSaved", id); }

bool note_unsaved(const Contents& contents, int start) {
  return store().call<bool>("noteUnsaved", fields_of(contents), start);
}

std::optional<Noted> noted_battle() {
  const val noted = store().call<val>("notedBattle");
  if (noted.isNull()) return std::nullopt;
  return Noted{.id = noted["id"].as<std::string>(),
               .contents = contents_of(noted["contents"]),
               .start = noted["start"].as<int>()};
}

std::string setting(std::string_view name) { return store().call<std::string>("setting", std::string(name)); }

void save_setting(std::string_view name, std::string_view value) {
  store().call<void>("saveSetting", std::string(name), std::string(value));
}

}  // namespace sandtable::web::storage
