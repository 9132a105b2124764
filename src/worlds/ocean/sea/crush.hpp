#pragma once

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Where a square of the census holds more bodies than the laws allow, destroys the excess, chosen
/// by lot. Crushed cells leave no corpse, which would relieve nothing.
void crush(Sea& sea);

}  // namespace biotope::ocean
