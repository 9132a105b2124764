#pragma once

#include <vector>

#include "core/state.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Returns, by handle, each carried genome's place among those saved.
std::vector<u32> save_genomes(const GenomePool& genomes, StateWriter& writer);

/// Returns the handle of each of those places. Counting their carriers is left to the caller.
std::vector<u32> load_genomes(Sea& sea, const StateReader& reader);

}  // namespace biotope::ocean
