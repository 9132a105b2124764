#include <algorithm>
#include <set>

#include "lab/watching/scene_framer.hpp"
#include "render/3d/geometry.hpp"

namespace biotope {
namespace {

/// Each one's place in `Scene::kinds`, and its id.
using ObjectKeys = std::set<std::pair<std::size_t, std::uint64_t>>;

constexpr std::size_t most_bold_rings = 12;
constexpr Colour white = Colour::hex(0xFFFFFF);

void add_rings(Scene& scene, const ObjectKeys& wanted) {
  const auto pixel =
      static_cast<float>(std::max(1.0, scene.view.width / 1200.0) / scene.view.pixels_per_unit());
  // Many bold rings would merge, and hide what they ring.
  const bool is_crowd = wanted.size() > most_bold_rings;
  SceneLayer rings;
  for (const SceneLayer& layer : scene.layers) {
    for (const Disc& disc : layer.discs) {
      if (disc.kind == 0 || disc.is_copy || !wanted.contains({disc.kind, disc.id})) continue;
      rings.discs.push_back(
          {.centre = disc.centre,
           .radius = is_crowd ? 1.15F * disc.radius + 1.5F * pixel : 1.3F * disc.radius + 4 * pixel,
           .rim = white.faded(is_crowd ? 0.7 : 0.9),
           .rim_width = (is_crowd ? 0.9F : 1.5F) * pixel});
    }
  }
  scene.layers.push_back(std::move(rings));
}

void add_outlines(Scene3d& scene_3d, const ObjectKeys& wanted) {
  ObjectKeys marked;
  for (Block& block : scene_3d.blocks) {
    if (block.kind == 0 || !wanted.contains({block.kind, block.id})) continue;
    block.colour = block.colour.towards(white, 0.35);
    const Cuboid box(block);
    const std::array<Point3f, 4> top = box.corners({1, true});
    const Point3f down = 2 * block.half_size.y * box.normal({1, false});
    for (std::size_t i = 0; i < top.size(); ++i) {
      const Point3f next = top[(i + 1) % top.size()];
      scene_3d.lines.insert(scene_3d.lines.end(), {{top[i], next, white},
                                                   {top[i] + down, next + down, white},
                                                   {top[i], top[i] + down, white}});
    }
    // So that it can be found when it is small, or hidden.
    if (marked.emplace(block.kind, block.id).second)
      scene_3d.markers.push_back({block.centre, white});
  }
}

}  // namespace

void mark_selection(Scene& scene, const std::vector<ObjectLocation>& objects) {
  if (objects.empty()) return;
  ObjectKeys wanted;
  for (const ObjectLocation& seen : objects) {
    wanted.emplace(std::ranges::find(scene.kinds, seen.object.kind) - scene.kinds.begin(),
                   seen.object.id);
  }
  if (scene.scene_3d) {
    add_outlines(*scene.scene_3d, wanted);
  } else {
    add_rings(scene, wanted);
  }
}

}  // namespace biotope
