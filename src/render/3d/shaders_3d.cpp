// Light is worked out for each vertex, once from the sun and once from the sky, and a fragment only
// weighs the two. Colours leave premultiplied.
#include "render/3d/mesh_program.hpp"

namespace biotope {

// Blocks ask at each corner, and the ground, whose triangles are large, at each fragment.
#define OPEN_SKY                                                                 \
  "uniform sampler3D sky_grid;"                                                  \
  "float open_sky(vec3 in_grid) {"                                               \
  "  vec2 off = abs(in_grid.xy - 0.5);"                                          \
  "  float inside = clamp(10.0 - 20.0 * max(off.x, off.y), 0.0, 1.0);"           \
  "  return 1.0 - 0.57 * inside * (1.0 - textureLod(sky_grid, in_grid, 0.0).r);" \
  "}\n"

const ShaderSource prelude_3d = {R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec2 corner;
uniform mat4 projection;
uniform vec3 sun;
uniform vec3 grid_corner, grid_size;  // Its width, its height and the height of a cell.

// The sky is brighter to one side, so that no two faces of a block look alike. The ground throws
// back a warmer light.
vec3 skylight(vec3 facing) {
  vec3 all_round = mix(vec3(0.50, 0.46, 0.36), vec3(0.54, 0.60, 0.70), 0.5 + 0.5 * facing.y);
  float aside = dot(facing.xz, vec2(-0.33, 0.94));
  return all_round + vec3(0.18, 0.17, 0.15) * (length(facing.xz) + 0.9 * aside) * sun.y;
}
// A low sun is stronger, as it is to an eye that has adapted.
vec3 sunlight(vec3 facing) {
  return vec3(0.56, 0.48, 0.33) * max(dot(facing, sun), 0.0) * inversesqrt(max(sun.y, 0.4));
}

vec3 in_sky_grid(vec3 place) { return ((place - grid_corner) / grid_size.xyx).xzy; }
)" OPEN_SKY,
                                 OPEN_SKY R"(
out vec4 result;
uniform vec3 eye, sun;
uniform float water_level;
uniform float clear_air;  // How far the eye sees before there is any haze.
const vec3 horizon = vec3(0.84, 0.89, 0.93);

// Two maps side by side, of how high the topmost underside is along each ray of the sun: one near
// the focus, one of it all. They are laid out on the level of the third of `slant`.
uniform sampler2DShadow shadows;
uniform vec3 near_patch, whole_patch;  // The middle's x and z, and the reciprocal of the reach.
uniform vec3 slant;
uniform vec2 heights;  // The top of the maps, and the reciprocal of their depth.
uniform float texel;   // As a share of a patch's reach.
uniform int taps;

vec3 sheared(vec3 way) { return vec3(way.xz - slant.xy * way.y, -way.y); }

float sunshine(vec3 place, vec3 facing) {
  vec3 on_map = sheared(place - vec3(0.0, slant.z, 0.0));
  vec2 near = abs(on_map.xy - near_patch.xy) * near_patch.z;
  bool is_near = max(near.x, near.y) < 0.98;
  vec3 area = is_near ? near_patch : whole_patch;
  float grain = texel / area.z;
  // Clear of the surface, which would otherwise shade itself wherever it slopes.
  on_map += sheared(facing) * (1.5 * grain * length(facing.xz));
  vec2 within = (on_map.xy - area.xy) * area.z;
  vec3 scale = vec3(area.z * vec2(0.25, 0.5), heights.y);
  vec3 at = vec3(within * vec2(0.25, 0.5) + vec2(is_near ? 0.25 : 0.75, 0.5),
                 (heights.x - slant.z + on_map.z) * heights.y);
  // The taps lie on a spiral in the surface itself.
  float blur = taps > 1 ? clamp(0.03, 1.5 * grain, 4.0 * grain) : 0.0;
  vec3 along = normalize(cross(facing, vec3(0.53, 0.11, 0.84)));
  vec3 one = sheared(along) * scale * blur, other = sheared(cross(facing, along)) * scale * blur;
  float sum = 0.0;
  vec2 way = vec2(1.0, 0.0);
  for (int tap = 0; tap < taps; ++tap) {
    vec2 offset = way * sqrt((float(tap) + 0.5) / float(taps));
    sum += textureLod(shadows, at + offset.x * one + offset.y * other, 0.0);
    way = mat2(-0.737, 0.675, -0.675, -0.737) * way;
  }
  return max(abs(within.x), abs(within.y)) < 0.99 ? sum / float(taps) : 1.0;
}

// What an eye under water sees where nothing is in the way.
vec3 murk(float rise) {
  return mix(vec3(0.05, 0.30, 0.44), vec3(0.30, 0.68, 0.76), smoothstep(-0.5, 0.6, rise));
}

// Water swallows red first, and air pales what is far away.
vec3 from_afar(vec3 colour, vec3 place) {
  float depth = max(water_level - place.y, 0.0);
  float far = distance(place, eye);
  if (eye.y < water_level) {
    vec3 clear = exp(-max(far / clear_air - 0.5, 0.25) * vec3(0.8, 0.6, 0.55));
    return mix(murk((place.y - eye.y) / far), colour, clear);
  }
  vec3 deep = vec3(0.02, 0.24, 0.38) + vec3(0.0, 0.2, 0.2) * dot(colour, vec3(0.33));
  colour = mix(deep, colour, 1.0 / (1.0 + depth * vec3(1.5, 0.7, 0.7)));
  return mix(horizon, colour, 1.0 / (1.0 + 0.07 * max(far / clear_air - 1.0, 0.0)));
}

// Smooth, from -1 to 1, and with no pattern that the eye finds.
float mottle(vec2 at) {
  vec2 bent = at + 0.7 * abs(fract(at.yx * vec2(0.37, 0.29)) * 4.0 - 2.0);
  vec2 wave = smoothstep(0.0, 1.0, abs(fract(bent * 0.5) * 2.0 - 1.0)) * 2.0 - 1.0;
  return wave.x * wave.y;
}
)"};

