// The ocean's panels that its tools do not depend on.
#pragma once

#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer {

QWidget* make_catalogue_panel(WorldController& controller);
/// The noise generator.
QWidget* make_terrain_panel(WorldController& controller);

}  // namespace biotope::viewer
