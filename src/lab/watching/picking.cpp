#include "lab/watching/picking.hpp"

#include "core/scene/wrapping_geometry.hpp"

namespace biotope {

std::vector<ObjectLocation> discs_in(const Scene& scene, Point near, const Extent& extent) {
  std::vector<ObjectLocation> objects;
  for (const SceneLayer& layer : scene.layers) {
    for (const Disc& disc : layer.discs) {
      if (disc.kind == 0) continue;
      objects.push_back({{scene.kinds.at(disc.kind), disc.id},
                         nearest_copy({disc.centre.x, disc.centre.y}, near, extent),
                         disc.radius});
    }
  }
  return objects;
}

std::optional<ObjectId> disc_at(const Scene& scene, Point at, double slack, const Extent& extent,
                                const std::function<bool(const ObjectId&)>& is_wanted) {
  std::optional<ObjectId> found;
  for (const ObjectLocation& seen : discs_in(scene, at, extent)) {
    // Of those under the point, the last drawn is the one that is seen.
    const double gap = std::max(0.0, std::hypot(seen.at.x - at.x, seen.at.y - at.y) - seen.radius);
    if (gap > slack || (is_wanted && !is_wanted(seen.object))) continue;
    slack = gap;
    found = seen.object;
  }
  return found;
}

}  // namespace biotope
