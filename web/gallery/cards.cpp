#include "web/gallery/cards.hpp"

#include <algorithm>

#include "core/public/words.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::gallery {
namespace {

constexpr float kMargin = 6;
constexpr float kSpacing = 10;
constexpr float kTallPicture = 124;
constexpr ImVec2 kSidePicture{92, 76};
constexpr float kRulesetLine = 17;

struct CardLayout {
  // Cuts the picture off a card, and leaves the room for its words.
  Rect cut_picture(Rect& rest) const {
    rest = inset(rest, kMargin);
    Rect picture = beside ? cut_left(rest, kSidePicture.x, 4) : cut_top(rest, kTallPicture, 4);
    if (beside) picture.Max.y = picture.Min.y + kSidePicture.y;
    rest = inset(rest, kMargin, 2);
    return picture;
  }

  [[nodiscard]] float height(const Card& card, float width) const {
    Rect words(0, 0, width, 2 * kTallPicture);
    cut_picture(words);
    const float text = name_height(card, words.GetWidth()) + kRulesetLine +
                       draw::paragraph_height(words.GetWidth(), card.words, font::kSmall);
    return std::max(words.Min.y + text + 4, beside ? kSidePicture.y + kMargin : 0) + kMargin;
  }

  static float name_height(const Card& card, float width) {
    return std::min(draw::paragraph_height(width, card.name, font::kStrong),
                    draw::paragraph_height(width, "1\n2", font::kStrong));
  }

  void paint(const Card& card, Rect rest) const {
    const Rect picture = cut_picture(rest);
    card.summary != nullptr ? card.summary->thumbnail.draw(picture) : draw::box(picture, color::kBackground);
    const Rect name = cut_top(rest, name_height(card, rest.GetWidth()));
    draw::list().PushClipRect(name.Min, name.Max, true);
    draw::paragraph(name, card.name, {.font = font::kStrong});
    draw::list().PopClipRect();
    Rect line = cut_top(rest, kRulesetLine);
    if (!card.honour.empty()) {
      draw::icon("circle-check", cut_left(line, 12, 4).GetCenter(), 12, color::kHealth);
      draw::text(line, card.honour, {.font = font::kCaption, .color = color::kHealth});
    } else if (card.summary != nullptr) {
      draw::text(line, translated(display_name(card.summary->ruleset)),
                 {.font = font::kCaption, .color = color::kMuted});
    }
    draw::paragraph(rest, card.words, {.font = font::kSmall, .color = color::kMuted});
  }

  bool beside = ui::is_compact();
};

}  // namespace

std::optional<size_t> draw_cards(const std::vector<Card>& cards, const std::function<void(size_t, Rect)>& footer) {
  const CardLayout layout;
  const float upright_width = footer ? 230 : 180;
  const float least_width = layout.beside ? 300 : upright_width;
  const size_t columns =
      std::max<size_t>(static_cast<size_t>((ui::row_width() + kSpacing) / (least_width + kSpacing)), 1);
  const float width = column(ui::remaining(), 0, columns, kSpacing).GetWidth() - 1;
  const float foot = footer ? ui::control_height() + 4 : 0;
  std::optional<size_t> picked;
  for (size_t first = 0; first < cards.size(); first += columns) {
    const size_t end = std::min(first + columns, cards.size());
    float height = 0;
    for (size_t i = first; i < end; ++i) height = std::max(height, layout.height(cards[i], width));
    const Rect row = ui::row(height + foot, kSpacing);
    const bool in_sight = ImGui::IsRectVisible(row.Min, row.Max);
    for (size_t i = first; i < end; ++i) {
      Rect body = column(row, i - first, columns, kSpacing);
      const bool selected = cards[i].selected;
      draw::box(body, color::kRaised);
      const Rect whole = body;
      const Rect under = cut_bottom(body, foot);
      if (ui::list_row(cards[i].id, body, false, color::kRaised)) picked = i;
      ui::name_for_screen_readers(cards[i].name);
      if (!in_sight) continue;
      layout.paint(cards[i], body);
      if (footer) footer(i, inset(under, 4, 0));
      if (selected) draw::box(whole, color::kNone, color::kAccent);
    }
  }
  return picked;
}

void read_some(const std::function<bool()>& read_one) {
  constexpr double kMilliseconds = 20;
  for (const double deadline = browser::milliseconds() + kMilliseconds; read_one();) {
    if (browser::milliseconds() < deadline) continue;
    window::request_frame();
    return;
  }
}

}  // namespace sandtable::web::gallery
