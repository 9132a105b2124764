// Where a new sea's rock comes from: the generator, and a drawing.
#pragma once

#include <cstdint>

#include "core/parameters/parameters.hpp"
#include "core/scenario/png_mask.hpp"
#include "ocean/rock/level_grid.hpp"

namespace biotope::ocean {

/// Fills the lower rows of an empty grid with a rolling floor, pillars, arches and caves, as the
/// keys under `rock.` ask.
void generate_sea_bed(LevelGrid& grid, const Settings& settings, std::uint64_t seed);

/// Adds what is dark and opaque in a drawing, stretched over the whole grid, to the rock there.
void add_rock_map(LevelGrid& grid, const PngMask& mask, bool wraps_y);

}  // namespace biotope::ocean
