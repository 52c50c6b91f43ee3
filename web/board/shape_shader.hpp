#pragma once

namespace sandtable::web {

// How the fragment shaders of tokens and of dots begin. `look.x` is a Shape, and `pixel` is the size of one.
// Distances are in token radii, and negative inside.
inline constexpr const char* kShapeShader = R"(#version 300 es
precision highp float;
flat in vec4 bright, look;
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

}  // namespace sandtable::web
