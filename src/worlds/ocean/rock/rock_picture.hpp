#pragma once

#include <string>

#include "ocean/rock/rock_field.hpp"

namespace biotope::ocean {

/// A PNG file that, as `rock.map`, gives nearly this rock again. There must be some.
std::string picture_of(const RockField& rock);

}  // namespace biotope::ocean
