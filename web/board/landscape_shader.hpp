#pragma once

namespace sandtable::web {

inline constexpr const char* kLandscapeVertex = R"(#version 300 es
void main() { gl_Position = vec4(ivec2(gl_VertexID & 1, gl_VertexID >> 1) * 2 - 1, 0, 1); })";

// `cells` has each cell's terrain. The first row of `looks` has each terrain's colour, and in its alpha the Scenery,
// the variant and whether it has an icon; the second has what lies under a bridge, a road or a wall.
//
// A pixel belongs to the terrain that weighs most among the four nearest cells, which rounds every region. From far out
// blocks of cells stand in for cells, so the cost of a pixel and the size of a mark never depend on the zoom.
inline constexpr const char* kLandscapeFragment = R"(#version 300 es
precision highp float;
precision highp int;
uniform sampler2D cells, looks;
uniform vec4 view;  // the place of the corner, the cells in a pixel, and a cell's size on the page
out vec4 result;
const int PLAIN = 0, FOREST = 1, HILL = 2, MOUNTAIN = 3, SWAMP = 4, WATER = 5, SHALLOWS = 6, BRIDGE = 7, ROAD = 8,
  WALL = 9, SHRINE = 10, FLAG = 11, LAVA = 12, CHASM = 13;
vec3 color;
float pixel, strength = 1.;

vec2 hash(vec2 p) {
  uvec2 v = uvec2(p + 99.);
  uint n = v.x * 0x9E3779B1u ^ v.y * 0x85EBCA77u;
  n = (n ^ n >> 15) * 0x2C1B3C6Du;
  return vec2(n >> 24, n >> 16 & 255u) / 256.;
}
vec4 look(vec2 p, int row) {
  float terrain = texelFetch(cells, clamp(ivec2(p), ivec2(0), textureSize(cells, 0) - 1), 0).r;
  return texelFetch(looks, ivec2(terrain * 255.1, row), 0);
}
int code(vec4 terrain) { return int(terrain.a * 255.1); }
int kind(vec4 terrain) { return code(terrain) & 15; }
bool wet(vec4 terrain) { return kind(terrain) == WATER || kind(terrain) == SHALLOWS; }
bool built(vec4 terrain) { return kind(terrain) == BRIDGE || kind(terrain) == WALL; }
float cover(float away) { return clamp(.5 - away / pixel, 0., 1.); }
float fade(float from, float to, float at) { return 1. - smoothstep(from, to, at); }
void ink(float away, vec3 paint) { color = mix(color, paint, cover(away) * strength); }
void line(float away, vec3 paint) { ink(abs(away) - max(.016, .45 * pixel), paint); }
float stroke(vec2 p, vec2 a, vec2 b) {
  p -= a; b -= a;
  return length(p - b * clamp(dot(p, b) / dot(b, b), 0., 1.));
}
float cone(vec2 p, vec2 size) { return max(dot(vec2(abs(p.x), -p.y - size.y), normalize(vec2(2. * size.y, size.x))), p.y - size.y); }

float hatching(vec4 terrain, vec2 p) {
  int variant = code(terrain) >> 4 & 7;
  float turn = float(variant) * .785 + float(variant / 5) * .39;
  return variant == 0 ? 1. : 1. + .17 * cover(abs(fract(dot(p, vec2(cos(turn), sin(turn))) * 3.) - .5) / 3. - .035);
}

