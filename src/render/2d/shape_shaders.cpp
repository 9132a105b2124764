// Every shape is a quad, measured in pixels, whose fragments work out how much of them it covers.
// A shape thinner than a pixel is drawn a pixel wide and fainter, so that it keeps its weight.
// Colours leave premultiplied.
#include "render/2d/shape_program.hpp"

namespace biotope {

const char* const vertex_prelude = R"(
uniform vec2 origin;  // The place at the picture's lower left corner.
uniform float zoom;   // Pixels to the unit.
uniform vec2 picture;

vec2 corner() { return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0; }
vec2 to_pixels(vec2 place) { return (place - origin) * zoom; }
void emit(vec2 pixel) { gl_Position = vec4(pixel / picture * 2.0 - 1.0, 0.0, 1.0); }
vec4 premultiplied(vec4 colour) { return vec4(colour.rgb * colour.a, colour.a); }
)";

const char* const fragment_prelude = R"(
out vec4 result;

float covered(float pixels_outside) { return clamp(0.5 - pixels_outside, 0.0, 1.0); }

uniform int stops;
uniform float stop_values[8];
uniform vec4 stop_colours[8];
vec4 ramp(float value) {
  vec4 colour = stop_colours[0];
  for (int i = 1; i < stops; ++i) {
    float span = max(stop_values[i] - stop_values[i - 1], 1e-20);
    colour = mix(colour, stop_colours[i], clamp((value - stop_values[i - 1]) / span, 0.0, 1.0));
  }
  return colour;
}
)";

const ShaderSource disc_shader = {R"(
layout(location = 0) in vec3 circle;
layout(location = 1) in vec4 fill_colour;
layout(location = 2) in vec4 rim_colour;
layout(location = 3) in float rim_width;
layout(location = 4) in vec2 finish;
out vec2 offset;
flat out vec4 fill, rim, form;

void main() {
  float true_radius = circle.z * zoom;
  float radius = max(true_radius, 0.75);
  float swelling = radius / max(true_radius, 1e-6);
  fill = premultiplied(fill_colour) / (swelling * swelling);
  rim = premultiplied(rim_colour) / (swelling * swelling);
  form = vec4(radius, rim_width * zoom * swelling, finish);
  offset = corner() * (radius + 0.5);
  emit(to_pixels(circle.xy) + offset);
})",
                                  R"(
in vec2 offset;
flat in vec4 fill, rim, form;

void main() {
  float radius = form.x, rim_width = form.y, shine = form.z;
  float reach = length(offset);
  float whole = covered(reach - radius);
  float inner = covered(reach - radius + rim_width);
  vec4 body = fill * inner + rim * (whole - inner);

  vec2 across = offset / radius;
  float facing = max(1.0 - dot(across, across), 0.0);
  float light = dot(vec3(across, sqrt(facing)), vec3(-0.33, 0.55, 0.77));
  body.rgb *= mix(1.0, 0.62 + 0.45 * light, shine);
  float gleam = 0.7 * shine * smoothstep(0.93, 1.0, light) * max(fill.a, rim.a) * whole;
  result = form.w > 0.0 ? fill * facing * facing * facing : mix(body, vec4(1.0), gleam);
})"};

const ShaderSource line_shader = {R"(
layout(location = 0) in vec4 ends;
layout(location = 1) in vec2 widths;
layout(location = 2) in vec4 from_colour;
layout(location = 3) in vec4 to_colour;
layout(location = 4) in float is_round;
out vec2 local;
flat out vec4 first, last, form;

void main() {
  vec2 span = (ends.zw - ends.xy) * zoom;
  float extent = length(span);
  vec2 along = extent > 1e-6 ? span / extent : vec2(1.0, 0.0);
  float margin = max(max(widths.x, widths.y) * zoom * 0.5, 0.5) + 0.5;
  first = premultiplied(from_colour);
  last = premultiplied(to_colour);
  form = vec4(widths * zoom * 0.5, extent, is_round);
  local = corner() * vec2(extent * 0.5 + margin, margin) + vec2(extent * 0.5, 0.0);
  emit(to_pixels(ends.xy) + along * local.x + vec2(-along.y, along.x) * local.y);
})",
                                  R"(
