#pragma once

#include "core/platform/workers.hpp"
#include "ocean/sea/sea.hpp"
#include "ocean/state/body_counts.h"

namespace biotope::ocean {

BodyCounts count_bodies(Sea& sea, const Workers& workers = Workers(1));

}  // namespace biotope::ocean
