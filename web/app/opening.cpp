#include "web/app/opening.hpp"

#include <array>
#include <utility>

#include "core/script/link.hpp"
#include "core/text/decode.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/correspondence.hpp"
#include "web/app/sharing.hpp"
#include "web/panels/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/storage.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

std::string id_of_identical_save(std::string_view text) {
  for (storage::SavedBattle& saved : storage::saved_battles().battles) {
    if (saved.text == text) return std::move(saved.id);
  }
  return {};
}

}  // namespace

bool open_scenario(App& app, std::string_view text, const Opening& how) {
  const std::string unsaved = app.autosave.flush(app) ? "" : app.session.text();
  const std::string unsaved_name = file_name(app, ".txt");
  const Reply reply = app.session.load(text);
  if (reply.ok()) app.console.clear();
  report(app, text, reply.diagnostics);
  if (!reply.ok()) return false;

  app.pacer.pause();
  app.selection.clear();
  app.board.reset();
  app.blow.close();
  app.autosave.begin(app, how.saving, how.saved_id.empty() ? id_of_identical_save(app.session.text()) : how.saved_id);
  if (!unsaved.empty()) {
    ui::toast(ui::Tone::kError, tr("The battle that was open could not be autosaved. Save it now, or it is lost."),
              {.label = tr("Save file"), .run = [=] { browser::download(unsaved_name, "text/plain", unsaved); }});
  }
  if (how.saving != Autosave::Start::kOnChange) browser::clear_fragment();
  for (const auto& tab : app.tabs) tab->on_battle_opened(app, how.link);
  return true;
}

bool open_link(App& app, std::string_view address) {
  const std::expected<Link, Text> link = read_link(address);
  if (!link) {
    app.failure = link.error().english();
    ui::toast(ui::Tone::kError, as_sentence(link.error()));
    return false;
  }
  app.autosave.flush(app);
  const std::optional<Relative> relative = find_relative(link->scenario);
  const Opening how{.saving = Autosave::Start::kOnChange,
                    .saved_id = relative && relative->is_continued() ? relative->saved.id : "",
                    .link = &*link};
  if (!open_scenario(app, link->scenario, how)) return false;
  if (link->unit) app.selection.select_id(*link->unit);
  if (link->tick) {
    app.session.seek(*link->tick);
  } else if (relative) {
    follow_up(app, *relative);
  }
  return true;
}

bool open_bytes(App& app, std::string bytes, Autosave::Start saving) {
  if (looks_like_link(bytes)) return open_link(app, bytes);
  const std::expected<std::string, Diagnostic> text = decode(std::move(bytes));
  if (!text) report(app, "", std::array{text.error()});
  return text && open_scenario(app, *text, {.saving = saving});
}

void open_first_battle(App& app) {
  const storage::Shelf shelf = storage::saved_battles();
  if (!shelf.unreadable.empty()) {
    ui::toast(ui::Tone::kWarning,
              tr("{0} saved {0|battle|battles} cannot be read. You can download the data under Examples.",
                 shelf.unreadable.size()));
  }
  if (const std::string fragment = browser::fragment(); fragment.size() > 1 && open_link(app, fragment)) return;
  if (!shelf.battles.empty()) {
    const storage::SavedBattle& last = shelf.battles.front();
    if (open_scenario(app, last.text, {.saving = Autosave::Start::kOnChange, .saved_id = last.id})) return;
  }
  if (const auto examples = example_assets(); !examples.empty()) {
    open_scenario(app, examples.front().text, {.saving = Autosave::Start::kWhenPlayed});
  }
}

}  // namespace sandtable::web
