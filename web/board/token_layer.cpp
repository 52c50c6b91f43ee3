#include "web/board/token_layer.hpp"

#include <GLES3/gl3.h>

#include <algorithm>
#include <cstddef>

#include "web/platform/browser.hpp"
#include "web/platform/renderer.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {
namespace {

constexpr int kSheetColumns = 10;
constexpr int kIconCell = 192;
constexpr int kIconMargin = 16;
constexpr GLuint kAttributes = 4;

constexpr const char* kVertexPrelude = R"(#version 300 es
layout(location = 0) in vec3 place;
layout(location = 1) in vec4 bright_in;
layout(location = 2) in vec4 fill_in;
layout(location = 3) in vec4 look_in;
uniform vec3 screen;
flat out vec4 bright, fill, look;
flat out float pixel;
void pass(vec2 position) {
  bright = bright_in; fill = fill_in; look = look_in;
  pixel = 1.0 / (place.z * screen.z);
  gl_Position = vec4(position / screen.xy * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
)";

// Distances are in token radii, and negative inside.
constexpr const char* kFragmentPrelude = R"(#version 300 es
precision highp float;
flat in vec4 bright, fill, look;
flat in float pixel;
out vec4 result;
float box(vec2 p, vec2 half_size, float corner) {
  vec2 q = abs(p) - half_size + corner;
  return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - corner;
}
float outline(vec2 p) {
  vec2 q = abs(p);
  if (look.x < 0.5) return length(p) - 1.0;
  if (look.x < 1.5) return box(p, vec2(0.92), 0.2);
  if (look.x < 2.5) return box(vec2(p.x + p.y, p.x - p.y) * 0.7071, vec2(0.9), 0.2);
  return max(dot(q, vec2(0.866, 0.5)), q.y) - 0.95;
}
float cover(float distance) { return clamp(0.5 - distance / pixel, 0.0, 1.0); }
)";

constexpr const char* kTokenVertex = R"(
out vec2 p;
void main() {
  p = mix(vec2(-1.25), vec2(1.25, 1.45), vec2(gl_VertexID & 1, gl_VertexID >> 1));
  pass(place.xy + p * place.z);
})";

constexpr const char* kTokenFragment = R"(
in vec2 p;
uniform sampler2D icons;
void over(vec3 color, float alpha) { result = vec4(color, 1) * alpha + result * (1.0 - alpha); }
void bar(float y, float level, vec3 color) {
  if (level > 254.5) return;
  float inside = box(p - vec2(0, y), vec2(0.9, max(0.085, pixel)), 0.04);
  over(vec3(0.06, 0.07, 0.08), cover(inside - 0.055));
  over(mix(vec3(0.23, 0.25, 0.3), color, cover(p.x + 0.9 - 1.8 * level / 254.0)), cover(inside));
}
void main() {
  float edge = outline(p);
  result = vec4(0, 0, 0, 0.35 * (1.0 - smoothstep(-0.1, 0.16, outline(p - vec2(0, 0.07)))));
  over(mix(bright.rgb, fill.rgb, cover(edge + max(0.075, pixel))), cover(edge));
  vec2 within = p / (abs(look.x - 2.0) < 0.5 ? 1.4 : 1.62) + 0.5;
  vec2 cell = vec2(mod(look.y, 10.0), floor(look.y / 10.0));
  float ink = texture(icons, (cell + within) * 192.0 / vec2(textureSize(icons, 0)), -0.6).a;
  over(vec3(1), ink * fill.a * step(max(abs(within.x - 0.5), abs(within.y - 0.5)), 0.48));
  bar(1.04, look.z, vec3(0.435, 0.827, 0.604));
  bar(1.27, look.w, vec3(0.706, 0.612, 1.0));
  result *= bright.a;
})";

constexpr const char* kDotVertex = R"(
uniform vec2 shift;
void main() {
  pass(place.xy + shift);
  gl_PointSize = max(2.4 * place.z * screen.z, 1.0);
})";

constexpr const char* kDotFragment = R"(
void main() {
  float shown = pixel > 0.6 ? 1.0 : cover(outline((gl_PointCoord - 0.5) * 2.4));
  result = vec4(bright.rgb, 1) * shown * bright.a;
})";

}  // namespace

TokenLayer::TokenLayer()
    : icon_names_(emscripten::vecFromJSArray<std::string>(browser::host().call<emscripten::val>("gameIconNames"))),
      token_program_(renderer::link_program({kVertexPrelude, kTokenVertex}, {kFragmentPrelude, kTokenFragment})),
      dot_program_(renderer::link_program({kVertexPrelude, kDotVertex}, {kFragmentPrelude, kDotFragment})) {
  glGenBuffers(1, &buffer_);
  glGenVertexArrays(1, &vertex_array_);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  renderer::describe_attribute(0, 3, GL_FLOAT, GL_FALSE, sizeof(Token), offsetof(Token, centre));
  renderer::describe_attribute(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Token), offsetof(Token, bright));
  renderer::describe_attribute(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Token), offsetof(Token, fill));
  renderer::describe_attribute(3, 4, GL_UNSIGNED_BYTE, GL_FALSE, sizeof(Token), offsetof(Token, shape));
  glBindVertexArray(0);
  create_icon_sheet();
}

TokenLayer::~TokenLayer() {
  glDeleteProgram(token_program_);
  glDeleteProgram(dot_program_);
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
    const auto raster = browser::host().call<emscripten::val>("rasterIcon", icon_names_[static_cast<size_t>(i)],
                                                              kIconCell - (2 * kIconMargin));
    atlas::upload(raster, (i % kSheetColumns * kIconCell) + kIconMargin, (i / kSheetColumns * kIconCell) + kIconMargin);
  }
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

std::uint8_t TokenLayer::icon_index(std::string_view name) const {
  auto found = std::ranges::find(icon_names_, name);
  if (found == icon_names_.end()) found = std::ranges::find(icon_names_, "person");
  return static_cast<std::uint8_t>(found - icon_names_.begin());
}

void TokenLayer::submit(bool as_dots) {
  as_dots_ = as_dots;
  shift_ = {};
  fresh_ = true;
  enqueue();
}

void TokenLayer::submit_again(ImVec2 shift) {
  shift_ = shift;
  fresh_ = false;
  enqueue();
}

void TokenLayer::enqueue() {
  if (tokens_.empty()) return;
  const auto callback = [](const ImDrawList*, const ImDrawCmd* command) {
    static_cast<const TokenLayer*>(command->UserCallbackData)->render();
  };
  draw::list().AddCallback(callback, this);
}

void TokenLayer::render() const {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  const GLuint program = as_dots_ ? dot_program_ : token_program_;
  glUseProgram(program);
  glUniform3f(glGetUniformLocation(program, "screen"), screen.x, screen.y, atlas::density());
  glBindTexture(GL_TEXTURE_2D, icon_sheet_);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  if (fresh_) {
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(tokens_.size() * sizeof(Token)), tokens_.data(),
                 GL_STREAM_DRAW);
  }
  for (GLuint attribute = 0; attribute < kAttributes; ++attribute) glVertexAttribDivisor(attribute, as_dots_ ? 0 : 1);
  const auto count = static_cast<GLsizei>(tokens_.size());
  if (as_dots_) {
    glUniform2f(glGetUniformLocation(program, "shift"), shift_.x, shift_.y);
    glDrawArrays(GL_POINTS, 0, count);
  } else {
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
  }
}

}  // namespace sandtable::web
