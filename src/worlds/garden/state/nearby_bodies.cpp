#include "garden/state/nearby_bodies.hpp"

namespace biotope::garden {

NearbyBodies::NearbyBodies(const GardenState& state, const GardenBody& observer,
                           const Bounds& stretch)
    : bodies_{&observer} {
  for (const GardenBody& body : state.bodies) {
    if (body.bounds.meets(stretch) && &body != &observer && can_shade(body, observer, state.laws))
      bodies_.push_back(&body);
  }
}

double NearbyBodies::reach(const Vec& from, const Vec& direction, double length,
                           const Part* source) const {
  const Vec to = from + direction * length;
  Bounds path{from, from};
  path.take_in({to, to});
  for (const GardenBody* body : bodies_) {
    if (!body->bounds.meets(path)) continue;
    for (const Part& part : body->parts) {
      if (!part.bounds.meets(path) || &part == source) continue;
      length = std::min(length, part.solid.entry(from, direction).value_or(length));
    }
  }
  return length;
}

}  // namespace biotope::garden
