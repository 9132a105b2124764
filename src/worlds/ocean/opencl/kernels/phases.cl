// A kernel for each shared phase of the step, called `run_` and the phase's name.
#include "ocean/opencl/kernels/grid.cl"
#include "ocean/opencl/kernels/sort_births.cl"
#include "ocean/phases/step.h"
#include "ocean/physics/bodies.h"
// After that, which it builds on.
#include "ocean/phases/upkeep_lanes.h"

/// A device has an item for every row, which looks at `has_news` itself.
PER_TARGET void list_news(const SeaView* sea, u32 row) {}

#define FOR_with_news(phase) \
  if (has_work(sea, binned_rows(sea)) && sea->bodies.has_news[item()] != 0U) phase(sea, item());
#define FOR_biting FOR_with_news
#define FOR_weighed(phase) \
  if (has_work(sea, binned_rows(sea)) && is_cell(sea->bodies.tag[item()])) phase(sea, item());
#define FOR_crushed(phase)                                                           \
  if (has_work(sea, rows_with_newcomers(sea)) && sea->bodies.has_news[item()] != 0U) \
    phase(sea, item());
#define FOR_packed(phase)                                                             \
  if (has_work(sea, rows_with_newcomers(sea)) && sea->bodies.tag[item()] != TAG_GONE) \
    phase(sea, item());
#define FOR_births(phase) \
  if (item() < births_going_ahead(sea)) phase(sea, item());
#define FOR_possible_bubbles(phase) \
  if (has_work(sea, sea->scratch.bubble_count)) phase(sea, item());

/// There may be more parents than items.
#define FOR_parents(phase)                                                      \
  for (u32 nth = item(); nth < sea->scratch.counts->parents && !is_halted(sea); \
       nth += (u32)get_global_size(0))                                          \
    phase(sea, nth);

#define FOR_awake(phase)                                                \
  __local ScanMemory memory;                                            \
  u64 own = 0;                                                          \
  if (has_work(sea, sea->scratch.counts->awake)) {                      \
    const Turn turn = phase(sea, device->awake[item()]);                \
    own = count_and_sum(turn.sense_readings, turn.spent);               \
  }                                                                     \
  scan_group(&memory, own);                                             \
  if (leads_group()) {                                                  \
    add_to_total(&sea->totals->energy_out, sum_in(memory.total));       \
    add_to_total(&sea->totals->sense_readings, count_in(memory.total)); \
  }

#define SHARED_KERNEL(name, items)    \
  KERNEL run_##name(SEA_PARAMETERS) { \
    OPEN_SEA;                         \
    FOR_##items(name)                 \
  }
#define NO_KERNEL(name)
STEP(SHARED_KERNEL, NO_KERNEL)

KERNEL pay_upkeep(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanMemory memory;
  __local u32 first_place;
  u64 own = 0;
  if (has_work(sea, binned_rows(sea))) {
    const Upkeep upkeep = upkeep_of(sea->laws, &sea->bodies, item(), sea->step.number, true);
    own = count_and_sum(upkeep.is_due ? 1U : 0U, upkeep.paid);
  }
  const u64 before = scan_group(&memory, own);
  if (leads_group()) {
    add_to_total(&sea->totals->energy_out, sum_in(memory.total));
    first_place = atomic_add(&sea->scratch.counts->awake, count_in(memory.total));
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (count_in(own) != 0U) device->awake[first_place + count_in(before)] = item();
}
