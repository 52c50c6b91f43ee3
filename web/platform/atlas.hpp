#pragma once

#include <imgui_internal.h>

#include <cstdint>
#include <string_view>

namespace sandtable::web {

enum class Face : std::uint8_t { kRegular, kSemibold, kMono };

struct Font {
  Face face = Face::kRegular;
  int size = 13;

  [[nodiscard]] constexpr float line_height() const { return static_cast<float>(size + 5); }
  // How far below the middle of a line its letters stand.
  [[nodiscard]] constexpr float baseline() const { return static_cast<float>(size) * 0.36F; }
};

// ImGui's font texture, filled on demand with glyphs and icons that shell/page/raster.js draws at the screen's density.
namespace atlas {

struct Sprite {
  ImRect box;  // from the pen
  ImRect uv;
  float advance = 0;
};

// A glyph comes in this many horizontal positions within a pixel, which keeps small text evenly spaced.
constexpr int kPhases = 3;

const Sprite& glyph(Font font, char32_t character, int phase = 0);
const Sprite& icon(std::string_view name, float size);

// For ImGui's own text fields: a font that has every character of `text`, and those being typed.
ImFont* field_font(Font font, std::string_view text);

// Device pixels to one of the page's.
float density();

void begin_frame();
// A full atlas leaves out what did not fit, and starts afresh in the next frame.
bool is_full();

// Makes the texture, empty.
void create();

// Copies the picture that raster.js drew last into the bound texture.
void upload(int x, int y);

}  // namespace atlas
}  // namespace sandtable::web
