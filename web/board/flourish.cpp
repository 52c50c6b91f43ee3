#include "web/board/flourish.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "web/ui/draw.hpp"

namespace sandtable::web {
namespace {

// A flourish as it stands on the screen in this frame.
struct Shown {
  ImVec2 from;
  ImVec2 to;
  float progress = 0;
  float cell = 0;
  Color color = 0;

  [[nodiscard]] ImVec2 along_arc(float share, float bulge) const {
    const float lift = std::sqrt(ImLengthSqr(to - from)) * bulge * 4 * share * (1 - share);
    return ImLerp(from, to, share) - ImVec2(0, lift);
  }
};

void draw_trail(const Shown& walk, std::span<const ImVec2> corners, const Camera& camera) {
  const Color color = faded(walk.color, std::min(0.6F, 2 * (1 - walk.progress)));
  draw::list().AddCircle(walk.from, walk.cell * 0.13F, color, 0, 1.5F);
  const ImVec2 outset = (corners.empty() ? walk.to : camera.to_screen(corners.front())) - walk.from;
  ImVec2 from = walk.from + (outset * (ImInvLength(outset, 0) * walk.cell * 0.15F));
  for (const ImVec2 corner : corners) {
    draw::dashed_line(from, camera.to_screen(corner), color);
    from = camera.to_screen(corner);
  }
  const ImVec2 way = walk.to - from;
  const ImVec2 cell = way * (ImInvLength(way, 0) * walk.cell);
  draw::dashed_line(from, walk.to - (cell * 0.55F), color);
  draw::arrow_head(walk.to - (cell * 0.45F), way, walk.cell * 0.16F, color);
}

void draw_arrow(const Shown& shot) {
  constexpr float kBulge = 0.13F;
  constexpr int kTrailDots = 8;
  for (int i = 1; i <= kTrailDots; ++i) {
    const float share = shot.progress - (0.06F * static_cast<float>(i + 1));
    const Color dim = faded(color::kMuted, 0.7F - (0.08F * static_cast<float>(i)));
    if (share > 0) draw::list().AddCircleFilled(shot.along_arc(share, kBulge), 1.3F, dim);
  }
  const ImVec2 tip = shot.along_arc(shot.progress, kBulge);
  ImVec2 heading = shot.along_arc(shot.progress + 0.01F, kBulge) - tip;
  heading *= ImInvLength(heading, 0) * std::clamp(shot.cell * 0.55F, 6.0F, 34.0F);
  draw::list().AddLine(tip - heading, tip - (heading * 0.1F), color::kWhite, 1.5F);
  draw::list().AddLine(tip - heading, tip - (heading * 0.72F), shot.color, 4);
  draw::arrow_head(tip, heading, std::clamp(shot.cell * 0.17F, 3.0F, 10.0F), color::kWhite);
}

void draw_orb(const Shown& spell) {
  constexpr int kTail = 7;
  for (int i = kTail - 1; i >= 0; --i) {
    const float fade = 1 - (static_cast<float>(i) / kTail);
    const float share = std::max(spell.progress - (0.035F * static_cast<float>(i)), 0.0F);
    draw::list().AddCircleFilled(spell.along_arc(share, 0.05F), spell.cell * 0.19F * fade,
                                 faded(spell.color, 0.6F * fade));
  }
  draw::list().AddCircleFilled(spell.along_arc(spell.progress, 0.05F), spell.cell * 0.08F, color::kWhite);
}

void draw_impact(const Shown& blow) {
  constexpr int kRays = 8;
  const float inner = blow.cell * (0.44F + (0.2F * blow.progress));
  const float outer = inner + (blow.cell * 0.18F * (1 - blow.progress));
  for (int i = 0; i < kRays; ++i) {
    const float angle = (static_cast<float>(i) + 0.5F) * 2 * std::numbers::pi_v<float> / kRays;
    const ImVec2 ray(std::cos(angle), std::sin(angle));
    draw::list().AddLine(blow.to + (ray * inner), blow.to + (ray * outer), faded(blow.color, 2 - (2 * blow.progress)),
                         2);
  }
}

void draw_ripple(const Shown& ripple) {
  const float radius = ripple.cell * (0.35F + (0.45F * std::sqrt(ripple.progress)));
  draw::list().AddCircleFilled(ripple.to, radius, faded(ripple.color, 0.3F * (1 - ripple.progress)));
  draw::list().AddCircle(ripple.to, radius, faded(ripple.color, 1 - ripple.progress), 0, 2);
}

void draw_label(const Flourish& label, const Shown& shown, bool still) {
  if (shown.cell < 15) return;
  const Font font =
      shown.cell >= 44 && label.text.size() < 9 ? font::kFigure : (shown.cell >= 26 ? font::kStrong : font::kCaption);
  const auto icon_size = static_cast<float>(font.size - 2);
  const float opacity = std::min(1.0F, 4 * (1 - shown.progress));
  const float rise = still ? 0.1F : 0.4F * std::sqrt(shown.progress);
  const float lead = label.icon.empty() ? 0 : icon_size + 4;
  const float width = lead + draw::text_width(label.text, font);
  const ImVec2 left = shown.to - ImVec2(width / 2, shown.cell * (0.3F + rise));
  const auto paint = [&](ImVec2 pen, Color color) {
    if (!label.icon.empty()) draw::icon(label.icon, pen + ImVec2(icon_size / 2, 0), icon_size, color);
    draw::text_at(pen + ImVec2(lead, 0), label.text, {.font = font, .color = color});
  };
  for (const ImVec2 shadow : {ImVec2(-1, -1), ImVec2(1, -1), ImVec2(-1, 1), ImVec2(1, 1), ImVec2(0, 2)}) {
    paint(left + shadow, faded(color::kBackground, opacity * opacity));
  }
  paint(left, faded(shown.color, opacity));
}

}  // namespace

void draw_flourish(const Flourish& flourish, const Camera& camera, double now, bool still) {
  const Shown shown{.from = camera.to_screen(flourish.from),
                    .to = camera.to_screen(flourish.to),
                    .progress = flourish.time.progress(now),
                    .cell = camera.cell_size(),
                    .color = flourish.color};
  if (shown.progress < 0 || shown.progress >= 1) return;
  if (still && flourish.kind != Flourish::Kind::kLabel) return;
  switch (flourish.kind) {
    case Flourish::Kind::kTrail:
      draw_trail(shown, flourish.corners, camera);
      break;
    case Flourish::Kind::kArrow:
      draw_arrow(shown);
      break;
    case Flourish::Kind::kOrb:
      draw_orb(shown);
      break;
    case Flourish::Kind::kImpact:
      draw_impact(shown);
      break;
    case Flourish::Kind::kRipple:
      draw_ripple(shown);
      break;
    case Flourish::Kind::kLabel:
      draw_label(flourish, shown, still);
      break;
  }
}

}  // namespace sandtable::web
