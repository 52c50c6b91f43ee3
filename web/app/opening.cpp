#include "web/app/opening.hpp"

#include <array>
#include <utility>

#include "core/public/answers.hpp"
#include "core/public/scenario.hpp"
#include "core/public/text.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/backup.hpp"
#include "web/app/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/storage.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

void open_first_example(App& app) {
  app.opener.open(app, std::string(example_assets().front().text), {.saving = Autosave::Start::kWhenPlayed});
}

void open_last_saved(App& app) {
  const storage::Shelf shelf = storage::saved_battles();
  if (shelf.battles.empty()) {
    open_first_example(app);
  } else {
    open_saved(app, shelf.battles.front().id, [&app] { open_first_example(app); });
  }
}

void open_contents(App& app, storage::Contents contents, Opening how) {
  how.draft = std::move(contents.draft);
  how.design = std::move(contents.design);
  how.then = [&app, then = std::move(how.then)] {
    if (app.draft.pending()) {
      app.show_tab("edit");
      app.show_pane("text");
    } else if (!app.design.empty()) {
      ui::toast(ui::Tone::kNews, tr("This battle has a design that is not yet placed."),
                {.label = tr("Laboratory"), .run = [&app] { app.show_tab("laboratory"); }});
    }
    if (then) then();
  };
  app.opener.open(app, std::move(contents.text), std::move(how));
}

void open_noted(App& app) {
  const auto otherwise = [&app] { open_last_saved(app); };
  std::optional<storage::Noted> noted = storage::noted_battle();
  if (!noted) {
    otherwise();
  } else if (noted->id.empty()) {
    open_contents(app, std::move(noted->contents),
                  {.saving = static_cast<Autosave::Start>(noted->start), .otherwise = otherwise});
  } else {
    open_saved(app, noted->id, [&app] { open_first_example(app); });
  }
}

// The list or the message that names it may be older than what this tab or another has saved since.
std::optional<storage::Slot> slot_as_it_stands(App& app, const std::string& id) {
  app.autosave.flush(app);
  storage::Slot slot(id);
  if (!slot.id().empty()) return slot;
  ui::toast(ui::Tone::kWarning, tr("That battle has been deleted."));
  return std::nullopt;
}

}  // namespace

std::vector<Asset> example_assets() {
  std::vector<Asset> examples;
  for (const Asset& asset : assets()) {
    if (asset.path.starts_with("examples/") && asset.path.ends_with(".txt")) examples.push_back(asset);
  }
  return examples;
}

void open_link(App& app, std::string_view address, Opening how) {
  std::expected<Link, Text> link = read_link(address);
  if (!link) {
    app.failure = link.error().english();
    ui::toast(ui::Tone::kError, as_sentence(link.error()));
    if (how.otherwise) how.otherwise();
    return;
  }
  std::string scenario = std::exchange(link->scenario, {});
  how.saving = Autosave::Start::kOnChange;
  how.link = *std::move(link);
  app.opener.open(app, std::move(scenario), std::move(how));
}

void open_bytes(App& app, std::string bytes, Opening how) {
  if (looks_like_link(bytes)) {
    open_link(app, bytes, std::move(how));
  } else if (std::expected<std::string, Diagnostic> text = decode(std::move(bytes))) {
    if (looks_like_export(*text)) {
      import_all(app, *text);
    } else if (checking::looks_like_log(*text)) {
      app.log_to_check = *std::move(text);
      app.failure = "that is a log, and not a scenario";
    } else {
      app.opener.open(app, *std::move(text), std::move(how));
    }
  } else {
    report(app, "", std::array{text.error()});
  }
}

void open_saved(App& app, const std::string& id, std::function<void()> otherwise) {
  const std::optional<storage::Slot> slot = slot_as_it_stands(app, id);
  if (const auto held = slot ? slot->held() : std::nullopt) {
    open_contents(app, *held, {.saving = Autosave::Start::kOnChange, .slot = slot, .otherwise = std::move(otherwise)});
  } else if (otherwise) {
    otherwise();
  }
}

void restore_version(App& app, const std::string& id, const storage::Version& version) {
  const std::optional<storage::Slot> slot = slot_as_it_stands(app, id);
  std::optional<storage::Contents> contents = slot ? slot->held() : std::nullopt;
  std::optional<std::string> text = storage::text_of(id, version);
  if (!contents || !text) return;
  contents->draft.clear();
  (version.draft ? contents->draft : contents->text) = *std::move(text);
  const auto tell = [time = version.saved_at] {
    ui::toast(ui::Tone::kSuccess, tr("The version of {0} is back. What it replaced is now among the versions.", time));
  };
  open_contents(app, *std::move(contents), {.slot = slot, .then = tell});
}

void open_first_battle(App& app) {
  const storage::Shelf shelf = storage::saved_battles();
  if (const size_t unreadable = shelf.unreadable.size(); unreadable != 0) {
    ui::toast(
        ui::Tone::kWarning,
        tr("{0} saved {0|battle|battles} cannot be read. You can download the data under Your battles.", unreadable));
  }
  if (!shelf.battles.empty()) warn_if_storage_is_short(app);
  if (const std::string fragment = browser::fragment(); fragment.size() > 1) {
    open_link(app, fragment, {.in_address = true, .otherwise = [&app] { open_noted(app); }});
  } else {
    open_noted(app);
  }
}

}  // namespace sandtable::web
