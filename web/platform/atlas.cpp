#include "web/platform/atlas.hpp"

#include <GLES3/gl3.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "web/platform/browser.hpp"

namespace sandtable::web::atlas {
namespace {

using emscripten::val;

constexpr int kSide = 2048;
constexpr int kLargestIcon = 512;
constexpr int kWhiteCorner = 4;

struct Shelf {
  int top = 0;
  int height = 0;
  int used = 0;
};

// Every letter on the screen is looked up several times in each frame, too often for the map alone.
struct RecentGlyph {
  std::uint64_t key = 0;  // no font has the size 0
  const Sprite* sprite = nullptr;
};
constexpr unsigned kRecentBits = 12;

struct State {
  float density = 1;
  bool full = false;
  std::vector<Shelf> shelves;
  std::unordered_map<std::uint64_t, Sprite> glyphs;
  std::array<RecentGlyph, 1U << kRecentBits> recent;
  std::map<std::string, std::map<int, Sprite>, std::less<>> icons;
  std::map<std::uint64_t, ImFont*> field_fonts;
};

State& state() {
  static State instance;
  return instance;
}

std::uint64_t key_of(Font font) {
  return (static_cast<std::uint64_t>(font.size) << 2U) | static_cast<unsigned>(font.face);
}

void bind_texture() {
  glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(reinterpret_cast<std::uintptr_t>(ImGui::GetIO().Fonts->TexID)));
}

Shelf* shelf_for(int width, int height) {
  std::vector<Shelf>& shelves = state().shelves;
  const int rounded = (height + 7) / 8 * 8;
  const auto fits = [&](const Shelf& shelf) { return shelf.height == rounded && shelf.used + width <= kSide; };
  if (const auto found = std::ranges::find_if(shelves, fits); found != shelves.end()) return &*found;
  const int top = shelves.empty() ? kWhiteCorner : shelves.back().top + shelves.back().height;
  if (top + rounded > kSide) return nullptr;
  return &shelves.emplace_back(Shelf{.top = top, .height = rounded});
}

Sprite pack(const val& raster) {
  const int width = raster["width"].as<int>();
  const int height = raster["height"].as<int>();
  Sprite sprite{.advance = raster["advance"].as<float>() / density()};
  Shelf* shelf = shelf_for(width, height);
  if (shelf == nullptr) {
    state().full = true;
    return sprite;
  }
  bind_texture();
  upload(shelf->used, shelf->top);
  const ImVec2 size(static_cast<float>(width), static_cast<float>(height));
  const ImVec2 offset(raster["left"].as<float>(), raster["top"].as<float>());
  const ImVec2 corner(static_cast<float>(shelf->used), static_cast<float>(shelf->top));
  shelf->used += width;
  sprite.box = {offset / density(), (offset + size) / density()};
  sprite.uv = {corner / kSide, (corner + size) / kSide};
  return sprite;
}

void forget_sprites() {
  state().full = false;
  state().shelves.clear();
  state().glyphs.clear();
  state().recent = {};
  state().icons.clear();
  for (const auto& [key, field] : state().field_fonts) field->ClearOutputData();
}

float snapped(float length) { return std::round(length * density()) / density(); }

void add_to_field_font(ImFont& field, Font font, unsigned character) {
  // A field needs all of its letters at once, and more than these might not fit in the atlas. The rest show as "?".
  constexpr int kMostGlyphs = 2000;
  const auto narrow = static_cast<ImWchar>(character);
  if (character < ' ' || character > IM_UNICODE_CODEPOINT_MAX || field.FindGlyphNoFallback(narrow) != nullptr) return;
  if (field.Glyphs.size() >= kMostGlyphs && character >= 0x80) return;
  const Sprite& sprite = glyph(font, character);
  const float baseline = snapped((font.line_height() / 2) + font.baseline());
  field.AddGlyph(nullptr, narrow, sprite.box.Min.x, sprite.box.Min.y + baseline, sprite.box.Max.x,
                 sprite.box.Max.y + baseline, sprite.uv.Min.x, sprite.uv.Min.y, sprite.uv.Max.x, sprite.uv.Max.y,
                 snapped(sprite.advance));
  field.BuildLookupTable();
}

}  // namespace

