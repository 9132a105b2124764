// What an organelle is told when it draws itself.
#pragma once

#include "core/portable/trigonometry.h"
#include "core/scene/scene.hpp"

namespace biotope::ocean {

namespace palette {
constexpr Colour abyss = Colour::hex(0x030812);
constexpr Colour white = Colour::hex(0xFFFFFF);
}  // namespace palette

/// The radius in pixels from which a cell shows marks on its body.
constexpr float spots_from = 2;
/// Where a pixel is smaller than this, things are shaded in the round.
constexpr float close_up_pixel = 1.0F / 20;

struct DrawnCell {
  Point2f at;
  float radius;
  float pixel;  ///< How large one is there.
  float quirk;  ///< From 0 to 1 and fixed for each cell, so that neighbours do not look alike.
  Colour colour;
  std::uint8_t shine;
};

struct DrawnSlot {
  u32 type = 0;  ///< ORGANELLE_NONE also for one that is not yet grown.
  bool is_beating = false;
  float output = 0;  ///< The last value that it acted on.
  bool is_first_of_type = true;
};

/// `along` a direction from a place, and `aside` to its left.
inline Point2f beside(Point2f from, Vector way, float along, float aside = 0) {
  return {from.x + way.x * along - way.y * aside, from.y + way.y * along + way.x * aside};
}

}  // namespace biotope::ocean
