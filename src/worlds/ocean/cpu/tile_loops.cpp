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
  sea->context->grid.for_each_near(*sea->laws, at, density_reach(), [&](u32 row) {
    cells += is_cell_in_square(sea, row, square) ? 1 : 0;
  });
  return cells;
}

void land_bodies(const SeaView& sea, Tile& tile) {
  const PackedDiscScale scale(*sea.laws);
  for (const u32 row : tile.by_rock) {
    if (sea.bodies.tag[row] == TAG_GONE) continue;
    const Place at = place_of(&sea, row);
    const Vector velocity = velocity_of(&sea, row);
    land_body(&sea, row);
    const Place landed = place_of(&sea, row);
    if (landed.x == at.x && landed.y == at.y) continue;
    tile.packed_discs[row] = pack_disc(scale, landed.x, landed.y, sea.bodies.radius[row]);
    tile.travel = greater(tile.travel,
                          distance_between(sea.laws, place_before(sea.laws, at, velocity), landed));
  }
}

}  // namespace biotope::ocean
