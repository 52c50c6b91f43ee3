#include "web/app/opening.hpp"

#include <array>
#include <utility>

#include "core/script/link.hpp"
#include "core/text/decode.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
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
  storage::Shelf shelf = storage::saved_battles();
  if (shelf.battles.empty()) {
    open_first_example(app);
    return;
  }
  storage::SavedBattle& last = shelf.battles.front();
  app.opener.open(
      app, std::move(last.text),
      {.saving = Autosave::Start::kOnChange, .saved_id = last.id, .otherwise = [&app] { open_first_example(app); }});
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
    app.opener.open(app, *std::move(text), std::move(how));
  } else {
    report(app, "", std::array{text.error()});
  }
}

void open_first_battle(App& app) {
  if (const size_t unreadable = storage::saved_battles().unreadable.size(); unreadable != 0) {
    ui::toast(ui::Tone::kWarning,
              tr("{0} saved {0|battle|battles} cannot be read. You can download the data under Examples.", unreadable));
  }
  if (const std::string fragment = browser::fragment(); fragment.size() > 1) {
    open_link(app, fragment, {.otherwise = [&app] { open_last_saved(app); }});
  } else {
    open_last_saved(app);
  }
}

}  // namespace sandtable::web
