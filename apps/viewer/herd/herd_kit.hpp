#pragma once

#include "viewer/kit.hpp"

namespace biotope::viewer {

/// Tools for obstacles, targets and beasts, and the Behaviours panel.
Kit herd_kit(Desk& desk);

}  // namespace biotope::viewer
