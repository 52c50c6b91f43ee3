#include "web/app/sharing.hpp"

#include <cctype>

#include "core/public/text.hpp"
#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

// The shortest limit on a message among the common chat apps.
constexpr size_t kLongestChatLink = 2000;

}  // namespace

Link link_to_moment(const App& app) {
  const Session& session = app.session;
  // A refused move stays one, so that the link shows the same halt.
  Link link{.scenario = session.has_work() || session.halt() ? session.text() : session.text_to_keep()};
  const bool shows_blow = app.blow.is_open() && !session.busy();
  if (!session.in_past() && !shows_blow) return link;
  link.tick = session.moment().tick;
  // The set-up is always seen whole.
  if (session.tick() > 1) link.after = session.moment().commands;
  if (const UnitIndex unit = app.selection.single(); unit != kNobody) link.unit = app.battle().units[unit].id;
  if (shows_blow) link.blow = app.blow.place_in(session.journal());
  return link;
}

void share(App& app, const Link& link) {
  const std::expected<std::string, Text> written = write_link(link, browser::public_address());
  const ui::ToastAction file = ui::offer_file(file_name(app, ".txt"), link.scenario);
  if (!written) {
    ui::toast(ui::Tone::kError, as_sentence(written.error()), file);
    return;
  }
  browser::copy_text(*written, [&app, address = *written, file](bool copied) {
    if (copied) {
      ui::toast(ui::Tone::kSuccess, tr("Link copied. It opens this battle at this moment."));
    } else {
      app.link_to_copy = address;
    }
    if (app.draft.pending()) {
      ui::toast(ui::Tone::kWarning, tr("What you typed in the Text pane has errors, and is not in the link."),
                {.label = tr("Save file"), .run = [&app] { save_scenario(app); }});
    }
    if (address.size() > kLongestChatLink) {
      ui::toast(ui::Tone::kWarning,
                tr("The link is {0} {0|character|characters} long, and chat apps may cut it. A file is safer.",
                   address.size()),
                file);
    }
    if (browser::public_address_is_local()) {
      ui::toast(ui::Tone::kWarning, tr("The link points at localhost, so it opens only on this computer. A friend can "
                                       "still paste it into their own Sandtable."));
    }
  });
}

void share(App& app) {
  Link link = link_to_moment(app);
  app.tab().add_to_link(link);
  share(app, link);
}

void draw_link_dialog(App& app) {
  bool open = !app.link_to_copy.empty();
  ui::modal("link", open, tr("Share"), 520, [&] {
    ui::paragraph(tr("The browser would not let the page copy the link. Copy it from here."));
    ui::text_field("link.address", ui::row(), app.link_to_copy,
                   {.font = font::kMono, .flags = ImGuiInputTextFlags_ReadOnly | ImGuiInputTextFlags_AutoSelectAll});
  });
  if (!open) app.link_to_copy.clear();
}

std::string file_name(std::string_view title, std::string_view ending) {
  constexpr size_t kLongest = 60;
  std::string name;
  for (const char32_t letter : code_points(folded(shortened(title))).substr(0, kLongest)) {
    if (letter >= 0xC0 || (letter < 0x80 && std::isalnum(static_cast<int>(letter)) != 0)) {
      append_code_point(name, letter);
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return (name.empty() ? "battle" : name) + std::string(ending);
}

std::string file_name(const App& app, std::string_view ending) { return file_name(app.session.script().title, ending); }

void save_scenario(const App& app) {
  browser::download(file_name(app, ".txt"), "text/plain", app.draft.text(app.session));
}

}  // namespace sandtable::web
