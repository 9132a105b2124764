#pragma once

#include "core/workers.hpp"
#include "patches/planet.hpp"

namespace biotope::patches {

/// Step F, in every patch: one species is tried as it is and with four alterations, each in a copy
/// of the patch, and the copy in which it does best becomes the patch.
void f_auto_evo(Planet& planet, const Workers& workers);

}  // namespace biotope::patches
