#pragma once

#include "core/world/brush_tool.hpp"

namespace biotope::herd {

std::vector<BrushTool> brushes();

}  // namespace biotope::herd
