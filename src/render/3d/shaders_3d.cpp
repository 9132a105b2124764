// Light is worked out for each vertex, once in the sun and once in the shade, and a fragment only
// chooses between the two. Colours leave premultiplied.
#include "render/3d/mesh_program.hpp"

namespace biotope {

const ShaderSource prelude_3d = {R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec2 corner;
uniform mat4 projection;

// The sky is brighter to one side, so that no two faces of a block look alike.
vec3 skylight(vec3 facing) {
  vec3 all_round = mix(vec3(0.40, 0.38, 0.34), vec3(0.50, 0.55, 0.64), 0.5 + 0.5 * facing.y);
  float aside = dot(facing.xz, vec2(-0.33, 0.94));
  return all_round + vec3(0.2, 0.19, 0.16) * (length(facing.xz) + 0.75 * aside);
}
vec3 sunlight(vec3 facing) { return vec3(0.56, 0.49, 0.36) * max(facing.y, 0.0); }
)",
                                 R"(
out vec4 result;
uniform vec3 eye;
uniform float water_level;

// Two maps side by side, of how high the topmost underside is: one near the focus, one of it all.
uniform sampler2DShadow shadows;
uniform vec3 near_patch, whole_patch;  // The middle's x and z, and the reciprocal of the reach.
uniform vec2 heights;                  // The top of the maps, and the reciprocal of their depth.
uniform float texel;                   // As a share of a patch's reach.

float sunshine(vec3 place, vec3 facing) {
  vec2 near = abs(place.xz - near_patch.xy) * near_patch.z;
  bool is_near = max(near.x, near.y) < 0.99;
  vec3 area = is_near ? near_patch : whole_patch;
  // Clear of the surface, which would otherwise shade itself wherever it slopes.
  place += facing * (1.5 * texel / area.z * length(facing.xz));
  vec2 at = (place.xz - area.xy) * area.z * vec2(0.25, 0.5) + vec2(is_near ? 0.25 : 0.75, 0.5);
  return texture(shadows, vec3(at, (heights.x - place.y) * heights.y));
}

vec3 under_water(vec3 colour, float height) {
  float depth = max(water_level - height, 0.0);
  float brightness = dot(colour, vec3(0.33));
  vec3 murk = vec3(0.03, 0.25, 0.40) + vec3(0.0, 0.16, 0.18) * brightness;
  return mix(murk, colour, 1.0 / (1.0 + depth * vec3(1.5, 0.8, 0.8)));
}
)"};

const ShaderSource shadow_shader = {R"(
uniform vec3 area;
uniform vec2 heights;

void main() {
  float depth = (heights.x - position.y) * heights.y;
  gl_Position = vec4((position.xz - area.xy) * area.z, 2.0 * depth - 1.0, 1.0);
})",
                                    "void main() {}"};

// Its positions are corners of the tile, and its normals the rays through them.
const ShaderSource sky_shader = {R"(
out vec3 way;

void main() {
  way = normal;
  gl_Position = vec4(position.xy, 1.0, 1.0);
})",
                                 R"(
in vec3 way;

void main() {
  float rise = way.y * inversesqrt(dot(way, way));
  vec3 far = rise > 0.0 ? vec3(0.25, 0.48, 0.82) : vec3(0.16, 0.26, 0.40);
  float share = abs(rise) * (rise > 0.0 ? 4.0 : 2.2);
  result = vec4(mix(far, vec3(0.76, 0.85, 0.92), 1.0 / (1.0 + share + share * share)), 1.0);
})"};

const ShaderSource ground_shader = {R"(
out vec3 place, shaded, sunlit;
out float is_top;

void main() {
  place = position;
  is_top = float(normal.y > 0.0);
  // Slopes are exaggerated, since a sun overhead would hardly show them.
  vec3 facing = normalize(normal * vec3(1.6, 1.0, 1.6));
  shaded = colour.rgb * skylight(facing);
  sunlit = colour.rgb * sunlight(facing);
  gl_Position = projection * vec4(position, 1.0);
})",
                                    R"(
in vec3 place, shaded, sunlit;
in float is_top;

float speckle(vec2 at) {
  uvec2 whole = uvec2(ivec2(floor(at)));
  uint bits = whole.x * 0x9E3779B1u ^ whole.y * 0x85EBCA77u;
  return float(int((bits ^ (bits >> 15)) * 0x2C1B3C6Du)) / 2147483648.0;
}

void main() {
  // Faint squares of one unit give the scale, and show motion to a camera that follows. They fade
  // before they are small enough to shimmer.
  vec2 spans = fwidth(place.xz) + 1e-6;
  float span = max(spans.x, spans.y);
  vec2 wave = clamp((abs(fract(0.5 * place.xz + 0.25) - 0.5) * 4.0 - 1.0) / spans, -1.0, 1.0);
  float pattern = 0.022 * wave.x * wave.y * max(1.0 - 2.5 * span, 0.0) +
                  0.03 * speckle(8.0 * place.xz) * max(1.0 - 14.0 * span, 0.0);
  vec3 lit = (shaded + sunlit * sunshine(place, vec3(0.0, 1.0, 0.0))) * (1.0 + pattern * is_top);
  result = vec4(mix(lit, under_water(lit, place.y), is_top), 1.0);
})"};

const ShaderSource block_shader = {R"(
out vec3 place;
out vec2 across;
flat out vec3 facing, sunlit;
flat out vec4 shaded;

void main() {
  place = position;
  across = corner;
  facing = normal;
  shaded = vec4(colour.rgb * skylight(normal), colour.a);
  sunlit = colour.rgb * sunlight(normal);
  gl_Position = projection * vec4(position, 1.0);
})",
                                   R"(
in vec3 place;
in vec2 across;
flat in vec3 facing, sunlit;
flat in vec4 shaded;

void main() {
  // A dark line along each edge, left off a face that is too narrow to bear it.
  vec2 pixel = fwidth(across) + 1e-6;
  vec2 lines = clamp(1.4 - (1.0 - abs(across)) / pixel, 0.0, 1.0) * max(1.0 - 2.5 * pixel, 0.0);
  vec3 lit = (shaded.rgb + sunlit * sunshine(place, facing)) * (1.0 - 0.33 * max(lines.x, lines.y));
  result = vec4(under_water(lit, place.y), 1.0) * shaded.a;
})"};

// Only what the surface reflects: whatever lies beneath it has taken on the water's tint already.
const ShaderSource water_shader = {R"(
out vec3 place;
flat out float is_top;

void main() {
  place = position;
  is_top = normal.y;
  gl_Position = projection * vec4(position, 1.0);
})",
                                   R"(
in vec3 place;
flat in float is_top;

void main() {
  float slant = 1.0 - abs(normalize(eye - place).y);
  float sheen = 0.22 + 0.5 * slant * slant * slant * slant;
  vec3 surface = mix(vec3(0.25, 0.58, 0.74), vec3(0.66, 0.82, 0.95), slant * slant);
  surface *= 0.5 + 0.5 * sunshine(place, vec3(0.0, 1.0, 0.0));
  vec4 side = vec4(under_water(vec3(0.3, 0.62, 0.75), place.y), 1.0) * 0.55;
  result = mix(side, vec4(surface, 1.0) * sheen, is_top);
})"};

const ShaderSource line_3d_shader = {R"(
flat out vec4 ink;

void main() {
  ink = vec4(colour.rgb, 1.0) * colour.a;
  gl_Position = projection * vec4(position, 1.0);
})",
                                     R"(
flat in vec4 ink;

void main() { result = ink; })"};

}  // namespace biotope
