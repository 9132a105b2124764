#pragma once

#include <array>

#include "ocean/physics/physics.h"

namespace biotope::ocean {

/// Some links, copied out of their records and their cells' rows into columns for a kernel.
struct LinkBatch {
  static constexpr u32 capacity = 64;
  template <class T>
  using Column = std::array<T, capacity>;
  struct End {
    Column<float> velocity_x, velocity_y, mass;
    Column<i32> links;
  };
  struct Forces {
    Column<i32> x, y;
  };

  u32 count = 0;
  Column<u32> handle;
  Column<float> current_x, current_y, drag_share;  ///< At the owner.
  Column<i32> delta_x, delta_y;    ///< From the owner to the other end, in coordinates.
  Column<i32> onward_x, onward_y;  ///< Along the other end's own first link, or 0.
  Column<float> length, target, strength;
  Column<i32> rod, driven;
  End owner, other;

  // What the kernel gives. It also updates `length`.
  Forces on_owner, on_other, on_onward, on_water;
  Column<i32> load, broken;
};

}  // namespace biotope::ocean
