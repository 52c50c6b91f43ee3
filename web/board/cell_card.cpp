#include "web/board/cell_card.hpp"

#include <algorithm>
#include <array>

#include "core/public/words.hpp"
#include "web/board/landscape.hpp"
#include "web/board/looks.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {

void CellCard::draw(const Battle& battle, const Camera& camera, const BoardPointer& pointer) {
  constexpr double kSecondsAfterTap = 4;
  constexpr float kSwatch = 30;
  const double now = browser::milliseconds() / 1000;
  if (pointer.clicked && pointer.by_touch) {
    // The inspector tells a unit's ground, and the card would hide some of its moves.
    tapped_ = pointer.at.unit == kNobody ? pointer.at.cell : std::nullopt;
    tapped_at_ = now;
  }
  if (now > tapped_at_ + kSecondsAfterTap || pointer.dragging) tapped_.reset();
  const std::optional<Cell> cell = pointer.by_touch || pointer.dragging ? tapped_ : pointer.at.cell;
  if (!cell || !battle.ground.painted() || !battle.board.contains(*cell)) return;
  const TerrainIndex terrain = battle.ground.at(*cell);
  // Most taps are orders on bare ground, of which there is little to tell.
  if (pointer.by_touch && terrain == kBare) return;
  if (pointer.by_touch) window::request_frame(tapped_at_ + kSecondsAfterTap - now);

  const Catalog& catalog = *battle.catalog;
  const std::array<Phrase, 2> phrases{
      {{.text = translated(terrain_name(catalog, terrain)) + ". ", .font = {.face = Face::kSemibold, .size = 12}},
       {.text = translated(describe(catalog, catalog.terrains[terrain])),
        .font = font::kSmall,
        .color = color::kMuted}}};
  const Rect room = inset(camera.viewport(), 6);
  const float words =
      draw::text_width(phrases[0].text, phrases[0].font) + draw::text_width(phrases[1].text, font::kSmall);
  const float width = std::min({words + 8, 340.0F, room.GetWidth() - kSwatch - 20 - kFingertip});
  const float height = draw::paragraph_height(width, phrases);
  const ImVec2 size(width + kSwatch + 20, std::max(height, kSwatch) + 12);
  Rect card({room.Min.x, room.Max.y - size.y}, {room.Min.x + size.x, room.Max.y});
  const ImVec2 centre = camera.to_screen(centre_of(*cell));
  if (inset(card, -camera.cell_size()).Contains(centre)) card.TranslateY(room.Min.y - card.Min.y);

  draw::box(card, faded(color::kPanel, 0.94F), color::kOutline);
  Rect rest = inset(card, 6);
  draw_swatch(catalog, terrain, with_height(cut_left(rest, kSwatch, kGap), kSwatch));
  draw::paragraph(with_height(rest, height), phrases);
}

}  // namespace sandtable::web
