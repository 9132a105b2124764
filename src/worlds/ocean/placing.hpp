#pragma once

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// A random place in open water. In a sea that is nearly all rock, it may be inside rock.
Place open_water(const Sea& sea, float radius, Dice& dice);

/// Where one body of a list entry goes: within `spread` of `at`, or anywhere if that is absent.
Place place_in(const Sea& sea, const Settings& entry, float radius, Dice& dice);

/// The topmost ground at a given x.
Place sea_bed_at(const Sea& sea, double x, float radius);

}  // namespace biotope::ocean
