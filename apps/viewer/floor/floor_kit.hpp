#pragma once

#include "viewer/kit.hpp"

namespace biotope::viewer {

/// The Search panel: a live individual, a segregated one, the scores, and the controls.
Kit floor_kit(Desk& desk);

}  // namespace biotope::viewer
