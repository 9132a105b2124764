#include <algorithm>
#include <bitset>

#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

constexpr double steepest_lit = 0.5;  ///< The cosine of 60°.
constexpr double light_memory = 2;    ///< In seconds.
constexpr int steering_rays = 8;
constexpr double steering_elevation = 0.6;
/// All rays rise alike, so without this their mean would lean only a little from any shade.
constexpr double sideways_gain = 4;

bool runs_by(Driver driver, TissueKind kind, const GardenLaws& laws) {
  return std::ranges::any_of(laws.reactions, [&](const Reaction& reaction) {
    return reaction.driver == driver && reaction.runs_in(kind);
  });
}

/// Those that earn by light, or have a rule that asks about it.
std::bitset<most_tissues> tissues_using_light(const GardenGenome& genome, const GardenLaws& laws) {
  std::bitset<most_tissues> tissues;
  for (std::size_t number = 0; number < genome.tissues.size(); ++number)
    tissues[number] = runs_by(Driver::light, genome.tissues[number].kind, laws);
  for (const Rule& rule : genome.rules) {
    if (std::ranges::count(rule.conditions, PartTrait::light, &Condition::trait) > 0)
      tissues[rule.tissue] = true;
  }
  return tissues;
}

/// Casts one body's rays at one step.
class RayCaster {
 public:
  RayCaster(const GardenState& state, const ShadeMap& shade, const GardenBody& body)
      : state_(state),
        shade_(shade),
        body_(body),
        random_(state.random_stream(GardenPurpose::light, body.id)) {}

  /// Calls `visit` with each ray of a part. Returns the area that they stand for.
  template <class Visit>
  double cast(std::int32_t at, Visit visit) {
    const Part& part = body_.parts[at];
    if (part.strain != strain_) {
      strain_ = part.strain;
      tissues_ = tissues_using_light(strain_->genome, state_.laws);
    }
    if (!tissues_[part.tissue_number]) return 0;
    const Vec facing = shade_.sun() * part.solid.pose.getBasis();
    Vec areas = zero;
    for (int axis = 0; axis < 3; ++axis)
      areas[axis] = part.solid.face_area(axis) * share_lit(std::abs(facing[axis]));
    const double area = areas.x() + areas.y() + areas.z();
    const int count =
        std::max(1, static_cast<int>(area * state_.laws.light_samples + random_.unit()));
    for (int ray = 0; ray < count; ++ray) {
      const double choice = (ray + random_.unit()) / count * area;
      const int axis = choice < areas.x() ? 0 : choice < areas.x() + areas.y() ? 1 : 2;
      Vec shares = zero;
      shares[axis] = facing[axis] > 0 ? 1 : -1;
      shares[(axis + 1) % 3] = random_.centred();
      shares[(axis + 2) % 3] = random_.centred();
      const Vec from = part.solid.at(shares);
      const bool is_clear = shade_.is_lit(body_, part, from) && state_.terrain.clearance(from) >= 0;
      visit(SkyRay{at, from, area / count, is_clear});
    }
    return area;
  }

 private:
  [[nodiscard]] double share_lit(double cosine) const {
    if (state_.laws.sun.moves) return cosine;
    return cosine < steepest_lit ? 0 : 1;
  }

  const GardenState& state_;
  const ShadeMap& shade_;
  const GardenBody& body_;
  RandomStream random_;
  const GardenStrain* strain_ = nullptr;
  std::bitset<most_tissues> tissues_;
};

}  // namespace

std::vector<SkyRay> sky_rays(const GardenState& state, const ShadeMap& shade,
                             const GardenBody& body) {
  RayCaster caster(state, shade, body);
  std::vector<SkyRay> rays;
  for (std::int32_t at = 0; at < std::ssize(body.parts); ++at)
    caster.cast(at, [&](const SkyRay& ray) { rays.push_back(ray); });
  return rays;
}

void measure_exposure(const GardenState& state, const ShadeMap& shade, GardenBody& body) {
  RayCaster caster(state, shade, body);
  for (std::int32_t at = 0; at < std::ssize(body.parts); ++at) {
    Part& part = body.parts[at];
    part.lit_area = 0;
    const double facing =
        caster.cast(at, [&](const SkyRay& ray) { part.lit_area += ray.is_clear ? ray.area : 0; });
    const double now = facing > 0 ? part.lit_area / facing : unmeasured;
    const bool is_fresh = now == unmeasured || part.light == unmeasured;
    part.light = is_fresh ? now : part.light + (now - part.light) * (round_seconds / light_memory);
    part.buried = 0;
    if (!runs_by(Driver::soil, part.kind, state.laws)) continue;
    // A part is small beside a hill, so the ground under it counts as level.
    const double ground = state.terrain.height_under(part.solid.centre());
    for (int corner = 0; corner < 8; ++corner)
      part.buried += part.solid.corner(corner).y() < ground ? 1.0 / 8 : 0;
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
