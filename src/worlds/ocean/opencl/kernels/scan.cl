// Sums across work-items. All are integers, so the order in which they are added cannot matter.
#include "ocean/opencl/kernels/sea_view.cl"

enum { SEGMENTS = SMALLEST_GROUP, SEGMENT_LENGTH = GROUP / SEGMENTS };

RULE_STRUCT(ScanMemory) {
  u64 terms[GROUP];
  u64 segments[SEGMENTS];
  u64 total;
};

/// The sum of the terms of the earlier items in this group; that of all is left in `memory->total`.
/// Every item of the group must call it, and pass a barrier before the memory serves again.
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
RULE u64 count_and_sum(u32 count, i64 sum) { return (u64)count << 46 | (u64)sum; }
RULE u32 count_in(u64 both) { return (u32)(both >> 46); }
RULE i64 sum_in(u64 both) { return (i64)(both & ((1UL << 46) - 1U)); }

/// The part of an array that one item of a group scans.
RULE_STRUCT(Stretch) {
  u32 first;
  u32 end;
  u32 sum_before;
};

RULE Stretch scan_stretches(__local ScanMemory* memory, GLOBAL const u32* values, u32 count) {
  const u32 length = count / GROUP + 1U;
  const u32 first = min((u32)get_local_id(0) * length, count);
  Stretch own = {first, min(first + length, count), 0};
  u32 sum = 0;
  for (u32 index = own.first; index < own.end; ++index) sum += values[index];
  own.sum_before = (u32)scan_group(memory, sum);
  return own;
}
