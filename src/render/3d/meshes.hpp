// A 3D scene as triangles. They are made afresh for each picture, and only of what faces the camera
// or the ground, since a software driver spends far more on a triangle than it costs to leave it
// out.
#pragma once

#include <cstdint>
#include <vector>

#include "render/3d/perspective_camera.hpp"

namespace biotope {

struct MeshVertex {
  Point3f at;
  Point3f normal;
  Colour colour;
  Point2f corner;  ///< Of its quad, from -1 to 1 either way.
};

struct TriangleMesh {
  std::vector<MeshVertex> vertices;
  std::vector<std::uint32_t> triangles;  ///< Three vertices each, anticlockwise.
};

/// Carries places along the sun's rays to one level.
struct SunSlant {
  float x = 0;  ///< How far a ray goes aside for each unit that it rises.
  float z = 0;
  float level = 0;

  [[nodiscard]] Point3f carried(Point3f at, float to) const {
    return {at.x - x * (at.y - to), to, at.z - z * (at.y - to)};
  }
};

/// A square on the level of a `SunSlant`.
struct ShadowArea {
  float x = 0;
  float z = 0;
  float reach = 0;  ///< From its middle to its sides.

  [[nodiscard]] bool touches(Point3f centre, float radius) const;
};

/// Its top, and either a skirt of soil down its sides or the land out to the horizon.
TriangleMesh ground_mesh(const Terrain3d& ground, const PerspectiveCamera& camera);
/// Its surface, and its sides where it reaches the ground's edge.
TriangleMesh water_mesh(const Terrain3d& ground, float level);
/// Of those that are opaque.
TriangleMesh block_mesh(const std::vector<Block>& blocks, const PerspectiveCamera& camera);
/// Of those that are not, from back to front.
TriangleMesh translucent_block_mesh(const std::vector<Block>& blocks,
                                    const PerspectiveCamera& camera);
/// Ribbons that face the camera.
TriangleMesh line_mesh(const std::vector<Line3d>& lines, const PerspectiveCamera& camera);
/// The sunless sides of the blocks over an area whose shadows, which end at `floor`, may be seen.
TriangleMesh shadow_mesh(const std::vector<Block>& blocks, const PerspectiveCamera& camera,
                         const ShadowArea& area, const SunSlant& slant, float floor);

}  // namespace biotope
