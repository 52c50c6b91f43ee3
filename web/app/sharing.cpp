#include "web/app/sharing.hpp"

#include <cctype>

#include "core/text/unicode.hpp"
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
  if (!session.in_past()) return {.scenario = session.text()};
  // "&tick=" cannot name the middle of a turn.
  if (session.tick() != app.battle().tick) return {.scenario = session.text_so_far()};
  Link link{.scenario = session.text(), .tick = session.tick()};
  if (const UnitIndex unit = app.selection.single(); unit != kNobody) link.unit = app.battle().units[unit].id;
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

std::string file_name(const App& app, std::string_view ending) {
  constexpr size_t kLongest = 60;
  std::string name;
  for (const char32_t letter : code_points(folded(shortened(app.session.script().title))).substr(0, kLongest)) {
    if (letter >= 0xC0 || (letter < 0x80 && std::isalnum(static_cast<int>(letter)) != 0)) {
      append_code_point(name, letter);
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return (name.empty() ? "battle" : name) + std::string(ending);
}

void save_scenario(const App& app) { browser::download(file_name(app, ".txt"), "text/plain", app.session.text()); }

}  // namespace sandtable::web