const ShaderSource shadow_shader = {R"(
uniform vec3 area, slant;
uniform vec2 heights;

void main() {
  float depth = (heights.x - position.y) * heights.y;
  vec2 on_map = position.xz - slant.xy * (position.y - slant.z);
  gl_Position = vec4((on_map - area.xy) * area.z, 2.0 * depth - 1.0, 1.0);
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
  vec3 far = rise > 0.0 ? vec3(0.33, 0.56, 0.86) : vec3(0.42, 0.54, 0.67);
  float share = abs(rise) * (rise > 0.0 ? 4.0 : 1.3);
  vec3 sky = mix(far, horizon, 1.0 / (1.0 + share + share * share));
  result = vec4(eye.y < water_level ? murk(rise) : sky, 1.0);
})"};

const ShaderSource ground_shader = {R"(
out vec3 place, in_grid, facing, shaded, sunlit;

void main() {
  place = position;
  in_grid = in_sky_grid(position);
  facing = normal;
  // Slopes are exaggerated, since a sun overhead would hardly show them.
  vec3 steeper = normalize(normal * vec3(1.6, 1.0, 1.6));
  shaded = colour.rgb * skylight(steeper);
  sunlit = colour.rgb * sunlight(steeper);
  gl_Position = projection * vec4(position, 1.0);
})",
                                    R"(
in vec3 place, in_grid, facing, shaded, sunlit;

void main() {
  // Faint squares of one unit give the scale, and show motion to a camera that follows. They and
  // the mottling fade before they are small enough to shimmer.
  vec2 spans = fwidth(place.xz) + 1e-6;
  float span = max(spans.x, spans.y);
  vec2 wave = clamp((abs(fract(0.5 * place.xz + 0.25) - 0.5) * 4.0 - 1.0) / spans, -1.0, 1.0);
  float pattern = 0.02 * wave.x * wave.y * max(1.0 - 2.5 * span, 0.0) +
                  0.014 * mottle(11.0 * place.xz) * max(1.0 - 14.0 * span, 0.0);
  vec3 top = shaded * open_sky(in_grid) + sunlit * sunshine(place, facing);
  result = vec4(facing.y > 0.0 ? from_afar(top * (1.0 + pattern), place) : shaded + sunlit, 1.0);
})"};

const ShaderSource block_shader = {R"(
out vec3 place;
out vec2 across;
out float openness;
flat out vec3 facing, sunlit;
flat out vec4 shaded;

void main() {
  place = position;
  vec3 clear_of_it = normal * grid_size.z * vec3(0.5, 1.0, 0.5) * step(-0.5, normal.y);
  openness = open_sky(in_sky_grid(position + clear_of_it));
  across = corner;
  facing = normal;
  shaded = vec4(colour.rgb * skylight(normal), colour.a);
  sunlit = colour.rgb * sunlight(normal);
  gl_Position = projection * vec4(position, 1.0);
})",
                                   R"(
in vec3 place;
in vec2 across;
in float openness;
flat in vec3 facing, sunlit;
flat in vec4 shaded;

void main() {
  // A dark line along each edge, left off a face that is too narrow to bear it.
  vec2 pixel = fwidth(across) + 1e-6;
  vec2 lines = clamp(1.4 - (1.0 - abs(across)) / pixel, 0.0, 1.0) * max(1.0 - 2.5 * pixel, 0.0);
  vec3 lit = shaded.rgb * openness;
  if (dot(facing, sun) > 0.0) lit += sunlit * sunshine(place, facing);
  result = vec4(from_afar(lit * (1.0 - 0.25 * max(lines.x, lines.y)), place), 1.0) * shaded.a;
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
  // Ripples that stand still, so that a swimmer is seen to pass them.
  float span = length(fwidth(place.xz));
  float ripple = (mottle(place.xz * vec2(2.3, 4.1)) + 0.6 * mottle(place.zx * vec2(9.7, 6.1))) *
                 max(1.0 - 3.0 * span, 0.0);
  float graze = clamp(1.0 - abs(normalize(eye - place).y) + 0.05 * ripple, 0.0, 1.0);
  float sheen = 0.16 + 0.7 * graze * graze * graze * graze;
  vec3 surface = mix(vec3(0.22, 0.58, 0.76), horizon, graze * graze * graze);
  surface *= 0.5 + 0.5 * sunshine(place, vec3(0.0, 1.0, 0.0));
  vec4 side = vec4(from_afar(vec3(0.3, 0.62, 0.75), place), 1.0) * 0.55;
  vec4 below = vec4(from_afar(vec3(0.62, 0.88, 0.94) + 0.06 * ripple, place), 1.0) * 0.8;
  result = eye.y < water_level ? below : mix(side, vec4(surface, 1.0) * sheen, is_top);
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
