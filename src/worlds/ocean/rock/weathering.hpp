#pragma once

#include "ocean/rock/sheet.hpp"

namespace biotope::ocean {

/// Makes generated rock fit for the fluid: fills narrow cracks, wears away thin blades, and
/// removes islands and sealed pockets of water. The sheet's sides are joined.
void weather(Sheet& sheet);

}  // namespace biotope::ocean
