#pragma once

#include "viewer/world_controller.hpp"

namespace biotope::viewer {

/// For a floor with a brief: choosing a plan, pinning its rooms and exporting it.
QWidget* make_plans_panel(WorldController& controller);

}  // namespace biotope::viewer
