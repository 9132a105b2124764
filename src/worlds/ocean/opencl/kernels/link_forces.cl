// Each cell works out the links that it owns, and adds their forces to all that they pull on.
#include "ocean/opencl/kernels/grid.cl"
#include "ocean/opencl/kernels/water.cl"
#include "ocean/physics/bodies.h"
#include "ocean/state/effects.h"

RULE LinkEnd link_end(const SeaView* sea, u32 row) {
  const LinkEnd rock = {{0.0F, 0.0F}, 0.0F, 1.0F};
  if (row == NO_HANDLE) return rock;
  const LinkEnd end = {{sea->bodies.velocity_x[row], sea->bodies.velocity_y[row]},
                       sea->bodies.mass[row],
                       (float)sea->bodies.links[row]};
  return end;
}

RULE Axis axis_between(const SeaView* sea, Place from, Place to) {
  return axis_along(offset_between(sea->laws, from.x, from.y, to.x, to.y));
}

RULE void push_body(const SeaView* sea, u32 row, FixedVector force, i32 energy) {
  if (row == NO_HANDLE) return;
  add_to(&sea->bodies.force_x[row], force.x);
  add_to(&sea->bodies.force_y[row], force.y);
  add_to(&sea->bodies.gain[row], energy);
}

RULE void pull_link(const SeaView* sea, u32 owner, u32 handle) {
  GLOBAL Link* link = &sea->links[handle];
  const u32 other = link->other_row;
  const Place from = place_of(sea, owner);
  const Place to = far_end(sea, link);
  const u32 next = other == NO_HANDLE ? NO_HANDLE : sea->bodies.first_link[other];
  const Place onward = next == NO_HANDLE ? to : far_end(sea, &sea->links[next]);
  const Current current = kept_current(&sea->bodies, owner);
  const LinkShape shape = {link->length, link->target, link->strength, link->rod == 0U,
                           link->driven == 0U};
  const LinkAction action = link_action(
      sea->laws, shape, link_end(sea, owner), link_end(sea, other), axis_between(sea, from, to),
      axis_between(sea, to, onward), current.velocity, current.drag_share);
  if (action.pulled.broken) {
    cut_link(sea, handle);
    return;
  }
  link->length = action.pulled.length;
  if (water_moves(sea)) {
    sea->bodies.owed_x[owner] += action.pulled.on_water.x;
    sea->bodies.owed_y[owner] += action.pulled.on_water.y;
    if (couples_at(sea->step.number)) sea->bodies.link_load[owner] += action.pulled.load;
  }
  const i32 carried = carried_energy(sea, link);
  push_body(sea, owner, action.pulled.on_owner, carried);
  push_body(sea, other, action.pulled.on_other, -carried);
  if (next != NO_HANDLE) push_body(sea, sea->links[next].other_row, action.on_onward, 0);
}
