// What a world of three dimensions looks like. Lengths are the world's own, with y up.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/colour.hpp"

namespace biotope {

struct Point3f {
  float x = 0;
  float y = 0;
  float z = 0;
  bool operator==(const Point3f&) const = default;
};

/// A camera that circles a point.
struct Orbit {
  /// From the middle of the picture to its top, in radians.
  static constexpr float half_angle = 0.35F;

  Point3f focus;
  float azimuth = 0.6F;    ///< In radians. At 0 the eye is toward +z, and at a quarter turn +x.
  float elevation = 0.5F;  ///< Of the eye, in radians above the level.
  float distance = 10;
  bool operator==(const Orbit&) const = default;
};

struct Block {
  Point3f centre;
  Point3f half_size;
  std::array<float, 4> turn = {0, 0, 0, 1};  ///< A unit quaternion: x, y, z, w.
  Colour colour;
  std::uint8_t kind = 0;  ///< Its place in `Scene::kinds`; 0 is decoration.
  std::uint64_t id = 0;   ///< Of the object shown, among those of its kind.
};

/// A thin line that explains something. It is not lit and casts no shadow.
struct Line3d {
  Point3f from;
  Point3f to;
  Colour colour;
};

/// A dot that explains something, and shows through whatever is in front of it.
struct Marker3d {
  Point3f at;
  Colour colour;
};

/// One line of UTF-8 text, standing above a place.
struct Label3d {
  Point3f at;
  std::string text;
  int lines_down = 0;  ///< Lowers it by its own height this many times.
};

/// A square of terrain, centred on the origin.
struct Terrain3d {
  float size = 0;
  int side = 0;                 ///< Points each way, at least two; the outermost lie on its edges.
  std::vector<float> heights;   ///< Row by row, x running fastest, from the lowest x and z.
  std::vector<Colour> colours;  ///< One for each height.
  /// The land goes on from its edges to the horizon. Otherwise it is a slab, with sides of soil.
  bool reaches_horizon = false;
};

struct Scene3d {
  Orbit orbit;
  Point3f sun = {0, 1, 0};  ///< The way toward it, of length 1.
  Terrain3d ground;
  std::optional<float> water_level;  ///< Water covers all ground below it.
  std::vector<Block> blocks;
  std::vector<Line3d> lines;
  std::vector<Marker3d> markers;
  std::vector<Label3d> labels;
};

}  // namespace biotope
