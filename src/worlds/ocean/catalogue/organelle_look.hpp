// What an organelle is told when it draws itself.
#pragma once

#include "core/portable/trigonometry.h"
#include "core/scene/scene.hpp"

namespace biotope::ocean {

namespace palette {
constexpr Colour abyss = Colour::hex(0x030812);
constexpr Colour white = Colour::hex(0xFFFFFF);
constexpr Colour jaw = Colour::hex(0xFF4B3A);
constexpr Colour bite = Colour::hex(0xFFE27A);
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
  float facing;  ///< In turns: toward what it bites, or else the way that it swims.
  float gape;
  bool is_biting;
};

struct DrawnSlot {
  u32 type = 0;  ///< ORGANELLE_NONE also for one that is not yet grown.
  bool is_beating = false;
  float output = 0;  ///< The last value that it acted on.
  float scale = 1;   ///< How many times its usual length it is drawn, for its size.
  bool is_first_of_type = true;
};

/// `along` a direction from a place, and `aside` to its left.
inline Point2f beside(Point2f from, Vector way, float along, float aside = 0) {
  return {from.x + way.x * along - way.y * aside, from.y + way.y * along + way.x * aside};
}

}  // namespace biotope::ocean
