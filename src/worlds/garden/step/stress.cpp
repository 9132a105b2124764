// A plant as a tree of beams, each of which bears all that grows from it.
#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

struct Load {
  Vec force = zero;
  Vec moment = zero;  ///< About the plant's foot.
};

/// The bending stress where a part is held. A beam's resistance grows with the square of its depth.
double bending_stress(const Part& part, const Vec& moment) {
  const Vec own = (moment * part.solid.pose.getBasis()).absolute();
  return 6 * (own.x() / part.size.y() + own.y() / part.size.x()) / part.section();
}

/// A part is held at the middle of its back, so each side of it overhangs too.
double overhang_stress(const Part& part, const Vec& own_force) {
  const Vec own = (own_force * part.solid.pose.getBasis()).absolute();
  const double aspect = part.size.x() / part.size.y();
  return 0.75 * std::max(own.y() * aspect / part.size.y(), own.x() / aspect / part.size.x()) /
         part.size.z();
}

}  // namespace

void measure_stress(const GardenState& state, const Wind& wind, GardenBody& plant) {
  thread_local std::vector<Load> loads;
  loads.assign(plant.parts.size(), {});
  for (std::size_t at = plant.parts.size(); at-- > 0;) {
    Part& part = plant.parts[at];
    const Vec arm = part.solid.centre() - plant.position;
    const double mass = plant.density * part.volume();
    // The soil bears what is buried in it.
    const Vec force =
        part.kind == TissueKind::root && arm.y() < 0
            ? zero
            : wind.force_on(part, arm.y(), mass, 0) - up * (mass * state.laws.gravity);
    Load& load = loads[at];
    load.force += force;
    load.moment += arm.cross(force);
    const Vec joint = at == 0 ? zero : arm - part.solid.axis(2) * part.solid.half.z();
    const double strength =
        part.kind == TissueKind::leaf ? state.laws.leaf_strength : state.laws.plant_strength;
    part.stress = std::max(bending_stress(part, load.moment - joint.cross(load.force)),
                           overhang_stress(part, force)) /
                  strength;
    // What breaks off relieves all below it.
    if (at == 0 || part.stress > 1) continue;
    loads[part.parent].force += load.force;
    loads[part.parent].moment += load.moment;
  }
}

}  // namespace biotope::garden
