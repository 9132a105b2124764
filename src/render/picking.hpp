// What a ray meets in a diorama.
#pragma once

#include <optional>

#include "render/space.hpp"

namespace biotope {

struct BlockHit {
  Block block;
  Face face;
  Place at;
};

/// Of the surface as it is drawn. Beyond an edge, it is the height of that edge.
float ground_height(const Ground& ground, float x, float z);
/// Where the ray first goes into the top of the ground. It passes through water.
std::optional<Place> pick_ground(const Ground& ground, const Ray& ray);
/// The nearest block that is drawn and is not mere ornament, unless the ground hides it.
std::optional<BlockHit> pick_block(const Diorama& diorama, const Ray& ray);
/// Where the ray crosses the level plane at that height, if it does.
std::optional<Place> pick_level(float height, const Ray& ray);

}  // namespace biotope
