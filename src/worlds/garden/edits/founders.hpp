// Organisms that are put into the world, and not born in it.
#pragma once

#include "garden/state/garden_state.hpp"

namespace biotope::garden {

struct FounderOptions {
  Vec at = zero;  ///< Its height is taken from the ground, or from the surface of the water.
  double heading = 0;
  double headstart = 0;  ///< Seconds of growth.
  double fullness = 1;
};

/// Grown, and standing where it is to live, but not in the garden yet.
GardenBody grown_founder(GardenState& state, const GardenStrain* strain,
                         const FounderOptions& options);

/// Stands a loose body on the ground or floats it in the water, and then raises it by `height`.
void set_down(const GardenState& state, GardenBody& body, double height);

/// Puts a body into the garden at once, and enters what it holds in the ledger.
void add_placed_body(GardenState& state, GardenBody body);

}  // namespace biotope::garden
