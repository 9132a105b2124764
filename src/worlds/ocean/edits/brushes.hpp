#pragma once

#include "core/world/brush_tool.hpp"

namespace biotope::ocean {

std::vector<BrushTool> brushes();

}  // namespace biotope::ocean