void mark(vec4 terrain, vec2 p, vec2 luck, bool fine) {
  int what = kind(terrain);
  vec3 base = terrain.rgb, light = base * 1.6, dark = base * .62;
  vec2 q = p - (luck - .5) * .12;
  q.x *= luck.y < .5 ? 1. : -1.;
  if (what == FOREST) {
    for (int i = fine ? 0 : 2; i < 3; ++i) {
      vec2 at = p - (luck - .5) * .1 - (fine ? vec2(i == 2 ? luck.y * .2 - .1 : float(i) * .44 - .22, i == 2 ? .17 : (float(i) - .5) * (luck.x - .5) * .3 - .15) : vec2(0));
      float size = fine ? .19 : .3;
      at /= size;
      float tree = min(cone(at + vec2(0, .4), vec2(.52, .6)), cone(at - vec2(0, .15), vec2(.75, .65))) * size;
      ink(min(tree - .02, stroke(at, vec2(0), vec2(0, 1.05)) * size - .022), dark);
      ink(tree, base * (at.x < 0. ? 1.62 : 1.34));
    }
  } else if (what == MOUNTAIN) {
    for (int i = fine ? 0 : 1; i < 2; ++i) {
      vec2 at = q - (i == 0 ? vec2(.2, .02) : vec2(-.06, .02));
      float peak = cone(at, i == 0 ? vec2(.24, .2) : vec2(.34, .3));
      float lit = (luck.y < .5 ? at.x : -at.x) + .03 * sin(at.y * 25.) < 0. ? 1. : 0.;
      ink(peak - .015, dark);
      ink(peak, base * (.8 + .62 * lit));
      if (i == 1) ink(max(peak, at.y + .12 + .025 * sin(at.x * 50.)), base * (1.45 + .55 * lit));
    }
  } else if (what == HILL) {
    for (int i = fine ? 0 : 1; i < 2; ++i) {
      vec2 at = q - (i == 0 ? vec2(.13, -.1) : vec2(-.07, .2));
      float wide = i == 0 ? .25 : .33, top = (at.y + wide * .36 * (1. + cos(at.x / wide * 3.14))) * .8;
      if (abs(at.x) > wide) continue;
      color = mix(color, base * 1.4, cover(-top) * fade(-.2, 0., at.y) * strength);
      line(top, light);
    }
  } else if (what == SWAMP) {
    vec2 at = q - vec2(-.1, 0), twin = vec2(abs(at.x), at.y);
    line(min(stroke(at, vec2(0), vec2(0, -.25)), stroke(twin, vec2(.05, 0), vec2(.14, -.17))), base * 1.9);
    line(min(stroke(twin, vec2(0, .07), vec2(.2, .07)), stroke(q, vec2(.03, .23), vec2(.28, .23))), base * vec3(1.2, 1.6, 2.1));
  } else if (what == WATER) {
    q = p - (luck.yx - .5) * .4;
    if (fract(luck.x * 16.) < .45) line(max(abs(q.y + .03 * cos(q.x * 28.)) * .85, abs(q.x) - .2), base * 1.55);
  } else if (what == SHALLOWS) {
    vec2 spot = floor(p * 3. + .5);
    vec2 shift = hash(spot + luck * 256.) - .5;
    ink(length(p - (spot + shift * .6) / 3.) - .022, base * 1.55);
  } else if (what == SHRINE) {
    vec2 twin = abs(p);
    line(length(p) - .33, light);
    ink(max(min(twin.x, twin.y) - .055, max(twin.x, twin.y) - .19), base * 2.3);
  } else if (what == FLAG) {
    line(stroke(p, vec2(-.13, -.28), vec2(-.13, .28)) * .7, base * 2.2);
    ink(cone(vec2(p.y + .14, .06 - p.x), vec2(.15, .19)), base * 2.2);
  } else if (what == LAVA) {
    q += .04 * sin(q.yx * 17. + luck * 40.);
    vec2 fork = (luck - .5) * .2;
    float crack = min(stroke(q, vec2(-.3, .2), vec2(.3, -.16)), stroke(q, fork * vec2(1, -.6), vec2(.12, .28) + fork));
    color += base * .6 * fade(0., .17, crack) * strength;
    line(crack, base * vec3(2, 2.4, 1.4));
  } else if (what == PLAIN && fine && luck.x < .16) {
    q = p - (fract(luck * 16.) - .5) * .6;
    line(stroke(vec2(abs(q.x), q.y), vec2(.025, .03), vec2(.06, -.05)) * 1.5, base * 1.25);
  }
}

// A bridge or a wall, which joins its like and the banks.
void build(vec4 terrain, vec2 p) {
  bool wall = kind(terrain) == WALL;
  vec2 q = fract(p), run = vec2(0);
  float edge = -1.;
  for (int i = 0; i < 4; ++i) {
    vec2 way = (i < 2 ? vec2(1, 0) : vec2(0, 1)) * float(i % 2 * 2 - 1);
    vec4 next = look(p + way, 0);
    bool joined = wall ? kind(next) == WALL : !wet(next) && kind(next) < LAVA;
    if (!joined) edge = max(edge, dot(q - .5, way) - (wall ? .43 : .36));
    if (joined) run += abs(way) * (wet(look(p + 2. * way, 0)) ? 1. : 1.1);
  }
  vec3 base = terrain.rgb;
  color *= 1. - .35 * fade(0., .09, edge);
  float joint = abs(fract((run.x < run.y ? p.y : p.x) * 5.) - .5) / 5.;
  if (wall) joint = min(abs(fract(p.y * 3. + .5) - .5) / 3., abs(fract(p.x * 2. + floor(p.y * 3.) * .5 + .25) - .5) / 2.);
  ink(edge, base * hatching(terrain, p) * (1. - .3 * cover(joint - .014) * smoothstep(7., 16., view.w)));
  line(edge + .015, base * 1.45);
}

