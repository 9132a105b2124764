// The ocean's tools and panels.
#pragma once

#include "viewer/kit.hpp"

namespace biotope::viewer {

Kit ocean_kit(Desk& desk);

QWidget* make_catalogue_panel(Desk& desk);
/// The noise generator.
QWidget* make_terrain_panel(Desk& desk);

}  // namespace biotope::viewer
