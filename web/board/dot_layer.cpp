#include "web/board/dot_layer.hpp"

#include <GLES3/gl3.h>

#include <cstddef>
#include <utility>

#include "core/public/battle.hpp"
#include "web/board/looks.hpp"
#include "web/board/shape_shader.hpp"
#include "web/platform/renderer.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {
namespace {

constexpr const char* kDotVertex = R"(#version 300 es
layout(location = 0) in vec2 cell;
layout(location = 1) in vec4 look_in;
uniform vec3 screen;
uniform vec4 view;  // the board's corner, a cell's size and a dot's radius
flat out vec4 bright, look;
flat out float pixel;
void main() {
  bright = vec4(look_in.rgb / 255.0, 1);
  look = look_in.aaaa;
  pixel = 1.0 / (view.w * screen.z);
  gl_Position = vec4((view.xy + (cell + 0.5) * view.z) / screen.xy * vec2(2, -2) + vec2(-1, 1), 0, 1);
  gl_PointSize = max(2.4 * view.w * screen.z, 1.0);
})";

constexpr const char* kDotFragment = R"(
void main() { result = bright * (pixel > 0.6 ? 1.0 : cover(outline((gl_PointCoord - 0.5) * 2.4))); })";

}  // namespace

DotLayer::DotLayer() : program_(renderer::link_program({kDotVertex}, {kShapeShader, kDotFragment})) {
  glGenBuffers(1, &buffer_);
  glGenVertexArrays(1, &vertex_array_);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  renderer::describe_attribute(0, 2, GL_SHORT, GL_FALSE, sizeof(Dot), offsetof(Dot, cell));
  renderer::describe_attribute(1, 4, GL_UNSIGNED_BYTE, GL_FALSE, sizeof(Dot), offsetof(Dot, look));
  glBindVertexArray(0);
}

DotLayer::~DotLayer() {
  glDeleteProgram(program_);
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &vertex_array_);
}

void DotLayer::submit(const Battle& battle, uint64_t revision, const Camera& camera, float radius) {
  // A huge tick takes many frames, and the dots wait for its end.
  const bool current = revision_ == revision || (revision_ && mid_tick(battle) && tick_ == battle.tick);
  if (!current) {
    upload(battle);
    revision_ = revision;
    tick_ = battle.tick;
  }
  origin_ = camera.to_screen({0, 0});
  cell_size_ = camera.cell_size();
  radius_ = radius;
  const auto callback = [](const ImDrawList*, const ImDrawCmd* command) {
    static_cast<const DotLayer*>(command->UserCallbackData)->render();
  };
  if (!dots_.empty()) draw::list().AddCallback(callback, this);
}

void DotLayer::upload(const Battle& battle) {
  const TeamLooks looks(battle);
  dots_.resize(battle.living);
  auto dot = dots_.begin();
  battle.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle.units[index];
    const TeamLook& team = looks[unit.team];
    const uint32_t shape = std::to_underlying(team.shape);
    *dot++ = {.cell = unit.cell, .look = (team.bright & ~IM_COL32_A_MASK) | (shape << IM_COL32_A_SHIFT)};
  });
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(dots_.size() * sizeof(Dot)), dots_.data(), GL_DYNAMIC_DRAW);
}

void DotLayer::render() const {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(program_);
  glUniform3f(glGetUniformLocation(program_, "screen"), screen.x, screen.y, atlas::density());
  glUniform4f(glGetUniformLocation(program_, "view"), origin_.x, origin_.y, cell_size_, radius_);
  glBindVertexArray(vertex_array_);
  glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(dots_.size()));
}

}  // namespace sandtable::web
