#include "ocean/cpu/link_forces.hpp"
#include "ocean/cpu/phases.hpp"
#include "ocean/cpu/prefetch.hpp"

namespace biotope::ocean {

void touch_bodies(Sea& sea, const Kernels& kernels, const Grid& grid, Tile& tile) {
  const Bodies& bodies = sea.bodies;
  const bool has_links = tile.links.size() * 64 > tile.end - tile.first;
  std::size_t fetched = tile.first;
  std::size_t fetched_for_links = tile.first;
  LinkForces links(sea, kernels, tile);
  for (u32 first = 0; first < tile.near.size; first += longest_stretch) {
    const u32 end = std::min(first + longest_stretch, tile.near.size);
    const u32 last_row = tile.near.rows[end - 1];
    const u32 wanted = last_row + 2 * grid.shelf_length();
    prefetch_up_to(fetched, wanted, bodies.outline, bodies.x, bodies.y, bodies.velocity_x,
                   bodies.velocity_y, bodies.radius, bodies.mass, bodies.tag, bodies.force_x,
                   bodies.force_y);
    kernels.collide(sea, tile, first, end);
    if (has_links) {
      prefetch_up_to(fetched_for_links, wanted, bodies.energy, bodies.gain, bodies.capacity,
                     bodies.links, bodies.first_link, bodies.traits);
    }
    links.pull_up_to(last_row);
    meet(sea, tile);
  }
  links.pull_up_to(NO_HANDLE);
  meet_rock(sea, tile);
}

}  // namespace biotope::ocean
