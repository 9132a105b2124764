// Organisms that are put into the world, and not born in it.
#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

struct Upbringing {
  Vec at = zero;  ///< Its height is taken from the ground, or from the surface of the water.
  double heading = 0;
  double headstart = 0;  ///< Seconds of growth.
  double fullness = 1;
};

/// Grown, and standing where it is to live, but not in the plot yet.
Body raised(Plot& plot, const Strain* strain, const Upbringing& upbringing);

/// Stands a loose body on the ground or floats it in the water, and then raises it by `height`.
void set_down(const Plot& plot, Body& body, double height);

/// Puts a body into the plot at once, and enters what it holds in the ledger.
void introduce(Plot& plot, Body body);

}  // namespace biotope::garden
