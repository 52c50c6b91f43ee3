#include "web/gallery/versions.hpp"

#include <utility>

#include "web/app/app.hpp"
#include "web/app/backup.hpp"
#include "web/app/opening.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::gallery {
namespace {

constexpr size_t kFewVersions = 10;

std::string difference_of(const storage::Version& version) {
  if (version.draft) return tr("Unfinished typing");
  if (version.lost_lines == 0) return tr("Before lines were added");
  return tr("Before {0} {0|line|lines} changed", version.lost_lines);
}

}  // namespace

void tell_of_deletion(const std::string& message, const storage::Undo& undo) {
  const auto take_back = [undo] {
    if (const std::string file = undo(); !file.empty()) offer_export(file);
  };
  ui::toast(ui::Tone::kNews, message, {.label = tr("Undo"), .run = take_back});
}

Versions::Versions(std::string id, std::string name)
    : id_(std::move(id)), name_(std::move(name)), revision_(storage::revision()), all_(storage::versions_of(id_)) {}

bool Versions::draw_heading() {
  if (const uint32_t now = storage::revision(); std::exchange(revision_, now) != now) all_ = storage::versions_of(id_);
  Rect rest = ui::row();
  const bool back = ui::button_left("gallery.versions.back", rest, {.icon = "arrow-left", .tip = tr("Your battles")});
  draw::text(rest, name_, {.font = font::kHeading});
  return !back && !all_.empty();
}

void Versions::draw_row(App& app, const storage::Version& version, const std::string& id) {
  const Rect row = ui::row(72, 4);
  const bool in_sight = ImGui::IsRectVisible(row.Min, row.Max);
  if (in_sight) draw::box(row, color::kRaised);
  Rect rest = inset(row, 12, 8);
  if (ui::button_right(id, rest, {.label = tr("Restore"), .look = ui::Look::kOutlined}))
    restore_version(app, id_, version);
  if (!in_sight) return;
  draw::text(cut_top(rest, 19), version.saved_at, {.font = font::kStrong});
  draw::text(cut_top(rest, 18), difference_of(version), {.font = font::kSmall, .color = color::kMuted});
  draw::text(rest, version.quote, {.font = {.face = Face::kMono, .size = 12}, .color = color::kMuted});
}

void Versions::draw(App& app) {
  ui::paragraph(tr("Earlier versions, newest first. Restoring one keeps the present text among them."),
                {.font = font::kSmall, .color = color::kMuted});
  size_t hidden = 0;
  for (size_t i = 0; i < all_.size(); ++i) {
    if (shows_all_ || i < kFewVersions || storage::is_notable(all_[i])) {
      draw_row(app, all_[i], "gallery.version." + std::to_string(i));
    } else {
      ++hidden;
    }
  }
  if (hidden > 0 &&
      ui::button("gallery.versions.all", ui::row(), {.label = tr("Show {0} more, from between these", hidden)}))
    shows_all_ = true;
  ui::space();
  Rect rest = ui::row();
  const ui::Button forget{.label = tr("Delete these versions"), .icon = "trash-2", .look = ui::Look::kQuiet};
  if (ui::button_right("gallery.versions.delete", rest, forget))
    tell_of_deletion(tr("The earlier versions of “{0}” are deleted.", name_), storage::delete_versions(id_));
}

}  // namespace sandtable::web::gallery
