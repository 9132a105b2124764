// Sums across work-items. All are integers, so the order in which they are added cannot matter.
#include "ocean/opencl/kernels/sea_view.cl"

enum { SEGMENTS = SMALLEST_GROUP, SEGMENT_LENGTH = GROUP / SEGMENTS };

RULE_STRUCT(ScanMemory) {
  u64 terms[GROUP];
  u64 segments[SEGMENTS];
  u64 total;
};

/// The sum of the terms of the earlier items in this group; that of all is left in `memory->total`.
/// Every item of the group must call it, and no memory serves twice in a kernel.
RULE u64 scan_group(__local ScanMemory* memory, u64 term) {
  const u32 own = (u32)get_local_id(0);
  memory->terms[own] = term;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (own < SEGMENTS) {
    u64 sum = 0;
    for (u32 index = own * SEGMENT_LENGTH; index < (own + 1) * SEGMENT_LENGTH; ++index) {
      const u64 next = memory->terms[index];
      memory->terms[index] = sum;
      sum += next;
    }
    memory->segments[own] = sum;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (own == 0) {
    u64 sum = 0;
    for (u32 segment = 0; segment < SEGMENTS; ++segment) {
      const u64 next = memory->segments[segment];
      memory->segments[segment] = sum;
      sum += next;
    }
    memory->total = sum;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return memory->segments[own / SEGMENT_LENGTH] + memory->terms[own];
}

RULE bool leads_group(void) { return get_local_id(0) == 0; }

/// One scan serves for both a count of items and a sum of energy.
RULE u64 count_and_sum(u32 count, i32 sum) { return (u64)count << 48 | (u32)sum; }
RULE u32 count_in(u64 both) { return (u32)(both >> 48); }
RULE i64 sum_in(u64 both) { return (i64)(both & 0xFFFFFFFFFFFFUL); }

// An array is scanned in two launches, with an item for every SCANNED_BY_ONE_ITEM values. The
// buffers are padded to whole groups, and values past `count` are taken as 0.

#define FOR_EACH_OWN_VALUE(index) \
  for (u32 index = item() * SCANNED_BY_ONE_ITEM, nth = 0; nth < SCANNED_BY_ONE_ITEM; ++index, ++nth)

RULE u32 own_sum(GLOBAL const u32* values, u32 count) {
  u32 sum = 0;
  FOR_EACH_OWN_VALUE(index) sum += index < count ? values[index] : 0U;
  return sum;
}

RULE void sum_by_group(const SeaView* sea, __local ScanMemory* memory, GLOBAL const u32* values,
                       u32 count) {
  scan_group(memory, own_sum(values, count));
  if (leads_group()) sea->device->group_sums[get_group_id(0)] = (u32)memory->total;
}

/// Leaves in each of `sums`, and in the one past `count`, the sum of the values before it.
/// Unless the two are one array, the values are left 0.
RULE void finish_scan(const SeaView* sea, __local ScanMemory* memory, GLOBAL u32* values, u32 count,
                      GLOBAL u32* sums) {
  u32 of_earlier_groups = 0;
  for (u32 group = (u32)get_local_id(0); group < (u32)get_group_id(0); group += GROUP)
    of_earlier_groups += sea->device->group_sums[group];
  const u64 before = scan_group(memory, upsample(of_earlier_groups, own_sum(values, count)));
  u32 sum = (u32)before + (u32)(memory->total >> 32);
  FOR_EACH_OWN_VALUE(index) {
    const u32 value = values[index];
    values[index] = 0;
    sums[index] = sum;
    sum += value;
  }
}

KERNEL sum_newcomers(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanMemory memory;
  sum_by_group(sea, &memory, device->newcomers, newcomer_flags(sea));
}

KERNEL number_newcomers(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanMemory memory;
  finish_scan(sea, &memory, device->newcomers, newcomer_flags(sea), device->newcomers);
}
