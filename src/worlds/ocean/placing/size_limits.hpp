#pragma once

#include "core/scenario/scenario.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// The scenario at the size that `bench.bodies` asks for.
Scenario scaled(Scenario scenario);

/// At its fullest: the cell limit reached, and every vent's bubbles under way.
double memory_needed(const Scenario& scenario);

/// With as much again to spare, for the sea to grow and for other programs.
bool has_memory_for_a_copy(const Sea& sea);

/// Throws `InputError` if the founders exceed the cell limit, or the sea this machine's memory.
void check_size(const Scenario& scenario);

/// Throws `InputError` if even a sea with no rock would have no room for the bodies of step 0.
void check_opening_crowd(const Scenario& scenario);

/// Throws `InputError` if this machine could not hold `count` new bodies beside the `present` ones.
void check_memory_for(u32 present, i64 count, bool are_cells, const Origin& origin);

}  // namespace biotope::ocean
