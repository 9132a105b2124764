#pragma once

#include "core/parameters/parameters.hpp"
#include "core/scenario/scenario.hpp"
#include "ocean/state/laws.h"

namespace biotope::ocean {

/// The keys of the sea itself, with those of its mutations.
void declare_laws(Schema& schema);

/// The laws of a sea that has no rock yet.
Laws read_laws(const Settings& settings);
MutationMix read_mutation_mix(const Settings& settings);

/// E or hp in the thousandths that the rules count.
i32 thousandths(double value);

/// The cell limit, or as many cells as the sea could hold uncrushed if that is fewer.
u32 most_cells(const Laws& laws);

}  // namespace biotope::ocean
