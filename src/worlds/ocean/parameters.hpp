#pragma once

#include "core/parameters.hpp"
#include "core/scenario.hpp"
#include "ocean/rules/laws.h"

namespace biotope::ocean {

const Schema& schema();

/// The laws of a sea that has no rock yet.
Laws read_laws(const Settings& settings);

/// E or hp in the thousandths that the rules count.
i32 thousandths(double value);

/// The cell limit, or as many cells as the sea could hold uncrushed if that is fewer.
u32 most_cells(const Laws& laws);

}  // namespace biotope::ocean
