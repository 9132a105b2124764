#include <utility>

#include "ocean/cpu/packed_disc.hpp"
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

[[gnu::flatten]] void move_bodies(const SeaView& sea, Tile& tile) {
  const PackedDiscScale scale(*sea.laws);
  const auto land_row = [&](u32 row) {
    const i32 tag = sea.bodies.tag[row];
    if (tag == TAG_GONE) return;
    const Place at = place_of(&sea, row);
    const Vector velocity = velocity_of(&sea, row);
    land_body(&sea, row);
    const Place landed = place_of(&sea, row);
    if (landed.x == at.x && landed.y == at.y) return;
    tile.packed_discs[row] = pack_disc(scale, landed.x, landed.y, sea.bodies.radius[row]);
    const Place before = place_after(sea.laws, at, velocity, -strides_of(tag, true));
    float& travel = is_bubble(tag) ? tile.bubble_travel : tile.solid_travel;
    travel = greater(travel, distance_between(sea.laws, before, landed));
  };
  const CpuKernels& kernels = sea.context->kernels;
  tile.solid_travel = kernels.move(sea, tile, tile.solids);
  if (couples_at(sea.step.number)) {
    const bool is_unsorted = tile.solids.end > sea.context->grid.first_unsorted();
    tile.bubble_travel = float{COUPLING_INTERVAL} *
                         (is_unsorted ? tile.solid_travel : kernels.move(sea, tile, tile.bubbles));
  }
  for (const u32 row : std::span(tile.by_wall.rows).first(std::exchange(tile.by_wall.size, 0)))
    land_row(row);
}

}  // namespace biotope::ocean
