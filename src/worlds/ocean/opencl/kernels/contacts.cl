// Each body gathers the forces of all that touch it, and meets them. A pair's force is worked out
// at both ends, and rounded so that the two are exactly opposite.
#include "ocean/opencl/kernels/grid.cl"
#include "ocean/phases/contact.h"
#include "ocean/physics/bodies.h"
#include "ocean/rules/links.h"

/// Brings a cell's links up to date with the sort.
KERNEL find_link_rows(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, binned_rows(sea))) return;
  const u32 row = item();
  FOR_EACH_OWNED_LINK(sea, row, handle) {
    GLOBAL Link* link = &sea->links[handle];
    link->owner_row = row;
    if (link->other != NO_HANDLE) link->other_row = sea->row_of[link->other];
    chain_incoming_link(sea, handle);
  }
}

KERNEL touch(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, binned_rows(sea))) return;
  const u32 row = item();
  sea->bodies.force_x[row] = 0;
  sea->bodies.force_y[row] = 0;
  if (is_bubble(sea->bodies.tag[row])) return;
  const Place at = place_of(sea, row);
  const float radius = sea->bodies.radius[row];
  u32 force_x = 0;  // They wrap, as on the processor.
  u32 force_y = 0;
  const BinRange bins = bins_around(sea, at, radius + as_float(device->state->largest_radius));
  FOR_EACH_ROW_IN(bins, other) {
    const VectorLanes delta =
        offset_between(sea->laws, sea->bodies.x[other], sea->bodies.y[other], at.x, at.y);
    if (!touching(delta, radius + sea->bodies.radius[other]) || other == row) continue;
    meet(sea, row, other);
    if (is_bubble(sea->bodies.tag[other])) continue;
    const FixedVector force = force_from(sea, row, other, delta);
    force_x += (u32)force.x;
    force_y += (u32)force.y;
  }
  sea->bodies.force_x[row] = (i32)force_x;
  sea->bodies.force_y[row] = (i32)force_y;
  reach_for_rock(sea, row);
}
