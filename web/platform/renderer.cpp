#include "web/platform/renderer.hpp"

#include <cmath>
#include <cstdint>

namespace sandtable::web::renderer {
namespace {

constexpr const char* kVertexShader = R"(#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv_in;
layout(location = 2) in vec4 color_in;
uniform vec2 screen;
out vec2 uv;
out vec4 color;
void main() {
  uv = uv_in;
  color = color_in;
  gl_Position = vec4(position / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
})";

constexpr const char* kFragmentShader = R"(#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 uv;
in vec4 color;
out vec4 result;
void main() { result = color * texture(atlas, uv); })";

struct Objects {
  GLuint program = 0;
  GLint screen = 0;
  GLuint vertex_array = 0;
  GLuint vertices = 0;
  GLuint indices = 0;
};

Objects& objects() {
  static Objects instance;
  return instance;
}

const void* as_pointer(size_t offset) {
  return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr): OpenGL takes offsets so.
}

void bind_objects() {
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(objects().program);
  glBindVertexArray(objects().vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, objects().vertices);
}

}  // namespace

GLuint link_program(std::initializer_list<const char*> vertex, std::initializer_list<const char*> fragment) {
  const GLuint program = glCreateProgram();
  const auto attach = [&](GLenum kind, std::initializer_list<const char*> source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, static_cast<GLsizei>(source.size()), source.begin(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  };
  attach(GL_VERTEX_SHADER, vertex);
  attach(GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(program);
  return program;
}

void describe_attribute(GLuint index, GLint size, GLenum type, GLboolean normalised, size_t stride, size_t offset) {
  glEnableVertexAttribArray(index);
  glVertexAttribPointer(index, size, type, normalised, static_cast<GLsizei>(stride), as_pointer(offset));
}

void create() {
  Objects& made = objects();
  made.program = link_program({kVertexShader}, {kFragmentShader});
  made.screen = glGetUniformLocation(made.program, "screen");
  glGenVertexArrays(1, &made.vertex_array);
  glGenBuffers(1, &made.vertices);
  glGenBuffers(1, &made.indices);
  glBindVertexArray(made.vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, made.vertices);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, made.indices);
  describe_attribute(0, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), offsetof(ImDrawVert, pos));
  describe_attribute(1, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), offsetof(ImDrawVert, uv));
  describe_attribute(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(ImDrawVert), offsetof(ImDrawVert, col));
  glEnable(GL_BLEND);
  // Panels cover all of this but the gaps between them, which so show as lines.
  glClearColor(0.165F, 0.184F, 0.22F, 1);
}

void render(const ImDrawData& frame) {
  static_assert(sizeof(ImDrawIdx) == 4);
  const auto across = [&](float x) { return static_cast<GLint>(std::lround(x * frame.FramebufferScale.x)); };
  const auto up = [&](float y) {
    return static_cast<GLint>(std::lround((frame.DisplaySize.y - y) * frame.FramebufferScale.y));
  };
  glViewport(0, 0, across(frame.DisplaySize.x), up(0));
  glDisable(GL_SCISSOR_TEST);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  bind_objects();
  glUniform2f(objects().screen, frame.DisplaySize.x, frame.DisplaySize.y);
  for (const ImDrawList* list : frame.CmdLists) {
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data, GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4& clip = command.ClipRect;
      if (clip.z <= clip.x || clip.w <= clip.y) continue;
      glScissor(across(clip.x), up(clip.w), across(clip.z) - across(clip.x), up(clip.y) - up(clip.w));
      if (command.UserCallback != nullptr) {
        command.UserCallback(list, &command);
        bind_objects();
      } else {
        glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(reinterpret_cast<std::uintptr_t>(command.GetTexID())));
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT,
                       as_pointer(command.IdxOffset * sizeof(ImDrawIdx)));
      }
    }
  }
}

}  // namespace sandtable::web::renderer