// A road runs between the centres of the cells that have it, of the four round `p`.
void pave(vec4 road, vec4 has, vec2 p, vec2 place) {
  vec4 gap = 9. * (1. - has), side = vec4(p, 1. - p) + gap.xxyz + gap.zyww;
  vec4 spot = gap + vec4(length(p), length(p - vec2(1, 0)), length(p - vec2(0, 1)), length(p - 1.));
  vec2 slant = abs(vec2(p.x - p.y, p.x + p.y - 1.)) * .8 + gap.xy + gap.wz;
  vec4 least = min(side, spot);
  float edge = min(min(min(least.x, least.y), min(least.z, least.w)), min(slant.x, slant.y)) - .3;
  color = mix(color, road.rgb * (1. + .14 * fade(0., .07, -edge)) * hatching(road, place), fade(-.03, .02 + pixel, edge));
}

void main() {
  vec2 p = view.xy + gl_FragCoord.xy * view.z;
  float block = ceil(1.5 * view.z);
  bool near = view.w > 5.;
  vec2 q = p / block - .5 + .04 * sin(p.yx * 4.3 + 2. * sin(p * 1.9)), corner = floor(q), f = smoothstep(0., 1., q - corner);
  vec4 around[4], road = vec4(0), paved, weight = vec4(1. - f.x, f.x, 1. - f.x, f.x) * vec4(1. - f.yy, f.yy);
  for (int i = 0; i < 4; ++i) {
    vec2 cell = (corner + vec2(i & 1, i >> 1)) * block;
    if (block > 1.) cell += hash(cell) * block;
    vec4 top = look(cell, 0);
    around[i] = top;
    if (kind(top) == ROAD) road = top;
    paved[i] = float(kind(top) == ROAD || kind(top) == BRIDGE);
    if (near && (built(top) || kind(top) == ROAD)) {
      around[i] = look(cell, 1);
      weight[i] *= kind(top) == ROAD ? .8 : .4;
    }
    // What touches only by a corner is joined by a neck.
    if (code(around[i]) != 0) weight[i] *= 1.2;
  }
  vec4 first = around[0], second = first;
  vec2 lead = vec2(0);
  for (int i = 0; i < 4; ++i) {
    vec4 each = around[i];
    float sum = dot(weight, vec4(each == around[0], each == around[1], each == around[2], each == around[3]));
    if (sum > lead.x) {
      second = first; first = each; lead = vec2(sum, lead.x);
    } else if (sum > lead.y && each != first) {
      second = each; lead.y = sum;
    }
  }
  float depth = (lead.x - lead.y) / (lead.x + lead.y), inside = depth / 3.;
  pixel = view.z / block;
  bool shore = wet(first) != wet(second);
  color = mix(second.rgb, first.rgb, .5 + .5 * smoothstep(0., max(pixel, shore ? 0. : wet(first) ? .25 : .05), inside));
  float rim = (1. - depth) * (1. - depth);
  if (kind(first) == CHASM) color += .1 * rim * (1. + .5 * sin(p.x * 40.) * sin(p.y * 40.) * float(near));
  else if (code(first) != 0 && (shore || !wet(first))) color *= 1. + rim * (wet(first) ? .5 : .13);
  strength = clamp(.03 * view.w, .3, .6);
  if (shore) line(inside, vec3(.33, .45, .52));
  if (kind(first) == FLAG || kind(first) == SHRINE) line(inside - .02, first.rgb * 2.2);

  if (near && road.a > 0.) pave(road, paved, q - corner, p);

  float span = exp2(max(ceil(log2(13. / view.w)), 0.));
  vec2 stagger = vec2(span > 1. ? fract(floor(p.y / span) * .382) : 0., 0), tile = floor(p / span + stagger);
  pixel = view.z / span;
  strength = span > 1. ? .55 : 1.;
  color *= hatching(first, p / span);
  vec4 own = look((tile + .5 - stagger) * span, 0);
  if (own == first && (code(own) < 128 || span > 1.)) mark(own, p / span + stagger - tile - .5, hash(tile), view.w > 25.);

  pixel = view.z;
  strength = 1.;
  own = look(p, 0);
  if (near && built(own)) build(own, p);
  vec2 grid = abs(fract(p + .5) - .5);
  color *= 1. - .2 * cover(min(grid.x, grid.y) - .5 / view.w) * smoothstep(9., 22., view.w);
  result = vec4(color, 1);
})";

}  // namespace sandtable::web
