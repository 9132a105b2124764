#include "garden/breeding/measures.hpp"

#include <algorithm>

namespace biotope::garden {
namespace {

double widest_span(const std::vector<Solid>& solids) {
  std::vector<Vec> corners;
  corners.reserve(8 * solids.size());
  double squared = 0;
  for (const Solid& solid : solids) {
    for (int number = 0; number < 8; ++number) {
      const Vec corner = solid.corner(number);
      for (const Vec& other : corners) squared = std::max(squared, corner.distance2(other));
      corners.push_back(corner);
    }
  }
  return std::sqrt(squared);
}

}  // namespace

double length_of(const GardenBody& body) {
  std::vector<Solid> solids(body.parts.size());
  std::ranges::transform(body.parts, solids.begin(), &Part::solid);
  return widest_span(solids);
}

double length_at_rest(const GardenBody& body) { return widest_span(solids_at_rest(body)); }

void StrokeMeter::watch(const GardenBody& body) {
  ++steps;
  for (const Part& part : body.parts) {
    // The sensor was read before the step.
    const double before = part.signals[static_cast<std::size_t>(Sensor::spin)];
    spin += part.rate * part.rate;
    acceleration += std::pow((part.rate - before) / step_seconds, 2);
  }
}

double StrokeMeter::stroke() const {
  return acceleration * steps > 0 ? spin * std::sqrt(2 / (acceleration * steps)) : 0;
}

double StrokeMeter::tempo() const {
  return spin > 0 ? std::sqrt(acceleration / spin) / (2 * pi) : 0;
}

}  // namespace biotope::garden
