// What a ray meets in a 3D scene.
#pragma once

#include <optional>

#include "render/3d/perspective_camera.hpp"

namespace biotope {

struct BlockHit {
  Block block;
  BlockFace face;
  Point3f at;
};

/// Of the surface as it is drawn. Beyond an edge, it is the height of that edge.
float ground_height(const Terrain3d& ground, float x, float z);
/// Where the ray first goes into the top of the ground. It passes through water.
std::optional<Point3f> pick_ground(const Terrain3d& ground, const Ray& ray);
/// The nearest block that is drawn and is not mere ornament, unless the ground hides it.
std::optional<BlockHit> pick_block(const Scene3d& scene_3d, const Ray& ray);
/// The same through a pixel or close beside it, so that a leaf seen edge on can still be hit.
std::optional<BlockHit> pick_block(const Scene3d& scene_3d, const PerspectiveCamera& camera,
                                   Point2f pixel);
/// Where the ray crosses the level plane at that height, if it does.
std::optional<Point3f> pick_level(float height, const Ray& ray);

}  // namespace biotope
