// A kernel for each shared phase of the step, called `run_` and the phase's name. Two that
// share a launch go by the name of the first.
#include "ocean/opencl/kernels/grid.cl"
#include "ocean/opencl/kernels/sort_births.cl"
#include "ocean/phases/step.h"
#include "ocean/physics/bodies.h"
// After that, which it builds on.
#include "ocean/phases/upkeep_lanes.h"

/// A device has an item for every row, which looks at `has_news` itself.
PER_TARGET void list_news(const SeaView* sea, u32 row) {}

#define FOR_with_news(phase) \
  if (has_work(sea, present_rows(sea)) && sea->bodies.has_news[item()] != 0U) phase(sea, item());
/// Bites make news, so this goes by the organelles that could have claimed a victim.
#define FOR_biting(phase)                                                                   \
  if (has_work(sea, present_rows(sea)) && (sea->bodies.traits[item()] & TOUCH_TYPES) != 0U) \
    phase(sea, item());
#define FOR_weighed(phase) \
  if (has_work(sea, present_rows(sea)) && is_cell(sea->bodies.tag[item()])) phase(sea, item());
#define FOR_in_regions(phase) \
  if (has_work(sea, present_rows(sea))) phase(sea, item());
#define FOR_crushed(phase)                                                           \
  if (has_work(sea, rows_with_newcomers(sea)) && sea->bodies.has_news[item()] != 0U) \
    phase(sea, item());
#define FOR_packed(phase)                                                             \
  if (has_work(sea, rows_with_newcomers(sea)) && sea->bodies.tag[item()] != TAG_GONE) \
    phase(sea, item());
#define FOR_births(phase) \
  if (item() < births_going_ahead(sea)) phase(sea, item());
/// From the far end of the launch, whose near end is for the births.
#define FOR_possible_bubbles(phase)                         \
  const u32 bubble = (u32)get_global_size(0) - 1U - item(); \
  if (bubble < sea->scratch.bubble_count && !is_halted(sea)) phase(sea, bubble);

/// There may be more parents than items.
#define FOR_parents(phase)                                                      \
  for (u32 nth = item(); nth < sea->scratch.counts->parents && !is_halted(sea); \
       nth += (u32)get_global_size(0))                                          \
    phase(sea, nth);

/// The rows of a group that are due a turn, counted from its first.
RULE_STRUCT(AwakeRows) {
  u32 first_row;
  u32 count;
  ushort offsets[ROWS_FOR_A_TURN * GROUP];
};

/// Shares the rows evenly among the groups. Returns what the item's rows have paid.
RULE i64 pay_upkeep(const SeaView* sea, __local AwakeRows* awake) {
  const u32 rows = is_halted(sea) ? 0U : present_rows(sea);
  const u32 span = (rows + (u32)get_global_size(0) - 1U) / (u32)get_global_size(0) * GROUP;
  const u32 first = (u32)get_group_id(0) * span;
  if (leads_group()) {
    awake->first_row = first;
    awake->count = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  i64 paid = 0;
  for (u32 row = first + (u32)get_local_id(0); row < min(first + span, rows); row += GROUP) {
    const Upkeep upkeep = upkeep_of(sea->laws, &sea->bodies, row, sea->step.number, true);
    paid += upkeep.paid;
    if (upkeep.is_due) awake->offsets[atomic_inc(&awake->count)] = (ushort)(row - first);
  }
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  return paid;
}

#define FOR_awake(phase)                                                  \
  __local AwakeRows awake;                                                \
  __local ScanMemory memory;                                              \
  i64 spent = pay_upkeep(sea, &awake);                                    \
  u32 readings = 0;                                                       \
  for (u32 nth = (u32)get_local_id(0); nth < awake.count; nth += GROUP) { \
    const Turn turn = phase(sea, awake.first_row + awake.offsets[nth]);   \
    spent += turn.spent;                                                  \
    readings += turn.sense_readings;                                      \
  }                                                                       \
  scan_group(&memory, count_and_sum(readings, spent));                    \
  if (leads_group()) {                                                    \
    add_to_total(&sea->totals->energy_out, sum_in(memory.total));         \
    add_to_total(&sea->totals->sense_readings, count_in(memory.total));   \
  }

#define SHARED_KERNEL(name, items)    \
  KERNEL run_##name(SEA_PARAMETERS) { \
    OPEN_SEA;                         \
    FOR_##items(name)                 \
  }
#define KERNEL_FOR_BOTH(name, items, other, other_items) \
  KERNEL run_##name(SEA_PARAMETERS) {                    \
    OPEN_SEA;                                            \
    FOR_##items(name) FOR_##other_items(other)           \
  }
#define NO_KERNEL(name)
STEP(SHARED_KERNEL, KERNEL_FOR_BOTH, NO_KERNEL)
