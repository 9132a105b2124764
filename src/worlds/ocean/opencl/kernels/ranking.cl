// Puts the hopeful parents in order: by lot if there is no room for all their children, and then
// by id. A group sorts its own run, and each further pass merges RUNS_IN_A_MERGE runs. No two keys
// are equal, so an entry's place is the count of those below it.
#include "ocean/opencl/kernels/sea.cl"

RULE GLOBAL Ranked* ranked_side(const Sea* sea, u32 side) {
  return sea->ranked + (size_t)side * sea->plan->room.hopefuls;
}

RULE GLOBAL const Ranked* last_sorted(const Sea* sea) {
  return ranked_side(sea, sea->tick.sorted_side);
}

RULE u32 births(const Sea* sea) { return is_halted(sea) ? 0U : sea->progress->counts.births; }

RULE u32 lots_to_draw(const Sea* sea) {
  const u32 hopefuls = sea->progress->counts.hopefuls;
  return births(sea) > 0U && hopefuls > births(sea) ? hopefuls : 0U;
}

RULE void sort_run(const Sea* sea, __local u64* keys, u32 count, Ranked own) {
  keys[get_local_id(0)] = own.key;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item() < count) {
    const u32 first = (u32)get_group_id(0) * GROUP;
    u32 place = first;
    for (u32 other = 0; other < min(count - first, (u32)GROUP); ++other)
      place += keys[other] < own.key ? 1U : 0U;
    ranked_side(sea, 1U - sea->tick.sorted_side)[place] = own;
  }
}

RULE u32 count_below(GLOBAL const Ranked* run, u32 count, u64 key) {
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

RULE void merge_runs(const Sea* sea, u32 count) {
  if (item() >= count) return;
  const u64 run = sea->tick.run_length;
  const u64 first = item() / (run * RUNS_IN_A_MERGE) * (run * RUNS_IN_A_MERGE);
  const u64 end = min(first + run * RUNS_IN_A_MERGE, (u64)count);
  const Ranked own = last_sorted(sea)[item()];
  u64 place = first;
  for (u64 start = first; start < end; start += run)
    place += count_below(last_sorted(sea) + start, (u32)min(run, end - start), own.key);
  ranked_side(sea, 1U - sea->tick.sorted_side)[place] = own;
}

KERNEL sort_lots(SEA_PARAMETERS) {
  OPEN_SEA;
  __local u64 keys[GROUP];
  Ranked own = {0, 0, 0};
  if (item() < lots_to_draw(sea)) {
    own.row = sea->notes.hopefuls[item()];
    own.key = random_bits(tick.room_key, id_of(sea, own.row));
  }
  sort_run(sea, keys, lots_to_draw(sea), own);
}

KERNEL merge_lots(SEA_PARAMETERS) {
  OPEN_SEA;
  merge_runs(sea, lots_to_draw(sea));
}

KERNEL sort_parents(SEA_PARAMETERS) {
  OPEN_SEA;
  __local u64 keys[GROUP];
  Ranked own = {0, 0, 0};
  if (item() < births(sea)) {
    own.row = lots_to_draw(sea) > 0U ? last_sorted(sea)[item()].row : sea->notes.hopefuls[item()];
    own.key = id_of(sea, own.row);
  }
  sort_run(sea, keys, births(sea), own);
}

KERNEL merge_parents(SEA_PARAMETERS) {
  OPEN_SEA;
  merge_runs(sea, births(sea));
}
