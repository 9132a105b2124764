#include <algorithm>

#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

constexpr double steepest_lit = 0.5;  ///< The cosine of 60°.
constexpr double light_memory = 2;    ///< In seconds.
constexpr int steering_rays = 8;
constexpr double steering_elevation = 0.6;
/// All rays rise alike, so without this their mean would lean only a little from any shade.
constexpr double sideways_gain = 4;

bool runs_by(Driver driver, const Part& part, const GardenLaws& laws) {
  return std::ranges::any_of(laws.reactions, [&](const Reaction& reaction) {
    return reaction.driver == driver && reaction.runs_in(part.kind);
  });
}

bool uses_light(const Part& part, const GardenLaws& laws) {
  return runs_by(Driver::light, part, laws) ||
         std::ranges::any_of(part.strain->genome.rules, [&](const Rule& rule) {
           return rule.tissue == part.tissue_number &&
                  std::ranges::count(rule.conditions, PartTrait::light, &Condition::trait) > 0;
         });
}

}  // namespace

std::vector<SkyRay> sky_rays(const GardenState& state, const GardenBody& body) {
  const NearbyBodies above(state, body, {body.bounds.low, body.bounds.high + up * open_sky});
  RandomStream random = state.random_stream(GardenPurpose::light, body.id);
  std::vector<SkyRay> rays;
  for (std::int32_t at = 0; at < std::ssize(body.parts); ++at) {
    const Part& part = body.parts[at];
    if (!uses_light(part, state.laws)) continue;
    for (int axis = 0; axis < 3; ++axis) {
      const double rise = part.solid.axis(axis).y();
      if (std::abs(rise) < steepest_lit) continue;
      const double area = part.solid.face_area(axis);
      const int count =
          std::max(1, static_cast<int>(area * state.laws.light_samples + random.unit()));
      for (int ray = 0; ray < count; ++ray) {
        Vec shares{random.centred(), random.centred(), random.centred()};
        shares[axis] = rise > 0 ? 1 : -1;
        const Vec from = part.solid.at(shares);
        const bool is_buried = state.terrain.clearance(from) < 0;
        rays.push_back(
            {at, from, area / count, is_buried ? 0 : above.reach(from, up, open_sky, &part)});
      }
    }
  }
  return rays;
}

void measure_exposure(const GardenState& state, GardenBody& body) {
  std::vector<double> facing(body.parts.size());
  for (Part& part : body.parts) part.lit_area = 0;
  for (const SkyRay& ray : sky_rays(state, body)) {
    facing[ray.part] += ray.area;
    if (ray.reach == open_sky) body.parts[ray.part].lit_area += ray.area;
  }
  for (std::size_t at = 0; at < facing.size(); ++at) {
    Part& part = body.parts[at];
    const double now = facing[at] > 0 ? part.lit_area / facing[at] : unmeasured;
    const bool is_fresh = now == unmeasured || part.light == unmeasured;
    part.light = is_fresh ? now : std::lerp(part.light, now, round_seconds / light_memory);
    part.buried = 0;
    if (!runs_by(Driver::soil, part, state.laws)) continue;
    for (int corner = 0; corner < 8; ++corner)
      part.buried += state.terrain.clearance(part.solid.corner(corner)) < 0 ? 1.0 / 8 : 0;
  }
}

Vec toward_the_light(const GardenState& state, const GardenBody& body, const Vec& from,
                     const Part* source, RandomStream& random) {
  const double length = state.laws.light_reach;
  const NearbyBodies around(state, body, Bounds{from, from}.widened(length));
  const double start = random.unit();
  Vec sum = zero;
  double weights = 0;
  for (int ray = 0; ray < steering_rays; ++ray) {
    const Vec direction =
        toward((start + ray) * 2 * pi / steering_rays) * std::cos(steering_elevation) +
        up * std::sin(steering_elevation);
    const double reach = around.reach(from, direction, length, source);
    sum += direction * reach;
    weights += reach;
  }
  return weights > 0 ? sum * Vec(sideways_gain, 1, sideways_gain) / weights : zero;
}

}  // namespace biotope::garden
