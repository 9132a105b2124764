#include "viewer/director.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "viewer/ground.hpp"

namespace biotope::viewer {
namespace {

constexpr std::size_t most_bold_rings = 12;

/// Centred on their mean, which moves more gently than the edges of a group do.
Region spread_of(const std::vector<Sighting>& group, Point near, const Extent& extent) {
  const auto count = static_cast<double>(group.size());
  Point mean;
  for (const Sighting& seen : group) {
    const Point at = nearest_copy(seen.at, near, extent);
    mean = {mean.x + at.x / count, mean.y + at.y / count};
  }
  Point reach;
  for (const Sighting& seen : group) {
    const Point at = nearest_copy(seen.at, mean, extent);
    reach = {std::max(reach.x, std::abs(at.x - mean.x) + seen.radius),
             std::max(reach.y, std::abs(at.y - mean.y) + seen.radius)};
  }
  return {mean.x - reach.x, mean.y - reach.y, mean.x + reach.x, mean.y + reach.y};
}

void add_rings(Scene& scene, const std::vector<Sighting>& ringed) {
  if (ringed.empty()) return;
  std::set<std::pair<std::size_t, std::uint64_t>> wanted;
  for (const Sighting& seen : ringed) {
    wanted.emplace(std::ranges::find(scene.kinds, seen.thing.kind) - scene.kinds.begin(),
                   seen.thing.id);
  }
  const auto pixel =
      static_cast<float>(std::max(1.0, scene.view.width / 1200.0) / scene.view.pixels_per_unit());
  // Many bold rings would merge, and hide what they ring.
  const bool is_crowd = ringed.size() > most_bold_rings;
  SceneLayer rings;
  for (const SceneLayer& layer : scene.layers) {
    for (const Disc& disc : layer.discs) {
      if (disc.kind == 0 || disc.is_copy || !wanted.contains({disc.kind, disc.id})) continue;
      rings.discs.push_back(
          {.centre = disc.centre,
           .radius = is_crowd ? 1.15F * disc.radius + 1.5F * pixel : 1.3F * disc.radius + 4 * pixel,
           .rim = Colour::hex(0xFFFFFF).faded(is_crowd ? 0.7 : 0.9),
           .rim_width = (is_crowd ? 0.9F : 1.5F) * pixel});
    }
  }
  scene.layers.push_back(std::move(rings));
}

}  // namespace

void Director::aim(Sight sight, const World& world) {
  if (sight.follow != Follow::descendants || sight.chosen.empty()) {
    brood_.reset();
  } else if (!brood_ || sight.chosen != sight_.chosen) {
    brood_.emplace(sight.chosen.front(), world);
  }
  sight_ = std::move(sight);
}

void Director::observe(const World& world) {
  if (brood_) brood_->observe(world);
}

Shot Director::shoot(const World& world) {
  std::vector<Sighting> group;
  if (brood_) {
    group = brood_->locate(world);
  } else if (!sight_.chosen.empty()) {
    group = world.locate(sight_.chosen);
  }
  Shot shot;
  shot.sight = sight_;
  shot.followed = group.size();
  SceneRequest request = sight_.request;
  if (sight_.follow != Follow::nothing && !group.empty()) {
    const Region wanted = request.region.value();
    shot.spread = spread_of(group, middle_of(wanted), world.extent());
    request.region =
        centred_on(kept_in_sight(middle_of(shot.spread), wanted, world.extent()), wanted);
  }
  shot.scene = world.scene(request);
  add_rings(shot.scene, group);
  return shot;
}

}  // namespace biotope::viewer
