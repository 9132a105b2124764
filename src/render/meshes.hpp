// A diorama as triangles. They are made afresh for each picture, and only of what faces the camera
// or the ground, since a software driver spends far more on a triangle than it costs to leave it
// out.
#pragma once

#include <cstdint>
#include <vector>

#include "render/lens.hpp"

namespace biotope {

struct Vertex {
  Place at;
  Place normal;
  Colour colour;
  Spot corner;  ///< Of its quad, from -1 to 1 either way.
};

struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> triangles;  ///< Three vertices each, anticlockwise.
};

/// A level square, seen from above.
struct Patch {
  float x = 0;
  float z = 0;
  float reach = 0;  ///< From its middle to its sides.

  [[nodiscard]] bool touches(Place centre, float radius) const;
};

/// Its top, and a skirt of soil down its sides.
Mesh ground_mesh(const Ground& ground, const Lens& lens);
/// Its surface, and its sides where it reaches the ground's edge.
Mesh water_mesh(const Ground& ground, float level);
/// Of those that are opaque.
Mesh block_mesh(const std::vector<Block>& blocks, const Lens& lens);
/// Of those that are not, from back to front.
Mesh translucent_block_mesh(const std::vector<Block>& blocks, const Lens& lens);
/// Ribbons that face the camera.
Mesh thread_mesh(const std::vector<Thread>& threads, const Lens& lens);
/// The undersides of the blocks over a patch whose shadows, which end at `floor`, may be seen.
Mesh shadow_mesh(const std::vector<Block>& blocks, const Lens& lens, const Patch& patch,
                 float floor);

}  // namespace biotope
