#pragma once

#include "core/inspection.hpp"
#include "patches/planet.hpp"

namespace biotope::patches {

/// Of a patch or a population; nothing if it is gone.
std::optional<Inspection> inspection_of(const Planet& planet, const Thing& thing);

}  // namespace biotope::patches
