#include "web/board/landscape.hpp"

#include <GLES3/gl3.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "web/board/landscape_shader.hpp"
#include "web/platform/renderer.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {
namespace {

// By Scenery. Neighbours on a likely map differ in lightness as well as in hue.
constexpr std::array<Color, kSceneryNames.size()> kSceneryColors{
    rgb(0x292E2F), rgb(0x1E392A), rgb(0x3D392B), rgb(0x3B3F48), rgb(0x252A17), rgb(0x11233A), rgb(0x1E3D50),
    rgb(0x584530), rgb(0x453F37), rgb(0x484C56), rgb(0x27484A), rgb(0x54482A), rgb(0x44201A), rgb(0x0A0B0E)};
// What sets apart the terrains that share a look, besides their hatching.
constexpr std::array<Color, 7> kVariantColors{rgb(0x5C5430), rgb(0x4C3560), rgb(0x255C5C), rgb(0x633038),
                                              rgb(0x3B5C2A), rgb(0x34406E), rgb(0x606068)};

GLuint make_texture() {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  return texture;
}

void fill_texture(int width, int height, const void* colors) {
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, colors);
}

// Paints landscapes into textures, and keeps those that are in use.
class Studio {
 public:
  struct Sitting {
    uint64_t subject = 0;
    Point pixels;
    std::array<float, 4> view{};  // as the shader reads it

    bool operator==(const Sitting&) const = default;
  };

  Studio() : program_(renderer::link_program({kLandscapeVertex}, {kLandscapeFragment})) {
    glGenFramebuffers(1, &frame_);
    glGenVertexArrays(1, &vertex_array_);
  }

  GLuint picture_of(const Landscape& land, const Sitting& sitting) {
    const int now = ImGui::GetFrameCount();
    Picture* found = nullptr;
    for (Picture& picture : pictures_) {
      const bool spare = picture.shown < now - 1 && picture.sitting.pixels == sitting.pixels;
      if (picture.sitting == sitting || (spare && found == nullptr)) found = &picture;
    }
    if (found == nullptr) {
      found = &pictures_.emplace_back(Picture{.texture = make_texture()});
      fill_texture(sitting.pixels.x, sitting.pixels.y, nullptr);
    }
    if (std::exchange(found->sitting, sitting) != sitting) paint(land, *found);
    found->shown = now;
    const GLuint texture = found->texture;
    std::erase_if(pictures_, [&](const Picture& picture) {
      const bool stale = picture.shown < now - 2;
      if (stale) glDeleteTextures(1, &picture.texture);
      return stale;
    });
    return texture;
  }

 private:
  struct Picture {
    Sitting sitting;
    GLuint texture = 0;
    int shown = 0;  // in this frame
  };

  struct Chart {
    GLuint texture = make_texture();
    std::pair<uint64_t, int> held;
  };

  // A large map has a texture to itself, so that a swatch never costs its upload.
  void bind_cells(const Landscape& land) {
    constexpr size_t kFewCells = 1 << 14;
    constexpr int kLargestTexture = 4096;
    Chart& chart = land.cells.size() > kFewCells ? large_ : small_;
    glBindTexture(GL_TEXTURE_2D, chart.texture);
    const int height = static_cast<int>(land.cells.size()) / land.width;
    const std::pair wanted(land.fingerprint + land.cells.size(), land.width);
    if (std::exchange(chart.held, wanted) == wanted) return;
    GLint most = kLargestTexture;
    if (std::max(land.width, height) > most) glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, land.width);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, std::min(land.width, most), std::min(height, most), 0, GL_RED,
                 GL_UNSIGNED_BYTE, land.cells.data());
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  }

  void bind_looks(std::span<const Color> looks) const {
    const auto of = [](Scenery scenery) { return Color{std::to_underlying(scenery)} << IM_COL32_A_SHIFT; };
    constexpr Color kSceneryBits = 15U << IM_COL32_A_SHIFT;
    const Color water = (kSceneryColors[std::to_underlying(Scenery::kWater)] & ~IM_COL32_A_MASK) | of(Scenery::kWater);
    std::vector<Color> rows(looks.begin(), looks.end());
    for (const Color look : looks) rows.push_back((look & kSceneryBits) == of(Scenery::kBridge) ? water : looks[kBare]);
    glBindTexture(GL_TEXTURE_2D, looks_);
    fill_texture(static_cast<int>(looks.size()), 2, rows.data());
  }

  void paint(const Landscape& land, const Picture& picture) {
    glActiveTexture(GL_TEXTURE1);
    bind_looks(land.looks);
    glActiveTexture(GL_TEXTURE0);
    bind_cells(land);
    glBindFramebuffer(GL_FRAMEBUFFER, frame_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture.texture, 0);
    glViewport(0, 0, picture.sitting.pixels.x, picture.sitting.pixels.y);
    glDisable(GL_SCISSOR_TEST);
    glUseProgram(program_);
    glUniform1i(glGetUniformLocation(program_, "looks"), 1);
    glUniform4fv(glGetUniformLocation(program_, "view"), 1, picture.sitting.view.data());
    glBindVertexArray(vertex_array_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
  }

  std::vector<Picture> pictures_;
  Chart small_;
  Chart large_;
  GLuint looks_ = make_texture();
  GLuint program_ = 0;
  GLuint frame_ = 0;
  GLuint vertex_array_ = 0;
};

