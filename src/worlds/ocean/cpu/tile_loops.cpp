#include "ocean/cpu/tiling.hpp"
#include "ocean/physics/bodies.h"

namespace biotope::ocean {

void list_news(const SeaView* sea, u32 row) { sea->context->tile.with_news.push_back(row); }

u32 nearest_body(const SeaView* sea, u32 seeker, BodySearch search) {
  return sea->context->kernels.nearest(*sea, sea->context->grid, seeker, search);
}

u32 cells_in_square(const SeaView* sea, Place at) {
  const u32 square = density_square(sea->laws, at);
  u32 cells = 0;
  const Grid& grid = sea->context->grid;
  grid.for_each_near(grid.solids, *sea->laws, at, density_reach(),
                     [&](u32 row) { cells += is_cell_in_square(sea, row, square) ? 1 : 0; });
  return cells;
}

void move_bodies(const SeaView& sea, Tile& tile) {
  const CpuKernels& kernels = sea.context->kernels;
  tile.solid_travel = kernels.move(sea, tile, tile.solids);
  if (couples_at(sea.step.number)) {
    const bool is_unsorted = tile.solids.end > sea.context->grid.first_unsorted();
    tile.bubble_travel = float{COUPLING_INTERVAL} *
                         (is_unsorted ? tile.solid_travel : kernels.move(sea, tile, tile.bubbles));
  }
  kernels.land(sea, tile);
}

}  // namespace biotope::ocean
