// Step G: what passes between patches.
#pragma once

#include "patches/planet.hpp"

namespace biotope::patches {

void g_diffuse_compounds(Planet& planet);
/// A full patch still takes one newcomer, so that it has some rounds in which to prove itself.
void g_migrate(Planet& planet);
/// Until each patch is within its limit. The player's species is spared.
void g_oust_the_smallest(Planet& planet);
/// A population that has drifted too far from the largest of its kin becomes a species.
void g_speciate(Planet& planet);

}  // namespace biotope::patches
