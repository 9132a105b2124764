#pragma once

#include "core/parameters/parameters.hpp"
#include "core/scene/colour.hpp"

namespace biotope::floors {

inline constexpr Colour highlight = Colour::hex(0x1F6FEB);

/// Where a drawing of the floor lies in the picture.
struct PlanViewport {
  Point corner;
  double scale = 1;
  [[nodiscard]] Point operator()(Point at) const {
    return {corner.x + scale * at.x, corner.y + scale * at.y};
  }
};

}  // namespace biotope::floors
