#pragma once

#include "viewer/kit.hpp"

namespace biotope::viewer {

/// The Player panel: difficulty, and an editor for the player's species with its forecast.
Kit patches_kit(Desk& desk);

}  // namespace biotope::viewer
