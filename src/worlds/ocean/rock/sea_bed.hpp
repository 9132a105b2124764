#pragma once

#include <cstdint>

#include "core/parameters.hpp"
#include "ocean/rock/sheet.hpp"

namespace biotope::ocean {

/// Fills the lower rows of an empty sheet with a rolling floor, pillars, arches and caves, as the
/// keys under `rock.` ask.
void generate_sea_bed(Sheet& sheet, const Settings& settings, std::uint64_t seed);

}  // namespace biotope::ocean
