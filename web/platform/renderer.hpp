#pragma once

#include <GLES3/gl3.h>
#include <imgui.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>

// Draws ImGui's lists with WebGL2. ImGui's own back end reads the GL state back in every frame, and in a browser each
// such read waits until the GPU has finished the frame before.
namespace sandtable::web::renderer {

void create();
void render(const ImDrawData& frame);

inline ImTextureID texture_id(GLuint texture) {
  return reinterpret_cast<ImTextureID>(std::uintptr_t{texture});  // NOLINT(performance-no-int-to-ptr): ImGui's way.
}

// Each shader is given in pieces, which are joined.
GLuint link_program(std::initializer_list<const char*> vertex, std::initializer_list<const char*> fragment);
// Of the bound vertex array and buffer.
void describe_attribute(GLuint index, GLint size, GLenum type, GLboolean normalised, size_t stride, size_t offset);

}  // namespace sandtable::web::renderer
