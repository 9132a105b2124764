// Arithmetic on places, which serve as directions too.
#pragma once

#include <array>
#include <cmath>

#include "core/diorama.hpp"

namespace biotope {

inline Place operator+(Place a, Place b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Place operator-(Place a, Place b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Place operator*(float scale, Place a) { return {scale * a.x, scale * a.y, scale * a.z}; }
inline float dot(Place a, Place b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Place cross(Place a, Place b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline float length(Place a) { return std::sqrt(dot(a, a)); }
/// Of length 1, unless it has none.
inline Place unit(Place a) { return length(a) > 0 ? 1 / length(a) * a : a; }

struct Ray {
  Place from;
  Place way;  ///< Of length 1.

  [[nodiscard]] Place at(float distance) const { return from + distance * way; }
};

/// A side of a block, in the block's own frame.
struct Face {
  int axis = 0;  ///< 0 to 2, for x to z.
  bool is_positive = true;
  bool operator==(const Face&) const = default;
};

inline constexpr std::array<Face, 6> all_faces = {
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

  [[nodiscard]] Place normal(Face face) const {
    return (face.is_positive ? 1.0F : -1.0F) * axes[face.axis];
  }
  /// Anticlockwise, seen from outside.
  [[nodiscard]] std::array<Place, 4> corners(Face face) const {
    const int first = (face.axis + (face.is_positive ? 1 : 2)) % 3;
    const int second = 3 - face.axis - first;
    const Place middle = centre + half_size[face.axis] * normal(face);
    const Place along = half_size[first] * axes[first];
    const Place across = half_size[second] * axes[second];
    return {middle - along - across, middle + along - across, middle + along + across,
            middle - along + across};
  }

  Place centre;
  std::array<float, 3> half_size;
  std::array<Place, 3> axes;
};

}  // namespace biotope
