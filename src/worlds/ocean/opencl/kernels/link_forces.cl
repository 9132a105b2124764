// Each cell works out the links that it owns, and adds their forces to all that they pull on.
#include "ocean/opencl/kernels/changes.cl"
#include "ocean/opencl/kernels/grid.cl"
#include "ocean/opencl/kernels/water.cl"

RULE LinkEnd link_end(const Sea* sea, u32 row) {
  const LinkEnd rock = {{0.0F, 0.0F}, 0.0F, 1.0F};
  if (row == NO_HANDLE) return rock;
  const LinkEnd end = {{sea->bodies.velocity_x[row], sea->bodies.velocity_y[row]},
                       sea->bodies.mass[row],
                       (float)sea->bodies.links[row]};
  return end;
}

RULE Axis axis_between(const Sea* sea, Place from, Place to) {
  return axis_along(way_between(sea->laws, from.x, from.y, to.x, to.y));
}

RULE void push_body(const Sea* sea, u32 row, Shove force, i32 energy) {
  if (row == NO_HANDLE) return;
  add_to(&sea->notes.force_x[row], force.x);
  add_to(&sea->notes.force_y[row], force.y);
  add_to(&sea->notes.gain[row], energy);
}

/// False if it breaks.
RULE bool pull_link(const Sea* sea, u32 owner, GLOBAL Link* link) {
  const Bodies bodies = sea->bodies;
  const u32 other = far_row(sea, link);
  const Place from = place_of(sea, owner);
  const Place to = far_end(sea, link);
  const u32 next = other == NO_HANDLE ? NO_HANDLE : bodies.first_link[other];
  const Place onward = next == NO_HANDLE ? to : far_end(sea, &sea->links[next]);
  const Current current = current_at(sea, halfway(from, to));
  const LinkShape shape = {link->length, link->target, link->strength, link->rod == 0U,
                           link->driven == 0U};
  const LinkAction action = link_action(
      sea->laws, shape, link_end(sea, owner), link_end(sea, other), axis_between(sea, from, to),
      axis_between(sea, to, onward), current.velocity, current.give);
  if (action.pulled.broken) return false;
  link->length = action.pulled.length;
  stir(sea, current.node, action.pulled.on_water, action.pulled.load);
  i32 carried = 0;
  if (other != NO_HANDLE && bodies.tag[owner] == bodies.tag[other]) {
    carried = carried_energy(sea->laws, bodies.energy[other], bodies.links[other],
                             bodies.capacity[owner] - bodies.energy[owner], bodies.links[owner]);
  }
  push_body(sea, owner, action.pulled.on_owner, carried);
  push_body(sea, other, action.pulled.on_other, -carried);
  if (next != NO_HANDLE) push_body(sea, far_row(sea, &sea->links[next]), action.on_onward, 0);
  return true;
}

KERNEL pull_links(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, binned_rows(sea))) return;
  u32 broken = 0;
  FOR_EACH_OWNED_LINK(item(), handle) {
    if (!pull_link(sea, item(), &sea->links[handle])) broken |= 1U << sea->links[handle].slot;
  }
  sea->notes.broken_slots[item()] = broken;
}
