#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// Whether one body's diet takes in another. No animal eats the living of its own species.
bool eats(const Body& eater, const Body& food);

/// Each mouth draws from the fullest edible part that it overlaps.
void feed(Plot& plot);

}  // namespace biotope::garden
