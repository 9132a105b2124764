#pragma once

#include <optional>

#include "core/inspection.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Nothing if the thing is gone.
std::optional<Inspection> inspection_of(const Sea& sea, const Thing& thing);

}  // namespace biotope::ocean
