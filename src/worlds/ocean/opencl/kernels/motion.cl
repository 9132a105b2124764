// Every body moves, stirs the water, and is put back in it if it has met rock.
#include "ocean/opencl/kernels/water.cl"
#include "ocean/physics/bodies.h"

KERNEL move(SEA_PARAMETERS) {
  OPEN_SEA;
  const u32 row = item();
  if (!has_work(sea, rows_with_newcomers(sea)) || sea->bodies.tag[row] == TAG_GONE) return;
  const Current current = current_at(sea, place_of(sea, row));
  const MoveResult result = move_body(sea, row, current.velocity, current.drag_share);
  push_water(sea, current.node, result.moved.reaction, result.moved.load);
  push_water(sea, result.node_behind, result.recoil, 0);
  land_body(sea, row);
}
