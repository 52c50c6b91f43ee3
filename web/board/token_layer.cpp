#include "web/board/token_layer.hpp"

#include <GLES3/gl3.h>

#include <algorithm>
#include <cstddef>

#include "web/board/shape_shader.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/renderer.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {
namespace {

constexpr int kSheetColumns = 10;
constexpr int kIconCell = 192;
constexpr int kIconMargin = 16;
constexpr GLuint kAttributes = 4;

constexpr const char* kTokenVertex = R"(#version 300 es
layout(location = 0) in vec3 place;
layout(location = 1) in vec4 bright_in;
layout(location = 2) in vec4 fill_in;
layout(location = 3) in vec4 look_in;
uniform vec3 screen;
flat out vec4 bright, fill, look;
flat out float pixel, aloft;
out vec2 p;
void main() {
  bright = bright_in; fill = fill_in; look = look_in;
  aloft = floor(look.x / 4.0);
  look.x -= 4.0 * aloft;
  pixel = 1.0 / (place.z * screen.z);
  p = mix(vec2(-1.25 - 0.6 * aloft, -1.25), vec2(1.25, 1.45) + 0.6 * aloft, vec2(gl_VertexID & 1, gl_VertexID >> 1));
  gl_Position = vec4((place.xy + p * place.z) / screen.xy * vec2(2, -2) + vec2(-1, 1), 0, 1);
})";

constexpr const char* kTokenFragment = R"(
flat in vec4 fill;
flat in float aloft;
in vec2 p;
uniform sampler2D icons;
void over(vec3 color, float alpha) { result = vec4(color, 1) * alpha + result * (1.0 - alpha); }
void bar(float y, float level, vec3 color) {
  if (level > 254.5) return;
  float inside = box(p - vec2(0, y), vec2(0.9, max(0.085, pixel)), 0.04);
  over(vec3(0.06, 0.07, 0.08), cover(inside - 0.055));
  over(mix(vec3(0.23, 0.25, 0.3), color, cover(p.x + 0.9 - 1.8 * level / 254.0)), cover(inside));
}
float feather(vec2 root, vec2 reach) {
  vec2 q = vec2(abs(p.x), p.y) - root;
  float along = clamp(dot(q, reach) / dot(reach, reach), 0.0, 1.0);
  return length(q - reach * along) - 0.2 + 0.12 * along;
}
void main() {
  float edge = outline(p);
  result = vec4(0, 0, 0, 0.35 * (1.0 - smoothstep(-0.1, 0.16, outline(p - vec2(0, 0.07)))));
  if (aloft > 0.5) {
    result.a = 0.5 * (1.0 - smoothstep(0.6, 1.1, length((p - vec2(0, 1.45)) / vec2(0.95, 0.34))));
    float wings = min(feather(vec2(0.7, -0.2), vec2(0.92, -0.62)),
                      min(feather(vec2(0.7, 0.05), vec2(0.84, -0.3)), feather(vec2(0.7, 0.28), vec2(0.62, -0.06))));
    over(vec3(0.06, 0.07, 0.08), 0.6 * cover(wings - 0.06));
    over(mix(bright.rgb, vec3(1), 0.4), cover(wings));
  }
  over(mix(bright.rgb, fill.rgb, cover(edge + max(0.075, pixel))), cover(edge));
  vec2 within = p / (abs(look.x - 2.0) < 0.5 ? 1.4 : 1.62) + 0.5;
  vec2 cell = vec2(mod(look.y, 10.0), floor(look.y / 10.0));
  float ink = texture(icons, (cell + within) * 192.0 / vec2(textureSize(icons, 0)), -0.6).a;
  over(vec3(1), ink * fill.a * step(max(abs(within.x - 0.5), abs(within.y - 0.5)), 0.48));
  bar(1.04, look.z, vec3(0.435, 0.827, 0.604));
  bar(1.27, look.w, vec3(0.706, 0.612, 1.0));
  result *= bright.a;
})";

}  // namespace

TokenLayer::TokenLayer()
    : icon_names_(emscripten::vecFromJSArray<std::string>(browser::host().call<emscripten::val>("gameIconNames"))),
      program_(renderer::link_program({kTokenVertex}, {kShapeShader, kTokenFragment})) {
  glGenBuffers(1, &buffer_);
  glGenVertexArrays(1, &vertex_array_);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  renderer::describe_attribute(0, 3, GL_FLOAT, GL_FALSE, sizeof(Token), offsetof(Token, centre));
  renderer::describe_attribute(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Token), offsetof(Token, bright));
  renderer::describe_attribute(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Token), offsetof(Token, fill));
  renderer::describe_attribute(3, 4, GL_UNSIGNED_BYTE, GL_FALSE, sizeof(Token), offsetof(Token, shape));
  for (GLuint attribute = 0; attribute < kAttributes; ++attribute) glVertexAttribDivisor(attribute, 1);
  glBindVertexArray(0);
  create_icon_sheet();
}

TokenLayer::~TokenLayer() {
  glDeleteProgram(program_);
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &vertex_array_);
  glDeleteTextures(1, &icon_sheet_);
}

void TokenLayer::create_icon_sheet() {
  constexpr int kLevels = 5;
  const int count = static_cast<int>(icon_names_.size());
  glGenTextures(1, &icon_sheet_);
  glBindTexture(GL_TEXTURE_2D, icon_sheet_);
  glTexStorage2D(GL_TEXTURE_2D, kLevels, GL_RGBA8, kSheetColumns * kIconCell,
                 ((count / kSheetColumns) + 1) * kIconCell);
  for (int i = 0; i < count; ++i) {
    browser::host().call<void>("rasterIcon", icon_names_[static_cast<size_t>(i)], kIconCell - (2 * kIconMargin));
    atlas::upload((i % kSheetColumns * kIconCell) + kIconMargin, (i / kSheetColumns * kIconCell) + kIconMargin);
  }
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

std::uint8_t TokenLayer::icon_index(std::string_view name) const {
  auto found = std::ranges::find(icon_names_, name);
  if (found == icon_names_.end()) found = std::ranges::find(icon_names_, "person");
  return static_cast<std::uint8_t>(found - icon_names_.begin());
}

void TokenLayer::submit() {
  if (tokens_.empty()) return;
  const auto callback = [](const ImDrawList*, const ImDrawCmd* command) {
    static_cast<const TokenLayer*>(command->UserCallbackData)->render();
  };
  draw::list().AddCallback(callback, this);
}

void TokenLayer::render() const {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(program_);
  glUniform3f(glGetUniformLocation(program_, "screen"), screen.x, screen.y, atlas::density());
  glBindTexture(GL_TEXTURE_2D, icon_sheet_);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(tokens_.size() * sizeof(Token)), tokens_.data(),
               GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(tokens_.size()));
}

}  // namespace sandtable::web
