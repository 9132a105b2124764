#pragma once

#include "viewer/world_controller.hpp"

class QLayout;

namespace biotope::viewer {

/// Adds a button that opens a window for drawing a site and listing its rooms. Its plans are grown
/// in a new world.
void add_brief_button(QLayout* layout, const QString& text, WorldController& controller);

}  // namespace biotope::viewer
