#pragma once

#include "viewer/worlds/ocean/sea_conditions.hpp"

namespace biotope::viewer {

/// The page on which a creature is designed, tried in a tank, kept and released.
QWidget* make_workshop(WorldController& controller, const SeaConditions& sea);

}  // namespace biotope::viewer