in vec2 local;
flat in vec4 first, last, form;

void main() {
  float extent = form.z;
  float nearest = clamp(local.x, 0.0, extent);
  float share = nearest / max(extent, 1e-6);
  float true_radius = mix(form.x, form.y, share);
  float radius = max(true_radius, 0.5);
  float rounded = covered(length(vec2(local.x - nearest, local.y)) - radius);
  float square = covered(abs(local.y) - radius) * (covered(local.x - extent) - covered(local.x));
  result = mix(first, last, share) * (form.w > 0.0 ? rounded : square) * true_radius / radius;
})"};

const ShaderSource box_shader = {R"(
layout(location = 0) in vec4 frame;
layout(location = 1) in vec2 turns_and_corner;
layout(location = 2) in vec4 fill_colour;
out vec2 local;
flat out vec4 fill;
flat out vec3 form;

void main() {
  vec2 true_size = frame.zw * zoom;
  vec2 size = max(true_size, 0.5);
  fill = premultiplied(fill_colour) * (true_size.x / size.x) * (true_size.y / size.y);
  form = vec3(size, min(turns_and_corner.y * zoom, min(size.x, size.y)));
  float angle = turns_and_corner.x * 6.2831853;
  local = corner() * (size + 0.5);
  emit(to_pixels(frame.xy) + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * local);
})",
                                 R"(
in vec2 local;
flat in vec4 fill;
flat in vec3 form;

void main() {
  vec2 beyond = abs(local) - form.xy + form.z;
  result = fill * covered(length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - form.z);
})"};

namespace {

const char* const texture_vertices = R"(
uniform vec4 region;
out vec2 share, place;

void main() {
  share = corner() * 0.5 + 0.5;
  place = mix(region.xy, region.zw, share);
  emit(to_pixels(place));
})";

}  // namespace

const ShaderSource field_shader = {texture_vertices, R"(
uniform sampler2D values;
in vec2 share, place;

void main() {
  vec2 size = vec2(textureSize(values, 0));
  vec4 colour = ramp(texture(values, (share * (size - 1.0) + 0.5) / size).r);
  // An ordered dither hides the bands of a slow, dark gradient and still compresses well.
  ivec2 pixel = ivec2(gl_FragCoord.xy) & 1;
  float dither = (float(2 * (pixel.x ^ pixel.y) + pixel.y) - 1.5) / (4.0 * 255.0);
  result = vec4(colour.rgb + dither, 1.0) * colour.a;
})"};