const Sprite& glyph(Font font, char32_t character, int phase) {
  const std::uint64_t key =
      (key_of(font) << 32U) | (static_cast<std::uint64_t>(character) << 2U) | static_cast<unsigned>(phase);
  RecentGlyph& recent = state().recent[(key * 0x9E3779B97F4A7C15U) >> (64 - kRecentBits)];
  if (recent.key == key) return *recent.sprite;
  const auto [entry, is_new] = state().glyphs.try_emplace(key);
  if (is_new) {
    entry->second = pack(
        browser::host().call<val>("rasterGlyph", static_cast<int>(font.face), static_cast<float>(font.size) * density(),
                                  static_cast<unsigned>(character), static_cast<float>(phase) / kPhases));
  }
  recent = {.key = key, .sprite = &entry->second};
  return entry->second;
}

const Sprite& icon(std::string_view name, float size) {
  auto sizes = state().icons.find(name);
  if (sizes == state().icons.end()) sizes = state().icons.try_emplace(std::string(name)).first;
  const int pixels = std::clamp(static_cast<int>(std::round(size * density())), 1, kLargestIcon);
  const auto [entry, is_new] = sizes->second.try_emplace(pixels);
  if (is_new) entry->second = pack(browser::host().call<val>("rasterIcon", std::string(name), pixels));
  return entry->second;
}

ImFont* field_font(Font font, std::string_view text) {
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  ImFont*& field = state().field_fonts[key_of(font)];
  if (field == nullptr) {
    field = IM_NEW(ImFont);
    fonts.Fonts.push_back(field);
  }
  if (field->Glyphs.empty()) {
    field->ContainerAtlas = &fonts;
    field->FontSize = font.line_height();
    for (const char always : {'?', ' ', '.'}) add_to_field_font(*field, font, static_cast<unsigned>(always));
  }
  for (const ImWchar typed : ImGui::GetIO().InputQueueCharacters) add_to_field_font(*field, font, typed);
  while (!text.empty()) {
    unsigned character = 0;
    text.remove_prefix(static_cast<size_t>(ImTextCharFromUtf8(&character, text.data(), text.data() + text.size())));
    add_to_field_font(*field, font, character);
  }
  return field;
}

float density() { return state().density; }
bool is_full() { return state().full; }

void begin_frame() {
  const float wanted = ImGui::GetIO().DisplayFramebufferScale.x;
  if (is_full() || wanted != density()) {
    state().density = wanted;
    forget_sprites();
  }
  ImGui::GetIO().FontDefault = field_font({}, {});
}

void create() {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  fonts.TexID =
      reinterpret_cast<ImTextureID>(std::uintptr_t{texture});  // NOLINT(performance-no-int-to-ptr): ImGui's way.
  fonts.Flags |= ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoMouseCursors;
  fonts.TexWidth = fonts.TexHeight = kSide;
  fonts.TexUvWhitePixel = ImVec2(kWhiteCorner, kWhiteCorner) / 2 / kSide;
  fonts.TexReady = true;
  bind_texture();
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, kSide, kSide);
  // Sprites are drawn pixel for pixel, so they need no margin, and nothing shows of what the texture held before.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  const std::vector<std::uint32_t> white(size_t{kWhiteCorner} * kWhiteCorner, IM_COL32_WHITE);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kWhiteCorner, kWhiteCorner, GL_RGBA, GL_UNSIGNED_BYTE, white.data());
  forget_sprites();
}

void upload(int x, int y) { browser::host().call<void>("uploadRaster", x, y); }

}  // namespace sandtable::web::atlas
