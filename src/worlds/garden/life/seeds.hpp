#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// One cube of a strain's first tissue, with empty stores. It is not in the plot yet.
Body first_cube(Plot& plot, const Strain* strain, double edge);

/// Stands a plant's first cube upright, half in the ground.
void plant_at(const Plot& plot, Body& body, const Vec& at, double heading);

/// Lets a part go as the first cube of a new organism, with what it holds and a mutated genome.
/// Nothing happens if anything hangs from it, or if its kingdom is at its limit.
void release_seed(Plot& plot, Body& mother, std::int32_t part, double speed);

/// A seed takes root where it touches dry ground, if there is room.
void try_to_root(const Plot& plot, Body& seed);
/// A laid cube looks the same every way up, so it takes the face that lies uppermost for its top,
/// and any side for its front. False while it flies or rolls, and so cannot tell.
bool settle_egg(const Plot& plot, Body& egg);

}  // namespace biotope::garden
