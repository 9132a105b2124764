#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// What the water does to one part.
struct Wetting {
  double share = 0;
  Vec force = zero;
  Vec torque = zero;  ///< About its centre.
};

Wetting wetting_of(const Plot& plot, const Part& part, double density, double seconds);

/// The random points by which this step measures a part that the surface cuts.
std::vector<Vec> water_samples(const Plot& plot, const Part& part);

}  // namespace biotope::garden
