#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// The reactions that draw on the soil, which all roots share, and the soil's renewal.
void work_the_soil(Plot& plot);

/// One body's other reactions, the flow between its parts, their upkeep and their ageing.
void metabolise(Body& body, const Laws& laws);

}  // namespace biotope::garden
