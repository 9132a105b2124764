// The steps that follow the rounds of rounds.hpp.
#pragma once

#include "core/platform/workers.hpp"
#include "patches/state/planet.hpp"

namespace biotope::patches {

// auto_evo.cpp
/// Step F, in every patch: one species is tried as it is and with four alterations, each in a copy
/// of the patch, and the copy in which it does best becomes the patch.
void f_auto_evo(Planet& planet, const Workers& workers);

// migration_and_speciation.cpp: step G: what passes between patches.
void g_diffuse_compounds(Planet& planet);
/// A full patch still takes one newcomer, so that it has some rounds in which to prove itself.
void g_migrate(Planet& planet);
/// Until each patch is within its limit. The player's species is spared.
void g_oust_the_smallest(Planet& planet);
/// A population that has drifted too far from the largest of its kin becomes a species.
void g_speciate(Planet& planet);

}  // namespace biotope::patches
