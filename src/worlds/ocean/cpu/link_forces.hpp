#pragma once

#include "ocean/cpu/kernels.hpp"

namespace biotope::ocean {

/// One step of a tile's links: springs, bending, drag, strokes and shared energy.
class LinkForces {
 public:
  LinkForces(Sea& sea, const Kernels& kernels, Tile& tile);

  /// Goes on through the tile's links, up to one whose owner lies at or past `end_row`.
  void pull_up_to(u32 end_row);

 private:
  void add(u32 handle);
  void apply(u32 index);

  Sea& sea_;
  const Kernels& kernels_;
  Tile& tile_;
  std::size_t next_ = 0;
  LinkBatch batch_ = {};
  LinkBatch::Column<u32> onward_row_ = {};
};

}  // namespace biotope::ocean
