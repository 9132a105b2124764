// Sums across work-items. All are integers, so the order in which they are added cannot matter.
#include "ocean/opencl/kernels/sea.cl"

/// Adds to a 64-bit sum in two halves, since a device need have no 64-bit atomics.
INLINE void add_in_halves(GLOBAL u32* low, GLOBAL u32* high, i64 term) {
  const u32 low_term = (u32)term;
  const u32 carry = low_term != 0U && atomic_add(low, low_term) + low_term < low_term ? 1U : 0U;
  const u32 high_term = (u32)((u64)term >> 32) + carry;
  if (high_term != 0U) atomic_add(high, high_term);
}

INLINE void add_to_total(GLOBAL i64* total, i64 term) {
  add_in_halves((GLOBAL u32*)total, (GLOBAL u32*)total + 1, term);
}

INLINE void add_to(GLOBAL i32* sum, i32 term) {
  if (term != 0) atomic_add((GLOBAL u32*)sum, (u32)term);
}

enum { RAKES = SMALLEST_GROUP, RAKE_LENGTH = GROUP / RAKES };

RULE_STRUCT(ScanRoom) {
  u64 terms[GROUP];
  u64 rakes[RAKES];
  u64 total;
};

/// The sum of the terms of the earlier items in this group; that of all is left in `room->total`.
/// Every item of the group must call it, and no room serves twice in a kernel.
INLINE u64 scan_group(__local ScanRoom* room, u64 term) {
  const u32 own = (u32)get_local_id(0);
  room->terms[own] = term;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (own < RAKES) {
    u64 sum = 0;
    for (u32 index = own * RAKE_LENGTH; index < (own + 1) * RAKE_LENGTH; ++index) {
      const u64 next = room->terms[index];
      room->terms[index] = sum;
      sum += next;
    }
    room->rakes[own] = sum;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (own == 0) {
    u64 sum = 0;
    for (u32 rake = 0; rake < RAKES; ++rake) {
      const u64 next = room->rakes[rake];
      room->rakes[rake] = sum;
      sum += next;
    }
    room->total = sum;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return room->rakes[own / RAKE_LENGTH] + room->terms[own];
}

INLINE bool leads_group(void) { return get_local_id(0) == 0; }

/// One scan serves for both a count of items and a sum of energy.
INLINE u64 count_and_sum(u32 count, i32 sum) { return (u64)count << 48 | (u32)sum; }
INLINE u32 count_in(u64 both) { return (u32)(both >> 48); }
INLINE i64 sum_in(u64 both) { return (i64)(both & 0xFFFFFFFFFFFFUL); }

// An array is scanned in two launches, with an item for every SCANNED_BY_ONE_ITEM values. The
// buffers are padded to whole groups, and values past `count` are taken as 0.

INLINE uint8 own_values(GLOBAL const u32* values, u32 count) {
  const uint8 indices = item() * SCANNED_BY_ONE_ITEM + (uint8)(0, 1, 2, 3, 4, 5, 6, 7);
  return vload8(item(), values) & as_uint8(indices < count);
}

INLINE u32 sum_of_eight(uint8 values) {
  const uint4 four = values.lo + values.hi;
  return four.x + four.y + four.z + four.w;
}

INLINE void sum_by_group(const Sea* sea, __local ScanRoom* room, GLOBAL const u32* values,
                         u32 count) {
  scan_group(room, sum_of_eight(own_values(values, count)));
  if (leads_group()) sea->group_sums[get_group_id(0)] = (u32)room->total;
}

/// Leaves in each of `sums`, and in the one past `count`, the sum of the values before it.
INLINE void finish_scan(const Sea* sea, __local ScanRoom* room, GLOBAL const u32* values, u32 count,
                        GLOBAL u32* sums) {
  u32 of_earlier_groups = 0;
  for (u32 group = (u32)get_local_id(0); group < (u32)get_group_id(0); group += GROUP)
    of_earlier_groups += sea->group_sums[group];
  const uint8 own = own_values(values, count);
  const u64 before = scan_group(room, upsample(of_earlier_groups, sum_of_eight(own)));
  uint8 running = own + (uint8)(0U, own.s0, own.s12, own.s3456);
  running += (uint8)(0U, 0U, running.s01, running.s2345);
  running += (uint8)((uint4)(0U), running.lo);
  if (!is_halted(sea))
    vstore8(running - own + (u32)before + (u32)(room->total >> 32), item(), sums);
}
