// An organism is the cells that are joined by links and descend by fission from one egg.
#pragma once

#include <vector>

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// The fewest cells of an organism that counts as large.
inline constexpr u32 large_organism = 5;

/// The size of every organism of more than one cell.
std::vector<u32> organism_sizes(const Sea& sea);

bool is_in_large_organism(const Sea& sea, u32 row);

}  // namespace biotope::ocean
