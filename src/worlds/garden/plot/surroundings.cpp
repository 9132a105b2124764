#include "garden/plot/surroundings.hpp"

namespace biotope::garden {

Surroundings::Surroundings(const Plot& plot, const Body& onlooker, const Bounds& stretch)
    : bodies_{&onlooker} {
  for (const Body& body : plot.bodies) {
    if (!body.bounds.meets(stretch) || &body == &onlooker) continue;
    if (!plot.laws.is_trial || body.form != Form::animal) bodies_.push_back(&body);
  }
}

double Surroundings::reach(const Vec& from, const Vec& direction, double length,
                           const Part* source) const {
  const Vec to = from + direction * length;
  Bounds path{from, from};
  path.take_in({to, to});
  for (const Body* body : bodies_) {
    if (!body->bounds.meets(path)) continue;
    for (const Part& part : body->parts) {
      if (!part.bounds.meets(path) || &part == source) continue;
      length = std::min(length, part.solid.entry(from, direction).value_or(length));
    }
  }
  return length;
}

}  // namespace biotope::garden
