// Puts the planned births in order: by lot if there is no room for all their children, and then
// by id. The first pass sorts runs of LONGEST_RUN, and each further one merges RUNS_IN_A_MERGE
// runs. No two keys are equal, so an entry's place is the count of those below it.
#include "ocean/opencl/kernels/sea_view.cl"
#include "ocean/phases/birth.h"

RULE u32 births_going_ahead(const SeaView* sea) {
  return is_halted(sea) ? 0U : sea->device->state->counts.births;
}

RULE u32 lots_to_draw(const SeaView* sea) {
  const u32 planned = sea->device->state->counts.planned;
  return births_going_ahead(sea) > 0U && planned > births_going_ahead(sea) ? planned : 0U;
}

RULE KeyedBirth keyed_birth(const SeaView* sea, bool by_lot, u32 nth) {
  if (by_lot) return birth_lot(sea, nth);
  return birth_order(sea, lots_to_draw(sea) > 0U ? sea->scratch.births[nth].index : nth);
}

/// Every group reads the keys of the whole run that its items are in.
RULE void sort_run(const SeaView* sea, __local u64* keys, u32 count, bool by_lot) {
  const u32 first = item() / LONGEST_RUN * LONGEST_RUN;
  const bool is_idle = (u32)get_group_id(0) * GROUP >= count;
  const u32 length = is_idle ? 0U : min(count - first, (u32)LONGEST_RUN);
  for (u32 nth = (u32)get_local_id(0); nth < length; nth += GROUP)
    keys[nth] = keyed_birth(sea, by_lot, first + nth).key;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item() < count) {
    const KeyedBirth own = keyed_birth(sea, by_lot, item());
    u32 place = first;
    for (u32 other = 0; other < length; ++other) place += keys[other] < own.key ? 1U : 0U;
    ranked_side(sea->device, 1U - sea->device->launch.sorted_side)[place] = own;
  }
}

RULE u32 count_below(GLOBAL const KeyedBirth* run, u32 count, u64 key) {
  u32 low = 0;
  for (u32 high = count; low < high;) {
    const u32 middle = (low + high) / 2U;
    if (run[middle].key < key) {
      low = middle + 1U;
    } else {
      high = middle;
    }
  }
  return low;
}

RULE void merge_runs(const SeaView* sea, u32 count) {
  if (item() >= count) return;
  const u64 run = sea->device->launch.run_length;
  const u64 first = item() / (run * RUNS_IN_A_MERGE) * (run * RUNS_IN_A_MERGE);
  const u64 end = min(first + run * RUNS_IN_A_MERGE, (u64)count);
  const KeyedBirth own = sea->scratch.births[item()];
  u64 place = first;
  for (u64 start = first; start < end; start += run)
    place += count_below(sea->scratch.births + start, (u32)min(run, end - start), own.key);
  ranked_side(sea->device, 1U - sea->device->launch.sorted_side)[place] = own;
}

KERNEL sort_lots(SEA_PARAMETERS) {
  OPEN_SEA;
  __local u64 keys[LONGEST_RUN];
  sort_run(sea, keys, lots_to_draw(sea), true);
}

KERNEL merge_lots(SEA_PARAMETERS) {
  OPEN_SEA;
  merge_runs(sea, lots_to_draw(sea));
}

KERNEL sort_births(SEA_PARAMETERS) {
  OPEN_SEA;
  __local u64 keys[LONGEST_RUN];
  sort_run(sea, keys, births_going_ahead(sea), false);
}

KERNEL merge_births(SEA_PARAMETERS) {
  OPEN_SEA;
  merge_runs(sea, births_going_ahead(sea));
}
