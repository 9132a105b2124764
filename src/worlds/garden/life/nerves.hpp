#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// Reads an animal's sensors, updates every neuron from the old values, and aims its muscles.
void fire_nerves(Body& animal, const Laws& laws);

}  // namespace biotope::garden
