#pragma once

#include "core/world/brush_tool.hpp"

namespace biotope::garden {

std::vector<BrushTool> brushes();

}  // namespace biotope::garden
