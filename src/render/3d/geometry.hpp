// Arithmetic on places, which serve as directions too.
#pragma once

#include <array>
#include <cmath>

#include "core/scene/scene_3d.hpp"

namespace biotope {

inline Point3f operator+(Point3f a, Point3f b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Point3f operator-(Point3f a, Point3f b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Point3f operator*(float scale, Point3f a) { return {scale * a.x, scale * a.y, scale * a.z}; }
inline float dot(Point3f a, Point3f b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Point3f cross(Point3f a, Point3f b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline float length(Point3f a) { return std::sqrt(dot(a, a)); }
/// Of length 1, unless it has none.
inline Point3f unit(Point3f a) { return length(a) > 0 ? 1 / length(a) * a : a; }

struct Ray {
  Point3f from;
  Point3f way;  ///< Of length 1.

  [[nodiscard]] Point3f at(float distance) const { return from + distance * way; }
};

/// A side of a block, in the block's own frame.
struct BlockFace {
  int axis = 0;  ///< 0 to 2, for x to z.
  bool is_positive = true;
  bool operator==(const BlockFace&) const = default;
};

inline constexpr std::array<BlockFace, 6> all_faces = {
    {{0, true}, {0, false}, {1, true}, {1, false}, {2, true}, {2, false}}};

/// A block with its turn worked out.
struct Cuboid {
  explicit Cuboid(const Block& block)
      : centre(block.centre), half_size{block.half_size.x, block.half_size.y, block.half_size.z} {
    const auto [x, y, z, w] = block.turn;
    axes = {{{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
             {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
             {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)}}};
  }

  [[nodiscard]] Point3f normal(BlockFace face) const {
    return (face.is_positive ? 1.0F : -1.0F) * axes[face.axis];
  }
  /// Anticlockwise, seen from outside.
  [[nodiscard]] std::array<Point3f, 4> corners(BlockFace face) const {
    const int first = (face.axis + (face.is_positive ? 1 : 2)) % 3;
    const int second = 3 - face.axis - first;
    const Point3f middle = centre + half_size[face.axis] * normal(face);
    const Point3f along = half_size[first] * axes[first];
    const Point3f across = half_size[second] * axes[second];
    return {middle - along - across, middle + along - across, middle + along + across,
            middle - along + across};
  }

  Point3f centre;
  std::array<float, 3> half_size;
  std::array<Point3f, 3> axes;
};

/// Makes a length grow in steps, so that a map or grid of that size holds still as the camera
/// moves.
inline float rounded_up(float span) { return std::exp2(std::ceil(3 * std::log2(span)) / 3); }

}  // namespace biotope
