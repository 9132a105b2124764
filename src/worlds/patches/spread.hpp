// Step G: what passes between patches.
#pragma once

#include "patches/planet.hpp"

namespace biotope::patches {

void g_diffuse_compounds(Planet& planet);
void g_migrate(Planet& planet);
/// A population that has drifted too far from the largest of its kin becomes a species.
void g_speciate(Planet& planet);

}  // namespace biotope::patches
