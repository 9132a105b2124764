#include "viewer/marks.hpp"

#include <algorithm>
#include <set>

#include "render/space.hpp"

namespace biotope::viewer {
namespace {

/// Each one's place in `Scene::kinds`, and its id.
using Wanted = std::set<std::pair<std::size_t, std::uint64_t>>;

constexpr std::size_t most_bold_rings = 12;
constexpr Colour white = Colour::hex(0xFFFFFF);

void add_rings(Scene& scene, const Wanted& wanted) {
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

void add_outlines(Diorama& diorama, const Wanted& wanted) {
  Wanted beaded;
  for (Block& block : diorama.blocks) {
    if (block.kind == 0 || !wanted.contains({block.kind, block.id})) continue;
    block.colour = block.colour.towards(white, 0.35);
    const Cuboid box(block);
    const std::array<Place, 4> top = box.corners({1, true});
    const Place down = 2 * block.half_size.y * box.normal({1, false});
    for (std::size_t i = 0; i < top.size(); ++i) {
      const Place next = top[(i + 1) % top.size()];
      diorama.threads.insert(diorama.threads.end(), {{top[i], next, white},
                                                     {top[i] + down, next + down, white},
                                                     {top[i], top[i] + down, white}});
    }
    // So that it can be found when it is small, or hidden.
    if (beaded.emplace(block.kind, block.id).second) diorama.beads.push_back({block.centre, white});
  }
}

}  // namespace

void mark(Scene& scene, const std::vector<Sighting>& things) {
  if (things.empty()) return;
  Wanted wanted;
  for (const Sighting& seen : things) {
    wanted.emplace(std::ranges::find(scene.kinds, seen.thing.kind) - scene.kinds.begin(),
                   seen.thing.id);
  }
  if (scene.diorama) {
    add_outlines(*scene.diorama, wanted);
  } else {
    add_rings(scene, wanted);
  }
}

}  // namespace biotope::viewer
