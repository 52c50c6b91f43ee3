#include "web/app/backup.hpp"

#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/platform/browser.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

constexpr std::string_view kExportName = "sandtable-battles.json";

}  // namespace

void export_all(App& app) {
  const auto unsaved = app.autosave.flush(app) ? std::nullopt : std::optional(contents_of(app));
  browser::download(kExportName, "application/json", storage::export_battles(unsaved));
}

bool looks_like_export(std::string_view text) {
  const size_t start = text.find_first_not_of(" \t\n");
  return start != std::string_view::npos && text[start] == '{';
}

void import_all(App& app, const std::string& file) {
  const std::optional<storage::Imported> imported = storage::import_battles(file);
  if (!imported) {
    app.failure = "neither a scenario nor an export of battles";
    ui::toast(ui::Tone::kError, tr("This is neither a scenario nor an export of battles that this version can read."));
    return;
  }
  app.show_saved_battles();
  if (imported->refused > 0) {
    ui::toast(ui::Tone::kError,
              tr("The browser's storage would not take {0} of the file's battles. Keep the file, make room, and import "
                 "it again.",
                 imported->refused));
  } else {
    ui::toast(ui::Tone::kSuccess, tr("Battles added: {0}. Already here: {1}.", imported->added, imported->known));
  }
  if (imported->wins_refused > 0) {
    ui::toast(ui::Tone::kError,
              tr("The browser's storage would not take all of the file's campaign wins. Keep the file."));
  } else if (imported->wins > 0) {
    ui::toast(ui::Tone::kSuccess, tr("Campaign wins added or bettered: {0}.", imported->wins));
  }
}

void offer_export(const std::string& file) {
  ui::toast(ui::Tone::kError, tr("There is no room to bring it back. Save it as a file, to import later."),
            ui::offer_file(std::string(kExportName), file));
}

void report_unsaved(App& app, storage::Result result) {
  ui::toast(ui::Tone::kError,
            result == storage::Result::kFull
                ? tr("This battle is not being autosaved: the browser's storage is full. Save a file, or export and "
                     "delete old ones under Your battles.")
                : tr("This battle is not being autosaved: the browser blocks storage. Save a file to keep it."),
            {.label = tr("Save file"), .run = [&app] { save_scenario(app); }});
}

void warn_if_storage_is_short(App& app) {
  static bool warned = false;
  if (warned || !storage::is_short()) return;
  warned = true;
  ui::toast(ui::Tone::kWarning, tr("The browser's storage is nearly full. Export your battles, then delete old ones."),
            {.label = tr("Export all"), .run = [&app] { export_all(app); }});
}

void offer_unsaved(const storage::Contents& contents) {
  // Each has its own words, since a toast takes the place of one that says the same.
  static int offers = 0;
  const std::string name = file_name(contents.title, ++offers == 1 ? ".txt" : "-" + std::to_string(offers) + ".txt");
  ui::toast(ui::Tone::kError,
            tr("The battle that was open could not be autosaved. Save it now as “{0}”, or it is lost.", name),
            ui::offer_file(name, contents.draft.empty() ? contents.text : contents.draft));
}

}  // namespace sandtable::web