const ShaderSource stone_shader = {texture_vertices, R"(
uniform sampler2D values;
uniform vec4 region;
uniform float zoom, grain;
in vec2 share, place;

float distance_at(vec2 shift) {
  vec2 size = vec2(textureSize(values, 0));
  vec2 at = share + shift / (region.zw - region.xy);
  return textureLod(values, (at * (size - 1.0) + 0.5) / size, 0.0).r;
}

vec3 random(vec2 knot) {
  uvec2 whole = uvec2(ivec2(knot));
  uint bits = whole.x * 0x9E3779B1u ^ whole.y * 0x85EBCA77u;
  bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
  bits = (bits ^ (bits >> 13)) * 0x297A2D39u;
  return vec3(uvec3(bits >> 22, bits >> 12, bits >> 2) & 1023u) / 511.5 - 1.0;
}

vec3 noise(vec2 at) {
  vec2 knot = floor(at), part = smoothstep(0.0, 1.0, at - knot);
  return mix(mix(random(knot), random(knot + vec2(1, 0)), part.x),
             mix(random(knot + vec2(0, 1)), random(knot + vec2(1, 1)), part.x), part.y);
}

// Three random numbers for the facet at a place, and the distance to its edge.
vec4 facet(vec2 at, float pixel) {
  vec2 home = floor(at);
  float nearest = 9.0, second = 9.0;
  vec3 own = vec3(0.0), next = vec3(0.0);
  for (int i = 0; i < 9; ++i) {
    vec2 knot = home + vec2(i % 3 - 1, i / 3 - 1);
    vec3 drawn = random(knot);
    float gap = length(knot + 0.5 + 0.42 * drawn.xy - at);
    if (gap < nearest) {
      second = nearest; next = own; nearest = gap; own = drawn;
    } else if (gap < second) {
      second = gap; next = drawn;
    }
  }
  return vec4(mix(next, own, min(0.5 + 0.5 * (second - nearest) / pixel, 1.0)), second - nearest);
}

// Detail fades out before it is small enough to shimmer.
float visible(float size) { return smoothstep(1.5, 5.0, size * zoom); }

vec4 stone_at(float depth) {
  vec2 aside = vec2(0.3 * grain, 0.0);
  vec2 outward = vec2(distance_at(aside) - distance_at(-aside),
                      distance_at(aside.yx) - distance_at(-aside.yx)) / (2.0 * aside.x);
  vec2 at = place / grain;
  float pixel = 1.0 / (zoom * grain);
  vec3 folds = noise(at * 0.13), lumps = noise(at * 1.7), grit = noise(at * 9.0);
  vec2 bedded = at + vec2(0.0, 0.9 * folds.x) + 0.09 * lumps.xy + 0.015 * grit.xy;
  vec4 large = facet(bedded * vec2(0.42, 0.95), 1.5 * pixel) * visible(grain);
  vec4 small = facet(bedded * vec2(1.5, 2.6), 4.0 * pixel) * visible(0.4 * grain);
  float beds = noise(vec2(0.05 * at.x, 1.3 * bedded.y)).x * visible(grain);

  // The bevel at the edge steepens in steps, facet by facet.
  float edge = exp(-depth / (grain * (0.75 + 0.3 * large.x + 0.2 * small.x)));
  vec3 normal = normalize(vec3(outward * 1.5 * edge + 0.3 * large.zy + 0.17 * small.zy, 1.0));
  float light = 0.36 + 0.95 * max(dot(normal, vec3(-0.3, 0.78, 0.55)), 0.0);
  float crack = (1.0 - smoothstep(0.0, 0.035 + pixel, large.w)) * visible(0.6 * grain);
  light *= 1.0 - 0.36 * crack * smoothstep(-0.6, 0.6, lumps.z);
  light *= 1.0 + 0.13 * beds + 0.05 * grit.z * visible(0.15 * grain) +
           0.05 * noise(at * 37.0).x * visible(0.04 * grain);
  light *= mix(0.36, 1.0, exp(-depth / (grain * (2.0 + 0.7 * large.x))));

  // Light is warm and shadow is cool.
  vec4 stone = ramp(place.y);
  float warmth = 0.3 * (light - 0.75) + 0.035 * (beds + folds.y);
  vec3 colour = stone.rgb * light * (1.0 + vec3(1.0, 0.1, -0.9) * warmth);
  float crust = grain * (0.07 + 0.035 * lumps.x + 0.015 * grit.x);
  float lip = covered((depth - crust) * zoom - 0.6);
  colour = mix(colour, stone.rgb * 0.9 + vec3(0.36, 0.31, 0.22), lip * (0.1 + 0.5 * smoothstep(0.0, 0.9, outward.y)));
  return vec4(colour, 1.0) * stone.a;
}

void main() {
  float depth = -distance_at(vec2(0.0));
  float cover = covered(-depth * zoom);
  // A software driver would work out all the rest even for a discarded pixel.
  result = vec4(0.0);
  if (cover > 0.0) result = stone_at(depth) * cover;
})"};

const ShaderSource text_shader = {texture_vertices, R"(
uniform sampler2D values;
uniform vec4 ink;
in vec2 share, place;

void main() {
  result = vec4(ink.rgb, 1.0) * ink.a * texture(values, vec2(share.x, 1.0 - share.y)).r;
})"};

}  // namespace biotope
