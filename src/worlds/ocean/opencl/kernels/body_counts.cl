// What the statistics need, so that the host need not fetch the cells for them.
#include "ocean/opencl/kernels/scan.cl"
#include "ocean/rules/organism_size.h"

KERNEL count_bodies(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanMemory held, in_corpses, generations, aims;
  BodySums own = {0, 0, 0, 0, 0, 0, 0};
  const u32 row = item();
  if (row < sea->device->state->rows) {
    count_body(&own, sea->bodies.tag[row], sea->bodies.energy[row]);
    if (is_cell(sea->bodies.tag[row])) {
      const Vector thrust = {sea->bodies.thrust_x[row], sea->bodies.thrust_y[row]};
      count_cell(&own, cell_at(sea, row), sea->bodies.links[row], thrust);
    }
    FOR_EACH_OWNED_LINK(sea, row, handle) {
      GLOBAL const Link* link = &sea->links[handle];
      if (link->other != NO_HANDLE)
        device->bonds[atomic_inc(&device->state->bonds)] = counted_link(sea->cells, link);
    }
  }
  scan_group(&held, count_and_sum((u32)own.linked_cells, (i32)own.energy_held));
  scan_group(&in_corpses, count_and_sum((u32)own.swimming_cells, (i32)own.energy_in_corpses));
  scan_group(&generations, (u64)own.generations);
  scan_group(&aims, count_and_sum((u32)own.steering_cells, (i32)own.chasing_cells));
  if (!leads_group()) return;
  GLOBAL BodySums* sums = &sea->device->state->sums;
  add_to_total(&sums->energy_held, sum_in(held.total));
  add_to_total(&sums->linked_cells, count_in(held.total));
  add_to_total(&sums->energy_in_corpses, sum_in(in_corpses.total));
  add_to_total(&sums->swimming_cells, count_in(in_corpses.total));
  add_to_total(&sums->steering_cells, count_in(aims.total));
  add_to_total(&sums->chasing_cells, sum_in(aims.total));
  add_to_total(&sums->generations, (i64)generations.total);
}
