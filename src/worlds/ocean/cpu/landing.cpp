#include "ocean/cpu/outline.hpp"
#include "ocean/cpu/phases.hpp"
#include "ocean/rules/rock.h"

namespace biotope::ocean {

void land_bodies(Sea& sea, Tile& tile) {
  const Laws laws = sea.laws;
  const OutlineScale scale(laws);
  Bodies& bodies = sea.bodies;
  for (const u32 row : tile.by_rock) {
    const i32 tag = bodies.tag[row];
    if (tag == TAG_GONE) continue;
    const Place at = bodies.place(row);
    const Vector velocity = bodies.velocity(row);
    const Landing landed =
        land(&laws, sea.rock.samples.data(), at, velocity, bodies.radius[row], tag);
    bodies.velocity_x[row] = landed.velocity.x;
    bodies.velocity_y[row] = landed.velocity.y;
    if (landed.at.x != at.x || landed.at.y != at.y) {
      bodies.x[row] = landed.at.x;
      bodies.y[row] = landed.at.y;
      bodies.outline[row] = outline_of(scale, landed.at.x, landed.at.y, bodies.radius[row]);
      tile.travel = greater(tile.travel,
                            distance_between(&laws, place_before(&laws, at, velocity), landed.at));
    }
    const i32 damage = impact_damage(&laws, landed.impact);
    if (damage > 0 && is_cell(tag)) {
      hurt(&sea.cell_at(row), damage);
      bodies.wake[row] = sea.now() + 1;
    }
  }
}

}  // namespace biotope::ocean
