#pragma once

#include <imgui_internal.h>

#include <cstddef>
#include <cstdint>

#include "web/platform/atlas.hpp"

namespace sandtable::web {

using Color = ImU32;

constexpr Color rgb(std::uint32_t hex) { return IM_COL32(hex >> 16U, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFFU); }
// Multiplies the opacity.
Color faded(Color color, float opacity);
Color mixed(Color from, Color to, float share);

namespace color {
constexpr Color kNone = 0;
constexpr Color kBackground = rgb(0x0F1115);
constexpr Color kPanel = rgb(0x171A20);
constexpr Color kRaised = rgb(0x21252D);
constexpr Color kHover = rgb(0x2B303A);
constexpr Color kLine = rgb(0x2A2F38);
constexpr Color kOutline = rgb(0x3A414D);
constexpr Color kCell = rgb(0x22262E);
constexpr Color kOtherCell = rgb(0x262B34);
constexpr Color kText = rgb(0xECEEF2);
constexpr Color kMuted = rgb(0xA0A8B6);
constexpr Color kFaint = rgb(0x737B89);
constexpr Color kAccent = rgb(0xF2C46D);
constexpr Color kHealth = rgb(0x6FD39A);
constexpr Color kMana = rgb(0xB49CFF);
constexpr Color kDanger = rgb(0xFF8F85);
constexpr Color kWhite = rgb(0xFFFFFF);
}  // namespace color

namespace font {
constexpr Font kTiny{.size = 11};
constexpr Font kCaption{.face = Face::kSemibold, .size = 11};
constexpr Font kSmall{.size = 12};
constexpr Font kBody{.size = 13};
constexpr Font kStrong{.face = Face::kSemibold, .size = 13};
constexpr Font kHeading{.face = Face::kSemibold, .size = 15};
constexpr Font kFigure{.face = Face::kSemibold, .size = 19};
constexpr Font kTitle{.face = Face::kSemibold, .size = 22};
constexpr Font kMono{.face = Face::kMono, .size = 13};
}  // namespace font

constexpr float kPadding = 16;
constexpr float kGap = 8;
constexpr float kCorner = 6;
constexpr float kControlHeight = 32;  // for a mouse: see ui::control_height()
constexpr float kFingertip = 40;

// The token shader in web/board/token_layer.cpp numbers them the same way.
enum class Shape : std::uint8_t { kCircle, kSquare, kDiamond, kHexagon };

struct TeamLook {
  Color bright = color::kMuted;
  Color fill = color::kOutline;
  Shape shape = Shape::kCircle;
};

// Colours and shapes repeat with different periods, so the first 28 teams all differ.
TeamLook nth_team_look(std::size_t index);

void apply_theme();

}  // namespace sandtable::web
