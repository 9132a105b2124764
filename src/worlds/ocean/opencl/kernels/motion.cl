// Every body moves, stirs the water, and is put back in it if it has met rock.
#include "ocean/opencl/kernels/bins.cl"
#include "ocean/opencl/kernels/water.cl"
#include "ocean/physics/bodies.h"

RULE void land_row(const SeaView* sea, u32 row, bool couples) {
  const BodyColumns* bodies = &sea->bodies;
  const Landing moved = {bodies->tag[row],
                         bodies->radius[row],
                         bodies->x[row],
                         bodies->y[row],
                         {bodies->velocity_x[row], bodies->velocity_y[row]},
                         0.0F};
  const Landing landed = land(sea->laws, sea->rock, moved, couples);
  const Place at = {landed.x, landed.y};
  const Vector velocity = {landed.velocity.x, landed.velocity.y};
  keep_landing(sea, row, at, velocity, landed.impact);
}

RULE void move_row(const SeaView* sea, u32 row) {
  const bool couples = couples_at(sea->step.number);
  if (sea->bodies.tag[row] == TAG_GONE || (is_bubble(sea->bodies.tag[row]) && !couples)) return;
  if (couples && water_moves(sea)) {
    const VectorLanes on_lattice = on_grid(sea->laws, sea->bodies.x[row], sea->bodies.y[row]);
    const MoveResult result = move_body(sea, row, current_at(sea, on_lattice));
    push_water(sea, node_at(sea->laws, on_lattice), result.stirring.around, result.stirring.load);
    push_water(sea, result.node_behind, result.stirring.behind, 0);
  } else {
    move_body(sea, row, kept_current(&sea->bodies, row));
  }
  land_row(sea, row, couples);
  sea->bodies.force_x[row] = 0;
  sea->bodies.force_y[row] = 0;
}

KERNEL move(SEA_PARAMETERS) {
  OPEN_SEA;
  if (is_halted(sea) || item() >= rows_with_newcomers(sea)) return;
  move_row(sea, item());
  count_into_bin(sea, item());
}