std::optional<Studio>& studio() {
  static std::optional<Studio> instance;
  return instance;
}

}  // namespace

std::vector<Color> terrain_looks(const Catalog& catalog) {
  std::array<uint32_t, kSceneryNames.size()> earlier{};
  std::vector<Color> looks;
  for (const Terrain& terrain : catalog.terrains.items) {
    const uint32_t scenery = std::to_underlying(terrain.look);
    const uint32_t alike = earlier.at(scenery)++;
    const uint32_t variant = alike == 0 ? 0 : 1 + ((alike - 1) % kVariantColors.size());
    Color color = kSceneryColors.at(scenery);
    if (alike != 0) {
      // The hatchings and the hues come round at different times.
      const size_t hue = (alike - 1 + ((alike - 1) / kVariantColors.size())) % kVariantColors.size();
      color = mixed(color, kVariantColors.at(hue), terrain.look == Scenery::kPlain ? 0.5F : 0.3F);
    }
    const uint32_t code = scenery | (variant << 4U) | (terrain.icon.empty() ? 0 : 128U);
    looks.push_back((color & ~IM_COL32_A_MASK) | (code << IM_COL32_A_SHIFT));
  }
  return looks;
}

void draw_landscape(const Landscape& land, const Rect& area, ImVec2 first, float cell_size, float corner,
                    float stretch) {
  const float density = atlas::density();
  const ImVec2 pixels = ImFloor((area.GetSize() * density / stretch) + ImVec2(0.5F, 0.5F));
  const bool in_sight = area.Overlaps({draw::list().GetClipRectMin(), draw::list().GetClipRectMax()});
  if (!in_sight || pixels.x < 1 || pixels.y < 1) return;
  if (!studio()) studio().emplace();
  uint64_t subject = land.fingerprint + land.cells.size();
  for (const Color look : land.looks) subject = Random(subject ^ look).next() + static_cast<uint64_t>(land.width);
  const GLuint texture = studio()->picture_of(land, {.subject = subject,
                                                     .pixels = {static_cast<int>(pixels.x), static_cast<int>(pixels.y)},
                                                     .view = {first.x, first.y, 1 / (cell_size * density), cell_size}});
  const auto snapped = [&](ImVec2 point) { return ImFloor((point * density) + ImVec2(0.5F, 0.5F)) / density; };
  const ImVec2 place = snapped(area.Min);
  const ImVec2 end = stretch == 1 ? place + (pixels / density) : snapped(area.Max);
  draw::list().AddImageRounded(renderer::texture_id(texture), place, end, {0, 0}, {1, 1}, color::kWhite, corner);
}

void draw_terrain_icon(const Terrain& terrain, Color look, ImVec2 centre, float cell_size) {
  // In steps, so that zooming does not fill the atlas.
  const float size = std::max(std::floor(cell_size * 0.15F) * 4, 8.0F);
  if (!terrain.icon.empty()) draw::icon(terrain.icon, centre, size, mixed(tint_of(look), color::kWhite, 0.3F));
}

void draw_swatch(const Catalog& catalog, TerrainIndex terrain, const Rect& square) {
  const std::vector<Color> looks = terrain_looks(catalog);
  // A bridge is shown over water, and a road between its verges.
  const Scenery scenery = catalog.terrains[terrain].look;
  const auto water = static_cast<TerrainIndex>(catalog.terrains.find("water").value_or(kBare));
  const TerrainIndex beside = scenery == Scenery::kBridge ? water : (scenery == Scenery::kRoad ? kBare : terrain);
  const std::array cells{beside, terrain, beside};
  constexpr ImVec2 kWithAWave(2, 1);
  const float side = square.GetWidth();
  draw_landscape({.cells = cells, .width = 1, .looks = looks, .fingerprint = uint64_t{terrain} + 1}, square, kWithAWave,
                 side, 5);
  draw_terrain_icon(catalog.terrains[terrain], looks[terrain], square.GetCenter(), side);
}

void drop_landscapes() { studio().reset(); }

}  // namespace sandtable::web
